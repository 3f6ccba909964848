import { PermissionFlagsBits as Can } from "discord.js";
import { afterAll, expect, test } from "vitest";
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
  for (const person of [cat, dan]) await person.press(card, "Join");
  expect(await said(eve.press(card, "Join"))).toContain("is full");
  expect(await said(eve.press(card, "Leave"))).toContain("not playing");
  expect(await said(ben.press(card, "Start"))).toContain("Only the host");
  expect(await said(ben.command(channel, "ready"))).toContain("has not started");
  expect(await said(ben.press(card, "Leave"))).toContain("You have left");
  await eve.press(card, "Join");
  await club.quiet();
  expect(club.posts(channel)).toHaveLength(1);
  expect(textOf(club.last(channel))).toMatch(/Ann · host\n.*Eve\n.*Cat\n.*Dan/);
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
  expect(await said(ben.command(channel, "match join"))).toContain("removed you");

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

test("a match needs a server's channel, and the permissions that are missing are named", async () => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  club.discord.setBotPermissions(channel, Can.ViewChannel | Can.SendMessages);
  expect(await said(ann.command(channel, "match new"))).toContain("Embed Links and Attach Files");
  expect(await said(ann.command(ann.dm, "match new"))).toContain("in a server");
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
