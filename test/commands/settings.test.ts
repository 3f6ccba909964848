import { afterAll, expect, test } from "vitest";
import { GATHERED_FOR } from "../../src/match/lobby/notices.ts";
import { DAY, MINUTE } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";
import { lobbyOf, seatsIn } from "./settings-panel.ts";

const club = await openClub();
afterAll(() => club.close());

const NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];
const lobby = (count, options) => lobbyOf(club, club.people(...NAMES.slice(0, count)), options);
const notices = (place) => club.posts(place).filter(({ content }) => content.includes("have changed"));

test("taps set what the options of /match new do", async () => {
  const typed = {
    ...{ players: 6, length: 37, map: "ring", fog: "deep", press: "turn", "open-letters": true, caretaker: 5 },
    ...{ fixed: true, bots: "easy", turn: "2 days", skip: "Saturdays and Sundays", quiet: "11pm to 7am" },
  };
  const byOptions = await (await lobby(1, { ...typed, at: "8pm", zone: "Tokyo" })).record();
  const { host, set, page, record } = await lobby(1);
  const { modal } = await host.choose(await page("at"), "Deadline time", ["8pm"]);
  expect(await said(host.submit(modal, { at: "8pm", zone: "tokyo" }))).toMatch(/Deadlines at 8pm.*Tokyo time/s);
  for (const [name, value] of Object.entries(typed)) expect(await set(name, value)).toContain("✅");
  const { options, terms, filler, seats } = await record();
  expect([options, terms, filler, seats.length]).toEqual([byOptions.options, byOptions.terms, "easy", 6]);
});

test("The Conquest and its terms are a few taps away, and so is the way back", async () => {
  const { host, set, page, record, card, channel } = await lobby(3);
  const before = await record();
  expect(await set("game", "conquest")).toMatch(/Territory → \*\*The Conquest.*1 day → \*\*30 seconds.*Sun 1/s);
  for (const [name, value] of Object.entries({ team: 4, points: 10, cells: 3, "team-letters": true, bots: "sleuth" }))
    await set(name, value);
  const { modal } = await host.press(await page("stages"), "Type another");
  expect(await said(host.submit(modal, { stages: "lots" }))).toMatch(/from 1 to 2000.*lots/s);
  await host.submit(modal, { stages: " 17 " });
  expect(await record()).toMatchObject({
    game: "conquest",
    rulesVersion: 1,
    caretaker: "sleuth",
    options: { teamSize: 4, grows: false, points: 10, cells: 3, lastStage: 17, teamLetters: true },
  });
  expect(await seatsIn(club, channel)).toBe("sun1:Ann moon1:Ben sun2:Cat moon2 sun3 moon3 sun4 moon4");
  expect(labelsOf(await card())).toContain("Join 🌙 Moon");
  await set("game", "territory");
  await set("bots", "scripted");
  const { game, rulesVersion, options, terms, caretaker, unrated } = before;
  expect(await record()).toMatchObject({ game, rulesVersion, options, terms, caretaker });
  expect((await record()).unrated).toBe(unrated);
  await host.press(await card(), "Start");
  expect((await record()).phase).toBe("playing");
});

test("presets add up, fit who is seated, and Classic undoes them", async () => {
  const { preset, record } = await lobby(5, { at: "8pm UTC", skip: "sun" });
  expect(await preset("Duel")).toMatch(/5 are seated.*only 2/);
  expect(await preset("Teams")).toContain("**3v3**");
  expect(await preset("Evening")).toMatch(/25 turns → \*\*10 turns.*1 day → \*\*5 minutes/s);
  const evening = await record();
  expect([evening.options, evening.terms.turnMs]).toEqual([{ fog: "standard", teams: "3v3", length: 10 }, 5 * MINUTE]);
  expect(evening.terms.schedule).toBeUndefined();
  expect(await preset("Evening")).toContain("Nothing has changed");
  await preset("Classic");
  const classic = await record();
  expect([classic.options, classic.terms.turnMs]).toEqual([{ fog: "standard", players: 5, grows: true }, DAY]);
});

