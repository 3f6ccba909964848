import { type Answer, type Call, reply, update } from "../src/discord/command.ts";
import { turnMessage } from "../src/discord/turn-message.ts";
import { staleTurn } from "../src/match/guards.ts";
import { inMatch, UNFIT } from "./which-match.ts";

/** All that the turn's DM holds, so that closed DMs cost nothing. */
async function myTurn({ service, person }: Call, matchId: string): Promise<Answer> {
  const brief = await service.read.brief(matchId, person.id);
  if (!brief.ok) return brief;
  const { match, viewOut } = brief.value;
  if (!viewOut) await service.apply(matchId, { type: "view-out", personId: person.id, turn: match.turn, out: true });
  return reply(turnMessage(brief.value, await service.read.letters(brief.value)));
}

export const map = inMatch({
  name: "map",
  description: "See your map or card, and what happened last turn",
  options: {},
  misfit: ({ brief }) => (brief.ok ? 0 : UNFIT),
  run: (call, { matchId }) => myTurn(call, matchId),
  controls: {
    // It only shows, so one on an old recap gives the present turn.
    "my-turn": (call, { matchId }) => myTurn(call, matchId),
    async report({ service, person }, { matchId, turn, args: [page] }) {
      const brief = await service.read.brief(matchId, person.id);
      if (!brief.ok) return brief;
      if (brief.value.match.turn !== turn) return staleTurn(brief.value.match, turn);
      return update(turnMessage(brief.value, await service.read.letters(brief.value), Number(page)));
    },
  },
});
