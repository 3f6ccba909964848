import { between, type Random, streamFor } from "../../random.ts";
import type { RegionId } from "../map/board.ts";
import { countAt, NEUTRAL, type Side } from "../position.ts";
import { HIGHEST_ROLL, LOWEST_ROLL } from "../rules.ts";

/** The whole percentage that a side rolls in a region this turn. */
export type Rolls = (region: RegionId, side: Side) => number;

/** The sides that share a turn's first stream, in their order within each region. Every replay depends on it. */
const FIRST_STREAM: readonly Side[] = [0, 1, 2, 3, NEUTRAL];

/** The roll at any place in a stream, which is keyed only once one is wanted. */
function rollsIn(seed: string, purpose: string): (place: number) => number {
  let stream: Random | undefined;
  const drawn: number[] = [];
  return (place) => {
    stream ??= streamFor(seed, purpose);
    while (drawn.length <= place) drawn.push(between(stream, LOWEST_ROLL, HIGHEST_ROLL));
    return countAt(drawn, place);
  };
}

/**
 * Each region and side has a fixed place in a stream, so a roll depends neither on which other battles are fought nor
 * on how many seats there are. Five sides share one stream, because keying it costs more than the rest of the turn,
 * and any further side has its own.
 */
export function rollsFor(seed: string, turn: number): Rolls {
  const first = rollsIn(seed, `rolls ${turn}`);
  const further: ReturnType<typeof rollsIn>[] = [];
  return (region, side) => {
    const place = FIRST_STREAM.indexOf(side);
    if (place >= 0) return first(region * FIRST_STREAM.length + place);
    further[side] ??= rollsIn(seed, `rolls ${turn} side ${side}`);
    return further[side](region);
  };
}
