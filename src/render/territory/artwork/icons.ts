import { ALL_COLOURS, type Colour, type Goods } from "../../../games/territory/rules.ts";
import { EMBLEM_SHAPES } from "../../emblems.ts";
import type { BattleMark } from "../facts.ts";
import type { PactMark } from "../pacts.ts";
import { type Art, art, disc, outlined } from "../pens/art.ts";
import { INK, PAPER } from "../sheet.ts";
import { SIDES } from "../sides.ts";

export const RESOURCE_ICONS: Readonly<Record<keyof Goods, Art>> = {
  gold: art(outlined(disc(0, 0, 10), "#f5b921"), { d: disc(0, 0, 5.5), fill: "#ffe58a" }),
  iron: art(outlined("M-11 8L-7 -2L-3 -8H7L11 2L9 8Z", "#5d6b7c"), { d: "M-6 -2L-2 -7H6L4 -2Z", fill: "#cfd9e4" }),
  food: art(
    outlined("M0 -5C-14 -12 -13 13 0 10C13 13 14 -12 0 -5Z", "#d9472f"),
    outlined("M0 -5Q0 -13 8 -12Q7 -5 0 -5Z", "#79b348", 1.5),
  ),
};

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}Z`;
}

export const DEVELOPED = art(outlined(star(5, 13, 6), "#9b59d0"));

const SWORDS = "M-9 9L9 -10M9 9L-9 -10M-10 2L-2 10M10 2L2 10";

export const BATTLE_ICONS: Readonly<Record<BattleMark, Art>> = {
  taken: art(outlined(star(11, 24, 17), "#c21f1f"), { d: SWORDS, stroke: "#ffffff", width: 3.2 }),
  held: art(outlined("M0 -21L18 -16Q20 12 0 22Q-20 12 -18 -16Z", PAPER, 2.5), { d: SWORDS, stroke: INK, width: 3.2 }),
};

const BATTLEMENT = "M-17 14V-14h9v7h4v-7h8v7h4v-7h9V14Z";
const HALO = { d: BATTLEMENT, stroke: "#ffffff", width: 6 };

/** Brick, since stone would pass for part of a fortress. One on the draft is in ink, like the seat's own arrows. */
export const WALL_ICONS: Readonly<Record<"standing" | "ordered", Art>> = {
  standing: art(
    HALO,
    { d: BATTLEMENT, fill: "#a5482f" },
    { d: "M-17 0H17M-17 7H17M-6 0v7M6 0v7M0 7v7", stroke: PAPER, width: 1.5 },
    { d: BATTLEMENT, stroke: INK, width: 2.5 },
  ),
  ordered: art(HALO, outlined(BATTLEMENT, INK, 2.5), { d: "M-7 4H7M0 -3V11", stroke: "#ffffff", width: 4 }),
};

export const PACT_ICONS: Readonly<Record<PactMark, Art>> = {
  "keep-out": art(
    { d: disc(0, 0, 15), fill: "#c21f1f", stroke: "#ffffff", width: 3 },
    { d: "M-10 -3.5H10V3.5H-10Z", fill: "#ffffff" },
  ),
  support: art(outlined(disc(0, 0, 16), PAPER, 2.5), outlined("M-6 11V-10H11L6 -4L11 2H-6Z", "#c21f1f", 2.5)),
  "open-maps": art(outlined("M-17 0Q0 -22 17 0Q0 22 -17 0Z", PAPER), { d: disc(0, 0, 6.5), fill: INK }),
};

/** What reads best on a side's colour. */
export const inkOn = (colour: Colour): string => (SIDES[colour].pale ? INK : "#ffffff");

export const EMBLEMS = Object.fromEntries(
  ALL_COLOURS.map((colour) => [colour, art({ d: EMBLEM_SHAPES[SIDES[colour].emblem], fill: inkOn(colour) })]),
) as Readonly<Record<Colour, Art>>;

const CLOUD_SHAPE = "M-30 19a13 13 0 0 1 -3 -25a14 14 0 0 1 20 -9a19 19 0 0 1 32 2a13 13 0 0 1 15 8a12 12 0 0 1 -3 24Z";
export const CLOUD = art({ d: CLOUD_SHAPE, fill: "#f4f6f8", stroke: "#66727f" });

export const COMPASS = art(
  { d: disc(0, 0, 22), stroke: "#9cc5c9", width: 1.5 },
  { d: star(8, 24, 7), fill: "#6fa3ac" },
  { d: star(4, 36, 9), fill: "#e9dcb4" },
  { d: "M0 0V-36L6.4 -6.4ZM0 0H36L6.4 6.4ZM0 0V36L-6.4 6.4ZM0 0H-36L-6.4 -6.4Z", fill: "#b8964c" },
);

export const SHIP = art(
  outlined("M-2 6V-30Q18 -16 20 2Z", PAPER, 1.5),
  outlined("M-6 3V-24Q-18 -10 -22 3Z", "#e2d5b0", 1.5),
  outlined("M-26 7H27L17 19H-17Z", "#8a5a33", 1.5),
  { d: "M-32 21q8 -5 16 0t16 0t16 0t16 0", stroke: "#9cc5c9" },
);

export const WAVES = art({
  d: ["-40 -66", "14 -52", "-34 58", "20 72"].map((start) => `M${start}q5 -6 10 0q5 -6 10 0q5 -6 10 0`).join(""),
  stroke: "#3c788a",
});
