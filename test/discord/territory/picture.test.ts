import { afterAll, expect, test } from "vitest";
import { SECOND_TAP_MS } from "../../../src/discord/interactions/second-tap.ts";
import { rowsInSight } from "../../../src/render/territory/extent.ts";
import { labelsOf, openClub } from "../../support/club.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

const fileOf = (message) => message.attachments[0];

test("a seat that is shown part of the map has the whole a tap away, from its report and its sheet", async () => {
  const people = club.people(..."ABCDEFGH");
  const channel = await club.match(people, { players: 8 });
  const views = await Promise.all(people.map(async (person) => (await club.snapshot(channel, person)).view));
  const offered = people.map((person) => labelsOf(club.last(person.dm)).includes("Whole map"));
  expect(offered).toEqual(views.map((view) => rowsInSight(view) !== undefined));
  expect(labelsOf(club.last(channel))).not.toContain("Whole map");

  const person = people[offered.indexOf(true)];
  const report = club.last(person.dm);
  const part = fileOf(report);
  const { message: sheet } = await person.press(report, "Orders");
  expect(fileOf(sheet).id).toBe(part.id);
  await club.restart();
  const { message: whole } = await person.press(sheet, "Whole map");
  expect(whole.flags & 64).toBe(64);
  expect(fileOf(whole).size).toBeGreaterThan(part.size);
  expect(fileOf(whole).description).toBe(part.description);
}, 60_000);

test("a teammate's draft redraws a seat's map, and never a rival's", async () => {
  const people = club.people("Ann", "Bo", "Cy", "Di");
  const channel = await club.match(people, { teams: "2v2" });
  const views = await Promise.all(people.map(async (person) => (await club.snapshot(channel, person)).view));
  const [red, blue, green] = ["red", "blue", "green"].map((seat) => people[views.findIndex((it) => it.seat === seat)]);
  const [redBefore, blueBefore] = [red, blue].map((person) => fileOf(club.last(person.dm)).id);
  const { board, regions } = views[people.indexOf(green)];
  const home = board[regions.findIndex(({ owner }) => owner === "green")];
  const [from, to] = [home.name, board[home.neighbours[0]].name];
  await green.command(channel, "move", { from, to, troops: 2 });
  await club.pass(SECOND_TAP_MS);

  const [ally, rival] = await Promise.all([red, blue].map((person) => person.press(club.last(person.dm), "Orders")));
  expect(fileOf(ally.message).id).not.toBe(redBefore);
  expect(fileOf(ally.message).description).toContain(`Teammates' moves: Green 2 from ${from} to ${to}.`);
  expect(fileOf(rival.message).id).toBe(blueBefore);
}, 60_000);
