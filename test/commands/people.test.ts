import { afterAll, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

const moderator = (name) => club.discord.addPerson(name, { manageServer: true });
const latest = async (place) => {
  await club.quiet();
  return textOf(club.last(place));
};
const panel = async (person, channel) => (await person.command(channel, "vote")).message;
const confirm = async (person, asking, label = "Yes, do it") => person.press((await asking).message, label);

test("a vote is private until it passes, can be withdrawn, and a stale button changes nothing", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  const { deadline } = await club.record(channel);
  const posts = club.posts(channel).length;
  const first = await panel(ann, channel);
  expect(labelsOf(first)).toEqual(["Extend", "Pause", "Draw", "Cancel match"]);
  const bens = textOf(await panel(ben, channel));
  const voted = (await ann.press(first, "Pause")).message;
  expect(textOf(voted)).toContain("You voted to pause the match");
  expect(textOf(await panel(ben, channel))).toBe(bens);
  expect(await said(ann.press(voted, "Withdraw: Pause"))).toContain("You withdrew");
  expect(await said(ann.press(voted, "Withdraw: Pause"))).toContain("nothing was changed");
  await ann.press(first, "Extend");
  await club.quiet();
  expect(club.posts(channel)).toHaveLength(posts);

  const carried = await said(ben.press(await panel(ben, channel), "Extend"));
  expect(carried).toMatch(/Your vote carried it.*4 of 5 extensions/s);
  expect(await latest(channel)).toContain("was given more time by its players' vote");
  expect(await said(ann.press(first, "Extend"))).toContain("already been extended");
  expect((await club.record(channel)).deadline).toBe(deadline + DAY);

  await club.allReady(channel, [ann, ben]);
  expect(await said(ann.press(first, "Draw"))).toContain("was for turn 1, so nothing was changed");
  expect((await club.snapshot(channel, ann)).votes).toEqual([]);
  for (const person of [ann, ben]) await person.press(await panel(person, channel), "Draw");
  await club.quiet();
  const result = textOf(club.posts(channel).at(-2));
  expect(result).toMatch(/It is a draw.*Drawn by agreement/s);
  expect(result).not.toContain("No battles");
  expect(await latest(ann.dm)).toContain("It is a draw");
});

test("a stage's vote and a motion's are different buttons, and a lone player is asked before a draw", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], { game: "conquest", bots: undefined, turn: "1h" });
  await ann.press(await panel(ann, channel), "Pause");
  const card = (await ann.command(channel, "map")).message;
  expect(textOf(card)).toMatch(/It is paused.*The clock is stopped/s);
  expect(await said(ann.press(card, "🛡️ Hold"))).toContain("ends after the match resumes");
  const asked = (await ann.press(await panel(ann, channel), "Draw")).message;
  expect((await club.record(channel)).phase).toBe("playing");
  await ann.press(asked, "Yes, end it");
  await club.quiet();
  const result = club.posts(channel).at(-2);
  expect(textOf(result)).toMatch(/It is a draw.*in stage 1: the players agreed to stop/s);
  expect(result.attachments).toHaveLength(1);
  expect(await latest(ann.dm)).toContain("It is a draw");
});

test("a moderator's acts are announced, and nobody else's count", async () => {
  const [ann, ben, sub] = club.people("Ann", "Ben", "Sub");
  const mod = moderator("Mod");
  const channel = await club.match([ann, ben]);
  for (const act of ["pause", "resume", "extend", "resolve", "cancel"])
    expect(await said(ann.command(channel, `mod ${act}`))).toContain("Manage Server");
  expect(await said(ann.command(channel, "mod replace", { player: "Ben" }))).toContain("Manage Server");

  await mod.command(channel, "mod pause");
  expect(await latest(ann.dm)).toContain(`was paused by moderator <@${mod.id}>`);
  await club.pass(2 * DAY);
  for (const command of ["match status", "match list", "map", "help"])
    expect(await said(ann.command(channel, command))).toContain("paused");
  await mod.command(channel, "mod resume");
  await mod.command(channel, "mod extend");
  const record = await club.record(channel);
  expect(record.turn).toBe(1);
  expect(Math.round((record.deadline - club.now()) / HOUR)).toBe(48);

  const resolving = (await mod.command(channel, "mod resolve")).message;
  await mod.press(resolving, "Yes, do it");
  expect(await latest(ann.dm)).toContain("Turn 2");
  expect(await latest(ann.dm)).not.toContain("missed");
  expect(await said(mod.press(resolving, "Yes, do it"))).toContain("nothing was changed");

  expect(await said(mod.command(channel, "mod replace", { player: "green" }))).toContain("does not name one person");
  const [choice] = await mod.suggest(channel, "mod replace", { player: "be" }, "player");
  const replacing = (await mod.command(channel, "mod replace", { player: choice.value })).message;
  await mod.press(replacing, "Yes, do it");
  expect(await latest(channel)).toContain("Ben was taken out");
  expect(await latest(ben.dm)).toContain("You were taken out");
  expect(labelsOf(club.last(ben.dm))).toEqual([]);
  expect(await said(ben.command(channel, "match join"))).toContain("can't take a seat");
  expect(await said(sub.command(channel, "match join"))).toContain("Blue");
  expect(await said(mod.press(replacing, "Yes, do it"))).toContain("no longer hold that seat");

  await confirm(mod, mod.command(channel, "mod cancel"));
  expect(await latest(sub.dm)).toContain(`was cancelled by moderator <@${mod.id}>`);
});

