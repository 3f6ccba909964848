import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { Complaint } from "../complaint.ts";
import { backUp, restore } from "../ops/backup.ts";
import { readBackup } from "../ops/backup-file.ts";
import { loadSettings, type Settings } from "../settings.ts";
import { isRedisAway, isRefusal } from "../store/connect.ts";
import { startPrivateRedis } from "../store/private-redis.ts";
import { stopSignal } from "./stop-signal.ts";

const matches = (count: number): string => `${count} ${count === 1 ? "match" : "matches"}`;

/** The private Redis is started for the while, unless the bot has it running. */
async function onRedis<T>({ redisUrl, dataDir }: Settings, work: (url: string) => Promise<T>): Promise<T> {
  const redis = redisUrl ? { url: redisUrl, stop: undefined } : await startPrivateRedis(join(dataDir, "redis"));
  try {
    return await work(redis.url);
  } catch (error) {
    if (!isRedisAway(error) && !isRefusal(error)) throw error;
    throw new Complaint(`Redis failed before the end (${(error as Error).message}): mend that, and run this again.`);
  } finally {
    await redis.stop?.();
  }
}

export const backupCommand = (): Command =>
  new Command("backup")
    .description("save all that is stored to one file; the bot may be running")
    .argument("<file>", "it will hold every seed and letter")
    .action(async (file: string) => {
      const settings = loadSettings();
      if (!settings.redisUrl && !existsSync(join(settings.dataDir, "redis"))) {
        throw new Complaint(
          `No bot has kept data in ${settings.dataDir}: run this in the bot's folder, or set DATA_DIR or REDIS_URL.`,
        );
      }
      const stopping = stopSignal();
      const saved = await onRedis(settings, (url) => backUp(url, file, stopping));
      console.log(`Saved ${matches(saved)} to ${file}. It holds every seed and letter, so keep it secret.`);
    });

export const restoreCommand = (): Command =>
  new Command("restore")
    .description("load a backup into an empty Redis, with the bot stopped")
    .argument("<file>", "from fogbound backup")
    .action(async (file: string) => {
      const settings = loadSettings();
      const at = await readBackup(file);
      const restored = await onRedis(settings, (url) => restore(url, file));
      console.log(
        `Restored ${matches(restored)} as of ${at.toISOString()}. Start the bot, and players get back the time since then.`,
      );
    });
