import { afterAll, expect, test } from "vitest";
import { conquestGuide } from "../../src/agents/conquest/guide.ts";
import { LETTER_LENGTH } from "../../src/match/limits.ts";
import { verify } from "../../src/replay/verify.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said, voteToDraw } from "./scene.ts";
import { lobbyOf } from "./settings-panel.ts";

const club = await openClub();
afterAll(() => club.close());

/** Seats go sun1, moon1, sun2 and so on. */
async function table(names, { teamSize, teamLetters }) {
  const people = club.people(...names);
  const { channel, set } = await lobbyOf(club, people, { game: "conquest", bots: "dumb", turn: "5m", team: teamSize });
  if (teamLetters) await set("team-letters", true);
  await people[0].command(channel, "match start");
  await club.quiet();
  async function readersOf(text) {
    await club.quiet();
    return names.filter((_, at) => club.posts(people[at].dm).some((message) => textOf(message).includes(text)));
  }
  const send = (to, text) => said(people[0].command(channel, "send", { to, text }));
  return { people, channel, send, readersOf };
}

const FIVE = ["Ann", "Ben", "Cy", "Dev", "Eve"];

test("without team letters The Conquest is silent, and rated", async () => {
  const { people, channel, send } = await table(FIVE, { teamSize: 4 });
  for (const to of ["team", "sun2", "Cy, Eve"]) expect(await send(to, "Psst")).toContain("without letters");
  expect(await people[0].suggest(channel, "send", { to: "" }, "to")).toEqual([]);
  expect(labelsOf(club.last(people[0].dm))).not.toContain("Write");
  expect(await said(people[0].command(channel, "rules"))).toContain("This match has no letters");
  const { unrated, options } = await club.record(channel);
  expect(unrated).toBeUndefined();
  expect(conquestGuide.rules(options)).toContain("There are no letters");
});

test("with them a player writes to their own team and nobody else, and the match is not rated", async () => {
  const { people, channel, send, readersOf } = await table(FIVE, { teamSize: 4, teamLetters: true });
  const [ann, ben] = people;
  const outside = () => JSON.stringify([club.posts(channel), club.posts(ben.dm)]);
  const before = outside();
  for (const to of ["team", "Sun 2 and sun3", "cy eve"]) {
    expect(await send(to, `For ${to}`)).toContain("Sent to");
    expect(await readersOf(`For ${to}`)).toEqual(["Cy", "Eve"]);
  }
  for (const to of ["Ben", "moon", "sun2, moon1", "everyone"])
    expect(await send(to, "Treason")).toMatch(/only to your own team[\s\S]*Treason/);
  expect(await readersOf("Treason")).toEqual([]);
  expect(outside()).toBe(before);
  const suggested = await ann.suggest(channel, "send", { to: "" }, "to");
  expect(suggested.map(({ name }) => name.split(" ")[0])).toEqual(["team", "sun2", "sun3", "sun4"]);
  for (const command of ["help", "rules"])
    expect(await said(ann.command(channel, command))).toMatch(/to (your|their own) team/);
  const { id, unrated, options } = await club.record(channel);
  expect(unrated).toBe(true);
  expect(conquestGuide.rules(options)).toContain("to their own team");

  await voteToDraw(club, channel, people);
  const { value: replay } = await club.bot.service.read.replay(id);
  const withLetter = (to) => verify({ ...replay, letters: [{ from: "sun1", to, turn: 1, text: "Hi" }] }).ok;
  expect([replay.letters, withLetter("sun2"), withLetter("moon1")]).toEqual([[], true, false]);
});

test("a letter outlasts the stage in which it was begun, and can be muted", async () => {
  const { people, channel, readersOf } = await table(FIVE, { teamSize: 3, teamLetters: true });
  const [ann, , , , eve] = people;
  const { modal } = await ann.press(club.last(ann.dm), "Write");
  await eve.command(channel, "mute", { player: "Ann" });
  await club.pass(300_000);
  expect((await club.record(channel)).turn).toBe(2);
  await ann.submit(modal, { text: "Red favours fewer" });
  expect(await readersOf("Red favours fewer")).toEqual(["Cy"]);
});

test("a team of twenty with the longest names is written to, and answered, within Discord's limits", async () => {
  const names = Array.from({ length: 39 }, (_, at) => `${at}`.padEnd(32, "*"));
  const { people, channel, send } = await table(names, { teamSize: 20, teamLetters: true });
  expect(await send("team", "*".repeat(LETTER_LENGTH))).toContain("Sent to");
  await club.quiet();
  const reader = people[2];
  const { modal } = await reader.press(club.last(reader.dm), "Reply to all");
  expect(await said(reader.submit(modal, { text: "Agreed" }))).toMatch(/Sun 1, .*Sun 3, .*Sun 20/);
  await club.quiet();
  expect(await said(people[4].command(channel, "inbox"))).toMatch(/to you, .*Sun 20.*\n> Agreed/);
  expect(club.discord.violations).toEqual([]);
});
