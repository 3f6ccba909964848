export interface Indexed {
  /** Red, green and blue for each of at most 256 colours. */
  palette: Uint8Array;
  /** A place in the palette for each pixel. */
  pixels: Uint8Array;
}

/** Colours that were chosen once, for many pictures. Each has red in its low byte. */
export interface FixedPalette {
  colours: Int32Array;
  /** The place for each bin of like colours, or -1 until it is looked for. */
  places: Int16Array;
}

const MOST_COLOURS = 256;
/** The commonest colours are the flat areas, kept however alike. The rest must differ, or edges would crowd out icons. */
const FLAT_COLOURS = 56;
const LEAST_DIFFERENCE = 20 ** 2;
/** Shares no factor with a likely width, so that the samples do not line up in columns. */
const SAMPLE_EVERY = 11;

const binOf = (pixel: number): number => ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);
const BINS = 1 << 15;
/** Keeps four bits of each of a bin's three fives. */
const COARSE = 0b11110_11110_11110;

/**
 * Flat, opaque artwork in 256 colours, without dithering. General quantisers are built for photographs: sharp's takes
 * 300 ms for a map.
 */
export function indexed(rgba: Uint8Array | Uint8ClampedArray, most = MOST_COLOURS): Indexed {
  const { colours, places } = paletteFor(rgba, FLAT_COLOURS, most);
  return { palette: bytesOf(colours), pixels: remap(pixelsIn(rgba), colours, places) };
}

const pixelsIn = (rgba: Uint8Array | Uint8ClampedArray): Int32Array =>
  new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);

/** For this artwork and any like it. The `flat` commonest colours are kept however alike. */
export function paletteFor(rgba: Uint8Array | Uint8ClampedArray, flat: number, most = MOST_COLOURS): FixedPalette {
  const colours: number[] = [];
  const places = new Int16Array(BINS).fill(-1);
  for (const colour of commonColours(pixelsIn(rgba))) {
    if (colours.length === most) break;
    if (colours.length < flat || colours.every((other) => difference(colour, other) > LEAST_DIFFERENCE)) {
      places[binOf(colour)] = colours.push(colour) - 1;
    }
  }
  return { colours: new Int32Array(colours), places };
}

/** Red, green and blue for each. */
export function bytesOf(colours: Int32Array): Uint8Array {
  const bytes = Buffer.alloc(3 * colours.length);
  for (const [place, colour] of colours.entries()) bytes.writeUIntLE(colour & 0xffffff, 3 * place, 3);
  return bytes;
}

/** A bin's place is found from its middle, so it does not depend on which of its colours was asked for first. */
export function placeOf({ colours, places }: FixedPalette, colour: number): number {
  const bin = binOf(colour);
  if ((places[bin] as number) < 0) places[bin] = nearest(colours, (colour & 0xf8f8f8) | 0x040404);
  return places[bin] as number;
}

/** One colour from each bin that a sample finds, the commonest first. */
function commonColours(source: Int32Array): number[] {
  const [counts, colours] = [new Int32Array(BINS), new Int32Array(BINS)];
  const found: number[] = [];
  for (let at = 0; at < source.length; at += SAMPLE_EVERY) {
    const pixel = source[at] as number;
    const bin = binOf(pixel);
    const count = counts[bin] as number;
    if (count === 0) found.push(bin);
    // A flat area's own colour, rather than that of an edge which falls in the same bin.
    if (count === 0 || pixel === source[at - SAMPLE_EVERY]) colours[bin] = pixel;
    counts[bin] = count + 1;
  }
  return found.sort((a, b) => (counts[b] as number) - (counts[a] as number)).map((bin) => colours[bin] as number);
}

function remap(source: Int32Array, colours: Int32Array, places: Int16Array): Uint8Array {
  const { length } = source;
  const pixels = new Uint8Array(length);
  const roughPlaces = new Int16Array(BINS).fill(-1);
  let last = 0;
  let place = 0;
  for (let at = 0; at < length; at++) {
    const pixel = source[at] as number;
    if (pixel !== last) {
      last = pixel;
      const bin = binOf(pixel);
      place = places[bin] as number;
      if (place < 0) {
        place = roughPlaces[bin & COARSE] as number;
        if (place < 0) place = nearest(colours, pixel);
        roughPlaces[bin & COARSE] = place;
        places[bin] = place;
      }
    }
    pixels[at] = place;
  }
  return pixels;
}

export function nearest(colours: Int32Array, pixel: number): number {
  let best = 0;
  let least = 1 << 20;
  for (let place = 0; place < colours.length; place++) {
    const gap = difference(pixel, colours[place] as number);
    if (gap < least) {
      least = gap;
      best = place;
    }
  }
  return best;
}

function difference(a: number, b: number): number {
  const red = (a & 0xff) - (b & 0xff);
  const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
  const blue = ((a >> 16) & 0xff) - ((b >> 16) & 0xff);
  return red * red + green * green + blue * blue;
}
