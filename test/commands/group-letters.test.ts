import { afterAll, describe, expect, test } from "vitest";
import { LETTER_LENGTH } from "../../src/match/limits.ts";
import { ERASED } from "../../src/match/privacy/redaction.ts";
import { verify } from "../../src/replay/verify.ts";
import { MINUTE } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { answerTo, said, setScene, voteToDraw } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

let written = 0;

/** The first named is red, and writes unless another is given. */
async function table(names, options) {
  const people = club.people(...names);
  const channel = await club.match(people, options);
  const letterTo = (person, text) => club.posts(person.dm).find((message) => textOf(message).includes(`> ${text}`));
  async function readersOf(text) {
    await club.quiet();
    return names.filter((_, at) => letterTo(people[at], text));
  }
  async function send(to, from = people[0], place = channel) {
    await club.pass(MINUTE);
    const text = `Letter ${++written}!`;
    const { message } = await from.command(place, "send", { to, text });
    return { text, message, answer: textOf(message), readers: await readersOf(text) };
  }
  async function leave(person) {
    await person.press((await person.command(channel, "match leave")).message, "Leave the match");
    await club.quiet();
  }
  const inbox = (person) => said(person.command(channel, "inbox"));
  return { people, channel, send, letterTo, readersOf, leave, inbox };
}

const FOUR = ["Ann", "Ben", "Cy Twombly", "Dev"];
const pick = (person, message, pattern) =>
  person.press(
    message,
    labelsOf(message).find((label) => pattern.test(label)),
  );
async function replyToAll(person, message, text) {
  const { modal } = await pick(person, message, /^Reply to all/);
  return (await person.submit(modal, { text })).message;
}

describe("a list of readers", async () => {
  const { people, channel, send } = await table(FOUR);
  const [ann, ben, cy] = people;
  const { name } = await club.record(channel);

  test.each([
    "blue, green",
    "green,blue",
    "blue and green",
    "Blue & @Cy Twombly",
    "blue green",
    "b g",
    " BLUE;  green, ",
    "ben cy twombly",
    "blue, Ben, and green",
    "red, blue + green",
    `<@${ben.id}><@${cy.id}>`,
    "blue · Ben, green",
    `blue · Ben · ${name}, green`,
    `blue · Ben, green · Cy Twombly · ${name}`,
  ])("%j reaches both", async (to) => {
    const { answer, readers } = await send(to);
    expect(answer).toMatch(/Sent to .*Blue \(Ben\) and .*Green \(Cy Twombly\) in/);
    expect(readers).toEqual(["Ben", "Cy Twombly"]);
  });

  test.each([
    ["blue, purple", /No player is called "purple": choose red, blue, green or yellow/],
    ["purple", /No player is called "purple"/],
    ["blue, grene", /"grene": did you mean green/],
    ["blue · Ben, Zork", /"Zork"/],
    ["blue or green", /"or green"/],
    ["blue -green", /“-green”/],
    ["blue, everyone", /public proclamation/],
    ["team", /has no teams/],
    ["blue, team", /has no teams/],
    ["red, Ann", /You are red yourself/],
    [", and", /No player is called/],
    ["b,".repeat(33), /too long/],
  ])("%j reaches nobody, and is handed back with the cause", async (to, cause) => {
    const { text, answer, readers } = await send(to);
    expect(answer).toMatch(cause);
    expect(answer).toContain(text);
    expect([readers, (await club.record(channel)).seats[0].proclamation]).toEqual([[], undefined]);
  });

  test("suggestions finish the last name and offer one more, by value or by label", async () => {
    const suggest = (to) => ann.suggest(channel, "send", { to }, "to");
    const names = async (to) => (await suggest(to)).map(({ name }) => name);
    const [both, withDev] = ["blue · Ben, green · Cy Twombly", "blue · Ben, yellow · Dev"];
    expect(await names("bl")).toEqual(["blue · Ben", both, withDev]);
    expect(await names("blue · Ben, ")).toEqual(["blue · Ben", both, withDev]);
    expect(await names("blue and tw")).toEqual([both]);
    expect(await names("zork, b")).toEqual([]);
    const [choice] = await suggest("ben, g");
    for (const to of [choice.value, choice.name]) expect((await send(to)).readers).toEqual(["Ben", "Cy Twombly"]);
  });

  test("in a DM with two matches, the whole list waits for the match to be chosen", async () => {
    await club.match([ann, ...club.people("Eve", "Fay")]);
    const { text, message, answer } = await send("blue · Ben, green", ann, ann.dm);
    expect(answer).toMatch(/Which match.*\n.*Ben.* and .*Cy Twombly/);
    expect(await said(ann.press(message, name))).toMatch(/Sent to .*Ben.* and .*Cy Twombly/);
    await club.quiet();
    expect(textOf(club.last(cy.dm))).toContain(text);
  });
});

