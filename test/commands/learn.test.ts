import { afterAll, expect, test } from "vitest";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { verify } from "../../src/replay/verify.ts";
import { DAY } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { answerTo, said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

const { service } = club.bot;
const matchesOf = async ({ id }) => (await service.read.matchesOf(id)).map(({ match }) => match);

/** Presses the first button that each text is part of, and gives the message as it ends up. */
async function tap(person, from, ...texts) {
  let message = from;
  for (const text of texts) {
    club.skip(SECOND_TAP_MS);
    ({ message } = await person.press(message, labelsOf(message).find((label) => label.includes(text)) ?? text));
  }
  await club.quiet();
  return message;
}

async function begin(person, place = person.dm) {
  const { message } = await person.command(place, "learn");
  await club.quiet();
  return message;
}

test("five turns by the buttons that they name, then a first match in one tap, and nothing is recorded", async () => {
  const [ann] = club.people("Ann");
  await begin(ann, club.channel());
  const [{ id }] = await matchesOf(ann);
  async function step(title, act) {
    const turn = club.last(ann.dm);
    expect(textOf(turn)).toContain(title);
    const [task] = textOf(turn).match(/👉.*/);
    const named = [...task.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label);
    const sheet = await act(turn, named.slice(0, -1));
    expect(textOf(sheet)).not.toContain("Still to do");
    await tap(ann, sheet, "Ready");
    expect(textOf(club.last(ann.dm))).toContain("✅");
  }
  expect(textOf(await tap(ann, club.last(ann.dm), "Orders"))).toContain("Still to do");
  await step("Step 1 of 5", (turn, named) => tap(ann, turn, ...named, "3 troops"));
  await step("Step 2 of 5", (turn, named) => tap(ann, turn, ...named, "3 ·"));
  await step("Step 3 of 5", (turn, named) => tap(ann, turn, ...named, "3 ·"));
  await step("Step 4 of 5", (turn, named) => tap(ann, turn, ...named, "To the end"));
  await step("Step 5 of 5", async (turn, [trade, partner, give, get]) => {
    const asking = await ann.choose(await tap(ann, turn, trade, partner), "You give", [give]);
    return (await ann.choose(asking.message, "You get", [get])).message;
  });
  const end = club.last(ann.dm);
  expect(verify((await service.read.replay(id)).value).ok).toBe(true);
  expect((await service.ratings.statsOf(ann.id, {})).shown).toEqual([]);
  expect(await service.rivals.recordsOf(ann.id)).toEqual({});

  await Promise.all([1, 2].map(() => ann.press(end, "Play against computers")));
  await club.quiet();
  expect(await matchesOf(ann)).toMatchObject([{ phase: "playing", filler: "easy" }]);
  expect(club.posts(ann.dm).map(textOf).join()).toMatch(/Turn 1 of 25.*`\/learn`/s);
});

test("plain text in the DM is offered as an order or a letter, and does nothing until it is pressed", async () => {
  const [ben] = club.people("Ben");
  await begin(ben);
  const [{ id }] = await matchesOf(ben);
  const view = async () => (await service.read.snapshot(id, ben.id)).value.view;
  const asOrder = await answerTo(club, ben, () => ben.say(ben.dm, "deploy 3 in ashford"));
  expect((await view()).draft).toEqual([]);
  expect(textOf(await tap(ben, asOrder, "Add to my orders"))).toContain("That is your first order");
  await tap(ben, await answerTo(club, ben, () => ben.say(ben.dm, "peace?")), "Send to");
  await tap(ben, club.last(ben.dm), "Accept");
  expect((await view()).pacts).toMatchObject([{ terms: { type: "peace" } }]);
});

test("with closed DMs, the answer's button leads to each turn and to the end", async () => {
  const [cat] = club.people("Cat");
  cat.dmsOpen = false;
  const answer = await begin(cat, club.channel());
  for (let turn = 1; turn <= 5; turn++) {
    const shown = await tap(cat, answer, "My turn");
    expect(textOf(shown)).toContain(`Step ${turn} of 5`);
    await tap(cat, shown, "Ready");
  }
  expect(labelsOf(await tap(cat, answer, "My turn"))).toContain("Play against computers");
});

test("/learn again finds the same lesson, which waits a week, then sleeps, and goes on when played", async () => {
  const [dan] = club.people("Dan");
  await Promise.all([begin(dan), begin(dan)]);
  await club.pass(7 * DAY);
  expect(await said(dan.command(dan.dm, "learn"))).toContain("at step 1");
  await club.pass(8 * DAY);
  await club.pass(15 * DAY);
  expect(await matchesOf(dan)).toMatchObject([{ turn: 2, halt: { kind: "asleep" } }]);
  await club.allReady(dan.dm, [dan]);
  expect(textOf(club.last(dan.dm))).toContain("Step 3 of 5");
});
