import { button, makeControlId, rowsOf } from "../../src/discord/controls.ts";
import { type Answer, type Call, reply, update } from "../../src/discord/interactions/command.ts";
import { inMatch } from "../../src/discord/interactions/which-match.ts";
import { leagueNote } from "../../src/discord/messages/scored.ts";
import { staleTurn } from "../../src/match/seats/guards.ts";
import type { SeatSnapshot } from "../../src/match/views.ts";

const RESULTS = {
  out: "You are out already, so nothing changes for the others.",
  sure: "A caretaker will play your seat, and anyone in the channel can take it for good.",
  asleep: "Everyone else is away, so the match will sleep until one of them plays or someone takes your seat for good.",
  last: "No other person is left in it, so the computers will play it out at once.",
};

function resultOfLeaving({ match, seat, out }: SeatSnapshot): keyof typeof RESULTS {
  if (out) return "out";
  const others = match.players.filter((player) => player.seat !== seat && player.personId && !player.out);
  if (others.length === 0) return "last";
  return others.every(({ caretaker }) => caretaker) && !match.halt ? "asleep" : "sure";
}

/** Leaving a running match may be for good, so it takes a second press, and a third if its result has changed since. */
async function giveUp(
  { service, person }: Call,
  matchId: string,
  agreed?: { turn: number; result: string },
): Promise<Answer> {
  const snapshot = await service.read.snapshot(matchId, person.id);
  if (snapshot.ok && snapshot.value.match.phase === "playing") {
    const { match } = snapshot.value;
    if (agreed && agreed.turn !== match.turn) return staleTurn(match, agreed.turn);
    const result = resultOfLeaving(snapshot.value);
    if (agreed?.result !== result) {
      const instead = result === "out" ? "" : " If you mean to come back, use `/away` instead.";
      const league = result === "out" ? [] : leagueNote(match, "leaving").map((note) => `\n${note}`);
      return (agreed ? update : reply)({
        content: `${agreed ? "Things have changed. " : ""}Leave **${match.name}**? ${RESULTS[result]}${instead}${league.join("")}`,
        rows: rowsOf([button("Leave the match", makeControlId("leave", match, result), "danger")]),
      });
    }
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
  controls: {
    leave: (call, { matchId, turn, args: [result] }) => giveUp(call, matchId, result ? { turn, result } : undefined),
  },
});
