import { type Answer, type Call, reply, update } from "../../src/discord/command.ts";
import { button, makeControlId, rowsOf } from "../../src/discord/controls.ts";
import { staleTurn } from "../../src/match/guards.ts";
import { inMatch } from "../which-match.ts";

/** Leaving a running match cannot be undone, so it takes a second press. `confirmed` is the turn of that button. */
async function giveUp({ service, person }: Call, matchId: string, confirmed?: number): Promise<Answer> {
  const brief = await service.read.brief(matchId, person.id);
  if (brief.ok && brief.value.match.phase === "playing") {
    const { match } = brief.value;
    if (confirmed === undefined) {
      return reply({
        content: `Leave **${match.name}** for good? A computer will take your seat.`,
        rows: rowsOf([button("Leave the match", makeControlId("leave", match, "sure"), "danger")]),
      });
    }
    if (confirmed !== match.turn) return staleTurn(match, confirmed);
  }
  const left = await service.apply(matchId, { type: "leave", by: person.id });
  if (!left.ok) return left;
  const closed = left.value.phase === "cancelled" ? " Nobody else was in it, so it is cancelled." : "";
  return update({ content: `You have left **${left.value.name}**.${closed}` });
}

export const matchLeave = inMatch({
  name: "match leave",
  description: "Give up your seat",
  options: {},
  run: (call, { matchId }) => giveUp(call, matchId),
  controls: { leave: (call, { matchId, turn, args: [sure] }) => giveUp(call, matchId, sure ? turn : undefined) },
});