test("a moderator who plays can only propose, and the proposal's button is a vote", async () => {
  const [ben] = club.people("Ben");
  const mod = moderator("Mod");
  const channel = await club.match([mod, ben]);
  expect(await said(confirm(mod, mod.command(channel, "mod resolve")))).toContain("put it to its players' vote");
  expect(await latest(channel)).toContain("proposes to end this turn now");
  expect(await said(ben.command(channel, "match list"))).toContain("a proposal is in");
  expect((await club.record(channel)).turn).toBe(1);
  await ben.press(club.last(channel), "Vote for it");
  expect(await latest(channel)).toContain("Turn 2");
});

test("a missed turn is told, a caretaker follows, and a leaver's seat goes to one newcomer", async () => {
  const [ann, ben, cat, sub, late] = club.people("Ann", "Ben", "Cat", "Sub", "Late");
  const channel = await club.match([ann, ben, cat]);
  expect(await said(sub.command(channel, "match join"))).toContain("no seat is on offer");
  for (const told of ["You missed the last turn", "You missed 2 turns in a row, so a caretaker plays"]) {
    await club.allReady(channel, [ann, cat]);
    await club.pass(DAY);
    expect(await latest(ben.dm)).toContain(told);
  }
  expect(await latest(channel)).toMatch(/A caretaker plays for .*Ben/);
  expect(await said(ben.command(ben.dm, "match list"))).toContain("a caretaker plays, **waiting for you**");
  await ben.command(channel, "ready");
  expect(await said(ben.command(channel, "match status"))).not.toContain("caretaker plays for");

  await ann.command(channel, "send", { to: "green", text: "For Cat alone" });
  await confirm(cat, cat.command(channel, "match leave"), "Leave the match");
  await club.quiet();
  const offer = club.last(channel);
  const [take] = labelsOf(offer);
  await club.allReady(channel, [ann]);
  expect(await latest(channel)).toMatch(/Green \(caretaker\).*A substitute can take/s);
  expect(labelsOf(club.last(channel))).toEqual(["My turn", take]);
  expect(await said(ann.press(offer, take))).toContain("already have a seat");
  expect(await said(sub.press(offer, take))).toContain("I will DM you");
  expect(await said(late.press(offer, take))).toContain("no longer on offer");
  expect(await latest(sub.dm)).toMatch(/you are .*Green/);
  expect(await said(sub.command(channel, "inbox"))).toContain("no letters");
});

test("one holiday can cover every match, and a match with nobody left sleeps until they are back", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const shared = await club.match([ann, ben]);
  const solo = await club.match([ann]);
  expect(await said(ann.command(shared, "away", { back: true }))).toContain("nothing was changed");
  const gone = (await confirm(ann, ann.command(shared, "away"), "Away from all my matches")).message;
  expect(await latest(solo)).toContain("it sleeps");
  await club.allReady(shared, [ben]);
  await club.pass(13 * HOUR);
  expect(await latest(ann.dm)).toContain("A caretaker plays for you, as you asked");
  expect(await said(ann.command(ann.dm, "match list"))).toMatch(/turn 2, due.*caretaker.*turn 1, 💤 asleep/s);
  await ann.press(gone, "Back in all my matches");
  expect(await latest(solo)).toContain("is awake again");
  expect((await said(ann.command(ann.dm, "match list"))).match(/waiting for you/g)).toHaveLength(2);
});

test("a letter's Mute button stops its sender, who is not told", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  const write = (text) => said(ben.command(channel, "send", { to: "red", text }));
  const before = await write("Pest");
  await club.quiet();
  await ann.press(club.last(ann.dm), "Mute");
  const heard = club.posts(ann.dm).length;
  expect(await write("Pest")).toBe(before);
  await club.quiet();
  expect(club.posts(ann.dm)).toHaveLength(heard);
  expect(await said(ann.command(channel, "mute", { player: "red" }))).toContain("yourself");
  await ann.command(channel, "mute", { player: "@ben", undo: true });
  await write("Sorry");
  expect(await latest(ann.dm)).toContain("Sorry");
});
