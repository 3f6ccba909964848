import { gunzipSync } from "node:zlib";
import { Redis } from "ioredis";
import { afterAll, expect, test } from "vitest";
import { exportFile } from "../../commands/privacy.ts";
import { FILES_LIMIT, printerFor } from "../../src/discord/message.ts";
import { LETTER_LIFE } from "../../src/match/limits.ts";
import { ERASED } from "../../src/match/privacy/redaction.ts";
import { HOUR, MINUTE } from "../../src/time/units.ts";
import { openClub, textOf } from "../support/club.ts";
import { ground, said } from "./scene.ts";

const club = await openClub();
const redis = new Redis(club.redis.url);
afterAll(async () => {
  redis.disconnect();
  await club.close();
});
const { discord } = club;
const { service, store } = club.bot;

const READS = {
  string: (key) => redis.get(key),
  hash: (key) => redis.hgetall(key),
  list: (key) => redis.lrange(key, 0, -1),
  set: (key) => redis.smembers(key),
  zset: (key) => redis.zrange(key, 0, -1),
  stream: (key) => redis.xrange(key, "-", "+"),
  none: () => null,
};

/** The keys of all Redis, the queues' included, that hold any of these in their name or their value. */
async function holding(...needles) {
  const found = [];
  for (const key of await redis.keys("*")) {
    const text = key + JSON.stringify(await READS[await redis.type(key)](key));
    if (needles.some((needle) => text.includes(needle))) found.push(key);
  }
  return found;
}

async function exported(person, place = person.dm) {
  const { message } = await person.press((await person.command(place, "privacy")).message, "Export my data");
  expect(message.flags & 64).toBe(64);
  expect(message.attachments).toMatchObject([{ filename: "fogbound-data.json" }]);
  return discord.file(message.attachments[0]).toString();
}

async function erase(person, place = person.dm) {
  const { message } = await person.command(place, "privacy", { action: "delete" });
  expect(await said(person.press(message, "Delete for good"))).toContain("Your data is deleted");
}

async function draw(channel, people) {
  const { id } = await club.record(channel);
  for (const { id: by } of people) await service.play(id, { type: "vote", by, motion: "draw", yes: true });
  await club.quiet();
}

test("an export holds one's own letters and orders, and nothing that is still another's secret", async () => {
  const people = club.people("Ann", "Ben", "Cat");
  const [ann, ben, cat] = people;
  const channel = await club.match(people, { press: "turn" });
  const { id, seed } = await club.record(channel);
  const { home } = await ground(club, channel, ann);
  await service.setReminders(ann.id, { leadMs: HOUR });
  await ann.command(channel, "order", { orders: `deploy 1 ${home}` });
  await ben.command(channel, "send", { to: "red", text: "Arrived" });
  await ben.command(channel, "send", { to: "green", text: "Between others" });
  await club.allReady(channel, people);
  await ben.command(channel, "send", { to: "red", text: "Still on its way" });
  await ann.command(channel, "send", { to: "blue", text: "My own" });

  const text = await exported(ann);
  expect(JSON.parse(text)).toMatchObject({
    personId: ann.id,
    settings: { reminders: { leadMs: HOUR } },
    addresses: { dmChannelId: ann.dm.id },
    matches: [
      {
        host: true,
        name: "Ann",
        seat: "red",
        letters: [{ text: "Arrived" }, { text: "My own" }],
        orders: [{ turn: 1, orders: [`deploy 1 ${home}`] }],
      },
    ],
  });
  for (const secret of ["Between others", "Still on", seed, ben.id, cat.id]) expect(text).not.toContain(secret);

  await service.apply(id, { type: "leave", by: ann.id });
  const [left] = JSON.parse(await exported(ann)).matches;
  expect(left).toMatchObject({ seat: "red", orders: [{ turn: 1, orders: [`deploy 1 ${home}`] }] });
  expect(left).not.toHaveProperty("view");
  await draw(channel, [ben, cat]);
  expect(JSON.parse(await exported(ann)).matches[0].orders).toHaveLength(1);
});

