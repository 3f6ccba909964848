import type { Point } from "../../games/territory/map/geometry.ts";

/**
 * The least that a sheet is wide, in the units that it is drawn in at any size. The header and the legend are laid out
 * to it, and grow with a wider sheet. On a phone 400 px wide, 2.5 of their units make a pixel.
 */
export const WIDTH = 1000;
export const HEADER_HEIGHT = 58;
export const MARGIN = 16;

/** The outline of a strip across the whole sheet. */
export const band = (top: number, bottom: number, width = WIDTH): Point[] => [
  [0, top],
  [width, top],
  [width, bottom],
  [0, bottom],
];

export const INK = "#2a2019";
export const PAPER = "#fbf3dc";
export const PANEL = "#14252f";
export const BRASS = "#d9b76a";
export const SEA = "#1c4a5e";
export const SHALLOWS = "#3f8fa0";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const boxAround = ([x, y]: Point, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const centreOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const isInside = ({ x, y, width, height }: Box, outer: Box): boolean =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

export const isClear = (box: Box, others: readonly Box[]): boolean => others.every((other) => !overlap(other, box));
