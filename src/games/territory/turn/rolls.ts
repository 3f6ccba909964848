import { between, type Random, streamFor } from "../../random.ts";
import type { RegionId } from "../map/board.ts";
import { at, SIDE_COUNT, type Side } from "../position.ts";
import { HIGHEST_ROLL, LOWEST_ROLL } from "../rules.ts";

/** The whole percentage that a side rolls in a region this turn. */
export type Rolls = (region: RegionId, side: Side) => number;

/**
 * Each region and side has a fixed place in the turn's stream, so a roll never depends on which other battles are
 * fought. One stream a turn, because keying it costs more than the rest of the turn.
 */
export function rollsFor(seed: string, turn: number): Rolls {
  let stream: Random | undefined;
  const drawn: number[] = [];
  return (region, side) => {
    stream ??= streamFor(seed, `rolls ${turn}`);
    const place = region * SIDE_COUNT + side;
    while (drawn.length <= place) drawn.push(between(stream, LOWEST_ROLL, HIGHEST_ROLL));
    return at(drawn, place);
  };
}
