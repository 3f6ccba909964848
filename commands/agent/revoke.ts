import { revokeToken } from "../../src/community/league/entrants.ts";
import { boldTitle } from "../../src/discord/community/league-words.ts";
import { say } from "../../src/discord/interactions/command.ts";
import { isLeagueId } from "../../src/discord/interactions/hosting/which-league.ts";
import { inMatch } from "../../src/discord/interactions/which-match.ts";

export const agentRevoke = inMatch({
  name: "agent revoke",
  description: "Stop your program's token at once",
  options: {},
  async run({ service, person }, { matchId }) {
    const revoked = await service.apply(matchId, { type: "rekey", by: person.id, tokenHash: null });
    if (!revoked.ok) return revoked;
    const { id } = revoked.value.openedBy ?? {};
    if (isLeagueId(id)) {
      const league = await service.leagues.change(id, (it) => revokeToken(it, person.id));
      if (!league.ok) return league;
      return say(
        `Your token for ${boldTitle(league.value)} is dead. Your agent is still in it, and \`/league agent\` makes a new token.`,
      );
    }
    return say(
      `Your token for **${revoked.value.name}** is dead. The seat and its orders are still yours: \`/orders\` shows them, and \`/agent join\` makes a new token.`,
    );
  },
});
