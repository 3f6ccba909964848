import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, open, readFile, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { Complaint } from "../complaint.ts";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";
import { cannotWrite, lockIn } from "./folder-lock.ts";

export interface PrivateRedis {
  /** The socket's path, as ioredis takes it. */
  url: string;
  /** Shuts the server down, unless another live process is using it too. Twice is harmless. */
  stop(): Promise<void>;
}

const PROGRAMS = ["redis-server", "valkey-server"];
const NOT_INSTALLED =
  "Found neither redis-server nor valkey-server: install one (apt install redis-server, or brew install redis), or set REDIS_URL.";
const SOCKET = "redis.sock";
const LOG = "redis.log";
/** macOS allows 103 bytes, Linux 107. */
const LONGEST_SOCKET_PATH = 103;
const WATCH_EVERY_MS = 1000;
const LOOK_EVERY_MS = 20;
const LOCK_PATIENCE_MS = 30_000;
const HOLDER = "fogbound-holder";

const CONFIG = {
  port: "0",
  // Relative to the server's folder, so that a long folder name cannot break it.
  unixsocket: SOCKET,
  unixsocketperm: "600",
  appendonly: "yes",
  appendfsync: "always",
  save: "",
  "maxmemory-policy": "noeviction",
  loglevel: "warning",
};

/**
 * Starts a durable Redis on the files in `dir`, or takes over the one that a killed run left there. With a `log`, it is
 * started again whenever it dies.
 */
export async function startPrivateRedis(dir: string, log?: Log): Promise<PrivateRedis> {
  const home = resolve(dir);
  await mkdir(home, { recursive: true, mode: 0o700 }).catch(cannotWrite(home));
  const { url, release } = await socketPath(home);
  try {
    let holder = await acquire(home, url);
    const stopping = new AbortController();
    const watching =
      log &&
      repeat(WATCH_EVERY_MS, stopping.signal, async () => {
        if (holder.status !== "end") return;
        log.error("the private Redis has died, and is being started again");
        await acquire(home, url).then(
          (revived) => (holder = revived),
          (err: unknown) => log.error({ err }, "the private Redis would not start"),
        );
      });
    const stop = async (): Promise<void> => {
      stopping.abort();
      await watching;
      await letGo(holder, url).finally(release);
    };
    let stopped: Promise<void> | undefined;
    return { url, stop: () => (stopped ??= stop()) };
  } catch (error) {
    await release();
    throw error;
  }
}

/** The one that is running on `dir`, if any. Its `stop` leaves it running. */
export async function findPrivateRedis(dir: string): Promise<PrivateRedis | undefined> {
  const { url, release } = await socketPath(resolve(dir));
  const holder = await hold(url);
  holder?.disconnect();
  if (!holder) await release();
  return holder && { url, stop: release };
}

export function checkInstalled(): void {
  if (PROGRAMS.every((program) => spawnSync(program, ["--version"]).error)) throw new Complaint(NOT_INSTALLED);
}

/** A path that is too long for a socket, or that ioredis would cut at a "?", is reached through a short link. */
async function socketPath(home: string): Promise<{ url: string; release(): Promise<void> }> {
  const socket = join(home, SOCKET);
  if (Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH && !socket.includes("?")) {
    return { url: socket, release: async () => {} };
  }
  const links = await mkdtemp(join(tmpdir(), "fogbound-"));
  await symlink(home, join(links, "data"));
  return { url: join(links, "data", SOCKET), release: () => rm(links, { recursive: true }) };
}

/** A named connection that marks the server as in use, once it has loaded its data. Undefined if nothing listens. */
async function hold(url: string): Promise<Redis | undefined> {
  const holder = new Redis(url, {
    connectionName: HOLDER,
    lazyConnect: true,
    retryStrategy: null,
    maxLoadingRetryTime: 200,
  }).on("error", () => {});
  try {
    await holder.connect();
    holder.stream.unref();
    return holder;
  } catch {
    return undefined;
  }
}

/** The server inherits a lock, so that however many processes find it dead, only one new one opens its files. */
async function acquire(home: string, url: string): Promise<Redis> {
  for (let waited = 0; waited < LOCK_PATIENCE_MS; waited += LOOK_EVERY_MS) {
    const holder = await hold(url);
    if (holder) return holder;
    const lock = await lockIn(home, "redis");
    if (lock) return launch(home, url, lock.fd).finally(() => lock.close());
    await sleep(LOOK_EVERY_MS);
  }
  throw new Complaint(`A Redis has the files in ${home} open but does not answer: stop that process, and try again.`);
}

async function launch(home: string, url: string, lock: number): Promise<Redis> {
  const hasExited = await spawnServer(home, lock);
  while (!hasExited()) {
    const holder = await hold(url);
    if (holder) return holder;
    await sleep(LOOK_EVERY_MS);
  }
  const log = join(home, LOG);
  const lastWords = (await readFile(log, "utf8"))
    .trim()
    .split("\n")
    .at(-1)
    ?.replace(/^.*? # /, "");
  throw new Complaint(`Redis would not start (${lastWords || "it gave no reason"}): see ${log}.`);
}

async function spawnServer(home: string, lock: number): Promise<() => boolean> {
  const log = await open(join(home, LOG), "w", 0o600).catch(cannotWrite(home));
  const flags = Object.entries(CONFIG).flatMap(([name, value]) => [`--${name}`, value]);
  try {
    for (const program of PROGRAMS) {
      // Detached, so that a terminal's Ctrl-C reaches only the bot, which stops Redis once it has drained.
      const server = spawn(program, flags, { cwd: home, detached: true, stdio: ["ignore", log.fd, log.fd, lock] });
      server.unref();
      const isRunning = await once(server, "spawn").then(Boolean, () => false);
      if (isRunning) return () => server.exitCode !== null || server.signalCode !== null;
    }
  } finally {
    await log.close();
  }
  throw new Complaint(NOT_INSTALLED);
}

async function letGo(holder: Redis, url: string): Promise<void> {
  // If the server was restarted meanwhile, the first connection is gone.
  const redis = holder.status === "ready" ? holder : await hold(url);
  if (!redis) return;
  redis.stream.ref();
  const ended = new Promise((done) => redis.once("end", done));
  const clients = String(await redis.client("LIST").catch(() => ""));
  const holders = clients.split("\n").filter((client) => client.includes(` name=${HOLDER} `));
  // A server that shuts down answers by closing the connection, which ioredis reports as a failure.
  if (holders.length === 1) await redis.shutdown().catch(() => {});
  if (redis.status !== "end") redis.disconnect();
  await ended;
}
