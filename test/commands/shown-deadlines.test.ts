import { DateTime } from "luxon";
import { afterAll, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time/units.ts";
import { openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

/** The first time in a text. */
const timeIn = (text) => Number(/<t:(\d+):[fR]>/.exec(text)[1]) * SECOND;
const status = (person, channel) => said(person.command(channel, "match status"));
const lastDm = async (person) => {
  await club.quiet();
  return textOf(club.last(person.dm));
};
const inUtc = (time) => DateTime.fromMillis(time, { zone: "UTC" });

/** Sets the clock to the next Monday, at this hour of UTC. */
const passToMonday = (hour) =>
  club.pass(inUtc(club.now()).plus({ weeks: 1 }).startOf("week").set({ hour }).toMillis() - club.now());

async function expectEndAt(channel, time) {
  const { turn } = await club.record(channel);
  await club.pass(time - club.now() - MINUTE);
  expect((await club.record(channel)).turn).toBe(turn);
  await club.pass(MINUTE + 2 * SECOND);
  expect((await club.record(channel)).turn).toBe(turn + 1);
}

/** So that its turns cost the later tests nothing. */
async function end(channel) {
  const { id, guildId } = await club.record(channel);
  await club.bot.service.moderate(id, { by: "0", guildId, motion: "cancel" });
}

test("with one away and the other ready, both are shown the end at half the turn, and by DM", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { turn: "10h" });
  const { turnStartedAt } = await club.record(channel);
  await ben.command(channel, "away");
  expect(await status(ann, channel)).toContain("once all who are here are ready");
  const answer = await said(ann.command(channel, "ready"));
  expect(answer).toContain("someone who is away may still return");
  const shown = [
    answer,
    await said(ann.command(channel, "help")),
    await status(ben, channel),
    await lastDm(ann),
    await lastDm(ben),
  ];
  expect(shown.join()).not.toContain("0 others");
  for (const text of shown) expect(turnStartedAt + 5 * HOUR - timeIn(text)).toBeLessThan(SECOND);
  await expectEndAt(channel, timeIn(answer));
  await end(channel);
});

test("an early end that is put back is told too, and after three the turn runs in full", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { turn: "10h" });
  const { id, deadline } = await club.record(channel);
  await ben.command(channel, "away");
  const before = club.posts(ben.dm).length;
  for (let press = 0; press < 11; press++)
    await club.bot.service.play(id, { type: "ready", by: ann.id, ready: press % 2 === 0, turn: 1 });
  expect(await lastDm(ben)).toContain("even if all are ready");
  expect(await status(ann, channel)).toContain("even if all are ready");
  expect(club.posts(ben.dm).length - before).toBe(6);
  expect(deadline - timeIn(await status(ann, channel))).toBeLessThan(SECOND);
  await expectEndAt(channel, deadline);
  await end(channel);
});

test.each([
  [19 * MINUTE, "Tue 20:19"],
  [2 * HOUR, "Wed 20:00"],
])("after %i ms of downtime the new deadline is shown and sent at once", async (awayMs, expected) => {
  await passToMonday(21);
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], { at: "8pm", zone: "UTC" });
  await club.restart(awayMs);
  const shown = timeIn(await status(ann, channel));
  expect(inUtc(shown).toFormat("ccc HH:mm")).toBe(expected);
  await expect.poll(() => lastDm(ann), { timeout: 60_000 }).toContain("out of reach");
  expect(timeIn(await lastDm(ann))).toBe(shown);
  await expectEndAt(channel, shown);
  await end(channel);
});

test("a minute's pause leaves 8pm alone, and Extend shows where it would put the deadline", async () => {
  await passToMonday(21);
  await club.pass(3 * DAY);
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], { at: "8pm", zone: "UTC", skip: "weekends" });
  const vote = async (label) => ann.press((await ann.command(channel, "vote")).message, label);
  await vote("Pause");
  await club.pass(MINUTE);
  await vote("Resume");
  expect(inUtc(timeIn(await lastDm(ann))).toFormat("ccc HH:mm:ss")).toBe("Fri 20:00:00");
  const promised = timeIn((await said(ann.command(channel, "vote"))).split("**Extend**")[1]);
  expect(inUtc(promised).toFormat("ccc HH:mm")).toBe("Mon 20:00");
  await vote("Extend");
  expect(timeIn(await lastDm(ann))).toBe(promised);
  await expectEndAt(channel, promised);
  await end(channel);
});

test("the others hear by DM where a substitute has moved the deadline", async () => {
  const [ann, ben, eve] = club.people("Ann", "Ben", "Eve");
  const channel = await club.match([ann, ben]);
  await club.bot.service.apply((await club.record(channel)).id, { type: "leave", by: ben.id });
  await club.pass(10 * HOUR);
  await eve.command(channel, "match join");
  const told = await lastDm(ann);
  expect(told).toContain("(Eve) has taken a seat");
  await expectEndAt(channel, timeIn(told));
  await end(channel);
});

test("deadlines keep out of a guest's own quiet hours, and the card says when they cannot", async () => {
  await passToMonday(7);
  const [ann, ben] = club.people("Ann", "Ben");
  await ben.command(ben.dm, "reminders", { quiet: "11pm-7am", zone: "UTC+10" });
  const card = (channel) => textOf(club.posts(channel)[0]);
  const channel = await club.match([ann, ben], { turn: "9h", quiet: "11pm-7am", zone: "UTC" });
  expect(card(channel)).toContain("Deadlines keep out of every player's own quiet hours");
  // 16:00 here is 02:00 for Ben.
  expect(inUtc(timeIn(await lastDm(ben))).toFormat("HH:mm")).toBe("21:00");
  await expectEndAt(channel, timeIn(await lastDm(ben)));
  await end(channel);

  for (const options of [
    { at: "4pm", zone: "UTC" },
    { quiet: "8pm-2pm", zone: "UTC" },
  ])
    expect(card(await club.lobby([ann, ben], options))).toContain("I can't keep deadlines out of every player's own");
  for (const options of [{ quiet: "none" }, { turn: "10m" }])
    expect(card(await club.lobby([ann, ben], options))).not.toContain("own quiet hours");
});
