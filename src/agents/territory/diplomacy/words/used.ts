import { hash } from "node:crypto";

/**
 * The sentences that a player has sent, as a Bloom filter in base64, since its memory must not grow with the match. It
 * may take a fresh sentence for a used one, which costs a line, but never the other way round.
 */
export type Used = string | undefined;

export const MATCH_BYTES = 96;
export const TURN_BYTES = 48;

/** The filter with the sentence in it, or undefined if it may be there already. */
export function withSentence(used: Used, sentence: string, bytes: number): Used {
  const filter = Buffer.alloc(bytes);
  filter.write(used ?? "", "base64");
  const digest = hash("sha256", sentence, "buffer");
  let isFresh = false;
  for (const offset of [0, 4]) {
    const bit = digest.readUInt32BE(offset) % (8 * bytes);
    const byte = filter.readUInt8(bit >> 3);
    const marked = byte | (1 << (bit & 7));
    isFresh ||= marked !== byte;
    filter.writeUInt8(marked, bit >> 3);
  }
  return isFresh ? filter.toString("base64") : undefined;
}
