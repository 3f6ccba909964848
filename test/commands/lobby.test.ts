import { PermissionFlagsBits as Can } from "discord.js";
import { afterAll, expect, test } from "vitest";
import { termsFrom } from "../../src/discord/interactions/hosting/term-options.ts";
import { GAMES } from "../../src/games/registry.ts";
import { DAY, HOUR, MINUTE } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

const seated = async (channel) => (await club.record(channel)).seats.flatMap(({ person }) => person?.name ?? []);

test("one card follows who joins and leaves, and a full lobby waits for its host", async () => {
  const [ann, ben, cat, dan, eve] = club.people("Ann", "Ben", "Cat", "Dan", "Eve");
  const channel = await club.lobby([ann]);
  const card = club.last(channel);
  expect(await said(ben.press(card, "Join"))).toMatch(/You are .*blue/i);
  expect(await said(ben.press(card, "Join"))).toContain("already have a seat");
  for (const person of [cat, dan, ...club.people("Fay", "Gus", "Hal", "Ivy")]) await person.press(card, "Join");
  expect(await said(eve.press(card, "Join"))).toContain("is full");
  expect(await said(eve.press(card, "Leave"))).toContain("not playing");
  expect(await said(ben.press(card, "Start"))).toContain("Only the host");
  expect(await said(ben.command(channel, "ready"))).toContain("has not started");
  expect(await said(ben.press(card, "Leave"))).toContain("You have left");
  await eve.press(card, "Join");
  await club.quiet();
  expect(club.posts(channel)).toHaveLength(1);
  expect(textOf(club.last(channel))).toMatch(/Ann · host\n.*Ivy\n.*Cat\n.*Dan\n.*Fay\n.*Gus\n.*Hal\n.*Eve/);
  expect((await club.record(channel)).phase).toBe("lobby");
});

test("hosting passes on, and the last to leave is told that the lobby is closed", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.lobby([ann, ben]);
  await ann.command(channel, "match leave");
  await club.quiet();
  expect(textOf(club.last(channel))).toContain("Ben · host");
  expect(await said(ben.command(channel, "match leave"))).toContain("cancelled");
  await club.quiet();
  expect(labelsOf(club.last(channel))).toEqual([]);
});

test("only the host removes, only by a whole name or a suggestion, and for good", async () => {
  const [ann, ben, benny] = club.people("Ann", "Ben", "Benny");
  const channel = await club.lobby([ann, ben, benny]);
  const remove = (by, person) => said(by.command(channel, "match remove", { person }));
  expect(await remove(ben, "Ann")).toContain("Only the host");
  expect(await remove(ann, "Ann")).toContain("/match leave");
  expect(await remove(ann, "@ben ")).toContain("Ben is out");
  for (const slip of ["Ben", "?", "🙂"]) expect(await remove(ann, slip)).toContain("Choose from the suggestions");
  expect(await seated(channel)).toEqual(["Ann", "Benny"]);
  expect(await said(ben.command(channel, "match join"))).toContain("You were removed");

  await club.match([ann]);
  const [choice, ...rest] = await ann.suggest(ann.dm, "match remove", { person: "" }, "person");
  expect([choice.name, rest]).toEqual([expect.stringContaining("Benny"), []]);
  expect(await said(ann.command(ann.dm, "match remove", { person: choice.value }))).toContain("Benny is out");
});

test("a channel holds one match at a time, and the host's cancel frees it", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.lobby([ann, ben]);
  const card = structuredClone(club.last(channel));
  const { id, name } = await club.record(channel);
  expect(await said(ben.command(channel, "match new"))).toMatch(/already|one match/);
  expect(await said(ben.command(channel, "match cancel"))).toContain("Only the host");
  expect(await said(ann.command(channel, "match cancel"))).toContain(`**${name}** is cancelled`);
  expect(await said(ben.command(channel, "match new"))).toContain("You are hosting");
  expect(await said(ann.press(card, "Join"))).toContain("was cancelled");
  expect((await club.record(channel)).id).not.toBe(id);
  expect(await seated(channel)).toEqual(["Ben"]);
});

test("once others are playing, the host alone cannot cancel", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  expect(await said(ann.command(channel, "match cancel"))).toContain("goes on");
  expect(await said(ann.command(channel, "match remove", { person: "Nobody" }))).toContain("already started");
  expect(await said(ben.command(channel, "match cancel"))).toContain("is cancelled");
});

