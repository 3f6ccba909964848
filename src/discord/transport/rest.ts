import {
  DefaultRestOptions,
  type RateLimitData,
  type REST,
  RESTEvents,
  RESTJSONErrorCodes,
  type RESTOptions,
  type ResponseLike,
} from "discord.js";
import { z } from "zod";
import type { Log } from "../../log.ts";
import type { Meters } from "../../ops/meters.ts";
import type { RateLimiter } from "../../store/limits/rate-limiter.ts";
import { MINUTE, SECOND } from "../../time/units.ts";
import { BanGuard } from "./ban.ts";

/** What Discord allows a bot, unless it has agreed to more. */
export const REQUESTS_A_SECOND = 50;

/** Discord's answer to the making of a message, a thread or a DM. */
export const madeSchema = z.object({ id: z.string() });

const MARK = "X-Can-Wait";

/** The headers of a request that gives way to others. They never leave this process. */
export const CAN_WAIT = { [MARK]: "1" };

/** Too many edits of an old message come as a 429, which discord.js would wait out. As an error, it has a new one posted. */
async function unlessTooManyEdits(response: ResponseLike): Promise<ResponseLike> {
  if (response.status !== 429) return response;
  const body = (await response.json().catch(() => ({}))) as { code?: number };
  const tooMany = body.code === RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
  return tooMany ? (Response.json(body, { status: 400 }) as ResponseLike) : response;
}

/** No limit on messages is this long. discord.js times them by the wall clock, so that was set back. */
const isFarOff = ({ timeToReset }: RateLimitData): boolean => timeToReset > 5 * MINUTE;

/** Has a client made with `restOptions` forget such a limit, so that the next attempt asks Discord. */
export function forgettingFarLimits(rest: REST): REST {
  return rest.on(RESTEvents.RateLimited, (limit) => {
    if (!isFarOff(limit)) return;
    if (limit.global) rest.globalReset = 0;
    else rest.handlers.delete(`${limit.hash}:${limit.majorParameter}`);
  });
}

/** Has discord.js share one rate limiter with every other process, in place of counting for itself, and respect a ban. */
export function restOptions(
  apiUrl: string | undefined,
  rateLimiter: RateLimiter,
  meters?: Meters,
  log?: Log,
): Partial<RESTOptions> {
  // Discord does not say whether a ban covers answers to interactions, so they are tried until one is refused too.
  const [ofRequests, ofAnswers] = [new BanGuard(log), new BanGuard(log)];
  return {
    ...(apiUrl && { api: apiUrl }),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    rejectOnRateLimit: isFarOff,
    async makeRequest(url, init) {
      const { [MARK]: canWait, ...headers } = init.headers as Record<string, string>;
      const request = async (): Promise<ResponseLike> => {
        const response = await DefaultRestOptions.makeRequest(url, { ...init, headers });
        meters?.response(response);
        return response;
      };
      // Answers to interactions carry no token, and are free.
      if (!headers.Authorization) return ofAnswers.pass(request);
      return unlessTooManyEdits(await rateLimiter.spend(!canWait, () => ofRequests.pass(request)));
    },
  };
}

/** A worker has other servers to serve, so it does not sit out a long limit on opening threads, but comes back later. */
export const forWorker = (options: Partial<RESTOptions>): Partial<RESTOptions> => ({
  ...options,
  rejectOnRateLimit: (limit) => isFarOff(limit) || (limit.route.endsWith("/threads") && limit.retryAfter > 2 * SECOND),
});
