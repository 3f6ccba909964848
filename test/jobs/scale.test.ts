import { Worker } from "bullmq";
import { afterAll, expect, test } from "vitest";
import { startBot } from "../../src/bot.ts";
import { Queues } from "../../src/jobs/queues.ts";
import { patientRedis } from "../../src/store/connect.ts";
import { QUEUE_PREFIX } from "../../src/store/keys.ts";
import { DAY } from "../../src/time/units.ts";
import { draftOf, ground } from "../commands/scene.ts";
import { openClub, textOf } from "../support/club.ts";

// Far less than Discord's limit, so that even a busy machine sends faster than it allows.
const BUDGET = 12;
const MATCHES = 12;

const club = await openClub({ shards: 2 });
const { discord } = club;
afterAll(() => club.close());

const tables = [];
for (let table = 0; table < MATCHES; table++) {
  const people = club.people("Ann", "Ben");
  tables.push({ people, channel: await club.match(people, { fixed: true }) });
}

test("discord.js opens as many shards as Discord recommends, and each answers its own servers", async () => {
  expect(discord.logins.identified).toBe(2);
  const [cat] = club.people("Cat");
  const channels = new Map();
  for (let server = 0; channels.size < 2; server++) {
    const channel = discord.addChannel("general", { guild: `Server ${server}` });
    channels.set((BigInt(channel.guildId) >> 22n) % 2n, channel);
    await cat.command(channel, "help");
  }
  for (const channel of channels.values()) expect(discord.messages(channel, cat)).toHaveLength(1);
});

test("an order or a letter that two gateways both receive counts once", async () => {
  const [cat, dan] = club.people("Cat", "Dan");
  const channel = await club.match([cat, dan], { turn: "7 days" });
  const { home } = await ground(club, channel, cat);
  const twin = await startBot({ ...club.plan, role: "gateway" });
  await cat.command(channel, "order", { orders: `deploy 1 ${home}` });
  await cat.command(channel, "send", { to: "blue", text: "Only once" });
  await club.quiet();
  await twin.stop();
  expect(await draftOf(club, channel, cat)).toEqual([`deploy 1 ${home}`]);
  expect(club.posts(dan.dm).filter((post) => textOf(post).includes("Only once"))).toHaveLength(1);
});

test("with pictures off, a turn's message and /map come in words alone", async () => {
  const [{ people, channel }] = tables;
  for (const message of [club.last(people[0].dm), (await people[0].command(channel, "map")).message]) {
    expect(textOf(message)).toContain("Where you stand");
    expect(message.attachments).toEqual([]);
  }
});

test.each([
  ["think", "thinking"],
  ["consult", "models"],
])("a job to %s for people is taken before those of matches with none", async (add, queue) => {
  const connection = patientRedis(`${club.redis.url}?db=2`);
  const queues = new Queues(connection, club.plan.log, club.now);
  const worker = new Worker(queue, null, { connection, prefix: QUEUE_PREFIX });
  await queues[add]("exhibition", true);
  await queues[add]("played");
  const next = async () => (await worker.getNextJob("token", { block: false })).data.id;
  expect([await next(), await next()]).toEqual(["played", "exhibition"]);
  await worker.close(true);
  connection.disconnect();
});

test("an urgent lane is taken first, and the sweep adds a job only for a lane that has none", async () => {
  const connection = patientRedis(`${club.redis.url}?db=1`);
  const queues = new Queues(connection, club.plan.log, club.now);
  const worker = new Worker("deliveries", null, { connection, prefix: QUEUE_PREFIX });
  const next = () => worker.getNextJob("token", { block: false });
  await queues.deliver(["m.turn", "m.waiting"]);
  await queues.deliver(["m.letter"], true);
  const letter = await next();
  await queues.redeliver(["m.letter", "m.waiting", "m.lost"]);
  await letter.moveToCompleted(null, "token", false);
  const jobs = [letter, await next(), await next(), await next(), await next()];
  expect(jobs.map((job) => job?.data.id)).toEqual(["m.letter", "m.turn", "m.waiting", "m.lost", undefined]);
  await worker.close(true);
  connection.disconnect();
});

test("a gateway and three workers keep to one budget, and a letter goes ahead of their burst", async () => {
  for (const { people, channel } of tables) for (const person of people) await person.command(channel, "ready");
  await club.bot.stop();
  const plan = { ...club.plan, requestsASecond: BUDGET };
  club.bot = await startBot({ ...plan, role: "gateway" });
  const workers = await Promise.all([1, 2, 3].map(() => startBot({ ...plan, role: "worker" })));
  const [writer, reader] = club.people("Cat", "Dan");
  const channel = await club.match([writer, reader], { turn: "7 days" });

  // The burst takes every place that it may, and keeps them until the letter has come.
  const arrivals = [];
  const passed = discord.until(() => textOf(club.last(reader.dm)).includes("Peace?"), 60_000);
  discord.intercept(async ({ channelId }) => {
    if (channelId) arrivals.push(Date.now());
    if (channelId && channelId !== reader.dm.id) await passed;
  });
  const burst = club.pass(DAY);
  await expect.poll(() => arrivals.length, { timeout: 30_000 }).toBeGreaterThanOrEqual(BUDGET - 2);
  await writer.command(channel, "send", { to: "blue", text: "Peace?" });
  await passed;
  expect(arrivals.length).toBeLessThan(3 * MATCHES);
  await burst;
  await Promise.all(workers.map((worker) => worker.stop()));

  for (const { people } of tables) for (const { dm } of people) expect(club.last(dm).content).toMatch(/turn 2/i);
  expect(arrivals.filter((at, index) => at - arrivals[index - BUDGET] < 1000)).toEqual([]);
  const shares = workers.map(async (worker) =>
    (await worker.metrics()).getSingleMetricAsString("fogbound_deliveries_total"),
  );
  expect((await Promise.all(shares)).filter((text) => text.includes('fate="sent"')).length).toBeGreaterThan(1);
}, 90_000);