test.each([
  ["8h", "turns of 8 hours"],
  ["9.5h", "turns of 9 hours 30 minutes"],
  ["7 Days ", "turns of 7 days"],
  ["12", "Add a unit"],
  ["5s", "10 seconds to 14 days"],
  ["3 weeks", "10 seconds to 14 days"],
  ["soon", "can't read"],
])("a turn typed as %j is answered with %j", async (turn, answer) => {
  const [ann] = club.people("Ann");
  expect(await said(ann.command(club.channel(), "match new", { turn }))).toContain(answer);
});

test("the card states every term before anyone joins, and the first deadline keeps to them", async () => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  const [{ name, value: zone }] = await ann.suggest(channel, "match new", { zone: "tok" }, "zone");
  expect([name, zone]).toEqual([expect.stringContaining("Tokyo time, now "), "Asia/Tokyo"]);
  const typed = { pace: "relaxed", at: "21:00", zone: name, skip: "weekends", quiet: "23-7", caretaker: 3 };
  const echo = /at 9pm Tokyo time \(<t:\d+:t> for you\), never on Saturdays or Sundays and never from 11pm to 7am/;
  expect(await said(ann.command(channel, "match new", { ...typed, bots: "scripted" }))).toMatch(echo);
  await club.quiet();
  const card = textOf(club.last(channel));
  const closes = `lobby closes <t:${Math.floor((await club.record(channel)).deadline / 1000)}:R>`;
  for (const term of [echo, "lasts 3 days", "Miss 3 turns in a row", "will DM you", "deleted 30 days after", closes])
    expect(card).toMatch(term);
  await ann.command(channel, "match start");
  const deadline = new Date((await club.record(channel)).deadline);
  expect(deadline.toISOString()).toContain("T12:00:00.000Z");
  expect([0, 6]).not.toContain(deadline.getUTCDay());
});

test.each([
  [false, "lasts up to 1 day, and ends early once all are ready", 2],
  [true, "lasts 1 day, even if all are ready", 1],
])("with fixed %s the card says that a turn %s", async (fixed, words, turn) => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], { pace: "daily", fixed });
  expect(textOf(club.posts(channel)[0])).toContain(words);
  await club.allReady(channel, [ann]);
  expect((await club.record(channel)).turn).toBe(turn);
});

test.each([
  [{ at: "8", zone: "Paris" }, "8am or 8pm"],
  [{ at: "8pm" }, "By whose clock"],
  [{ skip: "sun" }, "By whose clock"],
  [{ at: "8pm CST" }, "Chicago, Shanghai"],
  [{ at: "8pm EST", zone: "Paris" }, "both Paris time and New York time"],
  [{ at: "8pm UTC", turn: "12h" }, "whole days, not of 12 hours"],
  [{ at: "8pm UTC", pace: "live" }, "whole days, not of 5 minutes"],
  [{ at: "midnight UTC", quiet: "11pm-7am" }, "would fall in the quiet hours"],
  [{ pace: "daily", turn: "2d" }, "one or the other"],
  [{ caretaker: 11 }, "1 to 10 missed turns"],
])("%j opens no lobby, and is answered with %j", async (typed, answer) => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  expect(await said(ann.command(channel, "match new", typed))).toContain(answer);
  expect(await club.bot.service.read.matchIn(channel.id)).toBeFalsy();
});

test("a server's defaults give way to whatever the host types against them", () => {
  const [territory, conquest] = GAMES;
  const defaults = { pace: "relaxed", at: "8pm", zone: "Paris", skip: "sun", quiet: "11pm-7am" };
  const terms = (typed, game = territory, under = defaults) => termsFrom(typed, game, 0, under).value;
  const rest = { zone: "Europe/Paris", skip: [7], quiet: { from: 1380, to: 420 } };
  const timing = (typed, ...more) => [terms(typed, ...more).turnMs, terms(typed, ...more).schedule];
  expect(timing({})).toEqual([3 * DAY, { ...rest, time: 1200 }]);
  expect(timing({ turn: "12h" })).toEqual([12 * HOUR, rest]);
  expect(timing({ at: "none" })).toEqual([3 * DAY, rest]);
  expect(timing({ at: "6am UTC" })).toEqual([3 * DAY, { zone: "UTC", time: 360, skip: [7] }]);
  expect(timing({ pace: "live" })).toEqual([5 * MINUTE, undefined]);
  expect(timing({ pace: "live" }, conquest)).toEqual([30_000, undefined]);
  const at = "<t:1767297600:t>";
  expect(timing({ at }, territory, {})).toEqual([DAY, { zone: "UTC", time: 20 * 60 }]);
  expect(timing({ at, zone: "Seattle" }, territory, {})).toEqual([DAY, { zone: "America/Los_Angeles", time: 720 }]);
  expect(timing({ at }, territory, { zone: "Europe/Berlin" })).toEqual([DAY, { zone: "Europe/Berlin", time: 21 * 60 }]);
  expect(termsFrom({ at, skip: "weekends" }, territory, 0).reason).toContain("By whose clock?");
  expect(timing({ at: "noon UTC" }, conquest, {})).toEqual([DAY, { zone: "UTC", time: 720 }]);
});

