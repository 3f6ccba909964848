import { afterAll, expect, test, vi } from "vitest";
import { applyRetention } from "../../src/jobs/retention.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { DAY, HOUR } from "../../src/time/units.ts";
import { said, voteToDraw } from "../commands/scene.ts";
import { labelsOf, openClub } from "../support/club.ts";

const club = await openClub();
const redis = await connectRedis(club.redis.url);
afterAll(async () => {
  redis.disconnect();
  await club.close();
});

async function after(ms, keepMs) {
  await club.pass(ms);
  await club.bot.service.ratings.settle();
  await applyRetention(club.bot.store, club.now(), keepMs);
}

/** The lasting keys that name the match, or hold its id. */
async function tracesOf(id) {
  const READS = { hash: ["hvals"], set: ["smembers"], zset: ["zrange", 0, -1], string: ["get"] };
  const traces = [];
  for (const key of await redis.keys("fogbound:*")) {
    if ((await redis.pttl(key)) >= 0) continue;
    const [read, ...range] = READS[await redis.type(key)] ?? [];
    if (`${key} ${read && (await redis[read](key, ...range))}`.includes(id)) traces.push(key);
  }
  return traces;
}

const bytesOf = async (id) =>
  [await redis.hget(keys.match(id), "record"), ...(await redis.lrange(keys.history(id), 0, -1))].join("").length;

async function replayIn(channel, person) {
  const { message } = await person.command(channel, "replay");
  const { url } = message.attachments.find(({ filename }) => filename.endsWith(".json"));
  return (await fetch(url)).text();
}

async function finished() {
  const people = club.people("Ann", "Ben");
  // With no computers, nobody who gives no orders can fall before the vote.
  const channel = await club.match(people, { players: 2 });
  await people[0].command(channel, "send", { to: "blue", text: "Meet me at dawn" });
  for (let turn = 0; turn < 4; turn++) await club.allReady(channel, people);
  await voteToDraw(club, channel, people);
  return { people, channel, id: (await club.record(channel)).id };
}

test("a cancelled lobby leaves no trace after a day, and its channel's earlier match is found again", async () => {
  const { people, channel } = await finished();
  const [ann] = people;
  const replay = await replayIn(channel, ann);
  await ann.command(channel, "match new");
  const { id } = await club.record(channel);
  await ann.command(channel, "match cancel");
  await after(23 * HOUR);
  expect(await tracesOf(id)).toContain(keys.match(id));
  await after(HOUR);
  expect(await tracesOf(id)).toEqual([]);
  expect(await replayIn(channel, ann)).toBe(replay);
});

test("a finished match is packed after a day and kept for ever, with the same replay and letters", async () => {
  const { people, channel, id } = await finished();
  const [ann, ben] = people;
  const seen = async () => [await replayIn(channel, ann), await club.record(channel)];
  const [before, bytes] = [await seen(), await bytesOf(id)];
  await after(DAY);
  expect(await bytesOf(id)).toBeLessThan(bytes / 2);
  expect(await seen()).toEqual(before);
  expect(await said(ben.command(channel, "inbox"))).toContain("Meet me at dawn");
  await after(4000 * DAY);
  await after(DAY);
  expect(await bytesOf(id)).toBeLessThan(bytes / 2);
  expect(await replayIn(channel, ann)).toBe(before[0]);
});

test("what the first release left, in no index, is found: its lobby is dropped and its finished match packed", async () => {
  const { people, channel, id } = await finished();
  const replay = await replayIn(channel, people[0]);
  const cancelled = await club.lobby([people[0]]);
  await people[0].command(cancelled, "match cancel");
  const lobbyId = (await club.record(cancelled)).id;
  await redis.del(keys.unpacked, keys.archiveScan);
  await after(DAY);
  await vi.waitUntil(
    async () => (await redis.zscore(keys.packed, id)) && !(await redis.exists(keys.match(lobbyId))),
    20_000,
  );
  expect(await replayIn(channel, people[0])).toBe(replay);
});

test("a person can still be erased from a packed match, which is then packed again", async () => {
  const { people, channel, id } = await finished();
  const [ann, ben] = people;
  await after(DAY);
  const { message } = await ann.command(channel, "privacy");
  await ann.press((await ann.press(message, "Delete my data…")).message, "Delete for good");
  await after(DAY);
  expect(await redis.hget(keys.match(id), "record")).toMatch(/^br:/);
  const kept = JSON.stringify([await club.record(channel), await club.bot.store.matches.history(id)]);
  expect(kept).toContain(ben.id);
  expect(kept).not.toContain(ann.id);
  expect(await replayIn(channel, ben)).not.toContain('"Ann"');
});

test("with a limit set, a finished match goes on its day, a running one never, and the standings stay", async () => {
  const { people, channel, id } = await finished();
  const [ann] = people;
  const running = await club.match(club.people("Cleo", "Dev"), { turn: "7d" });
  await after(DAY, 3 * DAY);
  const standings = await said(ann.command(channel, "leaderboard"));
  await after(DAY, 3 * DAY);
  expect(await replayIn(channel, ann)).toContain("turns");
  await after(DAY, 3 * DAY);
  expect(await tracesOf(id)).toEqual([]);
  expect(await said(ann.command(channel, "replay"))).toContain("I have no finished match");
  expect(await said(ann.command(channel, "leaderboard"))).toBe(standings);
  const oldTurn = club.posts(ann.dm).findLast((post) => labelsOf(post).includes("Ready"));
  expect(await said(ann.press(oldTurn, "Ready"))).toContain("no longer exists");
  expect(await said(ann.press(club.last(channel), "Replay"))).toContain("no longer exists");
  expect((await club.record(running)).turn).toBe(1);
});
