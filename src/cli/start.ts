import { once } from "node:events";
import { constants, getPriority, setPriority } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command, Option } from "commander";
import { collectDefaultMetrics } from "prom-client";
import { ROLES, type Role, startBot } from "../bot.ts";
import { Complaint } from "../complaint.ts";
import type { Registry } from "../discord/interactions/command.ts";
import { inviteLink } from "../discord/transport/permissions.ts";
import { hostedApp } from "../http/app.ts";
import { monitor } from "../http/monitor.ts";
import { openPort } from "../http/port.ts";
import { createLog } from "../log.ts";
import { loadSettings, type Settings } from "../settings.ts";
import { occupy } from "../store/folder-lock.ts";
import { startPrivateRedis } from "../store/private-redis.ts";
import { stopSignal } from "./stop-signal.ts";

const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/i;

const aborted = async (signal: AbortSignal): Promise<unknown> => signal.aborted || once(signal, "abort");

async function play(registry: Registry, role: Role | undefined, settings: Settings): Promise<void> {
  const { redisUrl, production, dataDir, httpPort, logLevel, llm, allowances } = settings;
  // A real host that has lost its token must fail, not look healthy while its players wait.
  const signOfHosting = (redisUrl && "REDIS_URL") || (role && "--role") || (production && "NODE_ENV=production");
  if (signOfHosting) {
    throw new Complaint(
      `DISCORD_TOKEN is not set: put your bot's token in the environment or in .env, or leave out ${signOfHosting} to open the playground.`,
    );
  }
  const stopping = stopSignal();
  const { startPlayground } = await import("../playground/playground.ts");
  const playground = await startPlayground({
    registry,
    dataDir,
    port: httpPort,
    llm,
    allowances,
    log: createLog(logLevel),
  });
  console.log(`The playground is open at ${playground.url} (Ctrl-C stops it). To play on Discord, set DISCORD_TOKEN.`);
  await aborted(stopping);
  await playground.stop();
}

async function start(registry: Registry, role: Role | undefined): Promise<void> {
  const settings = loadSettings();
  const { token, apiUrl, redisUrl, dataDir, logLevel, llm } = settings;
  if (!token) return play(registry, role, settings);
  if (role && role !== "all" && !redisUrl) {
    throw new Complaint(
      `--role ${role} shares its matches with other processes: set REDIS_URL to the Redis that they all use.`,
    );
  }
  const stopping = stopSignal();
  const leaveFolder = redisUrl ? undefined : await occupy(dataDir, "bot");
  const port = await openPort(settings.httpHost, role === "worker" ? settings.workerPort : settings.httpPort);
  const publicUrl = role === "worker" ? undefined : (settings.publicUrl ?? port.url);
  // On a machine with memory to spare, V8 lets a busy heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=25");
  // A gateway on the same machine has 3 s to answer, and a worker's burst can wait.
  if (role === "worker") setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  collectDefaultMetrics();
  const log = createLog(logLevel);
  let redis: { url: string; stop?(): Promise<void> } | undefined;
  try {
    redis = redisUrl ? { url: redisUrl } : await startPrivateRedis(join(dataDir, "redis"), log);
    const bot = await startBot({
      token,
      apiUrl,
      redisUrl: redis.url,
      role: role ?? "all",
      registry,
      publicUrl,
      pictures: settings.pictures,
      llm,
      log,
      stopping,
      ...settings.allowances,
    });
    const { gateway, api } = bot;
    const exposed = settings.publicUrl !== undefined || !LOOPBACK.test(settings.httpHost);
    const watch = monitor(bot, { token: settings.metricsToken, exposed });
    port.serve(api ? hostedApp(api, watch) : watch);
    console.log(
      gateway
        ? `Fogbound is running as ${gateway.botName}. Add it to a server: ${inviteLink(gateway.applicationId)}`
        : "Fogbound is running as a worker.",
    );
    if (publicUrl) console.log(`Outside agents connect at ${publicUrl}`);
    console.log(`Its health is at ${port.url}/healthz`);
    await aborted(stopping);
    await port.close();
    await bot.stop();
  } catch (error) {
    if (!stopping.aborted) throw error;
  } finally {
    await port.close();
    await redis?.stop?.();
    await leaveFolder?.();
    // A request that Discord left hanging would otherwise keep the process alive.
    setTimeout(() => process.exit(), 500).unref();
  }
}

export const startCommand = (registry: Registry): Command =>
  new Command("start")
    .description("run the bot; without DISCORD_TOKEN, in a playground in the browser")
    .addOption(new Option("--role <role>", "answer Discord, run jobs, or both (the default)").choices(ROLES))
    .action(({ role }: { role?: Role }) => start(registry, role));
