import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../../games/territory/map/geometry.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { type Art, artOf, paint, stamp, trace } from "../pens/art.ts";
import { boxAround } from "../sheet.ts";
import { SIDES, type Side } from "../sides.ts";

type Weather = "clear" | "misted";

/** A pattern that repeats every `TILE` each way. */
export type Cloth = Art;

export const TILE = 20;
/** Wider than any region. */
const CLOTH = 18 * TILE;

/** Lines of a width, or without one a shape to fill. */
const PATTERNS: Readonly<Record<Side["pattern"], { tile: string; width?: number }>> = {
  stripes: { tile: "m0 20l20 -20", width: 4.5 },
  waves: { tile: "m0 14l10 -8l10 8", width: 4 },
  grid: { tile: "m10 0v20m-10 -10h20", width: 3 },
  dots: { tile: "m5 5h0.01m10 10h0.01", width: 7 },
  checks: { tile: "h10v20h10v-10h-20Z" },
  rows: { tile: "m0 10h20", width: 7 },
  bars: { tile: "m10 0v20", width: 7 },
  crosses: { tile: "m6.5 6.5l7 7m0 -7l-7 7", width: 2.6 },
};

function woven(colour: Colour, ground: string, marks: string): Cloth {
  const bounds = boxAround([0, 0], CLOTH, CLOTH);
  return artOf(bounds, (context) => {
    const { tile, width } = PATTERNS[SIDES[colour].pattern];
    const steps = Array.from({ length: CLOTH / TILE }, (_, step) => bounds.x + step * TILE);
    context.fillStyle = ground;
    context.fillRect(bounds.x, bounds.y, CLOTH, CLOTH);
    const path = new Path2D(steps.flatMap((x) => steps.map((y) => `M${x} ${y}${tile}`)).join(""));
    if (width) trace(context, path, marks, width);
    else paint(context, path, marks);
  });
}

/** Each side's pattern, on a wash of its colour that is light enough for ink. */
export const CLOTHS: Readonly<Record<Colour, Record<Weather, Cloth>>> = {
  red: { clear: woven("red", "#f0a47c", "#e48a5c"), misted: woven("red", "#e0b8a4", "#d4a48c") },
  blue: { clear: woven("blue", "#9cc0ec", "#7caadc"), misted: woven("blue", "#b4c8e0", "#9cb6d6") },
  green: { clear: woven("green", "#8fd4ae", "#70c098"), misted: woven("green", "#aed0c0", "#94c0ac") },
  yellow: { clear: woven("yellow", "#f7e77e", "#dfc548"), misted: woven("yellow", "#e4e0ac", "#d0c680") },
  purple: { clear: woven("purple", "#dcb0e4", "#b074c0"), misted: woven("purple", "#dcc4e0", "#b894c4") },
  orange: { clear: woven("orange", "#fcd088", "#f0ac38"), misted: woven("orange", "#ecd4a8", "#e0b874") },
  cyan: { clear: woven("cyan", "#c0f4fc", "#78d8ec"), misted: woven("cyan", "#cce8ec", "#98d0dc") },
  // Fog and neutral land are plain and dull, so white stays bright in mist, and has the darkest marks.
  white: { clear: woven("white", "#ffffff", "#8c909c"), misted: woven("white", "#f0f0f0", "#a4a8b0") },
};

/** Covers all that is near a point, in step with any other piece of the same cloth. */
export function spread(context: SKRSContext2D, cloth: Cloth, [x, y]: Point): void {
  stamp(context, cloth, [Math.round(x / TILE) * TILE, Math.round(y / TILE) * TILE]);
}
