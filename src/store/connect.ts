import { isIP } from "node:net";
import { Redis, type RedisOptions } from "ioredis";
import { Complaint } from "../complaint.ts";

/** Short enough that a player hears of an outage inside Discord's three seconds. */
const COMMAND_TIMEOUT_MS = 2000;
const CONNECT_TIMEOUT_MS = 5000;

const retryDelay = (attempt: number): number => Math.min(attempt * 50, 1000);

/** Node names the host in its TLS greeting only when told to, and many hosted Redises route by that name. */
function tlsFor(url: string): Pick<RedisOptions, "tls"> {
  if (!/^rediss:/i.test(url)) return {};
  const { hostname } = new URL(url);
  return { tls: isIP(hostname.replace(/^\[|]$/g, "")) ? {} : { servername: hostname } };
}

/** Sends the commands of one turn of the event loop in one write, which Redis answers after one sync of its disk. */
class BatchingRedis extends Redis {
  override sendCommand(...command: Parameters<Redis["sendCommand"]>): unknown {
    const { stream } = this;
    if (stream?.writableCorked === 0) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return super.sendCommand(...command);
  }
}

/** For commands and job producers: while Redis is away, a command fails at once and is never sent later. */
export async function connectRedis(
  url: string,
  options: Pick<RedisOptions, "commandTimeout" | "retryStrategy" | "protocol"> = {},
): Promise<Redis> {
  let hasConnected = false;
  let failure: Error | undefined;
  const redis = new BatchingRedis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_TIMEOUT_MS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    retryStrategy: (attempt) => (hasConnected ? retryDelay(attempt) : null),
    ...tlsFor(url),
    ...options,
  });
  // `connect` rejects with "Connection is closed" whatever happened; the cause comes only as an event.
  redis.on("error", (error: Error) => {
    failure ??= error;
  });
  await redis.connect().catch((error: Error) => {
    failure ??= error;
  });
  if (failure) {
    if (redis.status !== "end") redis.disconnect();
    throw complaintAbout(url, failure);
  }
  hasConnected = true;
  return redis;
}

/** For a backup or a restore, which may be slow and must not go on after a break. RESP2 makes notices of writes into messages. */
export const connectOnce = (url: string): Promise<Redis> =>
  connectRedis(url, { commandTimeout: 60_000, retryStrategy: null, protocol: 2 });

/** For BullMQ workers, which wait out any outage. */
export function patientRedis(url: string): Redis {
  // The worker reports its connection's errors; with no listener, ioredis would print each one too.
  return new Redis(url, { maxRetriesPerRequest: null, retryStrategy: retryDelay, ...tlsFor(url) }).on(
    "error",
    () => {},
  );
}

/** ioredis has no class for most of these. A script's own error is a `ReplyError` too, and is not one of them. */
const AWAY =
  /^(Command timed out|Stream isn't writeable|Connection is closed|Command aborted|LOADING|READONLY|MISCONF|OOM|BUSY)/;

/** Whether a failure is Redis's, and says nothing of the match at hand. */
export const isRedisAway = (error: unknown): boolean =>
  error instanceof Error && (error.name === "MaxRetriesPerRequestError" || AWAY.test(error.message));

/** Redis answered, and said no. */
export const isRefusal = (error: unknown): boolean => error instanceof Error && error.name === "ReplyError";

/** For a `catch` around a command that a managed Redis may withhold. */
export function unlessRefused(error: unknown): undefined {
  if (!isRefusal(error)) throw error;
}

export function complaintAbout(url: string, { message, code }: NodeJS.ErrnoException): Complaint {
  const redis = `Redis at ${url.startsWith("/") ? url.split("?")[0] : new URL(url).host}`;
  if (message.startsWith("NOAUTH")) return new Complaint(`${redis} needs a password: put it in REDIS_URL.`);
  if (message.startsWith("WRONGPASS")) return new Complaint(`${redis} refused the password: check REDIS_URL.`);
  if (message.includes("DB index")) return new Complaint(`${redis} has no such database number: check REDIS_URL.`);
  return new Complaint(`Cannot reach ${redis} (${code ?? "no proper answer"}): start it, or check REDIS_URL.`);
}
