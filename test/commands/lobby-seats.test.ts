import { afterAll, expect, test } from "vitest";
import { GATHERED_FOR } from "../../src/match/lobby/notices.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { joinAgent, jsonClient, serveApi } from "../support/program.ts";
import { said } from "./scene.ts";
import { lobbyOf, seatsIn } from "./settings-panel.ts";

const club = await openClub();
const port = await serveApi(club);
afterAll(async () => {
  await port.close();
  await club.close();
});

const NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];
const lobby = (count, options) => lobbyOf(club, club.people(...NAMES.slice(0, count)), options);

async function rematchOf({ channel, host, people, record }, presser = host) {
  await host.command(channel, "match start");
  const { id } = await record();
  for (const { id: by } of people) await club.bot.service.apply(id, { type: "vote", by, motion: "draw", yes: true });
  await club.quiet();
  const earlier = await record();
  await presser.press(club.last(channel), "Rematch");
  return [earlier, await record()];
}

test("a lobby grows and shrinks with its people, its card says so, and whoever is moved is told", async () => {
  const { people, channel, card, record } = await lobby(6);
  const [, ben, , , eve, fay] = people;
  expect(textOf(await card())).toMatch(/Six players.*a seat for everyone who joins/s);
  await ben.command(channel, "match leave");
  expect(await seatsIn(club, channel)).toBe("red:Ann blue:Fay green:Cat yellow:Dan purple:Eve");
  expect(textOf(await card())).toContain("Five players");
  expect(textOf(club.last(fay.dm))).toMatch(/you are now .*Blue/);
  expect(club.posts(eve.dm)).toHaveLength(1);
  for (const person of [eve, fay]) await person.command(channel, "match leave");
  expect(await seatsIn(club, channel)).toBe("red:Ann blue green:Cat yellow:Dan");
  expect((await record()).options).toEqual({ fog: "standard" });
});

test("with a number of players it is full at that number, and keeps its seats", async () => {
  const { people, channel, card } = await lobby(6, { players: 5 });
  expect(await said(people[5].press(await card(), "Join"))).toContain("is full");
  await people[1].command(channel, "match leave");
  expect(await seatsIn(club, channel)).toBe("red:Ann blue green:Cat yellow:Dan purple:Eve");
  expect(textOf(await card())).not.toContain("everyone who joins");
});

test("an agent's token follows its seat through growth, shrinking and a change of game", async () => {
  const { people, host, channel, set } = await lobby(4);
  const [owner] = club.people("Eve");
  const call = jsonClient(port.url, await joinAgent(owner, channel));
  const seat = async () => (await call("GET", "/v1/view")).body.seat;
  expect(await seat()).toBe("purple");
  await people[1].command(channel, "match leave");
  expect(await seat()).toBe("blue");
  await set("game", "conquest");
  await host.command(channel, "match start");
  await club.quiet();
  expect(await seat()).toBe("moon1");
  expect(club.posts(channel).map(textOf)).toContainEqual(expect.stringContaining(`<@${owner.id}> The terms`));
});

test("buttons join a team and switch it, the card shows the teams, and computers fill the rest", async () => {
  const { host, channel, card, record } = await lobby(1, { teams: "2v2v2" });
  const [ben, cat] = club.people("Ben", "Cat");
  expect(labelsOf(await card()).join()).toBe("Join,Join 🦁 Lions,Join 🦅 Eagles,Join 🐺 Wolves,Leave,Start,Settings");
  expect(await said(ben.press(await card(), "Join 🦁 Lions"))).toMatch(/Yellow of the 🦁 Lions/);
  expect(await said(ben.press(await card(), "Join 🦁 Lions"))).toContain("already have a seat on that team");
  expect(await said(cat.press(await card(), "Join 🦁 Lions"))).toContain("That team is full");
  expect(await said(host.press(await card(), "Join 🐺 Wolves"))).toMatch(/Green of the 🐺 Wolves/);
  await cat.press(await card(), "Join 🦁 Lions");
  expect(textOf(await card())).toMatch(
    /Lions\*\*\n.*Cat\n.*Ben\n\n.*Eagles\*\*\n.*open.*\n.*open.*\n\n.*Wolves\*\*\n.*Ann · host/,
  );
  const old = structuredClone(await card());
  await host.press(old, "Start");
  expect((await record()).seats.filter(({ computer }) => computer)).toHaveLength(3);
  expect(await said(ben.press(old, "Join 🦅 Eagles"))).toContain("already started");
  expect(await seatsIn(club, channel)).toBe("red:Cat blue green:Ann yellow:Ben purple orange");
});

