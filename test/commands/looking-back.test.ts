import { afterAll, expect, test } from "vitest";
import { MINUTE } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

test("a player pages back from the DM or by command, and has one review at the end, whichever way they ask", async () => {
  const [ann, ben, eve] = club.people("Ann", "Ben", "Eve");
  const channel = await club.match([ann, ben], { players: 2 });
  expect(labelsOf(club.last(ann.dm))).not.toContain("Earlier");
  const { view } = await club.snapshot(channel, ann);
  const home = view.board[view.regions.findIndex(({ owner }) => owner === "red")].name;
  await ann.command(channel, "order", { orders: `deploy 1 ${home}` });
  for (let turn = 0; turn < 2; turn++) await club.allReady(channel, [ann, ben]);

  const before = textOf(club.last(ann.dm));
  const second = (await ann.press(club.last(ann.dm), "Earlier")).message;
  expect(textOf(second)).toMatch(/Turn 2 of 25, as you saw it.*What happened in turn 1.*orders in turn 2\*\*\nNone/s);
  expect(textOf(club.last(ann.dm))).toBe(before);
  expect(labelsOf(second)).toEqual(["Earlier", "Now", "More: page 2 of 2"]);
  const first = (await ann.press(second, "Earlier")).message;
  expect(textOf(first)).toContain(`\`deploy 1 ${home}\``);
  expect(await said(ann.command(ann.dm, "map", { turn: 1 }))).toBe(textOf(first));
  expect(await said(ann.press(first, "More: page 2 of 2"))).toContain("Your regions");
  expect(await said(ben.command(channel, "map", { turn: 1 }))).not.toContain("deploy");
  expect(await said(ann.command(channel, "map", { turn: 3 }))).toContain("Deadline");
  expect(await said(eve.command(channel, "map", { turn: 1 }))).toContain("have not played");
  expect(await said(ann.command(channel, "review"))).toContain("is not over");

  const { id } = await club.record(channel);
  for (const { id: by } of [ann, ben])
    await club.bot.service.apply(id, { type: "vote", by, motion: "draw", yes: true });
  await club.quiet();
  expect(labelsOf(club.last(ann.dm))).toContain("My review");
  const review = (await ann.press(club.last(channel), "My review")).message;
  expect(review.flags & 64).toBe(64);
  expect(textOf(review)).toMatch(/as 🔺 Red.*Turn 1: there was a better move.*Better:.*Why:/s);
  expect(await said(ann.command(ann.dm, "review"))).toBe(textOf(review));
  expect(await said(ann.press(review, "See turn 1"))).toBe(textOf(first));
  expect(await said(eve.press(club.last(channel), "My review"))).toContain("have not played");
  expect(await said(eve.command(channel, "review"))).toContain("finished no match");
});

test("The Conquest has its earlier stages, and says that it has no review", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { game: "conquest", bots: "dumb", turn: "5m", team: 1 });
  await ann.press(club.last(ann.dm), "🛡️ Hold");
  await club.pass(5 * MINUTE);
  expect(await said(ann.command(channel, "map", { turn: 1 }))).toMatch(/Stage 1.*You were in .*You voted to \*\*hold/s);
  expect(await said(ann.command(channel, "review"))).toContain("I cannot review The Conquest");
});

test("pages and reviews are rationed for each person", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { players: 2 });
  for (const kind of ["past", "review"]) club.bot.service.costly.spend(`${kind} ${ann.id}`, 1000);
  expect(await said(ann.command(channel, "map", { turn: 5 }))).toMatch(/many earlier turns.*Try again in/);
  expect(await said(ann.command(channel, "review"))).toMatch(/several reviews.*Try again in/);
});
