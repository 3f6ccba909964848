import { seedHash } from "../games/random.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { shown } from "./difference.ts";

const hashesIn = (text: string): Set<string> => new Set(text.match(/(?<![\da-f])[\da-f]{64}(?![\da-f])/g));

/** The hash in what someone copied from the channel: alone, with its label, in either case, or broken over lines. */
export function parseHash(pasted: string): Result<string> {
  const text = pasted.toLowerCase().replace(/\p{Cf}/gu, "");
  const whole = hashesIn(text);
  const [hash, other] = whole.size > 0 ? whole : hashesIn(text.replace(/\s/g, ""));
  if (other) return refuse('That holds more than one hash. Give only what follows "SHA-256:" in the first post.');
  if (hash) return ok(hash);
  return refuse(
    `${shown(pasted)} is not a hash. Copy the 64 letters and digits that follow "SHA-256:" in the match's first post.`,
  );
}

/** Whether this is the seed that the channel was promised. */
export function checkSeed(seed: string, pasted: string): Result<void> {
  const hash = parseHash(pasted);
  if (hash.ok && hash.value === seedHash(seed)) return ok(undefined);
  if (seed && pasted.includes(seed))
    return refuse('That is the seed, from the last post. The hash follows "SHA-256:" in the first post.');
  if (!hash.ok) return hash;
  return refuse(
    `The seed is not the one that was promised: its SHA-256 is ${seedHash(seed)}, not ${hash.value}. Check that the hash is this match's.`,
  );
}
