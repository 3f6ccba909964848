import type { Board } from "../../../games/territory/map/board.ts";
import { distance, type Point } from "../../../games/territory/map/geometry.ts";
import { recent } from "../../recent.ts";
import type { Placement, Stroke } from "../pens/pen.ts";
import { INK } from "../sheet.ts";
import { type Bridge, bridgesOf } from "./bridges.ts";
import { fogBanks } from "./fog.ts";
import { type Land, landOf } from "./land.ts";
import { roadsOf } from "./roads.ts";
import { riversOf, type Sea, seaOf } from "./water.ts";

/** What every picture of a board shares. It is made from the board alone, which is no secret. */
export interface Scenery {
  land: Land;
  sea: Sea;
  /** Coasts, and the borders that can be crossed. */
  edges: Stroke;
  rivers: Stroke[];
  bridges: Bridge[];
  /** With their bridges. */
  roads: Stroke[];
  /** By region, as is `fog`. */
  clearings: Point[][];
  fog: Placement[][];
}

/** A turn's pictures are asked for together, though a few other matches' may come between them. */
const latest = recent<Scenery>(8);

export const sceneryOf = (board: Board): Scenery => latest(JSON.stringify(board), () => layOut(board));

function layOut(board: Board): Scenery {
  const land = landOf(board);
  const bridges = bridgesOf(board, land);
  const crossable = land.borders.filter(({ open }) => open).map(({ line }) => line);
  return {
    land,
    sea: seaOf(board, land, bridges),
    edges: { lines: [...crossable, ...land.coasts], colour: INK, width: 2.5 },
    rivers: riversOf(land),
    bridges,
    roads: roadsOf(board, land, bridges),
    clearings: land.sites.map((site, region) => clearingsOf(site, land.outlines[region] ?? [])),
    fog: land.sites.map((site, region) => fogBanks(board, region, site)),
  };
}

const CLEARINGS = [-1, 1].flatMap((side): Point[] => [
  [78 * side, -50],
  [78 * side, 42],
  [11 * side, 91 + 3 * side],
]);

/** Spots inside a region's corners, which roads and labels leave free. */
const clearingsOf = ([x, y]: Point, outline: readonly Point[]): Point[] =>
  CLEARINGS.map(([across, down]): Point => [x + across, y + down]).filter((spot) =>
    outline.every((point) => distance(point, spot) > 19),
  );
