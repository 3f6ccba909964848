import { button, makeControlId, rowsOf } from "../../src/discord/controls.ts";
import { type Answer, type Call, reply, update } from "../../src/discord/interactions/command.ts";
import { inMatch } from "../../src/discord/interactions/which-match.ts";
import { staleTurn } from "../../src/match/seats/guards.ts";
import type { SeatSnapshot } from "../../src/match/views.ts";

function whatFollows({ match, seat, out }: SeatSnapshot): string {
  if (out) return "You are out already, so nothing changes for the others.";
  const others = match.players.some((player) => player.seat !== seat && player.personId && !player.out);
  const fate = others
    ? "A caretaker will play your seat, and anyone in the channel can take it for good."
    : "No other person is left in it, so the computers will play it out at once.";
  return `${fate} If you mean to come back, use \`/away\` instead.`;
}

/** Leaving a running match may be for good, so it takes a second press. `confirmed` is the turn of that button. */
async function giveUp({ service, person }: Call, matchId: string, confirmed?: number): Promise<Answer> {
  const snapshot = await service.read.snapshot(matchId, person.id);
  if (snapshot.ok && snapshot.value.match.phase === "playing") {
    const { match } = snapshot.value;
    if (confirmed === undefined) {
      return reply({
        content: `Leave **${match.name}**? ${whatFollows(snapshot.value)}`,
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
