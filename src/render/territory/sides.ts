import type { Colour } from "../../games/territory/rules.ts";

/** How a side looks, in messages and on the map alike. */
export interface Side {
  name: string;
  emoji: string;
  emblem: "triangle" | "diamond" | "square" | "circle";
  pattern: "stripes" | "waves" | "grid" | "dots";
  /** From the Okabe-Ito palette, whose colours stay apart under the common kinds of colour blindness. */
  hex: string;
}

export const SIDES: Readonly<Record<Colour, Side>> = {
  red: { name: "Red", emoji: "🔺", emblem: "triangle", pattern: "stripes", hex: "#d55e00" },
  blue: { name: "Blue", emoji: "🔷", emblem: "diamond", pattern: "waves", hex: "#0072b2" },
  green: { name: "Green", emoji: "🟩", emblem: "square", pattern: "grid", hex: "#009e73" },
  yellow: { name: "Yellow", emoji: "🟡", emblem: "circle", pattern: "dots", hex: "#f0e442" },
  purple: { name: "Purple", emoji: "💜", emblem: "triangle", pattern: "stripes", hex: "#cc79a7" },
  orange: { name: "Orange", emoji: "✴️", emblem: "diamond", pattern: "waves", hex: "#e69f00" },
  cyan: { name: "Cyan", emoji: "💧", emblem: "square", pattern: "grid", hex: "#56b4e9" },
  white: { name: "White", emoji: "☁️", emblem: "circle", pattern: "dots", hex: "#f5f5f5" },
};
