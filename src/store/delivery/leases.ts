import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Redis } from "ioredis";
import { keys, type Lane } from "../keys.ts";
import { defineScript, type Script } from "../script.ts";

/** Longer than a renewal and its time-out together, so a holder that is cut off has stopped before another begins. */
const LEASE_MS = 3000;
const RENEW_MS = 500;
/** The key outlasts its lease, so that a holder that was only slow keeps the lane if nobody took it. */
const KEPT_MS = 60_000;

// ARGV: the holder. A key with longer to live than any is given was last renewed before the clock was set back.
const TAKE = `
  local left = redis.call("PTTL", KEYS[1])
  if left > ${KEPT_MS - LEASE_MS} and left <= ${KEPT_MS + LEASE_MS} then return 0 end
  redis.call("SET", KEYS[1], ARGV[1], "PX", ${KEPT_MS})
  return 1`;

// ARGV: the holder, and how long the key is kept; 0 deletes it.
const KEEP = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("PEXPIRE", KEYS[1], ARGV[2])`;

/** One sender a lane, even when BullMQ has lost track of a job. An edit has no nonce, so a late one would undo a newer. */
export class Leases {
  readonly #take: Script;
  readonly #keep: Script;

  constructor(redis: Redis) {
    this.#take = defineScript(redis, "takeLease", 1, TAKE);
    this.#keep = defineScript(redis, "keepLease", 1, KEEP);
  }

  /** False if another holds the lane. `work` must send nothing once `lost` is aborted. */
  async hold(lane: Lane, work: (lost: AbortSignal) => Promise<void>): Promise<boolean> {
    const [key, holder] = [keys.lease(lane), randomUUID()];
    if (!(await this.#take(key, holder))) return false;
    const lost = new AbortController();
    // discord.js adds a listener for each request, and removes none.
    setMaxListeners(0, lost.signal);
    const keep = (ms: number): Promise<unknown> => this.#keep(key, holder, ms).catch(() => 0);
    const renewing = setInterval(async () => (await keep(KEPT_MS)) || lost.abort(), RENEW_MS).unref();
    try {
      await work(lost.signal);
      return true;
    } finally {
      clearInterval(renewing);
      await keep(0);
    }
  }
}
