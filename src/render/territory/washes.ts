import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Colour } from "../../games/territory/rules.ts";
import { trace } from "./art.ts";
import { SIDES, type Side } from "./sides.ts";

const SIZE = 22;

/** One tile of each, with enough of the next for the edges to meet. */
const PATTERNS: Readonly<Record<Side["pattern"], { d: string; width: number }>> = {
  stripes: { d: "M-11 11L11 -11M-11 33L33 -11M11 33L33 11", width: 4.5 },
  waves: { d: "M-11 15L0 7L11 15L22 7L33 15", width: 4 },
  grid: { d: "M11 -2V24M-2 11H24", width: 4 },
  dots: { d: "M5.5 5.5h0.01M16.5 16.5h0.01", width: 7 },
};

function tile(colour: Colour, ground: string, marks: string): Canvas {
  const canvas = createCanvas(SIZE, SIZE);
  const context = canvas.getContext("2d");
  const { d, width } = PATTERNS[SIDES[colour].pattern];
  context.fillStyle = ground;
  context.fillRect(0, 0, SIZE, SIZE);
  context.lineCap = "round";
  trace(context, new Path2D(d), marks, width);
  return canvas;
}

const TILES: Readonly<Record<Colour, Canvas>> = {
  red: tile("red", "#eea57c", "#e59063"),
  blue: tile("blue", "#9cc0e8", "#80acdd"),
  green: tile("green", "#8fd0ae", "#7ac49f"),
  yellow: tile("yellow", "#f7e77e", "#e3cb52"),
};

/** A side's land is a wash of its colour, light enough for ink, under its pattern. */
export function wash(context: SKRSContext2D, colour: Colour, path: Path2D): void {
  context.fillStyle = context.createPattern(TILES[colour], "repeat");
  context.fill(path);
}
