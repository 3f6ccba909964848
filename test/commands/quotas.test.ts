import { EventEmitter, once } from "node:events";
import { afterAll, expect, test, vi } from "vitest";
import { MINUTE } from "../../src/time/units.ts";
import { AMPLE_QUOTAS, openClub, textOf } from "../support/club.ts";
import { pool } from "../support/pool.ts";
import { joinAgent, jsonClient, serveApi } from "../support/program.ts";
import { said } from "./scene.ts";

const club = await openClub({ pictures: true });
const { discord } = club;
afterAll(() => club.close());

async function allow({ person, server, bot }) {
  club.plan.quotas = {
    person: { ...AMPLE_QUOTAS.person, ...person },
    server: { ...AMPLE_QUOTAS.server, ...server },
    bot: { ...AMPLE_QUOTAS.bot, ...bot },
  };
  await club.restart();
}

const room = (guild) => discord.addChannel("room", { guild });
const watch = (host, place) => said(host.command(place, "match watch", { pace: "1h", bots: "scripted" }));
const open = (host, place) => said(host.command(place, "match new", { bots: "scripted" }));
const [STARTED, HOSTING] = ["every 1 hour", "You are hosting"];

test("exhibitions are limited for a person, a server and the bot, through a restart, and an ending frees a place", async () => {
  const limits = { person: { exhibitions: 2 }, server: { exhibitions: 3 }, bot: { exhibitions: 4 } };
  await allow(limits);
  const [ann, ben, cleo] = club.people("Ann", "Ben", "Cleo");
  const rooms = Array.from({ length: 6 }, () => room("shows"));
  const rush = await Promise.all(rooms.map((place) => watch(ann, place)));
  expect(rush.filter((it) => it.includes(STARTED))).toHaveLength(2);
  expect(rush.filter((it) => it.includes("You have 2 exhibitions running"))).toHaveLength(4);

  await club.restart();
  expect(await watch(ann, room("other shows"))).toContain("You have 2 exhibitions running");
  expect(await watch(ben, room("shows"))).toContain(STARTED);
  expect(await watch(ben, room("shows"))).toContain("allows a server 3 exhibitions");
  expect(await watch(ben, room("other shows"))).toContain(STARTED);
  expect(await watch(cleo, room("other shows"))).toContain("all the exhibitions that I can");
  expect(await open(ann, room("shows"))).toContain(HOSTING);

  await ann.command(rooms[rush.findIndex((it) => it.includes(STARTED))], "match cancel");
  expect(await watch(ann, room("shows"))).toContain(STARTED);
  const { message } = await ann.command(ann.dm, "privacy", { action: "delete" });
  await ann.press(message, "Delete for good");
  expect((await club.bot.store.tallies.load(rooms[0].guildId, ann.id)).exhibitions).toEqual({
    person: 0,
    server: 1,
    bot: 2,
  });
  await allow({ bot: { exhibitions: 0 } });
  expect(await watch(cleo, room("shows"))).toContain("turned exhibitions off");
});

test("a server's matches and the bot's are limited, whatever a moderator sets", async () => {
  const { matches } = await club.bot.store.tallies.load("any", "one");
  await allow({ server: { matches: 2 }, bot: { matches: matches.bot + 3 } });
  const [ann, mod] = [discord.addPerson("Ann"), discord.addPerson("Mod", { manageServer: true })];
  const hall = room("busy");
  expect(await said(mod.command(hall, "server limit", { matches: 50 }))).toContain("At most 2 matches");
  for (const place of [hall, room("busy")]) expect(await open(ann, place)).toContain(HOSTING);
  expect(await open(ann, room("busy"))).toContain("allows a server 2 matches");
  expect(await open(ann, room("calm"))).toContain(HOSTING);
  expect(await open(ann, room("calm"))).toContain("all the matches that I can");
  await ann.command(hall, "match cancel");
  expect(await open(ann, room("calm"))).toContain(HOSTING);
});

test("opening and cancelling in a loop stops at the day's limit, and joining stays open", async () => {
  await allow({ person: { openingsADay: 3 } });
  const [ann, ben] = club.people("Ann", "Ben");
  const place = room("loop");
  for (let opened = 0; opened < 3; opened++) {
    expect(await open(ann, place)).toContain(HOSTING);
    if (opened === 0) expect(await open(ann, place)).toContain("already has a match");
    await ann.command(place, "match cancel");
  }
  expect(await open(ann, place)).toMatch(/opened 3 matches within a day.*within 24 hours/);
  await open(ben, place);
  await ann.command(place, "match join");
  expect((await club.record(place)).seats[1].person.id).toBe(ann.id);
});

test("matches that a person started and left to the computers still count as theirs", async () => {
  const [ann] = club.people("Ann");
  const thinking = new EventEmitter();
  const freed = once(thinking, "free");
  club.plan.pool = { think: (...asked) => freed.then(() => pool.think(...asked)) };
  club.plan.pictures = false;
  await allow({ person: { matches: 2 } });
  for (const place of [room("left"), room("left")]) {
    await open(ann, place);
    await ann.command(place, "match start");
    await club.bot.service.apply((await club.record(place)).id, { type: "leave", by: ann.id });
  }
  expect(await open(ann, room("left"))).toContain("You are in 0, and 2 that you left to the computers");
  thinking.emit("free");
  await vi.waitUntil(async () => (await club.bot.store.tallies.desertedBy(ann.id)).length === 0, 60_000);
  expect(await open(ann, room("left"))).toContain(HOSTING);
  Object.assign(club.plan, { pool, pictures: true });
});

test("past their pictures for the minute a person gets words, and can play on, while others get pictures", async () => {
  await allow({ person: { costlyAMinute: 2 } });
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  const map = async (person) => (await person.command(channel, "map")).message;
  for (let drawn = 0; drawn < 2; drawn++) expect((await map(ann)).attachments).toHaveLength(1);
  const bare = await map(ann);
  expect(bare.attachments).toEqual([]);
  expect(textOf(bare)).toMatch(/No picture, since you have asked for many.*Try again in \d+ s/);
  expect((await map(ben)).attachments).toHaveLength(1);

  const { message: sheet } = await ann.command(channel, "orders");
  const suggest = async () => {
    club.skip(5000);
    return textOf((await ann.press(sheet, "Suggest")).message);
  };
  for (let asked = 0; asked < 2; asked++) expect(await suggest()).not.toContain("many suggestions");
  expect(await suggest()).toContain("many suggestions");
  await ann.command(channel, "ready");
  expect((await club.record(channel)).seats[0].ready).toBe(true);
  await club.pass(MINUTE);
  expect((await map(ann)).attachments).toHaveLength(1);
});

test("bad tokens are slowed past their limit, and a good one never is", async () => {
  await allow({ bot: { badTokensAMinute: 2 } });
  const port = await serveApi(club);
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.lobby([ann]);
  const token = await joinAgent(ben, channel);
  await ann.command(channel, "match start");
  const status = async (given) => (await jsonClient(port.url, given)("GET", "/v1/view")).status;
  expect([await status("a"), await status("b"), await status("c"), await status(token)]).toEqual([401, 401, 429, 200]);
  club.skip(MINUTE);
  expect(await status("d")).toBe(401);
  await port.close();
});
