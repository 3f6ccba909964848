import { afterAll, expect, test } from "vitest";
import { openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

const moderator = (name) => club.discord.addPerson(name, { manageServer: true });
const phaseIn = async (channel) => (await club.record(channel)).phase;
const vote = async (person, channel, label) => person.press((await person.command(channel, "vote")).message, label);

test("/match cancel asks a lone player once more", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann]);
  const { message } = await ann.command(channel, "match cancel");
  expect([textOf(message), await phaseIn(channel)]).toEqual([expect.stringContaining("passes at once"), "playing"]);
  await ann.press(message, "Yes, end it");
  expect(await phaseIn(channel)).toBe("cancelled");
});

test("leaving does what its prompt said, whatever the other has voted for", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  await ben.command(channel, "match cancel");
  const { message } = await ann.command(channel, "match leave");
  expect(textOf(message)).toContain("A caretaker will play your seat");
  await ann.press(message, "Leave the match");
  await club.quiet();
  expect(textOf(club.last(channel))).toContain("A caretaker plays 🔺 Red");
  expect([textOf(club.last(ben.dm)), await phaseIn(channel)]).toEqual([expect.stringContaining("lapsed"), "playing"]);
});

test("leaving asks again if its result has changed since the prompt", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  const [anns, bens] = await Promise.all([ann, ben].map((person) => person.command(channel, "match leave")));
  await ben.press(bens.message, "Leave the match");
  expect(await said(ann.press(anns.message, "Leave the match"))).toMatch(/Things have changed.*play it out at once/);
  expect((await club.snapshot(channel, ann)).seat).toBe("red");
});

test("/mod replace says when it takes out the last person, even if they became that since", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const mod = moderator("Mod");
  const channel = await club.match([ann, ben]);
  const early = (await mod.command(channel, "mod replace", { player: "Ann" })).message;
  expect(textOf(early)).not.toContain("No other person");
  await ben.press((await ben.command(channel, "match leave")).message, "Leave the match");
  const { message } = await mod.press(early, "Yes, do it");
  for (const text of [textOf(message), await said(mod.command(channel, "mod replace", { player: "Ann" }))])
    expect(text).toContain("the computers will play the match out at once");
  expect(await said(mod.press(message, "Yes, do it"))).toContain("so the computers play it out");
});

test("between two people, a playing moderator cannot propose a replacement", async () => {
  const [mod, [ben]] = [moderator("Mod"), club.people("Ben")];
  const channel = await club.match([mod, ben]);
  const posts = club.posts(channel).length;
  expect(await said(mod.command(channel, "mod replace", { player: "Ben" }))).toContain("too few players are left");
  const { id, guildId } = await club.record(channel);
  expect((await club.bot.service.moderate(id, { by: mod.id, guildId, motion: "replace:blue" })).ok).toBe(false);
  await club.quiet();
  expect(club.posts(channel)).toHaveLength(posts);
});

test("a second proposal to pause in one turn is announced, and a repeat of an open one is not", async () => {
  const [mod, [ben]] = [moderator("Mod"), club.people("Ben")];
  const channel = await club.match([mod, ben]);
  await mod.command(channel, "mod pause");
  expect(await said(mod.command(channel, "mod pause"))).toContain("already open to its players' vote");
  await vote(ben, channel, "Pause");
  for (const person of [mod, ben]) await vote(person, channel, "Resume");
  await mod.command(channel, "mod pause");
  await club.quiet();
  expect(club.posts(ben.dm).filter((message) => textOf(message).includes("proposes to pause"))).toHaveLength(2);
});
