import { isLive } from "../match/match.ts";
import { PACKED_AFTER } from "../store/packing.ts";
import { unlessUnreadable } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { DAY } from "../time/units.ts";

const MOST_A_SWEEP = 20;

async function tidy({ matches, archive }: Store, id: string, now: number, keepMs: number): Promise<void> {
  const stored = await matches.load(id);
  if (!stored || isLive(stored.match)) return archive.pass(id, stored);
  const { endedAt = now - PACKED_AFTER, turn } = stored.match;
  if (now < endedAt + PACKED_AFTER) return archive.postpone(id, endedAt + PACKED_AFTER);
  if (await archive.hasLooseEnds(stored.match)) return archive.postpone(id, now + DAY);
  const neverBegan = turn === 0;
  return neverBegan || now >= endedAt + keepMs ? archive.drop(stored) : archive.pack(stored, endedAt);
}

/** Drops closed lobbies, packs matches that are over, and drops those too once they have been kept for `keepMs`. */
export async function applyRetention(store: Store, now: number, keepMs = Number.POSITIVE_INFINITY): Promise<void> {
  const { archive } = store;
  await archive.scan(now);
  const expired = Number.isFinite(keepMs) ? await archive.packedAndEndedBy(now - keepMs, MOST_A_SWEEP) : [];
  for (const id of [...(await archive.unpackedBy(now, MOST_A_SWEEP)), ...expired]) {
    await tidy(store, id, now, keepMs).catch((error: unknown) => {
      unlessUnreadable(error);
      return archive.postpone(id, now + DAY);
    });
  }
}
