import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../../games/territory/map/geometry.ts";
import { setType, type Type, widthOf } from "../../fonts.ts";
import { recent } from "../../recent.ts";
import { type Art, artOf } from "./art.ts";
import type { Pen } from "./pen.ts";

/** The share of a text's width that lies before its spot. */
const BEFORE = { left: 0, center: 0.5, right: 1 };
type Align = keyof typeof BEFORE;

const baselineOf = (y: number, { size }: Type): number => Math.round(y + size * 0.34);

/** `y` is the middle of the capitals. */
export function write(
  context: SKRSContext2D,
  text: string,
  [x, y]: Point,
  type: Type,
  colour: string,
  align: Align = "center",
): void {
  setType(context, type);
  context.textAlign = align;
  context.fillStyle = colour;
  context.fillText(text, x, baselineOf(y, type));
}

/** Room for the names and numbers that all maps use, and for the titles and players of the latest. */
const texts = recent<Art>(512);

/** As `write`, with a pen. */
export function letter(
  pen: Pen,
  text: string,
  [x, y]: Point,
  type: Type,
  colour: string,
  align: Align = "center",
): void {
  const { face, size } = type;
  const art = texts(`${face.family} ${size} ${colour} ${align} ${text}`, () => {
    const width = widthOf(pen.ruler, text, type);
    // Accents and tails reach beyond what is measured.
    const bounds = { x: -width * BEFORE[align] - size / 2, y: -1.3 * size, width: width + size, height: 1.8 * size };
    return artOf(bounds, (context) => write(context, text, [0, -baselineOf(0, type)], type, colour, align));
  });
  pen.stamp(art, [x, baselineOf(y, type)]);
}
