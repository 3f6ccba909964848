import type { Game } from "../../games/game.ts";
import type { Holder, Match, Seat } from "../match.ts";

export const hasHeld = ({ held }: Holder, turn: number): boolean =>
  held.some(([from, to]) => from <= turn && turn <= to);

/** The turn whose events a view tells of. */
export const lastTurnOf = ({ phase, turn }: Match): number => (phase === "finished" ? turn : turn - 1);

/** Just before a turn is resolved: whose turn it was, so that nobody is told or given another's acts as their own. */
export function noteTenure({ holders, turn, state }: Match, game: Game, { id, person, played, attended }: Seat): void {
  const holder = person && holders[person.id];
  if (!holder) return;
  const run = holder.held.at(-1);
  if (run?.[1] === turn - 1) run[1] = turn;
  else holder.held.push([turn, turn]);
  if (!played || attended) return;
  if (holder.caretaken?.to === turn - 1) holder.caretaken.to = turn;
  else holder.caretaken = { from: turn, to: turn, before: game.holdings(state, id) };
}
