/** Outlines as in SVG, about 24 wide around the origin, for the map, the charts and the replay page alike. */
export const EMBLEM_SHAPES = {
  triangle: "M0 -11L12 10H-12Z",
  diamond: "M0 -13L11 0L0 13L-11 0Z",
  square: "M-9.5 -9.5H9.5V9.5H-9.5Z",
  circle: "M-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0 -21 0Z",
  heart: "M0 12C-22 -3 -8 -18 0 -5C8 -18 22 -3 0 12Z",
  bolt: "M7 -14L-11 3H-2L-7 14L11 -3H2Z",
  drop: "M0 -14C3 -7 8.5 -2 8.5 4.5a8.5 8.5 0 0 1 -17 0C-8.5 -2 -3 -7 0 -14Z",
  // The eyes run the other way round, which makes holes of them.
  ghost:
    "M-11 13V-2a11 11 0 0 1 22 0V13L5.5 7L0 13L-5.5 7Z" +
    "M-7.5 -2a3 3.5 0 1 0 6 0a3 3.5 0 1 0 -6 0ZM1.5 -2a3 3.5 0 1 0 6 0a3 3.5 0 1 0 -6 0Z",
  cross: "M-4 -12H4V-4H12V4H4V12H-4V4H-12V-4H-4Z",
} as const;

export type Emblem = keyof typeof EMBLEM_SHAPES;
