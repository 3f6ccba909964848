import { join } from "node:path";
import { Command, Option } from "commander";
import { ROLES, type Role, startBot } from "../bot.ts";
import { Complaint } from "../complaint.ts";
import type { Registry } from "../discord/command.ts";
import { inviteLink } from "../discord/permissions.ts";
import { createLog } from "../log.ts";
import { loadSettings } from "../settings.ts";
import { startPrivateRedis } from "../store/private-redis.ts";

async function start(registry: Registry, role: Role | undefined): Promise<void> {
  const { token, apiUrl, redisUrl, dataDir, logLevel } = loadSettings();
  if (!token) throw new Complaint("DISCORD_TOKEN is not set: put your bot's token in the environment or in .env.");
  if (role && role !== "all" && !redisUrl) {
    throw new Complaint(
      `--role ${role} shares its matches with other processes: set REDIS_URL to the Redis that they all use.`,
    );
  }
  // The listeners stay, because under npm a Ctrl-C arrives twice and the second must not cut the drain short.
  const stopping = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  const redis = redisUrl ? { url: redisUrl, stop: async () => {} } : await startPrivateRedis(join(dataDir, "redis"));
  try {
    const bot = await startBot({
      token,
      apiUrl,
      redisUrl: redis.url,
      role: role ?? "all",
      registry,
      log: createLog(logLevel),
    });
    const { gateway } = bot;
    console.log(
      gateway
        ? `Fogbound is running as ${gateway.botName}. Add it to a server: ${inviteLink(gateway.applicationId)}`
        : "Fogbound is running as a worker.",
    );
    await stopping;
    await bot.stop();
  } finally {
    await redis.stop();
  }
}

export const startCommand = (registry: Registry): Command =>
  new Command("start")
    .description("run the bot")
    .addOption(new Option("--role <role>", "answer Discord, run jobs, or both (the default)").choices(ROLES))
    .action(({ role }: { role?: Role }) => start(registry, role));