test("nicknames may hold commas, “and” or “team”, and what could be cut in two ways is asked about", async () => {
  const names = ["Ann", "Salt, and Pepper", "Team", "Ben", "Cy", "Ben and Cy"];
  const { people, send, readersOf } = await table(names, { teams: "3v3" });
  expect((await send("salt, and pepper and cy")).readers).toEqual(["Salt, and Pepper", "Cy"]);
  for (const [to, choice, readers] of [
    ["Ben and Cy", /Yellow.*Purple/, ["Ben", "Cy"]],
    ["Ben and Cy", /Orange/, ["Ben and Cy"]],
    ["team", /Green.*Purple/, ["Team", "Cy"]],
    ["blue, team", /Blue.*Green \(Team\)$/, ["Salt, and Pepper", "Team"]],
  ]) {
    const asked = await send(to);
    expect([asked.readers, labelsOf(asked.message).length]).toEqual([[], 3]);
    await pick(people[0], asked.message, choice);
    expect(await readersOf(asked.text)).toEqual(readers);
  }
});

test("a team is named by “team”, its name, a suggestion or a button, and leaves out a seat that nobody holds", async () => {
  const { people, channel, send, leave, readersOf } = await table([...FOUR, "Eve", "Fay"], { teams: "3v3" });
  const [ann, , cy, , eve] = people;
  const [suggested] = await ann.suggest(channel, "send", { to: "" }, "to");
  for (const to of ["team", "My team", "teammates", "Lions", "the lions", suggested.value, suggested.name])
    expect((await send(to)).readers, to).toEqual(["Cy Twombly", "Eve"]);
  expect((await send("eagles")).readers).toEqual(["Ben", "Dev", "Fay"]);
  expect((await send("team and blue")).readers).toEqual(["Ben", "Cy Twombly", "Eve"]);
  expect(await send("blue team")).toMatchObject({ readers: [], answer: expect.stringContaining("whose team") });
  const { message: menu } = await ann.press((await ann.command(channel, "orders")).message, "Write");
  await ann.submit((await pick(ann, menu, /Team/)).modal, { text: "By taps" });
  expect(await readersOf("By taps")).toEqual(["Cy Twombly", "Eve"]);
  await leave(eve);
  expect((await send("team")).readers).toEqual(["Cy Twombly"]);
  expect(await send("green, purple")).toMatchObject({ readers: [], answer: expect.stringContaining("Nobody holds") });
  await leave(cy);
  expect((await send("team")).answer).toContain("Nobody else on your team");
});

test("a letter to a team that has no reader left does not go unasked to a rival who is called so", async () => {
  const { people, send, leave } = await table(["Ann", "Team", "Cy", "Lions"], { teams: "2v2" });
  await leave(people[2]);
  for (const to of ["team", "lions"])
    expect(await send(to)).toMatchObject({ readers: [], answer: expect.stringContaining("do you mean") });
});

