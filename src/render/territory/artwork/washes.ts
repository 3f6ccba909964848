import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../../games/territory/map/geometry.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { type Art, artOf, stamp, trace } from "../pens/art.ts";
import { boxAround } from "../sheet.ts";
import { SIDES, type Side } from "../sides.ts";

type Weather = "clear" | "misted";

/** A pattern that repeats every `TILE` each way. */
export type Cloth = Art;

export const TILE = 20;
/** Wider than any region. */
const CLOTH = 18 * TILE;

const PATTERNS: Readonly<Record<Side["pattern"], { tile: string; width: number }>> = {
  stripes: { tile: "m0 20l20 -20", width: 4.5 },
  waves: { tile: "m0 14l10 -8l10 8", width: 4 },
  grid: { tile: "m10 0v20m-10 -10h20", width: 3 },
  dots: { tile: "m5 5h0.01m10 10h0.01", width: 7 },
};

function woven(colour: Colour, ground: string, marks: string): Cloth {
  const bounds = boxAround([0, 0], CLOTH, CLOTH);
  return artOf(bounds, (context) => {
    const { tile, width } = PATTERNS[SIDES[colour].pattern];
    const steps = Array.from({ length: CLOTH / TILE }, (_, step) => bounds.x + step * TILE);
    context.fillStyle = ground;
    context.fillRect(bounds.x, bounds.y, CLOTH, CLOTH);
    trace(context, new Path2D(steps.flatMap((x) => steps.map((y) => `M${x} ${y}${tile}`)).join("")), marks, width);
  });
}

/** Each side's pattern, on a wash of its colour that is light enough for ink. */
export const CLOTHS: Readonly<Record<Colour, Record<Weather, Cloth>>> = {
  red: { clear: woven("red", "#f0a47c", "#e48a5c"), misted: woven("red", "#e0b8a4", "#d4a48c") },
  blue: { clear: woven("blue", "#9cc0ec", "#7caadc"), misted: woven("blue", "#b4c8e0", "#9cb6d6") },
  green: { clear: woven("green", "#8fd4ae", "#70c098"), misted: woven("green", "#aed0c0", "#94c0ac") },
  yellow: { clear: woven("yellow", "#f7e77e", "#dfc548"), misted: woven("yellow", "#e4e0ac", "#d0c680") },
  purple: { clear: woven("purple", "#e0b0d8", "#cc90c0"), misted: woven("purple", "#d8c0d8", "#c8a8c8") },
  orange: { clear: woven("orange", "#f8c878", "#e8ac48"), misted: woven("orange", "#e4d0a8", "#d8bc84") },
  cyan: { clear: woven("cyan", "#a8e8f0", "#80d0e0"), misted: woven("cyan", "#bcdce4", "#a0ccd8") },
  white: { clear: woven("white", "#fafafa", "#d8d8d8"), misted: woven("white", "#e8eaec", "#d0d4d8") },
};

/** Covers all that is near a point, in step with any other piece of the same cloth. */
export function spread(context: SKRSContext2D, cloth: Cloth, [x, y]: Point): void {
  stamp(context, cloth, [Math.round(x / TILE) * TILE, Math.round(y / TILE) * TILE]);
}
