import { afterAll, afterEach, expect, test, vi } from "vitest";
import { loginWait } from "../../src/discord/transport/logins.ts";
import { territory } from "../../src/games/territory/game.ts";
import { FAILURES_BEFORE_HOLD } from "../../src/service/supervisor.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time/units.ts";
import { openClub, textOf } from "../support/club.ts";

const club = await openClub();
const redis = await connectRedis(club.redis.url);
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  redis.disconnect();
  await club.close({ faults: true });
});

const saying = (place, words) =>
  club
    .posts(place)
    .map(textOf)
    .filter((text) => text.includes(words));
const eventually = (look) => expect.poll(look, { timeout: 40_000 });
const downtime = async () => (await club.bot.store.heartbeat.read()).downtime.ms;

async function table(options) {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], options);
  return { ann, channel, before: await club.record(channel), lost: await downtime() };
}

test("after six hours away, no turn has passed: the time is given back once, with one notice", async () => {
  const { ann, channel, before, lost } = await table({ turn: "10m" });
  await club.restart(6 * HOUR);
  await club.quiet();
  await club.restart();
  await club.pass(5 * MINUTE);
  const gap = (await downtime()) - lost;
  expect(gap).toBeGreaterThanOrEqual(6 * HOUR);
  expect(await club.record(channel)).toMatchObject({ turn: 1, deadline: before.deadline + gap });
  for (const place of [channel, ann.dm]) expect(saying(place, "out of reach for 6 hours")).toHaveLength(1);
  await club.pass(5 * MINUTE);
  const next = await club.record(channel);
  expect([next.turn, next.deadline - next.turnStartedAt]).toEqual([2, 10 * MINUTE]);
  await club.pass(10 * MINUTE);
  expect((await club.record(channel)).turn).toBe(3);
});

test("deploys are given back without a word, and do not cost a daily match a day", async () => {
  const { channel, before, lost } = await table({ turn: "1 day", at: "20:00", zone: "UTC" });
  for (let deploy = 0; deploy < 3; deploy++) await club.restart(90 * SECOND);
  await club.pass(before.deadline - club.now());
  expect(await club.record(channel)).toMatchObject({ turn: 1, deadline: before.deadline + (await downtime()) - lost });
  await club.pass(HOUR);
  expect(await club.record(channel)).toMatchObject({ turn: 2, deadline: before.deadline + DAY });
  expect(saying(channel, "out of reach")).toEqual([]);
});

test("time that is given back keeps no turn waiting once all have played, and the next owes nothing", async () => {
  const { ann, channel } = await table({ turn: "30m" });
  await club.restart(10 * MINUTE);
  await expect.poll(() => saying(channel, "out of reach"), { timeout: 60_000 }).toHaveLength(1);
  await club.allReady(channel, [ann]);
  await club.pass(30 * MINUTE);
  expect((await club.record(channel)).turn).toBe(3);
  expect(saying(channel, "out of reach")).toHaveLength(1);
});

test("no deadline resolves while Discord fails every request, and the heartbeat returns with it", async () => {
  const { ann, channel, before } = await table({ turn: "10m" });
  const mend = club.discord.intercept(({ route }) => (route.startsWith("/interactions") ? undefined : { status: 503 }));
  await ann.command(channel, "away");
  await eventually(() => club.logs.some(({ msg }) => msg === "a heartbeat was missed")).toBe(true);
  await redis.hincrby(keys.pulse, "gateway", -HOUR);
  expect(await club.bot.service.apply(before.id, { type: "tick" })).toMatchObject({ ok: false });
  mend();
  await eventually(async () => (await club.bot.store.heartbeat.read()).up).toBe(true);
  expect((await club.record(channel)).turn).toBe(1);
  await club.quiet();
});

test("a match that throws is held after a few tries, says so once and can be resumed, while the others go on", async () => {
  const [sick, well] = [await table({ turn: "10m" }), await table({ turn: "10m" })];
  const { resolve } = territory;
  let throws = 0;
  vi.spyOn(territory, "resolve").mockImplementation((state, seed) => {
    if (seed === sick.before.seed) throw new Error(`Broken ${++throws}`);
    return resolve(state, seed);
  });
  await sick.ann.command(sick.channel, "order", { orders: `spy ${sick.before.state.board[0].name}` });
  await club.pass(10 * MINUTE);
  expect((await club.record(well.channel)).turn).toBe(2);
  await club.pass(DAY);
  expect(throws).toBe(FAILURES_BEFORE_HOLD);
  expect(await club.bot.store.faults.held()).toEqual([sick.before.id]);
  for (const place of [sick.channel, sick.ann.dm]) expect(saying(place, "A fault on my side")).toHaveLength(1);

  vi.restoreAllMocks();
  await club.bot.service.play(sick.before.id, { type: "vote", by: sick.ann.id, motion: "resume", yes: true });
  await club.quiet();
  expect((await club.bot.store.matches.history(sick.before.id)).at(-1).orders.red).toHaveLength(1);
  expect(await club.bot.store.faults.held()).toEqual([]);
});

test("a record that cannot be read is shelved untouched, and tried again at the next start", async () => {
  const { channel, before } = await table({ turn: "10m" });
  const good = await redis.hget(keys.match(before.id), "record");
  const newer = good.replace(/"format":\d+/, '"format":99');
  await redis.hset(keys.match(before.id), "record", newer);
  await club.pass(10 * MINUTE);
  expect(await club.bot.store.faults.shelved()).toEqual([before.id]);
  expect(await redis.hget(keys.match(before.id), "record")).toBe(newer);
  await redis.hset(keys.match(before.id), "record", good);
  await club.restart();
  await club.quiet();
  expect((await club.record(channel)).turn).toBe(2);
});

test.each([1, 16, 200])("a day's crash loop with %i shards leaves a tenth of the logins", (shards) => {
  let remaining = 1000;
  const waits = [];
  for (let left = DAY; left > 0; left -= SECOND) {
    const wait = loginWait({ shards, session_start_limit: { total: 1000, remaining, reset_after: left } });
    waits.push(wait);
    left -= wait;
    if (left > 0) remaining -= shards;
  }
  expect(remaining).toBeGreaterThanOrEqual(100);
  expect(waits[0]).toBe(0);
});
