import type { Redis } from "ioredis";
import { Complaint } from "../../complaint.ts";
import { unlessRefused } from "../connect.ts";
import { Heartbeat } from "../heartbeat.ts";
import { PREFIX } from "../keys.ts";
import { type KeyEntry, readEntries, scanKeys } from "./entries.ts";

/** It lapses by itself if this process dies, well before the bot's commands time out. */
const LONGEST_PAUSE_MS = 500;
const MOST_ROUNDS = 20;
const KEYS_A_READ = 100;

/** Gives the function that takes the keys written since it was last called. Undefined if Redis will not tell. */
async function trackWrites(redis: Redis, listener: Redis): Promise<(() => Promise<string[]>) | undefined> {
  const written = new Set<string>();
  let flushed = false;
  listener.on("messageBuffer", (_, names: unknown) => {
    if (!Array.isArray(names)) flushed = true;
    else for (const name of names) written.add(String(name));
  });
  try {
    const id = await listener.client("ID");
    await listener.subscribe("__redis__:invalidate");
    await redis.call("CLIENT", "TRACKING", "ON", "REDIRECT", id, "BCAST", "PREFIX", `${PREFIX}:`);
  } catch (error) {
    return unlessRefused(error);
  }
  return async () => {
    // Redis sends its notices before its replies, so every earlier write has been heard of once this is answered.
    await listener.ping();
    if (flushed) throw new Complaint("Redis was emptied during the backup, so none was made.");
    const names = [...written];
    written.clear();
    return names;
  };
}

async function* readAll(redis: Redis, names: string[]): AsyncGenerator<KeyEntry[]> {
  while (names.length > 0) yield await readEntries(redis, names.splice(0, KEYS_A_READ));
}

/**
 * Every key as it stood at one moment, if later entries replace earlier ones. It reads all while the bot writes on, then
 * what was written meanwhile, and holds writes back only for the last few keys. Neither connection may reconnect.
 */
export async function* snapshot(redis: Redis, listener: Redis): AsyncGenerator<KeyEntry[]> {
  const takeWritten = await trackWrites(redis, listener);
  const refuseIfRunning = async (): Promise<void> => {
    if (takeWritten || !(await new Heartbeat(redis).isBeating())) return;
    throw new Complaint(
      "This Redis refuses CLIENT TRACKING, which a backup of a running bot needs: stop the bot first, or use your provider's snapshots.",
    );
  };
  await refuseIfRunning();
  for await (const names of scanKeys(redis)) yield await readEntries(redis, names);
  if (!takeWritten) return await refuseIfRunning();

  let behind: string[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    behind = [...new Set([...behind, ...(await takeWritten())])];
    const many = behind.length > KEYS_A_READ;
    yield* readAll(redis, behind);
    if (many && round < MOST_ROUNDS / 2) continue;
    // If the pause is refused or lapses, the round still succeeds whenever nothing is written during it.
    await redis.call("CLIENT", "PAUSE", LONGEST_PAUSE_MS, "WRITE").catch(unlessRefused);
    const last = await readEntries(redis, await takeWritten());
    behind = await takeWritten();
    await redis.call("CLIENT", "UNPAUSE").catch(unlessRefused);
    yield last;
    if (behind.length === 0) return;
  }
  throw new Complaint(
    "Redis changed faster than it could be read, so no backup was made: try again at a quieter time.",
  );
}