test.each([
  [5, {}, "teams", "2v2", /5 are seated.*only 4/],
  [4, {}, "players", 3, /4 are seated.*only 3/],
  [2, { teams: "2v2" }, "players", 5, /2v2 is for 4 players, not 5/],
  [3, { game: "conquest", bots: "dumb" }, "team", 1, /3 are seated.*only 2/],
])("with %i seated under %j, %s: %s is refused, and nothing changes", async (count, options, name, value, cause) => {
  const { set, record } = await lobby(count, options);
  const before = await record();
  expect(await set(name, value)).toMatch(cause);
  expect(await record()).toEqual(before);
});

test("nine people cannot be taken into Territory", async () => {
  const { set, record } = await lobbyOf(club, club.people(...NAMES, "Ivy"), { game: "conquest", bots: "dumb" });
  expect(await set("game", "territory")).toMatch(/9 are seated.*Territory.*only 8/);
  expect((await record()).game).toBe("conquest");
});

test("hours and letters that a tap contradicts give way, and the host is told which", async () => {
  const { set } = await lobby(1, { at: "8pm UTC", "open-letters": true });
  expect(await set("turn", "8 hours")).toContain("Deadlines at 8pm → **Any time of day**");
  expect(await set("press", "none")).toContain("→ **They stay private**");
});

test("ten taps are two notices, each from what a guest last knew, and a change that is undone is none", async () => {
  const { set, people, channel } = await lobby(2);
  const [ann, ben] = people;
  for (let length = 10; length < 20; length++) await set("length", length);
  const [cat] = club.people("Cat");
  await cat.command(channel, "match join");
  await set("length", 30);
  await club.restart();
  await club.pass(GATHERED_FOR);
  const told = ({ dm }) => notices(dm).map(({ embeds }) => embeds[0].description);
  expect(told(ben)).toEqual(["Length: 25 turns → **10 turns**", "Length: 10 turns → **30 turns**"]);
  expect([told(ann), told(cat)]).toEqual([[], ["Length: 19 turns → **30 turns**"]]);
  await set("length", 25);
  await set("fog", "deep");
  await set("fog", "standard");
  await club.pass(GATHERED_FOR);
  expect(told(ben).slice(2)).toEqual(["Length: 30 turns → **25 turns**"]);
});

test("what is still untold at the start comes before the first turn, and by mention to those who get no DM", async () => {
  const { set, people, channel, host } = await lobby(3);
  const [, ben, cat] = people;
  cat.dmsOpen = false;
  await set("length", 10);
  await club.quiet();
  await set("fog", "deep");
  await host.command(channel, "match start");
  await club.quiet();
  expect(club.posts(ben.dm).slice(-2).map(textOf)).toEqual([
    expect.stringMatching(/have changed.*Deep fog/s),
    expect.stringContaining("Turn 1 of 10"),
  ]);
  expect(textOf(notices(channel).at(-1))).toMatch(new RegExp(`^<@${cat.id}> The terms.*Deep fog`, "s"));
});

test("letters are opened only for guests who agree, or who are told as they join", async () => {
  const { set, people, channel, host, card, record } = await lobby(3);
  const [, ben, cat] = people;
  const start = () => said(host.command(channel, "match start"));
  const oldCard = structuredClone(await card());
  await set("length", 10);
  await set("open-letters", true);
  const [dan] = club.people("Dan");
  expect(await said(dan.press(oldCard, "Join"))).toContain("Every letter is opened");
  expect(await start()).toMatch(/yet to press Agree.*: Ben, Cat\./);
  await club.quiet();
  expect(await said(ben.press(club.last(ben.dm), "Agree"))).toContain("You have agreed");
  await set("open-letters", false);
  expect(await said(cat.press(notices(channel).at(-1), "Agree"))).toContain("nothing to agree to");
  await set("open-letters", true);
  expect(await start()).toMatch(/: Cat\./);
  await cat.press(notices(channel).at(-1), "Agree");
  expect(await start()).toContain("has begun");
  expect(JSON.stringify(await record())).not.toMatch(/mustAgree|knew|gatherUntil/);
});