test("between full teams, two people change places once both have asked", async () => {
  const { people, channel, card } = await lobby(4, { teams: "2v2" });
  const [ann, ben, cat, dan] = people;
  expect(await said(cat.press(await card(), "Join 🦅 Eagles"))).toMatch(/is full.*press \*\*Join 🦁 Lions/);
  await cat.press(await card(), "Join 🦁 Lions");
  expect(await said(ben.press(await card(), "Join 🦁 Lions"))).toContain("is full");
  expect(await seatsIn(club, channel)).toBe("red:Ann blue:Ben green:Cat yellow:Dan");
  await ann.press(await card(), "Join 🦅 Eagles");
  expect(await seatsIn(club, channel)).toBe("red:Ben blue:Ann green:Cat yellow:Dan");
  await club.quiet();
  expect(textOf(club.last(ben.dm))).toMatch(/you are now .*Red of the 🦁 Lions/);
  expect(await said(dan.press(await card(), "Join 🦁 Lions"))).toContain("is full");
});

test("whoever waits for a full team gets the promised place, though their own team has a free seat", async () => {
  const { people, channel, card } = await lobby(3, { teams: "2v2" });
  const [, ben, cat] = people;
  expect(await said(ben.press(await card(), "Join 🦁 Lions"))).toContain("the two of you change places");
  await cat.press(await card(), "Join 🦅 Eagles");
  expect(await seatsIn(club, channel)).toBe("red:Ann blue:Cat green:Ben yellow");
});

test("people keep their teams when those shrink, and a team that is gone takes nobody", async () => {
  const { channel, card, set } = await lobby(1, { teams: "3v3" });
  const [ben, cat, dan, eve] = club.people("Ben", "Cat", "Dan", "Eve");
  const old = structuredClone(await card());
  for (const person of [ben, cat, dan]) await person.press(old, "Join 🦅 Eagles");
  await ben.press(old, "Leave");
  await set("teams", "2v2");
  expect(await seatsIn(club, channel)).toBe("red:Ann blue:Dan green yellow:Cat");
  await set("teams", "-");
  for (const person of [cat, eve]) expect(await said(person.press(old, "Join 🦁 Lions"))).toContain("no longer has");
});

test("a Conquest that has grown shrinks only as far as its larger team allows", async () => {
  const { channel, card, record } = await lobby(1, { game: "conquest", bots: "dumb" });
  const suns = club.people(...NAMES);
  const sunButton = await card();
  for (const person of suns) await person.press(sunButton, "Join ☀️ Sun");
  expect((await record()).options.teamSize).toBe(9);
  await suns[0].press(sunButton, "Join 🌙 Moon");
  expect((await record()).options.teamSize).toBe(8);
  expect(await seatsIn(club, channel)).toMatch(/^sun1:Ann moon1:Ann sun2:Hal moon2 /);
});

test("a rematch has every term of Settings, and none of the seats that were grown", async () => {
  const table = await lobby(5);
  for (const [name, value] of Object.entries({ length: 12, map: "ring", press: "turn", caretaker: 4 }))
    await table.set(name, value);
  const [earlier, rematch] = await rematchOf(table, table.people[3]);
  expect([earlier.seats.length, rematch.seats.length, rematch.rematchOf]).toEqual([5, 4, earlier.id]);
  expect(rematch.options).toEqual({ fog: "standard", length: 12, family: "ring" });
  expect([rematch.terms, rematch.filler]).toEqual([earlier.terms, "scripted"]);
});

test("a rematch keeps a game that was chosen in Settings, with its team letters", async () => {
  const table = await lobby(2);
  for (const [name, value] of Object.entries({ game: "conquest", "team-letters": true, bots: "dumb" }))
    await table.set(name, value);
  expect(textOf(await table.card())).toMatch(/not rated.*write to their own team/s);
  const [{ options, terms }, rematch] = await rematchOf(table);
  expect(rematch).toMatchObject({ game: "conquest", options, terms, filler: "dumb", unrated: true });
  expect([options.teamLetters, terms.press]).toEqual([true, "live"]);
});

// The stand-in holds every message to Discord's limits, and the club's closing fails on any that it refused.
test.each(["territory", "conquest"])("every page of %s fits Discord with eight long names", async (game) => {
  const people = club.people(...NAMES.map((name) => name.padEnd(32, "_*")));
  const all = { at: "8pm", zone: "Los Angeles", skip: "fri-wed", quiet: "23-7", caretaker: 10 };
  const { host, channel, panel, page, set, card } = await lobbyOf(club, people, { ...all, teams: "2v2v2v2" });
  await set("open-letters", true);
  expect(await said(host.command(channel, "match start"))).toContain("Hal");
  await set("game", game);
  const [{ options }] = (await panel()).components.flatMap(({ components }) => components.filter((it) => it.options));
  expect(options.length).toBeGreaterThan(12);
  for (const { value } of options.filter((option) => option.value !== "zone"))
    expect(labelsOf(await page(value))).toContain("Back");
  await club.pass(GATHERED_FOR);
  for (const name of NAMES) expect(textOf(await card())).toContain(name);
  expect(club.discord.violations).toEqual([]);
});
