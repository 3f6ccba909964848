import { spawnSync } from "node:child_process";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hostedApp } from "../../src/http/app.ts";
import { openPort } from "../../src/http/port.ts";
import { restore } from "../../src/ops/backup.ts";
import { openSavedWorld } from "../../src/playground/saved-world.ts";
import { writeEntries } from "../../src/store/backup/entries.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { startPrivateRedis } from "../../src/store/private-redis.ts";
import { openClub } from "../support/club.ts";
import { entriesOf, sample, sampleJson } from "./released.ts";

/** Redis 7.0 wrote the folder. Every later Redis and Valkey reads it, and Redis 6 would start empty. */
export const readsFolder = !/\bv=6\./.test(String(spawnSync("redis-server", ["--version"]).stdout));

export const copyFolder = (to: string) => cp(sample("folder"), to, { recursive: true });

/** Undoes what the years have done: keys that have expired, and a heartbeat that stopped long ago. */
async function restoreAsItWas(url: string) {
  await restore(url, sample("backup.jsonl"));
  const redis = await connectRedis(url);
  const expiring = (await entriesOf("backup.jsonl")).filter(({ expiresAt }) => expiresAt !== undefined);
  await writeEntries(
    redis,
    expiring.map((entry) => ({ ...entry, expiresAt: undefined })),
  );
  await redis.del(keys.pulse);
  redis.disconnect();
}

/**
 * Today's bot on what 8e6dad5 left, with the old messages still in Discord. The `backup` is opened at the moment when it
 * was made. The `folder` is opened untouched, today, which is always long after everything in it fell due or expired.
 */
export async function reopen(source: "backup" | "folder") {
  const dir = await mkdtemp(join(tmpdir(), "fogbound-test-"));
  await copyFolder(dir);
  const home = join(dir, "playground");
  const redis = await startPrivateRedis(join(home, source === "folder" ? "redis" : "restored"));
  if (source === "backup") await restoreAsItWas(redis.url);
  const port = await openPort("127.0.0.1", 0);
  const time = source === "backup" ? sampleJson("expected.json").frozenAt : undefined;
  const club = await openClub({ from: { redis, world: openSavedWorld(home).world, time, publicUrl: port.url } });
  port.serve(hostedApp(club.bot.api));
  return {
    club,
    url: port.url,
    async close() {
      await port.close();
      await club.close().finally(() => rm(dir, { recursive: true, force: true }));
    },
  };
}

export type Reopened = Awaited<ReturnType<typeof reopen>>;
