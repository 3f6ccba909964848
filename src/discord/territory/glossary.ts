import { CAPACITY_A_FOOD, MIN_CAPACITY, SCORE_A_VP } from "../../games/territory/rules.ts";
import type { PublicView } from "../../games/territory/views/view.ts";

export const VP_KEY = `-# VP are victory points: 1 for each region, fortress, development and ${SCORE_A_VP / 2} gold.`;

/** For someone who is new to the seat, under the figures that it explains. */
export const glossary = ({ fog }: PublicView): string[] => [
  VP_KEY,
  `-# Capacity is the army that you can feed: ${CAPACITY_A_FOOD} troops a food, and at least ${MIN_CAPACITY}.`,
  ...(fog === "standard" ? ["-# Land points, in recaps, are the VP that all can see: regions and fortresses."] : []),
];
