import type { Redis } from "ioredis";
import { Complaint } from "../complaint.ts";
import { type KeyEntry, scanKeys, writeEntries } from "../store/backup/entries.ts";
import { snapshot } from "../store/backup/snapshot.ts";
import { connectOnce } from "../store/connect.ts";
import { Heartbeat, LONGEST_SILENCE } from "../store/heartbeat.ts";
import { keys, PREFIX, QUEUE_PREFIX } from "../store/keys.ts";
import { readBackup, writeBackup } from "./backup-file.ts";

const ENTRIES_A_WRITE = 100;

/** What a bot leaves behind even if nobody ever used it. */
const isResidue = (key: string): boolean =>
  [`${QUEUE_PREFIX}:`, keys.lease(""), keys.seen("")].some((prefix) => key.startsWith(prefix)) ||
  [keys.pulse, keys.allowance, keys.giveWay, keys.archiveScan].includes(key);

async function holdsAny(redis: Redis, match: string): Promise<boolean> {
  for await (const names of scanKeys(redis, match)) if (!names.every(isResidue)) return true;
  return false;
}

async function withConnection<T>(url: string, work: (redis: Redis) => Promise<T>): Promise<T> {
  const redis = await connectOnce(url);
  return work(redis).finally(() => redis.disconnect());
}

function noteMatch(matches: Set<string>, { key, type }: KeyEntry): void {
  if (type === "none") matches.delete(key);
  else if (key.startsWith(keys.match(""))) matches.add(key);
}

/** Gives the number of matches saved. */
export const backUp = (url: string, file: string, stopping?: AbortSignal): Promise<number> =>
  withConnection(url, async (redis) => {
    await refuseHalfRestored(redis);
    // A wrong address must not replace last night's good backup with an empty one.
    if (!(await holdsAny(redis, `${PREFIX}:*`))) {
      throw new Complaint(
        "This Redis holds nothing of Fogbound's, so no backup was made: check REDIS_URL or DATA_DIR.",
      );
    }
    const matches = new Set<string>();
    async function* counted(listener: Redis): AsyncGenerator<KeyEntry[]> {
      for await (const entries of snapshot(redis, listener)) {
        for (const entry of entries) noteMatch(matches, entry);
        yield entries;
      }
    }
    await withConnection(url, (listener) => writeBackup(file, counted(listener), stopping));
    return matches.size;
  });

export async function refuseHalfRestored(redis: Redis): Promise<void> {
  if (await redis.exists(keys.restoring)) {
    throw new Complaint("A restore into this Redis has not finished: wait for it, or run fogbound restore again.");
  }
}

/** The caller has read the file through once, so that a flawed one changes nothing. Gives the number of matches. */
export const restore = (url: string, file: string): Promise<number> =>
  withConnection(url, async (redis) => {
    if (await redis.exists(keys.restoring)) {
      for await (const names of scanKeys(redis))
        await Promise.all(names.map((key) => key === keys.restoring || redis.del(key)));
    } else if (await new Heartbeat(redis).isBeating()) {
      throw new Complaint(
        `A bot is running on this Redis, so nothing was changed: stop it, and wait ${LONGEST_SILENCE / 1000} seconds.`,
      );
    } else if (await holdsAny(redis, "*")) {
      throw new Complaint(
        "This Redis is not empty, so nothing was changed: set DATA_DIR to a new folder, or REDIS_URL to an empty database.",
      );
    }
    await redis.set(keys.restoring, 1);
    await redis.del(keys.pulse, keys.archiveScan);
    const matches = new Set<string>();
    const batch: KeyEntry[] = [];
    await readBackup(file, async (entry) => {
      noteMatch(matches, entry);
      if (batch.push(entry) >= ENTRIES_A_WRITE) await writeEntries(redis, batch.splice(0));
    });
    await writeEntries(redis, batch);
    await redis.del(keys.restoring);
    return matches.size;
  });