test("each reader sees the others, and only Reply to all answers them too, even after a restart", async () => {
  const { people, channel, send, letterTo, readersOf, inbox } = await table(FOUR);
  const [ann, ben, cy] = people;
  const { text } = await send("blue, green");
  const letter = letterTo(ben, text);
  expect(textOf(letter)).toMatch(/from .*Ann\) to you and .*Cy Twombly/);
  expect(labelsOf(letter)).toEqual(["Reply", "Reply to all", "Mute"]);
  expect(await inbox(cy)).toMatch(/From .*Ann\) to you and .*Ben/);
  expect((await inbox(ann)).match(/To .*/g)).toEqual([expect.stringMatching(/Ben.* and .*Cy Twombly/)]);
  await club.restart();
  await answerTo(club, ben, () => ben.say(ben.dm, "Plainly", { replyTo: letter }));
  await ben.submit((await ben.press(letter, "Reply")).modal, { text: "By Reply" });
  await replyToAll(ben, letter, "To both");
  expect(await readersOf("By Reply")).toEqual(["Ann"]);
  expect(letterTo(cy, "Plainly")).toBeUndefined();
  expect(labelsOf(letterTo(ann, "Plainly"))).toEqual(["Reply", "Mute"]);
  expect(await readersOf("To both")).toEqual(["Ann", "Cy Twombly"]);
  await club.allReady(channel, people);
  expect(textOf(club.last(cy.dm))).toMatch(/Turn 2[\s\S]*Ann\) to you and .*Ben[\s\S]*Ben\) to you and .*Ann/);
  expect(labelsOf(club.last(cy.dm)).filter((label) => /all/.test(label))).toEqual(["Reply to all: red, blue"]);
});

test("a delayed letter reaches each reader with the next turn, and closed DMs hold up no other", async () => {
  const { people, channel, send, inbox, readersOf } = await table(FOUR, { press: "turn" });
  const [, ben, cy] = people;
  ben.dmsOpen = false;
  const { text, readers } = await send("blue, green");
  expect([readers, (await inbox(ben)).includes(text), (await inbox(cy)).includes(text)]).toEqual([[], false, false]);
  await club.allReady(channel, people);
  expect(await readersOf(text)).toEqual(["Cy Twombly"]);
  const { message } = await ben.command(channel, "inbox");
  expect(textOf(await replyToAll(ben, message, "Late"))).toMatch(/Sent to .*Ann.* and .*Cy.*with the next turn/);
});

test("a mute spares one reader, and neither the writer nor the others can tell", async () => {
  const { people, channel, send, letterTo, inbox } = await table(FOUR);
  const [, ben, cy] = people;
  const before = await send("blue, green");
  await ben.command(channel, "mute", { player: "red" });
  const after = await send("blue, green");
  const shown = ({ text, answer }) => [answer, textOf(letterTo(cy, text))].map((it) => it.replace(text, ""));
  expect(shown(after)).toEqual(shown(before));
  expect(after.readers).toEqual(["Cy Twombly"]);
  expect(await inbox(ben)).not.toContain(after.text);
});

test("once a seat has changed hands, Reply to all asks, and its substitute can neither read nor answer", async () => {
  const { people, channel, send, letterTo, readersOf, leave, inbox } = await table(FOUR);
  const [ann, ben, cy] = people;
  const [sub] = club.people("Sub");
  const [suggested] = await ann.suggest(channel, "send", { to: "blue, g" }, "to");
  const { text } = await send("blue, green");
  await leave(cy);
  expect(labelsOf(await replyToAll(ben, letterTo(ben, text), "Vacant"))).toEqual([
    expect.stringMatching(/Ann/),
    "Cancel",
  ]);
  await sub.command(channel, "match join");
  for (const [words, choice, reachesSub] of [
    ["To the rest", /Ann\)$/, false],
    ["To the new one", /Sub/, true],
  ]) {
    const question = await replyToAll(ben, letterTo(ben, text), words);
    expect(textOf(question)).toMatch(/Cy Twombly, who has left\) is no longer playing/);
    expect(await readersOf(words)).toEqual([]);
    await pick(ben, question, choice);
    expect([await readersOf(words), Boolean(letterTo(sub, words))]).toEqual([["Ann"], reachesSub]);
  }
  expect(await send(suggested.value)).toMatchObject({ readers: [], answer: expect.stringContaining("changed hands") });
  expect(await inbox(sub)).not.toContain(text);
  expect(await inbox(ben)).toMatch(/to you and .*Cy Twombly, who has left/);
  expect(await said(cy.press(letterTo(cy, text), "Reply to all"))).toMatch(/⚠️/);
});

