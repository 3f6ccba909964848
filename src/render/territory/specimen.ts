import { createCanvas } from "@napi-rs/canvas";
import { streamFor } from "../../games/random.ts";
import { generateMap } from "../../games/territory/map/generate.ts";
import { rulesFor } from "../../games/territory/options.ts";
import { COLOURS, TUNING } from "../../games/territory/rules.ts";
import type { PublicView, Sight } from "../../games/territory/views/view.ts";
import { type FixedPalette, paletteFor } from "../palette.ts";
import { paintMap } from "./paint.ts";
import type { MapScene } from "./scene.ts";
import { HEIGHT, WIDTH } from "./sheet.ts";

/** A map of no match, with some of everything that a map can show. */
function specimen(): MapScene {
  const { board } = generateMap(streamFor("specimen", "map"), TUNING);
  const sights: Sight[] = [
    {},
    ...[null, ...COLOURS].flatMap((owner) => [{ owner }, { owner, troops: 28, developed: true }]),
  ];
  const view: PublicView = {
    turn: 1,
    rules: rulesFor({}),
    fog: "deep",
    board,
    regions: board.map((_, region) => sights[region % sights.length] ?? {}),
    standings: COLOURS.map((colour, regions) => ({ colour, regions })),
    battles: 0,
    events: COLOURS.map((to, region) => ({ type: "contested", region, from: region % 2 ? to : null, to })),
  };
  const arrows = COLOURS.map((colour, from) => ({ colour, from, to: board[from]?.neighbours[0] ?? 0, troops: 5 }));
  return { view, names: {}, title: "Specimen", arrows };
}

/** Each side has a rim, and a pattern of two colours when clear, misted and under a bank of fog. */
const FLAT_COLOURS = 64 + 7 * COLOURS.length;

/** The colours of every map. They come from a specimen, so they follow the artwork and tell nothing of a match. */
export function mapPalette(scale: number): FixedPalette {
  const canvas = createCanvas(WIDTH * scale, HEIGHT * scale);
  const context = canvas.getContext("2d");
  context.scale(scale, scale);
  paintMap(context, specimen());
  return paletteFor(context.getImageData(0, 0, canvas.width, canvas.height).data, FLAT_COLOURS);
}