test("guests hear of a language model's provider when the host turns letters on", async () => {
  const { people, host, record, set } = await lobbyOf(club, club.people("Ann", "Ben"), { press: "none" });
  const computer = { agent: "llm", model: "tiny" };
  await club.bot.service.apply((await record()).id, { type: "seat-computer", by: host.id, computer });
  await set("press", "live");
  await club.quiet();
  const told = club.posts(people[1].dm).map(({ content }) => content.includes("model provider"));
  expect(told).toEqual([false, false, true]);
});

test("guests hear once that a language model has a seat, and it keeps one when the seats change", async () => {
  const { people, host, record, set } = await lobby(2);
  const { id } = await record();
  for (const model of ["tiny", "huge"])
    await club.bot.service.apply(id, { type: "seat-computer", by: host.id, computer: { agent: "llm", model } });
  await club.quiet();
  const told = ({ dm }) => club.posts(dm).filter(({ content }) => content.includes("model provider")).length;
  expect(people.map(told)).toEqual([0, 1]);
  expect(await set("players", 3)).toContain("4 are seated");
  await set("game", "conquest");
  expect(
    (await record()).seats
      .slice(2, 4)
      .map(({ computer }) => computer.model)
      .sort(),
  ).toEqual(["huge", "tiny"]);
});

test("only the present host of a lobby changes it, whatever panel is still open", async () => {
  const { people, channel, card, panel, record } = await lobby(3);
  const [ann, ben, cat] = people;
  expect(await said(ben.press(await card(), "Settings"))).toContain("Only the host");
  const anns = await panel();
  await ann.command(channel, "match leave");
  expect(await said(ann.press(anns, "Evening"))).toContain("Only the host");
  const { message: bens } = await ben.command(ben.dm, "match settings");
  await ben.command(channel, "match start");
  expect(await said(cat.command(channel, "match settings"))).toContain("already started");
  expect(textOf((await ben.press(bens, "Evening")).message)).toContain("its terms are settled");
  expect((await record()).options).toEqual({ fog: "standard" });
});

test("a panel keeps to its own lobby and game, over a restart, and two taps at once both count", async () => {
  const [ann] = club.people("Ann");
  const [one, other] = [await lobbyOf(club, [ann]), await lobbyOf(club, [ann])];
  const [fog, map, presets] = [await one.page("fog"), await one.page("map"), await one.panel()];
  const stale = structuredClone(fog);
  await club.restart();
  await Promise.all([ann.choose(fog, "Fog", ["deep"]), ann.choose(map, "Map", ["ring"])]);
  expect((await one.record()).options).toEqual({ fog: "deep", family: "ring" });
  expect((await other.record()).options).toEqual({ fog: "standard" });
  await one.set("game", "conquest");
  expect(await said(ann.choose(stale, "Fog", ["standard"]))).toContain("is now The Conquest");
  expect(await said(ann.press(presets, "Duel"))).toContain("is now The Conquest");
});

test("a form refuses what /match new does, and hands it back", async () => {
  const { host, page, record, panel } = await lobby(1);
  const { modal } = await host.press(await page("turn"), "Type another");
  expect(await said(host.submit(modal, { turn: "5s" }))).toMatch(/10 seconds to 14 days.*5s/s);
  const { modal: clock } = await host.choose(await panel(), "Change a term", ["zone"]);
  expect(await said(host.submit(clock, { zone: "Paris" }))).toContain("changes nothing without");
  expect(await said(host.submit(clock, { at: "8", zone: "Paris" }))).toContain("8am or 8pm");
  expect(await said(host.submit(clock, { at: "8pm" }))).toContain("By whose clock");
  await host.submit(clock, { quiet: "23-7", zone: "Paris" });
  expect((await record()).terms.schedule).toEqual({ zone: "Europe/Paris", quiet: { from: 1380, to: 420 } });
  await host.submit(clock, { quiet: " ", zone: "Paris" });
  expect((await record()).terms.schedule).toBeUndefined();
});