test("once a reader has fallen, Reply to all asks before it goes to the rest, and the fallen can't answer", async () => {
  const { people, channel, send, letterTo, readersOf } = await table(FOUR);
  const [, ben, cy] = people;
  const { text } = await send("blue, green, yellow");
  const fell = (...sides) =>
    setScene(club, channel, ({ state: { position } }) => {
      position.owners = position.owners.map((side) => (sides.includes(side) ? 1 : side));
    });
  await fell(2);
  const question = await replyToAll(ben, letterTo(ben, text), "To the living");
  expect(textOf(question)).toMatch(/Green \(Cy Twombly\) is no longer playing/);
  expect(labelsOf(question)).toEqual([expect.stringMatching(/Ann\) and .*Dev\)$/), "Cancel"]);
  expect(await readersOf("To the living")).toEqual([]);
  await pick(ben, question, /Ann/);
  expect(await readersOf("To the living")).toEqual(["Ann", "Dev"]);
  expect(await said(cy.press(letterTo(cy, text), "Reply to all"))).toContain("You are out");
  await fell(0, 3);
  const refusal = textOf(await replyToAll(ben, letterTo(ben, text), "To nobody"));
  expect(refusal).toMatch(/are no longer playing.*Nobody was sent anything.*To nobody/s);
});

test("an export lists the other readers, and a deletion erases every copy and the name among the readers", async () => {
  const { people, send, inbox } = await table(FOUR);
  const [ann, ben, cy] = people;
  const { text } = await send("blue, green");
  await send("red, green", ben);
  const { matches } = await club.bot.service.privacy.exportOf(cy.id);
  expect(matches[0].letters[0]).toMatchObject({ from: "red", to: "green", alsoTo: ["blue"], text });
  await ann.press((await ann.command(ann.dm, "privacy", { action: "delete" })).message, "Delete for good");
  for (const person of [ben, cy]) {
    expect(await inbox(person)).toContain(ERASED);
    expect(await inbox(person)).not.toMatch(new RegExp(`Ann|${text}`));
  }
});

test("of the computers that get a question to several, one answers, and at once", async () => {
  const { people, channel } = await table(["Ann"], { bots: "easy" });
  const [ann] = people;
  const count = club.posts(ann.dm).length;
  await ann.command(channel, "send", { to: "blue, green, yellow", text: "Who is winning?" });
  await club.quiet();
  expect(club.posts(ann.dm).slice(count).map(textOf)).toEqual([expect.stringContaining("all sides are level")]);
});

test("an opened letter is in the replay once, with its readers, and false readers do not verify", async () => {
  const { people, channel, send } = await table(FOUR, { "open-letters": true });
  const { text } = await send("yellow, blue");
  await voteToDraw(club, channel, people);
  const { value: replay } = await club.bot.service.read.replay((await club.record(channel)).id);
  expect(replay.letters).toEqual([{ from: "red", to: "blue", alsoTo: ["yellow"], turn: 1, text }]);
  expect(verify(replay).ok).toBe(true);
  for (const alsoTo of [["purple"], ["blue"], ["red"]])
    expect(verify({ ...replay, letters: [{ ...replay.letters[0], alsoTo }] }).reason).toContain('"alsoTo"');
});

test("eight of the longest names and letters fit every message, question and suggestion", async () => {
  const names = [..."01234567"].map((digit) => `${digit}${"*_".repeat(15)}${digit}`);
  const { people, channel, send } = await table(names.with(7, "Blue"), { players: 8 });
  const colours = (await club.record(channel)).seats.map(({ id }) => id);
  const asked = await send(colours.join(", "));
  expect(textOf((await people[0].press(asked.message, labelsOf(asked.message)[0])).message)).toContain("Sent to");
  for (const [at, person] of people.entries()) {
    const to = people.flatMap(({ id }, other) => (other === (at % 7) + 1 ? [] : `<@${id}>`)).join(" ");
    expect(await said(person.command(channel, "send", { to, text: "*".repeat(LETTER_LENGTH) }))).toContain("Sent to");
  }
  expect(
    await people[0].suggest(people[0].dm, "send", { to: "green yellow purple orange cyan white " }, "to"),
  ).toHaveLength(2);
  await club.allReady(channel, people);
  for (const message of [club.last(people[0].dm), (await people[0].command(channel, "inbox")).message])
    expect(labelsOf(message).filter((label) => label.startsWith("Reply"))).toHaveLength(9);
  expect(club.discord.violations).toEqual([]);
});
