import type { Point } from "../../games/territory/map/geometry.ts";

/** The sheet is drawn in these units at any size. On a phone 400 px wide, 2.5 of them make a pixel. */
export const WIDTH = 1000;
export const HEIGHT = 1140;
export const HEADER_HEIGHT = 58;
export const LEGEND_TOP = 968;

export const onSheet = ([x, y]: Point): Point => [x + 41, y + 113];

/** The outline of a strip across the whole sheet. */
export const band = (top: number, bottom: number): Point[] => [
  [0, top],
  [WIDTH, top],
  [WIDTH, bottom],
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