test("deleting leaves no id, name or word anywhere in Redis, owed messages included, and the others play on", async () => {
  const [zed, eve, fay] = club.people("Zebedee", "Eve", "Fay");
  const write = (channel, to) => zed.command(channel, "send", { to, text: "Swordfish" });
  const finished = await club.match([zed, eve]);
  await write(finished, "blue");
  await draw(finished, [zed, eve]);
  const running = await club.match([zed, eve]);
  const quit = await club.match([eve, zed]);
  const lobby = await club.lobby([zed, fay]);
  const ruled = await club.match([fay]);
  await service.setReminders(zed.id, { leadMs: HOUR });
  await store.addresses.keep(zed.id, { command: "send", options: { text: "Swordfish" } });
  await zed.command(running, "order", { orders: `deploy 1 ${(await ground(club, running, zed)).home}` });
  await eve.command(running, "send", { to: "red", text: "Eve's own" });
  await write(running, "green");
  await club.quiet();

  // From here on nothing is delivered, so every kind of message about Zebedee is still owed when he deletes.
  const mend = discord.intercept(({ route }) => (route.startsWith("/channels") ? { status: 403 } : undefined));
  const { id, guildId } = await club.record(running);
  await write(running, "blue");
  await write(running, "everyone");
  for (const { id: by } of [zed, eve]) await service.play(id, { type: "ready", by, ready: true, turn: 1 });
  await expect.poll(async () => (await club.record(running)).turn, { timeout: 20_000 }).toBe(2);
  await service.apply(id, { type: "dms", personId: zed.id, closed: true });
  await write(quit, "everyone");
  await service.apply((await club.record(quit)).id, { type: "leave", by: zed.id });
  await service.moderate((await club.record(ruled)).id, { by: zed.id, guildId, motion: "extend" });
  const history = await store.matches.history(id);
  const erasure = [zed.id, zed.dm.id, "Zebedee", "Swordfish"];
  expect((await holding(...erasure)).filter((key) => key.includes(":outbox:")).length).toBeGreaterThanOrEqual(6);

  const { message } = await zed.command(zed.dm, "privacy", { action: "delete" });
  expect(textOf(message)).toContain("You give up 2 seats");
  expect(await said(zed.press(message, "Keep my data"))).toBe("Nothing was deleted.");
  expect(await service.read.matchesOf(zed.id)).toHaveLength(2);
  await erase(zed);
  // A job that was already queued for his lane holds its id until it has run.
  await expect.poll(() => holding(...erasure), { timeout: 20_000 }).toEqual([]);

  mend();
  await club.pass(MINUTE);
  expect(await holding(...erasure)).toEqual([]);
  expect(club.posts(eve.dm).map(textOf).join()).toContain(ERASED);
  expect(textOf(club.last(running))).toContain("A former player has left");
  expect(textOf(club.last(ruled))).toContain("was given more time by moderator");
  const inbox = await said(eve.command(running, "inbox"));
  for (const words of [ERASED, "Eve's own"]) expect(inbox).toContain(words);
  expect(await said(eve.command(finished, "match status"))).toContain("is over");
  expect(await store.matches.history(id)).toEqual(history);
  expect(history[1].orders.red).toHaveLength(1);

  await club.allReady(running, [eve]);
  expect(await club.record(running)).toMatchObject({ turn: 3, hostId: eve.id });
  expect((await store.matches.history(id)).at(-1).orders.red).not.toEqual([]);
  await fay.command(lobby, "match start");
  expect((await club.record(lobby)).phase).toBe("playing");
  await erase(zed);
  expect(JSON.parse(await exported(zed)).matches).toEqual([]);
  for (const channel of [running, quit]) await draw(channel, [eve]);
  for (const channel of [lobby, ruled]) await draw(channel, [fay]);
  expect((await club.record(running)).barred).toEqual([]);
});

