/** Gives room for so many numbers. */
export type Allocate = (length: number) => Int32Array;

/**
 * Hands out one block of memory piece by piece, and starts again when it is used up, calling `forget` since all that it
 * gave before is then overwritten. Arrays of their own would pile up by tens of megabytes before the collector came.
 */
export function ring(size: number, forget: () => void): Allocate {
  const block = new Int32Array(size);
  let used = 0;
  return (length) => {
    if (length > size) return new Int32Array(length);
    if (used + length > size) {
      used = 0;
      forget();
    }
    used += length;
    return block.subarray(used - length, used);
  };
}
