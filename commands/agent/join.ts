import { say } from "../../src/discord/interactions/command.ts";
import { isLeagueId } from "../../src/discord/interactions/hosting/which-league.ts";
import { inMatch } from "../../src/discord/interactions/which-match.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { refuse } from "../../src/games/result.ts";
import type { MatchEvent } from "../../src/match/events.ts";
import type { MatchHeader, Player } from "../../src/match/views.ts";
import { hashOf, newToken } from "../../src/service/tokens.ts";

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/;

export const NO_API = refuse("This bot serves no API for agents.");

export function directions(token: string, url: string, toStop: string): string[] {
  return [
    `\`\`\`\n${token}\n\`\`\``,
    `I show it only once, and whoever has it plays your seat. ${toStop}`,
    "Have your program send it as `Authorization: Bearer TOKEN`, to either of these:",
    `- MCP (Streamable HTTP): \`${url}/mcp\``,
    `- JSON: \`${url}/v1/rules\`, and the rest of \`${url}/openapi.json\``,
    ...(LOOPBACK.test(url) ? ["That address works only on the bot's own machine. Its operator can open it up."] : []),
  ];
}

export const agentJoin = inMatch({
  name: "agent join",
  description: "Have your own program play a seat, and get its token",
  options: {},
  async run({ service, person, publicUrl }, { matchId }) {
    if (!publicUrl) return NO_API;
    const mine = ({ players }: MatchHeader): Player | undefined =>
      players.find(({ personId }) => personId === person.id);
    const before = await service.read.publicMatch(matchId);
    if (!before.ok) return before;
    const held = mine(before.value);
    if (held?.kind === "program" && isLeagueId(before.value.openedBy?.id))
      return refuse("Your agent plays here by its league's token. /league agent stops that one and makes another.");
    const token = newToken(matchId);
    const tokenHash = hashOf(token);
    const event: MatchEvent = held
      ? { type: "rekey", by: person.id, tokenHash }
      : { type: "join", person: { ...person, program: { tokenHash } } };
    const seated = await service.apply(matchId, event);
    if (!seated.ok) return seated;
    const match = seated.value;
    const seat = presenterOf(match).seatLabel(mine(match)?.seat ?? "");
    const which =
      held?.kind === "program" ? "Any earlier token is dead. The new one" : "I will send you no DMs. Its token";
    return say(
      [
        `Your agent is ${seat} in **${match.name}**. ${which}:`,
        ...directions(token, publicUrl, "`/agent revoke` stops it, and `/agent join` makes another."),
      ].join("\n"),
    );
  },
});
