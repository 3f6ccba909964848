import type { Redis } from "ioredis";
import { unlessRefused } from "../store/connect.ts";
import { Faults } from "../store/faults.ts";
import { Heartbeat, LONGEST_SILENCE } from "../store/heartbeat.ts";
import { keys } from "../store/keys.ts";
import { MINUTE, SECOND } from "../time/units.ts";
import { type Finding, fine, note, someOf, trouble } from "./finding.ts";

const OLDEST_REDIS = "6.2";
const FULL = 0.9;

function setting(name: string, found: string | undefined, wanted: string, risk: string): Finding {
  if (found === wanted) return fine(`Redis has ${name} ${wanted}.`);
  if (found === undefined) return note(`Redis will not show ${name}. Check with your provider that it is ${wanted}.`);
  return trouble(`Redis has ${name} ${found}, so ${risk}. Run CONFIG SET ${name} ${wanted}, and put it in redis.conf.`);
}

async function durability(redis: Redis): Promise<Finding[]> {
  const info = (await redis.info().catch(unlessRefused)) ?? "";
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  const fsync = ((await redis.config("GET", "appendfsync").catch(unlessRefused)) as string[] | undefined)?.[1];
  const [version, aof, most] = [field("redis_version"), field("aof_enabled"), Number(field("maxmemory"))];
  const findings = [
    version && version.localeCompare(OLDEST_REDIS, "en", { numeric: true }) < 0
      ? trouble(`Redis is version ${version}. Upgrade it to ${OLDEST_REDIS} or later.`)
      : fine(`Redis ${version ? `${version} ` : ""}answers.`),
    setting("appendonly", aof && (aof === "1" ? "yes" : "no"), "yes", "a restart loses turns"),
    setting("appendfsync", fsync, "always", "a power cut loses orders that were called saved"),
    setting("maxmemory-policy", field("maxmemory_policy"), "noeviction", "it may throw data away"),
  ];
  if (field("role") === "slave") findings.push(trouble("Redis is a replica. Point REDIS_URL at its primary."));
  if (most > 0 && Number(field("used_memory")) > most * FULL) {
    findings.push(trouble("Redis has used nine tenths of maxmemory, and stores nothing once it is full. Raise it."));
  }
  return findings;
}

/** A Redis that refuses writes for a failed save, of either kind, refuses a PING too. */
async function disk(redis: Redis): Promise<Finding[]> {
  const answer = await redis.ping().catch((error: Error) => unlessRefused(error) ?? error.message);
  if (!answer.startsWith("MISCONF")) return [];
  return [
    trouble(
      answer.includes("No space left")
        ? "Redis refuses every write, because its disk is full. Free some space."
        : "Redis refuses every write, because it cannot save to its disk, which may be full. Its log has the cause.",
    ),
  ];
}

async function matches(redis: Redis): Promise<Finding[]> {
  const faults = new Faults(redis);
  const [held, shelved, { parked }] = await Promise.all([faults.held(), faults.shelved(), faults.counts()]);
  const findings = [
    held.length > 0 &&
      `Held after a fault: ${someOf(held)}. Search the log for each id and mend the cause. Then its players resume it with /vote, or a moderator with /mod.`,
    shelved.length > 0 &&
      `Shelved, with records untouched: ${someOf(shelved)}. Search the log for each id. If a newer release wrote it, upgrade. A worker's start tries it again.`,
    parked > 0 &&
      `Recipients whose messages wait on an unreadable record: ${parked}. Search the log for "parked". A worker's start tries them again.`,
    (await redis.exists(keys.restoring)) > 0 &&
      "A restore has not finished. Wait for it, or run fogbound restore again.",
  ].flatMap((text) => (text ? trouble(text) : []));
  return findings.length > 0 ? findings : [fine("No match is held or shelved.")];
}

async function heartbeat(redis: Redis): Promise<Finding[]> {
  const silences = Object.entries(await new Heartbeat(redis).silences());
  if (silences.every(([, ms]) => !Number.isFinite(ms))) return [note("No bot has run on this Redis yet.")];
  return silences.map(([role, ms]) => {
    if (ms <= LONGEST_SILENCE) return fine(`A ${role} is beating.`);
    const span = ms < 2 * MINUTE ? `${Math.round(ms / SECOND)} seconds` : `${Math.round(ms / MINUTE)} minutes`;
    return trouble(
      `No ${role} has beaten for ${span}, so every clock stands still. Run fogbound start, or read its log if it is running.`,
    );
  });
}

export const checkRedis = async (redis: Redis): Promise<Finding[]> =>
  (await Promise.all([durability(redis), disk(redis), matches(redis), heartbeat(redis)])).flat();
