import { createCanvas } from "@napi-rs/canvas";
import type { Board } from "../../games/territory/map/board.ts";
import { PLOT_HEIGHT, PLOT_WIDTH } from "../../games/territory/map/geometry.ts";
import { rulesFor } from "../../games/territory/options.ts";
import { at } from "../../games/territory/position.ts";
import { ALL_COLOURS, TERRAINS } from "../../games/territory/rules.ts";
import type { PublicView, Sight } from "../../games/territory/views/view.ts";
import { type FixedPalette, paletteFor } from "../palette.ts";
import { paintMap, sheetOf } from "./paint.ts";
import type { MapScene } from "./scene.ts";

const COLUMNS = 4;

/** Rows of regions with a road along each, and rivers between them. */
function boardOf(regions: number): Board {
  return Array.from({ length: regions }, (_, region) => {
    const [row, column] = [Math.floor(region / COLUMNS), region % COLUMNS];
    return {
      name: "Specimen",
      terrain: at(TERRAINS, (row + column) % TERRAINS.length),
      output: { gold: column % 2, iron: 1, food: 1 - (column % 2) },
      neighbours: [region - 1, region + 1].filter((other) => other < regions && Math.floor(other / COLUMNS) === row),
      site: [(column + 0.5 + (row % 2) / 2) * PLOT_WIDTH, (row + 0.5) * PLOT_HEIGHT],
    };
  });
}

/** A map of no match, with every colour that a map can show. The campaign's marks keep to the same ones. */
function specimen(): MapScene {
  const regions: Sight[] = [
    {},
    ...[null, ...ALL_COLOURS].flatMap((owner) => [{ owner }, { owner, troops: 28, developed: true }]),
  ];
  const board = boardOf(regions.length);
  const view: PublicView = {
    turn: 1,
    rules: rulesFor({ players: ALL_COLOURS.length }),
    fog: "deep",
    board,
    regions,
    standings: ALL_COLOURS.map((colour, regions) => ({ colour, regions })),
    battles: 0,
    events: ALL_COLOURS.map((to, region) => ({ type: "contested", region, from: region % 2 ? to : null, to })),
  };
  const arrows = ALL_COLOURS.map((colour, side) => ({ colour, from: 2 * side, to: 2 * side + 1, troops: 5 }));
  return { view, names: {}, title: "Specimen", arrows };
}

/** Each side has a rim, and a pattern of two colours when clear, misted and under a bank of fog. */
const FLAT_COLOURS = 64 + 7 * ALL_COLOURS.length;

/** The colours of every map. They come from a specimen, so they follow the artwork and tell nothing of a match. */
export function mapPalette(scale: number): FixedPalette {
  const scene = specimen();
  const { width, height } = sheetOf(scene);
  const canvas = createCanvas(Math.floor(width * scale), Math.floor(height * scale));
  const context = canvas.getContext("2d");
  context.scale(scale, scale);
  paintMap(context, scene);
  return paletteFor(context.getImageData(0, 0, canvas.width, canvas.height).data, FLAT_COLOURS);
}
