import fc from "fast-check";
import { expect, it } from "vitest";
import { paletteFor } from "../../src/render/palette.ts";
import { fillWithColour } from "../../src/render/raster/fill.ts";
import { lay } from "../../src/render/raster/lay.ts";
import { rasterOf, startOf } from "../../src/render/raster/raster.ts";
import { spriteOf } from "../../src/render/raster/sprite.ts";
import { tracerFor } from "../../src/render/raster/tracer.ts";

const [WIDTH, HEIGHT] = [37, 29];
const WHITE = 0xffffff;
/** Black in place 0, and white in place 1. */
const palette = paletteFor(new Uint8Array(400).fill(255, 300), 2);
const blank = () => rasterOf(WIDTH, HEIGHT, palette);
const PIXELS = Array.from({ length: WIDTH * HEIGHT }, (_, at) => [at % WIDTH, Math.floor(at / WIDTH)]);
const isWhite = ({ rows }, [x, y]) => rows[startOf(WIDTH, y) + x] === 1;
const keepsItsZeros = ({ rows }) => PIXELS.every(([, y]) => rows[startOf(WIDTH, y) - 1] === 0);

const anywhere = fc.integer({ min: -60, max: 200 }).map((quarters) => quarters / 4);

function distanceTo([ax, ay, bx, by], x, y) {
  const share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
  const along = Math.min(Math.max(share, 0), 1);
  return Math.hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay));
}

it("a line covers what is within its thickness and no more, wherever it runs and whatever was traced before", () => {
  const tracer = tracerFor(blank());
  const level = fc.tuple(anywhere, anywhere, anywhere).map(([from, to, y]) => [from, y, to, y]);
  const dot = fc.tuple(anywhere, anywhere).map((point) => [...point, ...point]);
  const line = fc.oneof(fc.tuple(anywhere, anywhere, anywhere, anywhere), level, dot);
  fc.assert(
    fc.property(line, fc.integer({ min: 1, max: 20 }), (ends, thickness) => {
      const raster = blank();
      lay(raster, tracer([ends], WHITE, thickness));
      const wrong = PIXELS.filter(([x, y]) => {
        const beyond = distanceTo(ends, x + 0.5, y + 0.5) - thickness / 2;
        return Math.abs(beyond) > 0.2 && isWhite(raster, [x, y]) !== beyond < 0;
      });
      expect(wrong).toEqual([]);
      expect(keepsItsZeros(raster)).toBe(true);
    }),
    { numRuns: 500 },
  );
});

it("two shapes that share a ragged edge leave no gap and do not overlap", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(anywhere, anywhere), { maxLength: 8 }), (bends) => {
      const edge = [10, -99, ...bends.flat(), 10, 99];
      const [left, right] = [-99, 99].map((side) => {
        const raster = blank();
        fillWithColour(raster, [...edge, side, 99, side, -99], WHITE);
        return raster;
      });
      expect(PIXELS.filter((pixel) => isWhite(left, pixel) === isWhite(right, pixel))).toEqual([]);
    }),
  );
});

it("a sprite that hangs over an edge is cut off, and does not come round the other side", () => {
  const corner = fc.integer({ min: -12, max: 40 });
  fc.assert(
    fc.property(corner, corner, fc.integer({ min: 1, max: 10 }), (left, top, side) => {
      const raster = blank();
      lay(raster, spriteOf(raster, new Uint8ClampedArray(4 * side * side).fill(255), side), left, top);
      const covered = PIXELS.filter(([x, y]) => x >= left && x < left + side && y >= top && y < top + side);
      expect(PIXELS.filter((pixel) => isWhite(raster, pixel))).toEqual(covered);
      expect(keepsItsZeros(raster)).toBe(true);
    }),
  );
});
