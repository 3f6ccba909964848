import type { Board, RegionId } from "../../games/territory/map/board.ts";
import { PLOT_HEIGHT, PLOT_WIDTH, type Point } from "../../games/territory/map/geometry.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import { type Box, HEADER_HEIGHT, WIDTH } from "./sheet.ts";

/** The sea that is left beside the plots, and above and below them. */
const OFFSHORE: Point = [41, 55];
const HALF_PLOT = PLOT_WIDTH / 2;

/** The first and the last of some rows of plots. */
export type Rows = [first: number, last: number];

export const rowOf = ([, y]: Point): number => Math.floor(y / PLOT_HEIGHT);
/** Counted in half plots, since every other row is pushed along by one. */
const columnOf = ([x]: Point): number => Math.round(x / HALF_PLOT);
const rangeOf = (values: readonly number[]): Rows => [Math.min(...values), Math.max(...values)];

/** Where a board lies on its sheet. */
export interface Extent {
  /** All between the header and the legend. */
  sea: Box;
  rows: Rows;
  /** From the board's own units to the sheet's. */
  shift: Point;
}

export function extentOf(board: Board): Extent {
  const rows = rangeOf(board.map(({ site }) => rowOf(site)));
  const [left, right] = rangeOf(board.map(({ site }) => columnOf(site)));
  const width = Math.max(WIDTH, (right - left + 2) * HALF_PLOT + 2 * OFFSHORE[0]);
  const y = Math.round((HEADER_HEIGHT * width) / WIDTH);
  return {
    sea: { x: 0, y, width, height: heightOf(rows) },
    rows,
    shift: [(width - (left + right) * HALF_PLOT) / 2, y + OFFSHORE[1] - rows[0] * PLOT_HEIGHT],
  };
}

const heightOf = ([first, last]: Rows): number => (last - first + 1) * PLOT_HEIGHT + 2 * OFFSHORE[1];

/** The part of the sea that shows those rows. */
export const windowOn = ({ sea, rows: all }: Extent, rows = all): Box => ({
  ...sea,
  y: sea.y + (rows[0] - all[0]) * PLOT_HEIGHT,
  height: heightOf(rows),
});

/** On the sheet and in reading order: the middles of the plots that hold no region, out to the ring beyond its edges. */
export function vacantPlots(board: Board, { sea, rows, shift }: Extent): Point[] {
  const taken = new Set(board.map(({ site }) => `${rowOf(site)} ${columnOf(site)}`));
  const [one = [0, 0]] = board.map(({ site }) => site);
  const [left, right] = [Math.ceil(-shift[0] / HALF_PLOT) - 1, Math.floor((sea.width - shift[0]) / HALF_PLOT) + 1];
  const vacant: Point[] = [];
  for (let row = rows[0] - 1; row <= rows[1] + 1; row++) {
    for (let column = left; column <= right; column++) {
      if ((row + column + rowOf(one) + columnOf(one)) % 2 !== 0 || taken.has(`${row} ${column}`)) continue;
      vacant.push([column * HALF_PLOT + shift[0], (row + 0.5) * PLOT_HEIGHT + shift[1]]);
    }
  }
  return vacant;
}

/** As many as make a picture about as tall as it is wide. */
const FEWEST_ROWS = 4;
/** Leaving out fewer would not make what is left much larger. */
const FEWEST_LEFT_OUT = 2;

/**
 * Discord shrinks a tall picture, so a seat is shown the rows in which it sees any troops: its own, its team's, their
 * neighbours' and what spies found. Undefined if that is nearly the whole map, or none of it.
 */
export function rowsInSight(view: PublicView | SeatView): Rows | undefined {
  const { board, regions } = view;
  const seen = [...board.keys()].filter((region) => regions[region]?.troops !== undefined);
  const rows = rowsAround(board, seen);
  if (rows || !("seat" in view) || !view.rules.teams || view.ending) return rows;
  // A large team sees most of the map from the start, so then it is the seat's own frontier, and every arrow.
  const own = board.flatMap(({ neighbours }, region) =>
    regions[region]?.owner === view.seat ? [region, ...neighbours] : [],
  );
  const marches = [...(view.teamMoves ?? []), ...(view.teamSupports ?? [])].flatMap(({ from, to }) => [from, to]);
  return own.length > 0 ? rowsAround(board, [...own, ...marches]) : undefined;
}

function rowsAround(board: Board, regions: readonly RegionId[]): Rows | undefined {
  const seen = board.filter((_, region) => regions.includes(region));
  if (seen.length === 0) return undefined;
  const [top, bottom] = extentOf(board).rows;
  const [low, high] = rangeOf(seen.map(({ site }) => rowOf(site)));
  const count = Math.max(FEWEST_ROWS, high - low + 1);
  if (bottom - top + 1 - count < FEWEST_LEFT_OUT) return undefined;
  const first = Math.min(Math.max(top, Math.ceil((low + high + 1 - count) / 2)), bottom + 1 - count);
  return [first, first + count - 1];
}
