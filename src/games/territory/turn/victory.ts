import type { Board } from "../map/board.ts";
import { at, colourOf, countAt, type Position, regionCounts, sideOf } from "../position.ts";
import type { Colour, Rules } from "../rules.ts";
import { campsOf } from "../teams.ts";
import type { Ending } from "../views/view.ts";
import { estateOf, scoreOf } from "./economy.ts";

export function scoresOf(board: Board, position: Position): Ending["scores"] {
  return position.halfGold.map((halfGold, side) => {
    const estate = estateOf(board, position, side);
    const { regions, fortresses, developed } = estate;
    return { colour: colourOf(side), regions, fortresses, developed, halfGold, score: scoreOf(estate, halfGold) };
  });
}

/** A team's, or one player's. Gold that was left by someone who is out counts for nothing. */
export function totalOf(scores: Ending["scores"], camp: readonly Colour[]): { regions: number; score: number } {
  const total = { regions: 0, score: 0 };
  for (const colour of camp) {
    const { regions, score } = at(scores, sideOf(colour));
    total.regions += regions;
    if (regions > 0) total.score += score;
  }
  return total;
}

/** Undefined while the match goes on. A team wins whole, with those of it who are out. */
export function endingOf(rules: Rules, board: Board, position: Position): Ending | undefined {
  const counts = regionCounts(position);
  const campCount = rules.teams ?? rules.players;
  let most = 0;
  let living = 0;
  for (let camp = 0; camp < campCount; camp++) {
    let regions = 0;
    for (let side = camp; side < rules.players; side += campCount) regions += countAt(counts, side);
    most = Math.max(most, regions);
    if (regions > 0) living++;
  }
  const dominated = most >= rules.domination;
  if (!dominated && living > 1 && position.turn < rules.lastTurn) return undefined;

  const scores = scoresOf(board, position);
  const by = dominated ? "domination" : living > 1 ? "points" : "last-standing";
  const contenders = campsOf(rules)
    .map((camp) => ({ camp, ...totalOf(scores, camp) }))
    .filter(({ regions }) => (by === "points" ? regions > 0 : regions === most));
  const best = Math.max(...contenders.map(({ score }) => score));
  const winners = contenders.flatMap(({ camp, score }) => (score === best ? camp : []));
  return { by, winners: winners.sort((a, b) => sideOf(a) - sideOf(b)), scores };
}
