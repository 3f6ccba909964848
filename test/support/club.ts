import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { registry } from "../../commands/registry.ts";
import { startBot } from "../../src/bot.ts";
import { createLog } from "../../src/log.ts";
import { startStandIn, textOf } from "../../src/playground/stand-in/stand-in.ts";
import { USUAL_QUOTAS } from "../../src/service/quotas.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { pool } from "./pool.ts";
import { startTestRedis } from "./redis.ts";

export { textOf };

/** A test file's matches pile up in one server, and its people never rest. */
export const AMPLE_QUOTAS = {
  person: { ...USUAL_QUOTAS.person, exhibitions: 1000, openingsADay: 1000, costlyAMinute: 1000 },
  server: { matches: 1000, exhibitions: 1000, leagues: 1000 },
  bot: { ...USUAL_QUOTAS.bot, exhibitions: 1000, badTokensAMinute: 1000 },
};

const opened = new Map();

/** So that a test meets the same maps and dice each time, whichever others run. */
function newSeed() {
  const test = expect.getState().currentTestName;
  opened.set(test, (opened.get(test) ?? 0) + 1);
  return createHash("sha256")
    .update(`${test}/${opened.get(test)}`)
    .digest("hex");
}

export const labelsOf = (message) =>
  message.components.flatMap((row) => row.components.map((part) => part.label ?? part.placeholder));

/**
 * The real bot on a real Redis, logged in to the stand-in, with a clock that a test can move forward. Pictures cost most
 * of a turn, so a test that looks at them asks for them. `from` is an earlier run's `redis` and `world`, to carry on
 * from, with the `time` at which to set the clock and the `publicUrl` for its agents.
 */
export async function openClub({
  limits = { global: false, channel: false },
  shards,
  pictures = false,
  from = {},
  quotas = AMPLE_QUOTAS,
  role = "all",
} = {}) {
  const redis = from.redis ?? (await startTestRedis());
  const discord = await startStandIn({ openApi: process.env.DISCORD_OPENAPI, limits, shards, world: from.world });
  const logs = [];
  const log = createLog("debug", { write: (line) => logs.push(JSON.parse(line)) });
  let skew = from.time ? from.time - Date.now() : 0;
  const now = () => Date.now() + skew;
  const plan = {
    token: discord.token,
    apiUrl: discord.apiUrl,
    redisUrl: redis.url,
    role,
    registry,
    pictures,
    pool,
    quotas,
    publicUrl: from.publicUrl,
    log,
    now,
    newSeed,
    // A busy machine must not look like an outage.
    silenceMs: 60_000,
    // BullMQ does not see the clock move, so after `pass` it is the sweep that wakes a match.
    sweepEveryMs: 100,
    requestsASecond: limits.global === false ? 10_000 : 50,
  };
  let channels = 0;

  const club = {
    discord,
    redis,
    logs,
    plan,
    now,
    bot: await startBot(plan),
    people: (...names) => names.map((name) => discord.addPerson(name)),
    channel: () => discord.addChannel(`room-${++channels}`),

    /** Waits until no job is due and no message is owed. */
    async quiet() {
      const { matches, outbox, community } = club.bot.store;
      // Sent together, since work passes from each of them to the others.
      const busy = async () => {
        const [due, tending, owing] = await Promise.all([
          matches.dueBy(now(), 1),
          community.dueBy(now(), 1),
          outbox.lanesOwing(),
        ]);
        return due.length + tending.length + owing > 0;
      };
      while (await busy()) await sleep(10);
    },

    /** As `pass`, without waiting for what that sets off. */
    skip(ms) {
      skew += ms;
    },

    async pass(ms) {
      club.skip(ms);
      await club.quiet();
    },

    /** With `awayMs`, as if it had been down for that long. */
    async restart(awayMs = 0) {
      await club.bot.stop();
      if (awayMs > 0) {
        const client = await connectRedis(redis.url);
        for (const role of ["gateway", "worker"]) await client.hincrby(keys.pulse, role, -awayMs);
        client.disconnect();
        skew += awayMs;
      }
      club.bot = await startBot(plan);
    },

    /** The bot's latest ordinary message there, private replies aside. */
    last: (place) => club.posts(place).at(-1),
    posts: (place) => discord.messages(place).filter((message) => message.author.bot && !(message.flags & 64)),

    /** The whole record, secrets included: for setting scenes and checking, never for playing. */
    async record(channel) {
      const { matches } = club.bot.store;
      return (await matches.load(await matches.lastIn(channel.id))).match;
    },

    /** Its computers are silent unless `bots` says otherwise, so that a test can count messages. */
    async lobby(people, options = {}) {
      const channel = club.channel();
      await people[0].command(channel, "match new", { bots: "scripted", ...options });
      for (const person of people.slice(1)) await person.command(channel, "match join");
      await club.quiet();
      return channel;
    },

    /** Seats go red, blue, green, yellow, in the order given. */
    async match(people, options = {}) {
      const channel = await club.lobby(people, options);
      await people[0].command(channel, "match start");
      await club.quiet();
      return channel;
    },

    async snapshot(channel, person) {
      const { read } = club.bot.service;
      return (await read.snapshot(await read.matchIn(channel.id), person.id)).value;
    },

    async allReady(channel, people) {
      for (const person of people) await person.command(channel, "ready");
      await club.quiet();
    },

    /** Fails if Discord would have refused any request, or if the bot logged a fault of its own. */
    async close({ faults = false } = {}) {
      await club.bot.stop();
      await discord.close();
      await redis.stop();
      expect(discord.violations).toEqual([]);
      if (!faults) expect(logs.filter(({ level }) => level >= 50)).toEqual([]);
    },
  };
  return club;
}
