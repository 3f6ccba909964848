import type { PublicView } from "../../../games/territory/views/view.ts";
import { drawable, fitted, SERIF, type Type, widthOf } from "../../fonts.ts";
import { letter } from "../pens/lettering.ts";
import type { Pen } from "../pens/pen.ts";
import type { MapScene } from "../scene.ts";
import { BRASS, band, HEADER_HEIGHT, INK, MARGIN, PANEL, PAPER, WIDTH } from "../sheet.ts";
import { SIDES } from "../sides.ts";
import { SMALL_TYPE } from "./label.ts";
import { drawArrow } from "./pieces.ts";

const TITLE_TYPE: Type = { face: SERIF, size: 38 };
const TITLE_ROOM = 540;
const ARROW_ROOM = 72;

/** A player's map is for the turn to come. An open one shows the turn just played, and has its number, as in the text. */
export function captionOf({ open, turn, ending, rules }: PublicView): string {
  if (!open) return ending ? "Final map" : `Turn ${turn} of ${rules.lastTurn}`;
  if (ending) return ending.by === "agreement" ? "The draw" : `Turn ${turn}: the end`;
  return turn === 1 ? "The opening" : `After turn ${turn - 1}`;
}

/** A seat's arrows lie ahead and an exhibition's behind, which nothing else on the sheet would tell. */
function arrowKey({ view, arrows: all = [] }: MapScene): { meaning: string; fill: string }[] {
  const arrows = all.filter(({ ally }) => !ally);
  if (arrows.length === 0) return [];
  if (!("seat" in view)) return [{ meaning: "last moves", fill: BRASS }];
  const teammate = arrows.find(({ colour }) => colour !== view.seat);
  if (!teammate) return [{ meaning: "your orders", fill: INK }];
  const fill = SIDES[teammate.colour].hex;
  if (arrows.every(({ colour }) => colour !== view.seat)) return [{ meaning: "team's orders", fill }];
  return [
    { meaning: "yours", fill: INK },
    { meaning: "team's", fill },
  ];
}

export function drawHeader(pen: Pen, scene: MapScene): void {
  pen.fill(band(0, HEADER_HEIGHT), PANEL);
  pen.fill(band(HEADER_HEIGHT - 3, HEADER_HEIGHT), BRASS);
  letter(pen, captionOf(scene.view), [MARGIN, 27], SMALL_TYPE, BRASS, "left");
  let right = WIDTH - MARGIN;
  for (const { meaning, fill } of arrowKey(scene).reverse()) {
    letter(pen, meaning, [right, 27], SMALL_TYPE, BRASS, "right");
    right -= widthOf(pen.ruler, meaning, SMALL_TYPE) + ARROW_ROOM;
    drawArrow(pen, [right + ARROW_ROOM / 2, 28], [1, 0], fill, 0.55);
  }
  const room = Math.min(TITLE_ROOM, 2 * right - WIDTH);
  const title = fitted(pen.ruler, drawable(scene.title, SERIF, "Territory"), TITLE_TYPE, room);
  letter(pen, title, [WIDTH / 2, 26], TITLE_TYPE, PAPER);
}
