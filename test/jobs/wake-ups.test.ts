import { Redis } from "ioredis";
import { afterAll, expect, test } from "vitest";
import { startBot } from "../../src/bot.ts";
import { Queues } from "../../src/jobs/queues.ts";
import { laneOf, QUEUE_PREFIX } from "../../src/store/keys.ts";
import { openClub } from "../support/club.ts";

const club = await openClub();
const redis = new Redis(club.redis.url);
afterAll(async () => {
  redis.disconnect();
  await club.close();
});
const turnsSent = (person) => club.posts(person.dm).flatMap(({ content }) => /Turn (\d+)/.exec(content)?.[1] ?? []);

test("a deadline against the last ready, on two bots and with every job doubled, resolves once", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], { turn: "1h" });
  const other = await startBot({ ...club.plan, role: "worker" });
  const alarms = new Queues(redis, club.plan.log, club.now);
  const { id } = await club.record(channel);
  for (const turn of [1, 2]) {
    const racing = [club.bot, other].flatMap(({ service }) => [
      service.play(id, { type: "ready", by: ann.id, ready: true, turn }),
      service.apply(id, { type: "tick" }),
      alarms.tick(id, club.now()),
      alarms.think(id),
      alarms.deliver([laneOf(id, ann), laneOf(id, channel)]),
    ]);
    await Promise.all([club.pass(3600_000), ...racing]);
    await club.quiet();
  }
  await Promise.all([other.stop(), alarms.close()]);
  expect((await club.bot.store.matches.history(id)).map(({ turn }) => turn)).toEqual([undefined, 1, 2]);
  expect(turnsSent(ann)).toEqual(["1", "2", "3"]);
  expect(club.posts(channel)).toHaveLength(4);
});

test("with the queues emptied, the sweep puts back deliveries, computers' turns and the deadline", async () => {
  const [ben] = club.people("Ben");
  const channel = await club.lobby([ben], { turn: "10m" });
  await club.bot.stop();
  club.bot = await startBot({ ...club.plan, role: "gateway" });
  await ben.command(channel, "match start");
  await club.bot.stop();
  expect(await redis.del(await redis.keys(`${QUEUE_PREFIX}*`))).toBeGreaterThan(0);
  club.bot = await startBot(club.plan);
  await club.quiet();
  await club.pass(600_000);
  expect(turnsSent(ben)).toEqual(["1", "2"]);
});
