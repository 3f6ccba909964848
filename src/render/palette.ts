export interface Indexed {
  /** Red, green and blue for each of at most 256 colours. */
  palette: Uint8Array;
  /** A place in the palette for each pixel. */
  pixels: Uint8Array;
}

const MOST_COLOURS = 256;
const BINS = 1 << 15;
/** The commonest colours are the flat areas, kept however alike. The rest must differ, or edges would crowd out icons. */
const FLAT_COLOURS = 64;
const LEAST_DIFFERENCE = 3 * 10 ** 2;

const binOf = (pixel: number): number => ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);

/**
 * Flat, opaque artwork in 256 colours, without dithering. General quantisers are built for photographs: sharp's takes
 * 300 ms for a map.
 */
export function indexed(rgba: Uint8Array | Uint8ClampedArray): Indexed {
  const source = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const { counts, colours } = census(source);
  const used: number[] = [];
  for (let bin = 0; bin < BINS; bin++) if (counts[bin]) used.push(bin);
  used.sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));

  const palette = new Uint8Array(3 * MOST_COLOURS);
  const places = new Uint8Array(BINS);
  let size = 0;
  for (const bin of used) {
    const colour = colours[bin] ?? 0;
    const [red, green, blue] = [colour & 0xff, (colour >> 8) & 0xff, (colour >> 16) & 0xff];
    let least = Number.POSITIVE_INFINITY;
    for (let place = 0; place < size; place++) {
      const r = red - (palette[3 * place] ?? 0);
      const g = green - (palette[3 * place + 1] ?? 0);
      const b = blue - (palette[3 * place + 2] ?? 0);
      const difference = r * r + g * g + b * b;
      if (difference < least) {
        least = difference;
        places[bin] = place;
      }
    }
    if (size < FLAT_COLOURS || (size < MOST_COLOURS && least > LEAST_DIFFERENCE)) {
      palette.set([red, green, blue], 3 * size);
      places[bin] = size++;
    }
  }
  return { palette: palette.subarray(0, 3 * size), pixels: remap(source, places) };
}

/** How often each bin occurs, and a colour for it: that of a flat stretch, if it has one. */
function census(source: Int32Array): { counts: Int32Array; colours: Int32Array } {
  const [counts, colours] = [new Int32Array(BINS), new Int32Array(BINS)];
  for (let start = 0, end = 0; start < source.length; start = end) {
    const pixel = source[start] ?? 0;
    while (end < source.length && source[end] === pixel) end++;
    const bin = binOf(pixel);
    const count = counts[bin] ?? 0;
    if (count === 0 || end - start > 2) colours[bin] = pixel;
    counts[bin] = count + end - start;
  }
  return { counts, colours };
}

function remap(source: Int32Array, places: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(source.length);
  for (let at = 0; at < source.length; at++) pixels[at] = places[binOf(source[at] ?? 0)] ?? 0;
  return pixels;
}
