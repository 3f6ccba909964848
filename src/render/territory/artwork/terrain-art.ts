import type { Terrain } from "../../../games/territory/rules.ts";
import { type Art, art, type Layer, outlined } from "../pens/art.ts";
import { INK } from "../sheet.ts";

const peak = (x: number, foot: number, half: number, height: number): Layer[] => {
  const top = foot - height;
  const at = (across: number, down: number): string => `${x + half * across} ${top + height * down}`;
  const outline = `M${at(-1, 1)}L${at(-0.55, 0.45)} ${at(-0.4, 0.42)} ${at(0, 0)} ${at(0.45, 0.42)} ${at(1, 1)}`;
  return [
    { d: outline, fill: "#a5a3ad" },
    {
      d: `M${at(0, 0)}L${at(0.45, 0.42)} ${at(1, 1)} ${at(0.2, 1)} ${at(-0.05, 0.65)} ${at(0.1, 0.4)}`,
      fill: "#65647a",
    },
    {
      d: `M${at(0, 0)}L${at(0.4, 0.38)} ${at(0.2, 0.32)} ${at(0.05, 0.46)} ${at(-0.12, 0.32)} ${at(-0.4, 0.42)}`,
      fill: "#ffffff",
    },
    { d: outline, stroke: INK },
  ];
};

const mound = (x: number, foot: number, half: number, height: number, fill: string): Layer[] => {
  const top = foot - height;
  const slope = `C${x + half * 0.55} ${top} ${x + half * 0.65} ${foot - height * 0.4} ${x + half} ${foot}`;
  const outline = `M${x - half} ${foot}C${x - half * 0.65} ${foot - height * 0.4} ${x - half * 0.55} ${top} ${x} ${top}${slope}`;
  return [
    { d: outline, fill },
    {
      d: `M${x} ${top}${slope}H${x + half * 0.3}Q${x + half * 0.45} ${top + height * 0.3} ${x} ${top}`,
      fill: "#2f451940",
    },
    { d: outline, stroke: INK },
  ];
};

const tower = (x: number, top: number, foot: number): Layer[] => [
  outlined(`M${x - 11} ${foot}V${top + 14}l-3 -3V${top}h7v5h4v-5h6v5h4v-5h7v11l-3 3V${foot}Z`, "#d8d0c2"),
  { d: `M${x + 4} ${top + 14}h6V${foot - 1}h-6Z`, fill: "#9d9487" },
  { d: `M${x - 4} ${top + 26}v-7q2 -4 4 0v7Z`, fill: INK },
];

const ear = (x: number, y: number): Layer[] => [
  { d: `M${x} ${y}v22`, stroke: INK },
  outlined(
    `M${x} ${y + 2}q-6 -7 0 -13q6 6 0 13Z` +
      [8, 16].map((down) => `M${x} ${y + down}q-9 -1 -8 -10q8 1 8 10q0 -9 8 -10q1 9 -8 10Z`).join(""),
    "#f3c445",
    1.5,
  ),
];

/** Each stands on the origin, about 120 wide and 60 tall. */
export const TERRAIN_ART: Readonly<Record<Terrain, Art>> = {
  plains: art(
    outlined("M-62 2L-46 -22H46L62 2Z", "#e9c25a"),
    { d: "M-18 1L-13 -21H14L19 1Z", fill: "#a9bf5e" },
    { d: "M-48 0L-37 -20M-33 0L-25 -20M-6 0L-4 -20M7 0L5 -20M34 0L26 -20M48 0L37 -20", stroke: "#8a6b24" },
    outlined("M8 -20V-36H38V-20Z", "#fdf6e3"),
    outlined("M4 -35L12 -47H34L42 -35Z", "#a5482f"),
    { d: "M19 -20v-10h7v10Z", fill: INK },
    ...ear(-30, -42),
    ...ear(-12, -45),
  ),
  hills: art(
    ...mound(4, -8, 40, 40, "#a9b765"),
    ...mound(-30, 2, 36, 32, "#8dab58"),
    ...mound(30, 3, 36, 28, "#7d9e4e"),
    { d: "M-40 -14l2 -5l2 5M-28 -18l2 -5l2 5M-2 -34l2 -5l2 5M22 -12l2 -5l2 5", stroke: "#3c5422", width: 1.5 },
  ),
  mountains: art(...peak(-34, 0, 30, 40), ...peak(35, 0, 29, 44), ...peak(-1, 4, 38, 64)),
  fortress: art(
    { d: "M0 -48V-68", stroke: INK },
    outlined("M0 -68l17 5l-17 5Z", "#6b4a8c", 1.5),
    ...tower(0, -54, 0),
    outlined("M-34 2V-24h14v5h6v-5h10v5h8v-5h10v5h6v-5h14V2Z", "#bab1a3"),
    { d: "M-7 2v-9q7 -11 14 0v9Z", fill: INK },
    ...tower(-37, -41, 3),
    ...tower(37, -41, 3),
  ),
};

const TREE = art({ d: "M0 4v6", stroke: INK }, outlined("M-7 5q-5 -7 1 -10q6 -10 12 0q6 3 1 10Z", "#7d9e4e", 1.5));
const PINE = art({ d: "M0 4v6", stroke: INK }, outlined("M-8 6L-3 -2H-6L0 -13L6 -2H3L8 6Z", "#4c7550", 1.5));
const GRASS = art({ d: "M-7 5l-3 -7M-2 5l-1 -11M3 5l2 -10M7 5l4 -6", stroke: "#5f5a2a", width: 1.8 });

/** What is strewn over the rest of a region. */
export const UNDERGROWTH: Readonly<Record<Terrain, Art>> = {
  plains: GRASS,
  hills: TREE,
  mountains: PINE,
  fortress: TREE,
};
