import { say } from "../../src/discord/interactions/command.ts";
import { inMatch } from "../../src/discord/interactions/which-match.ts";

export const agentRevoke = inMatch({
  name: "agent revoke",
  description: "Stop your program's token at once",
  options: {},
  async run({ service, person }, { matchId }) {
    const revoked = await service.apply(matchId, { type: "rekey", by: person.id, tokenHash: null });
    if (!revoked.ok) return revoked;
    return say(
      `Your token for **${revoked.value.name}** is dead. The seat and its orders are still yours: \`/orders\` shows them, and \`/agent join\` makes a new token.`,
    );
  },
});
