import { say } from "../../src/discord/command.ts";
import { staleTurn } from "../../src/match/guards.ts";
import { inMatch } from "../which-match.ts";

export const matchCancel = inMatch({
  name: "match cancel",
  description: "Call the match off; once others are playing, they must all agree",
  options: {},
  async run({ service, person }, { matchId, turn }) {
    const match = await service.read.publicMatch(matchId);
    if (match.ok && turn !== undefined && turn !== match.value.turn) return staleTurn(match.value, turn);
    const asked = await service.apply(matchId, { type: "cancel", by: person.id });
    if (!asked.ok) return asked;
    const { name, phase } = asked.value;
    if (phase === "cancelled") return say(`**${name}** is cancelled.`);
    return say(
      `Others are playing **${name}**, so it goes on unless they all use \`/match cancel\` too. To step out alone, use \`/match leave\`.`,
    );
  },
});
