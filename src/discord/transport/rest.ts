import { DefaultRestOptions, type RESTOptions } from "discord.js";
import type { Meters } from "../../ops/meters.ts";
import type { RateLimiter } from "../../store/limits/rate-limiter.ts";

/** What Discord allows a bot, unless it has agreed to more. */
export const REQUESTS_A_SECOND = 50;

const MARK = "X-Can-Wait";

/** The headers of a request that gives way to others. They never leave this process. */
export const CAN_WAIT = { [MARK]: "1" };

/** Has discord.js share one rate limiter with every other process, in place of counting for itself. */
export function restOptions(
  apiUrl: string | undefined,
  rateLimiter: RateLimiter,
  meters?: Meters,
): Partial<RESTOptions> {
  return {
    ...(apiUrl && { api: apiUrl }),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    makeRequest(url, init) {
      const { [MARK]: canWait, ...headers } = init.headers as Record<string, string>;
      const request = async (): ReturnType<RESTOptions["makeRequest"]> => {
        const response = await DefaultRestOptions.makeRequest(url, { ...init, headers });
        meters?.response(response);
        return response;
      };
      // Answers to interactions carry no token, and are free.
      return headers.Authorization ? rateLimiter.spend(!canWait, request) : request();
    },
  };
}
