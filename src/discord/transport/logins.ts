import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { DiscordjsErrorCodes, type REST, type RESTGetAPIGatewayBotResult, Routes } from "discord.js";
import { Complaint } from "../../complaint.ts";
import type { Log } from "../../log.ts";
import { makeDuration } from "../../time/duration.ts";
import { SECOND } from "../../time/units.ts";
import { Banned } from "./ban.ts";

/** Of the day's logins: the share that may be spent freely, and the share that is never spent on a start. */
const FREE = 0.5;
const RESERVE = 0.1;

/**
 * Discord resets the token of a bot that uses up its daily logins. Once half are gone, the rest are spread over the time
 * until they are renewed. Discord does the counting, so this holds even if Redis is lost in every crash.
 */
export function loginWait({ shards, session_start_limit: limit }: RESTGetAPIGatewayBotResult): number {
  if (limit.remaining - shards >= limit.total * (1 - FREE)) return 0;
  const starts = Math.floor((limit.remaining - limit.total * RESERVE) / shards);
  return Math.ceil(limit.reset_after / (Math.max(0, starts) + 1));
}

/** For the requests of a start: waits out a ban, which the log tells of, and gives up at once when `stopping`. */
export async function patiently(request: () => Promise<unknown>, stopping?: AbortSignal): Promise<unknown> {
  // discord.js waits out a rate limit whatever its signal says.
  const stopped = stopping ? [once(stopping, "abort").then(() => stopping.throwIfAborted())] : [];
  for (;;) {
    stopping?.throwIfAborted();
    try {
      return await Promise.race([request(), ...stopped]);
    } catch (error) {
      if (!(error instanceof Banned)) throw error;
      await sleep(Math.ceil(error.waitMs) + 1, undefined, { signal: stopping });
    }
  }
}

export async function awaitLogin(rest: REST, log: Log, stopping?: AbortSignal): Promise<void> {
  const gateway = (await patiently(() => rest.get(Routes.gatewayBot()), stopping)) as RESTGetAPIGatewayBotResult;
  const waitMs = loginWait(gateway);
  if (waitMs === 0) return;
  const { remaining } = gateway.session_start_limit;
  log.warn({ remaining, waitMs }, "half of today's logins are used, so this one waits: is the bot in a crash loop?");
  await sleep(waitMs, undefined, { signal: stopping });
}

export function complaintAbout(error: unknown): Complaint {
  if (error instanceof Complaint) return error;
  if (error instanceof Banned) {
    return new Complaint(
      `Discord has banned this machine's address, perhaps for a neighbour's requests. Wait at least ${makeDuration(Math.ceil(error.waitMs / SECOND) * SECOND)}, or move to another address.`,
    );
  }
  const { code, status, name } = error as { code?: unknown; status?: unknown; name?: string };
  if (code === DiscordjsErrorCodes.TokenInvalid || status === 401 || /authentication failed/i.test(String(error))) {
    return new Complaint(
      "Discord refused DISCORD_TOKEN: reset it on the Bot page of your application, and copy it again.",
    );
  }
  return new Complaint(
    `Cannot log in to Discord (${code ?? status ?? name}): check the network, and DISCORD_API_URL if it is set.`,
  );
}
