import { afterAll, afterEach, expect, test, vi } from "vitest";
import { followClock } from "../../src/store/clock.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { RateLimiter } from "../../src/store/limits/rate-limiter.ts";
import { timeOn } from "../../src/store/script.ts";
import { storeOn } from "../../src/store/store.ts";
import { HOUR, MINUTE } from "../../src/time/units.ts";
import { startTestRedis } from "../support/redis.ts";

const server = await startTestRedis();
const redis = await connectRedis(server.url);
afterEach(() => vi.restoreAllMocks());
afterAll(() => {
  redis.disconnect();
  return server.stop();
});

test("the bot keeps Redis's time, whatever its own machine's clock says", async () => {
  const real = Date.now.bind(Date);
  vi.spyOn(Date, "now").mockImplementation(() => real() + 2 * HOUR);
  const now = await followClock(redis, AbortSignal.abort());
  expect(Math.abs(now() - (await timeOn(redis)))).toBeLessThan(MINUTE);
});

test("nothing that Redis noted before its clock was set back two hours holds a message up", async () => {
  const { outbox, calls } = storeOn(redis);
  const then = Date.now() + 2 * HOUR;
  await redis
    .multi()
    .zadd(keys.allowance, then, "a", then, "b")
    .zadd(keys.owed, then, "late", "+inf", "parked")
    .set(keys.giveWay, 1, "PXAT", then)
    .set(keys.lease("late"), "killed", "PXAT", then)
    .set(keys.calls("token"), 60, "PXAT", then)
    .exec();
  expect(await new RateLimiter(redis, 2).spend(false, async () => "sent")).toBe("sent");
  expect(await outbox.claimOverdue(Date.now(), 10)).toEqual(["late"]);
  expect(await outbox.leases.hold("late", async () => {})).toBe(true);
  expect(await calls.count("token", 60, MINUTE)).toBeLessThanOrEqual(MINUTE);
});
