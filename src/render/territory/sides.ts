import type { Colour } from "../../games/territory/rules.ts";
import type { Emblem } from "../emblems.ts";

/** How a side looks, in messages and on the map alike. */
export interface Side {
  name: string;
  /** The emblem's shape and colour, as Discord draws it on a light theme and on a dark one. */
  emoji: string;
  emblem: Emblem;
  /** Sides whose colours are easily confused have the patterns that are least alike. */
  pattern: "stripes" | "waves" | "grid" | "dots" | "checks" | "rows" | "bars" | "crosses";
  /** The first four and orange are Okabe and Ito's, which stay apart under the common kinds of colour blindness. */
  hex: string;
  /** Whether ink reads better on `hex` than white does. */
  pale?: true;
}

export const SIDES: Readonly<Record<Colour, Side>> = {
  red: { name: "Red", emoji: "🔺", emblem: "triangle", pattern: "stripes", hex: "#d55e00" },
  blue: { name: "Blue", emoji: "🔷", emblem: "diamond", pattern: "waves", hex: "#0072b2" },
  green: { name: "Green", emoji: "🟩", emblem: "square", pattern: "grid", hex: "#009e73" },
  yellow: { name: "Yellow", emoji: "🟡", emblem: "circle", pattern: "dots", hex: "#f0e442", pale: true },
  purple: { name: "Purple", emoji: "💜", emblem: "heart", pattern: "checks", hex: "#6c1d78" },
  orange: { name: "Orange", emoji: "⚡", emblem: "bolt", pattern: "rows", hex: "#e69f00", pale: true },
  cyan: { name: "Cyan", emoji: "💧", emblem: "drop", pattern: "bars", hex: "#4fd0ee", pale: true },
  white: { name: "White", emoji: "👻", emblem: "ghost", pattern: "crosses", hex: "#ffffff", pale: true },
};
