import type { Point } from "../../../games/territory/map/geometry.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { fitted, SANS, type Type, widthOf } from "../../fonts.ts";
import { PACT_ICONS } from "../artwork/icons.ts";
import { counted } from "../facts.ts";
import { type DrawnPact, pactsDrawn } from "../pacts.ts";
import { letter } from "../pens/lettering.ts";
import type { Pen } from "../pens/pen.ts";
import { band, MARGIN, PANEL, PAPER, WIDTH } from "../sheet.ts";
import { TOKEN_ROOM } from "./label.ts";
import { drawToken } from "./support.ts";

const PACT_TYPE: Type = { face: SANS, size: 25 };
const ROW = 38;
const PADDING = 6;
const COLUMN = (WIDTH - MARGIN) / 2;
/** Discord shrinks a tall picture. */
const MOST_LISTED = 10;

export function pactListHeight(view: PublicView): number {
  const rows = Math.ceil(Math.min(pactsDrawn(view).length, MOST_LISTED) / 2);
  return rows === 0 ? 0 : rows * ROW + PADDING;
}

/** Who has agreed to what, in two columns from `top`. */
export function drawPactList(pen: Pen, view: PublicView, top: number): void {
  const pacts = pactsDrawn(view);
  if (pacts.length === 0) return;
  // It runs on under the key, so that rounding leaves no line between them.
  pen.fill(band(top, top + pactListHeight(view) + PADDING), PANEL);
  const spotOf = (place: number): Point => [MARGIN + (place % 2) * COLUMN, top + (Math.floor(place / 2) + 0.5) * ROW];
  const listed = pacts.length > MOST_LISTED ? pacts.slice(0, MOST_LISTED - 1) : pacts;
  for (const [place, pact] of listed.entries()) drawPact(pen, pact, spotOf(place));
  const rest = pacts.length - listed.length;
  if (rest > 0) letter(pen, `and ${counted(rest, "more pact")}`, spotOf(listed.length), PACT_TYPE, PAPER, "left");
}

function drawPact(pen: Pen, { mark, clause }: DrawnPact, [left, y]: Point): void {
  pen.stamp(PACT_ICONS[mark], [left + 16, y]);
  let x = left + 38;
  // Two emblems side by side need no "and".
  for (const piece of clause.filter((piece) => piece !== "and")) {
    if (typeof piece === "string") {
      const text = fitted(pen.ruler, piece, PACT_TYPE, left + COLUMN - 12 - x);
      letter(pen, text, [x + 4, y], PACT_TYPE, PAPER, "left");
      x += widthOf(pen.ruler, text, PACT_TYPE) + 8;
    } else {
      drawToken(pen, piece.side, [x + TOKEN_ROOM / 2, y]);
      x += TOKEN_ROOM;
    }
  }
}
