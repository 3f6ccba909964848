import type { Board } from "../map/board.ts";
import { at, type Position, regionCounts, sideOf } from "../position.ts";
import { COLOURS, LAST_TURN, regionsToDominate } from "../rules.ts";
import type { Ending } from "../views/view.ts";
import { estateOf, scoreOf } from "./economy.ts";

export function scoresOf(board: Board, position: Position): Ending["scores"] {
  return COLOURS.map((colour) => {
    const estate = estateOf(board, position, sideOf(colour));
    const halfGold = at(position.halfGold, sideOf(colour));
    const { regions, fortresses, developed } = estate;
    return { colour, regions, fortresses, developed, halfGold, score: scoreOf(estate, halfGold) };
  });
}

/** Undefined while the match goes on. */
export function endingOf(board: Board, position: Position): Ending | undefined {
  const counts = regionCounts(position);
  let most = 0;
  let living = 0;
  for (let side = 0; side < COLOURS.length; side++) {
    most = Math.max(most, counts[side] ?? 0);
    if (counts[side]) living++;
  }
  const dominated = most >= regionsToDominate(board.length);
  if (!dominated && living > 1 && position.turn < LAST_TURN) return undefined;

  const scores = scoresOf(board, position);
  const by = dominated ? "domination" : living > 1 ? "points" : "last-standing";
  const contenders = scores.filter(({ regions }) => (by === "points" ? regions > 0 : regions === most));
  const best = Math.max(...contenders.map(({ score }) => score));
  return { by, winners: contenders.filter(({ score }) => score === best).map(({ colour }) => colour), scores };
}
