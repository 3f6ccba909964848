import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { Complaint } from "../complaint.ts";
import { checkDiscord } from "../discord/transport/check.ts";
import { checkModels } from "../llm/check.ts";
import { checkDisk } from "../ops/check-disk.ts";
import { checkRedis } from "../ops/check-redis.ts";
import { type Finding, note, trouble } from "../ops/finding.ts";
import { loadSettings, type Settings } from "../settings.ts";
import { connectRedis, isRedisAway, isRefusal } from "../store/connect.ts";
import { checkInstalled, findPrivateRedis } from "../store/private-redis.ts";

async function checkAt(url: string): Promise<Finding[]> {
  const redis = await connectRedis(url);
  return checkRedis(redis).finally(() => redis.disconnect());
}

async function checkStore({ redisUrl, dataDir }: Settings): Promise<Finding[]> {
  if (redisUrl) return checkAt(redisUrl);
  const dir = join(dataDir, "redis");
  const running = await findPrivateRedis(dir);
  if (running) return checkAt(running.url).finally(running.stop);
  checkInstalled();
  return [
    existsSync(dir)
      ? trouble(
          `Redis is not running on ${dataDir}, so its matches could not be checked. Run fogbound start, or read the bot's log if it is running.`,
        )
      : note(`No bot has kept data in ${dataDir} yet. fogbound start will run a durable Redis there.`),
  ];
}

function asFindings(error: unknown): Finding[] {
  if (error instanceof Complaint) return [trouble(error.message)];
  if (!isRedisAway(error) && !isRefusal(error)) throw error;
  return [trouble(`Redis failed a question (${(error as Error).message}). Read its log, and check REDIS_URL.`)];
}

export const doctorCommand = (): Command =>
  new Command("doctor")
    .description(
      "check the token, permissions, Redis, matches and models, and say how to mend them; it changes nothing",
    )
    .action(async () => {
      const settings = loadSettings();
      const checks = [
        checkDiscord(settings.token, settings.apiUrl),
        settings.redisUrl ? [] : checkDisk(settings.dataDir),
        checkStore(settings).catch(asFindings),
        checkModels(settings.llm),
      ];
      const findings = (await Promise.all(checks)).flat();
      for (const { level, text } of findings) console.log(`${level.padEnd(8)}${text}`);
      if (findings.some(({ level }) => level === "problem")) process.exitCode = 1;
    });
