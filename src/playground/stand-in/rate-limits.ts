export interface Limits {
  /** Requests a second; 50 unless set. */
  global?: number | false;
  /** For each of sending, editing and deleting in one channel; 5 per 5 s unless set. */
  channel?: { count: number; perMs: number } | false;
}

export interface Reply {
  status: number;
  code?: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export function tooManyRequests(seconds: number, global: boolean, headers?: Reply["headers"]): Reply {
  return {
    status: 429,
    body: { message: "You are being rate limited.", retry_after: seconds, global },
    headers: {
      ...headers,
      "Retry-After": String(seconds),
      "X-RateLimit-Scope": global ? "global" : "user",
      ...(global && { "X-RateLimit-Global": "true" }),
    },
  };
}

export const banned = (seconds?: number): Reply => ({
  status: 429,
  body: "<!doctype html><title>Error 1015</title>",
  headers: { "Content-Type": "text/html", ...(seconds && { "Retry-After": String(seconds) }) },
});

/**
 * Counts a request, and gives either a 429 or the headers for its reply.
 * It runs on real time, whatever clock is injected, because clients wait in real time.
 */
export function rateLimiter(limits: Limits = {}): (method: string, channelId?: string) => Reply {
  const { global = 50, channel = { count: 5, perMs: 5000 } } = limits;
  const windows = new Map<string, { endsAt: number; used: number }>();

  function take(key: string, count: number, perMs: number): { left: number; seconds: number } {
    const now = Math.floor(performance.now());
    const open = windows.get(key);
    const window = open && open.endsAt > now ? open : { endsAt: now + perMs, used: 0 };
    windows.set(key, window);
    return { left: count - ++window.used, seconds: (window.endsAt - now) / 1000 };
  }

  return (method, channelId) => {
    const overall = global !== false && take("global", global, 1000);
    if (overall && overall.left < 0) return tooManyRequests(overall.seconds, true);
    if (!channel || !channelId || method === "GET") return { status: 200 };
    const { left, seconds } = take(`${method} ${channelId}`, channel.count, channel.perMs);
    const headers = {
      "X-RateLimit-Limit": String(channel.count),
      "X-RateLimit-Remaining": String(Math.max(0, left)),
      "X-RateLimit-Reset": (Date.now() / 1000 + seconds).toFixed(3),
      "X-RateLimit-Reset-After": String(seconds),
      "X-RateLimit-Bucket": `channel-${method.toLowerCase()}`,
    };
    return left < 0 ? tooManyRequests(seconds, false, headers) : { status: 200, headers };
  };
}
