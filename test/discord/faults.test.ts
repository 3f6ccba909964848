import { Redis } from "ioredis";
import { afterAll, expect, test, vi } from "vitest";
import { startBot } from "../../src/bot.ts";
import { Complaint } from "../../src/complaint.ts";
import { Queues } from "../../src/jobs/queues.ts";
import { keys } from "../../src/store/keys.ts";
import { openClub, textOf } from "../support/club.ts";

const club = await openClub({ pictures: true });
const redis = new Redis(club.redis.url);
afterAll(async () => {
  redis.disconnect();
  await club.close({ faults: true });
});
const { discord } = club;
const [ann, ben] = club.people("Ann", "Ben");
const channel = await club.match([ann, ben]);
const { id, seed } = await club.record(channel);
const CALLBACK = /^\/interactions/;

// The stand-in refuses a first response after 3 s, and this handler does not finish until it has had one.
test.each([undefined, "lose-reply", "cut-reply"])(
  "a slow handler is deferred in time and answers privately (fault: %s)",
  async (fault) => {
    const { read } = club.bot.service;
    const types = [];
    const mend = discord.intercept(({ route, body }) =>
      CALLBACK.test(route) && types.push(body.type) === 1 ? fault : undefined,
    );
    vi.spyOn(read, "matchIn").mockImplementationOnce(() => discord.until(() => types.length > 0).then(() => id));
    const { message } = await ann.command(channel, "orders");
    mend();
    expect(types[0]).toBe(5);
    expect(message.flags & 64).toBe(64);
    expect(textOf(message)).toContain("your orders for turn 1");
  },
);

test("a start in the middle of which Redis stops answering ends with one sentence", async () => {
  const { depths } = Queues.prototype;
  vi.spyOn(Queues.prototype, "depths").mockImplementationOnce(async function () {
    await redis.client("PAUSE", 60_000, "WRITE");
    return depths.call(this).finally(() => redis.client("UNPAUSE"));
  });
  await expect(startBot({ ...club.plan, role: "gateway" })).rejects.toEqual(
    new Complaint(`Cannot reach Redis at ${club.redis.url} (no proper answer): start it, or check REDIS_URL.`),
  );
});

test("logs hold no letter, order, seed or token when Discord or Redis fails", async () => {
  const logged = (words) => expect.poll(() => JSON.stringify(club.logs), { timeout: 20_000 }).toContain(words);
  const faults = [...Array(4).fill({ status: 500 }), { status: 400, code: 20009 }];
  let mend = discord.intercept(({ channelId }) => (channelId === ben.dm.id ? faults.shift() : undefined));
  await ann.command(channel, "send", { to: "blue", text: "Swordfish at dawn" });
  await club.quiet();
  mend();
  await logged("a message was not delivered");

  await redis.config("SET", "maxmemory", "1");
  const refused = await ann.command(channel, "send", { to: "blue", text: "Swordfish at noon" });
  await ann.command(channel, "order", { orders: "trade blue 4321 gold for 1 iron" });
  await redis.config("SET", "maxmemory", "0");
  expect(textOf(refused.message)).toMatch(/can't confirm[\s\S]*Swordfish at noon/);
  await logged("OOM");

  await redis.rpush(keys.mailbox(id, ann.id), '{"text":Swordfish}');
  await ann.command(channel, "inbox");
  await logged("not valid JSON");

  mend = discord.intercept(({ route }) => (CALLBACK.test(route) ? { status: 404, code: 10062 } : undefined));
  ann.command(channel, "order", { orders: "Swordfish" }).catch(() => {});
  await logged("an answer did not reach Discord");
  mend();

  const text = JSON.stringify(club.logs);
  for (const secret of ["Swordfish", "4321 gold", seed, discord.token, "/callback"]) expect(text).not.toContain(secret);
});