test("/reminders shows and changes one thing at a time, and a refusal changes nothing", async () => {
  const [ann] = club.people("Ann");
  const set = (typed) => said(ann.command(ann.dm, "reminders", typed));
  expect(await set()).toMatch(/a quarter of the turn.*no quiet hours/s);
  expect(await set({ lead: "2" })).toContain("Add a unit");
  expect(await set({ lead: "5s" })).toContain("1 minute to 14 days");
  expect(await set({ lead: "2h", quiet: "11pm-7am" })).toContain("By whose clock");
  expect(await set({ zone: "Paris" })).toContain("Add “quiet”");
  expect(await set()).toContain("a quarter of the turn");
  expect(await set({ lead: "2 hours before", quiet: "23-7 Paris" })).toMatch(/2 hours before.*11pm to 7am \(Paris/s);
  expect(await set({ zone: "utc-3" })).toMatch(/2 hours before.*11pm to 7am \(UTC-3/s);
  expect(await set({ quiet: "1am-9am" })).toContain("1am to 9am (UTC-3");
  expect(await set({ lead: "Off" })).toMatch(/are off.*1am to 9am/s);
  expect(await set({ lead: "usual", quiet: "none" })).toMatch(/a quarter of the turn.*no quiet hours/s);
});

test("a lead holds in a person's matches, whether it was set before joining or after the start", async () => {
  const people = club.people("Ann", "Ben", "Cat", "Dan");
  const [ann, ben, cat, dan] = people;
  for (const person of [ann, cat, dan]) await person.command(person.dm, "reminders", { lead: "23h 58m" });
  const channel = await club.match(people);
  await ben.command(channel, "reminders", { lead: "23h 58m" });
  await cat.command(channel, "reminders", { lead: "off" });
  await dan.command(channel, "ready");
  await club.pass(2 * MINUTE);
  const count = ({ dm }) => club.posts(dm).filter(({ content }) => content.includes("/reminders")).length;
  expect(people.map(count)).toEqual([1, 1, 0, 0]);
});

test("the permissions that a match's channel lacks are named", async () => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  club.discord.setBotPermissions(channel, Can.ViewChannel | Can.SendMessages);
  expect(await said(ann.command(channel, "match new"))).toContain("Embed Links and Attach Files");
  expect(await said(ann.command(channel, "match join"))).toContain("no lobby here");
  expect(await said(ann.command(channel, "map"))).toContain("no match");
  expect(await said(ann.command(ann.dm, "map"))).toContain("You are in no match");
});

test("when its last person leaves, a match plays out with one recap, and then takes nothing more", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann]);
  const { message } = await ann.command(channel, "match leave");
  expect(await seated(channel)).toEqual(["Ann"]);
  const before = club.posts(channel).length;
  await ann.press(message, "Leave the match");
  await club.quiet();
  const posts = club.posts(channel).slice(before);
  expect(posts.map(({ content }) => content)).toEqual([
    expect.stringContaining("Ann has left"),
    expect.stringContaining("is over"),
    expect.stringContaining("The finale"),
  ]);
  expect(await said(ann.command(channel, "match join"))).toContain("is over");
  expect(await said(ann.command(channel, "match status"))).toContain("is over");
});

test("/help names only commands that exist, and /rules leads to every topic", async () => {
  const [ann] = club.people("Ann");
  const names = club.plan.registry.commands.map(({ name }) => name);
  const mentioned = [...(await said(ann.command(ann.dm, "help"))).matchAll(/`\/([a-z ]+)`/g)].map(([, name]) => name);
  expect(mentioned).toContain("match new");
  expect(names).toEqual(expect.arrayContaining(mentioned));

  const topics = await ann.suggest(ann.dm, "rules", { topic: "" }, "topic");
  expect(topics.length).toBeGreaterThan(1);
  const { message } = await ann.command(ann.dm, "rules");
  for (const { name, value } of topics) {
    expect(await said(ann.choose(message, "Another topic", [value]))).toContain(name);
    expect(await said(ann.command(ann.dm, "rules", { topic: name }))).toContain(name);
  }
  expect(await said(ann.command(ann.dm, "rules", { topic: "dragons" }))).toContain("Choose from");
});