test("deleting in one server, with DMs closed, reaches every other, even one that they or the bot have left", async () => {
  const [una, vic] = club.people("Unabelle", "Vic");
  const guilds = ["Home", "Quitted", "Botless"];
  const room = (guild) => discord.addChannel("room", { guild });
  async function duel(guild) {
    const channel = room(guild);
    await una.command(channel, "match new", { bots: "scripted" });
    await vic.command(channel, "match join");
    await una.command(channel, "match start");
    await una.command(channel, "send", { to: "blue", text: "Quince" });
    return channel;
  }
  const running = [];
  for (const guild of guilds) {
    const rated = await duel(guild);
    await club.quiet();
    await club.allReady(rated, [una, vic]);
    await draw(rated, [una, vic]);
    running.push(await duel(guild));
  }
  const [home, quitted, botless] = running;
  const show = room("Quitted");
  await una.command(show, "match watch", { pace: "1h", bots: "scripted" });
  for (const channel of running) expect(await said(vic.command(channel, "leaderboard"))).toContain("Unabelle");
  await club.quiet();
  discord.removeMember(una, quitted);
  discord.removeBot(botless);
  una.dmsOpen = false;

  const { matches, standings } = JSON.parse(await exported(una, home));
  expect([matches.length, standings.map(({ guildId }) => guildId).sort()]).toEqual([
    7,
    running.map(({ guildId }) => guildId),
  ]);
  await erase(una, home);
  await club.quiet();
  await expect.poll(() => holding(una.id, una.dm.id, "Unabelle", "Quince"), { timeout: 20_000 }).toEqual([]);
  for (const channel of [home, quitted]) expect(textOf(club.last(channel))).toContain("A former player has left");

  discord.inviteBot(botless);
  for (const channel of running) {
    expect(await said(vic.command(channel, "leaderboard"))).toMatch(/^(?!.*Unabelle).*Vic/s);
    await club.allReady(channel, [vic]);
    expect(textOf(club.last(channel))).toContain("Turn 2");
    await draw(channel, [vic]);
  }
  expect(textOf(club.last(show))).toContain("cancelled by its host");
});

test("letters are deleted when their time after the match is up, and its orders stay", async () => {
  const people = club.people("Gil", "Hal");
  const channel = await club.match(people);
  for (const to of ["blue", "green"]) await people[0].command(channel, "send", { to, text: "Marmalade" });
  await club.allReady(channel, people);
  await draw(channel, people);
  const { id } = await club.record(channel);
  const history = await store.matches.history(id);
  await club.pass(LETTER_LIFE - HOUR);
  expect(await holding("Marmalade")).toHaveLength(3);
  await club.pass(HOUR);
  expect(await holding("Marmalade")).toEqual([]);
  expect(await said(people[1].command(channel, "inbox"))).toContain("no letters");
  expect(await store.matches.history(id)).toEqual(history);
});

test("an export too large for Discord is compressed, and a file that is still too large is owned up to", async () => {
  const data = { letters: "a".repeat(FILES_LIMIT) };
  const packed = await exportFile(data);
  expect(gunzipSync(packed.data).toString() === JSON.stringify(data, null, 2)).toBe(true);
  const huge = { name: "huge.html", contentType: "text/html", data: Buffer.alloc(FILES_LIMIT) };
  const print = printerFor({ draw: async () => Buffer.from("png") }, club.plan.log);
  const { body, files } = await print({ content: "Here", picture: { name: "map.png" }, files: [packed, huge] });
  expect(files.map(({ contentType }) => contentType)).toEqual(["image/png", "application/gzip"]);
  expect(body.attachments).toMatchObject([{ id: "0" }, { id: "1", filename: "fogbound-data.json.gz" }]);
  expect(body.content).toBe("Here\nI could not attach `huge.html`: a message holds 10 MiB of files.");
});
