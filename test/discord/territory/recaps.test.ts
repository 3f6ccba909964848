import { expect, test } from "vitest";
import { rosterOf } from "../../../src/agents/registry.ts";
import { headline as conquestHeadline } from "../../../src/discord/conquest/headline.ts";
import { conquestPresenter } from "../../../src/discord/conquest/presenter.ts";
import { recapMessage, statusMessage, storyMessage } from "../../../src/discord/messages/recap.ts";
import { intercepts } from "../../../src/discord/territory/recap/intercepts.ts";
import { linesOnScreen, SCREEN } from "../../../src/discord/text/screen.ts";
import { conquest } from "../../../src/games/conquest/game.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { COLOURS } from "../../../src/games/territory/rules.ts";
import { decide } from "../../../src/match/decide.ts";
import { LETTER_LENGTH, PROCLAMATION_LENGTH } from "../../../src/match/limits.ts";
import { newMatch } from "../../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS, EXHIBITION_TERMS } from "../../../src/match/terms.ts";
import { publicMatchOf } from "../../../src/match/views.ts";
import { backstageOf } from "../../../src/replay/backstage.ts";
import { publicMatchAfter } from "../../../src/replay/recall.ts";
import { exhibition, wordsOf } from "./shows.ts";

const show = exhibition("b2");
const deep = exhibition("c3", { fog: "deep" });
const running = (turns) => turns.slice(1, -1);
/** The same position, were people playing it. */
const fogged = (record) => publicMatchOf({ ...record, terms: DEFAULT_TERMS }, territory);
const recapOf = (match, backstage) => recapMessage({ match, mentions: [] }, backstage);
const count = (text, part) => text.split(part).length - 1;
const title = (colour) => colour[0].toUpperCase() + colour.slice(1);

/** Turn 6, with other news and these region counts. */
function staged(events, regions = [4, 3, 3, 2], gains = undefined) {
  const match = fogged(show[5].record);
  const standings = COLOURS.map((colour, side) => ({ colour, regions: regions[side], landPoints: regions[side] }));
  const battles = events.filter(({ type }) => type === "contested").length;
  return { ...match, view: { ...match.view, events, battles, standings, gains } };
}
const { board } = show[0].post.match.view;
const [fort, plain] = ["fortress", "plains"].map((kind) => board.findIndex(({ terrain }) => terrain === kind));
const took = (region, to, from) => ({ type: "contested", region, from, to });

test("the headline is the weightiest thing that happened", () => {
  const headline = (...stage) => recapOf(staged(...stage)).content.split("\n")[0];
  const events = [took(plain, "red", "blue"), took(fort, "green", "yellow")];
  expect(headline(events.slice(0, 1))).toContain(board[plain].name);
  expect(headline(events)).toContain(board[fort].name);
  expect(headline(events, [5, 4, 3, 3], { red: 1, blue: -1 })).toContain("Red overtakes 🔷 Blue");
  expect(headline(events, [10, 2, 2, 1], { red: 1, blue: -1 })).toMatch(/Red.*victory|stop 🔺 Red/);
  expect(headline([...events, { type: "eliminated", colour: "yellow" }], [10, 2, 3, 0], { red: 1 })).toContain(
    "Yellow",
  );
});

test("a quiet turn is one line and the standings, and a warning starts three regions from domination", () => {
  const { content, embeds } = recapOf(staged([], [8, 3, 2, 2]));
  expect(content).toMatch(/📰 .*\nTurn 6 of 25 is due <t:/);
  expect(embeds[0].description).toMatch(/^\*\*Turn 5\*\*\nNo battles were fought\.\n\n\*\*Standings\*\*(\n.*){4}$/);
  expect(wordsOf(recapOf(staged([], [9, 2, 2, 2])))).toContain("Red needs 3 more regions to win");
});

test.each([
  ["standard", show],
  ["deep", deep],
])("in %s fog the standings move by the difference from the last recap's", (fog, turns) => {
  for (const [index, { record }] of running(turns).entries()) {
    const [now, before] = [fogged(record), fogged(turns[index].record)];
    const text = wordsOf(recapOf(now));
    for (const [side, { colour, regions }] of now.view.standings.entries()) {
      const gain = regions - before.view.standings[side].regions;
      const movement = gain === 0 ? "" : ` ${gain > 0 ? "▲" : "▼"}${Math.abs(gain)}`;
      const row = regions === 0 ? "out" : `${regions} regions?${movement}(,|$)`;
      expect(text).toMatch(new RegExp(`${title(colour)} \\(computer\\): ${row}`, "m"));
    }
    const contested = record.state.events.flatMap(({ event }) => (event.type === "battle" ? event.region : []));
    const named = now.view.board.flatMap(({ name }, id) => (text.includes(`**${name}**`) ? id : []));
    if (fog === "deep") expect(now.view.board.filter(({ name }) => text.includes(name))).toEqual([]);
    else expect(named).toEqual(expect.arrayContaining(contested));
  }
});

test("wording changes with the name and the turn, and not with the seed", () => {
  const { record } = show[5];
  const body = (changes) => recapOf(fogged({ ...record, ...changes })).embeds[0].description;
  expect(body({ seed: "another" })).toBe(body({}));
  expect(new Set(["A", "B", "C", "D", "E", "F"].map((name) => body({ name }))).size).toBeGreaterThan(1);
  const quiet = staged([]);
  const headlines = [6, 7, 8, 9].map((turn) => recapOf({ ...quiet, view: { ...quiet.view, turn } }).content);
  expect(new Set(headlines).size).toBe(4);
});

test("the status tells a newcomer the game, the leader and the last turn", () => {
  const text = wordsOf(statusMessage(staged([took(plain, "red", "blue")])));
  for (const part of ["Take 12 of the 15 regions", "Red leads on land points", board[plain].name, "is due"])
    expect(text).toContain(part);
});

test.each([
  ["", 1],
  [`**${"x".repeat(45)}**`, 1],
  [`-# ${"x".repeat(40)} 🔺 xx`, 2],
  [`${"x".repeat(30)} ${"x".repeat(30)} ${"x".repeat(30)}`, 3],
  [`${"x".repeat(91)}\n\nx`, 5],
])("on a phone %j takes %i lines", (text, lines) => expect(linesOnScreen(text)).toBe(lines));

test("an exhibition's recap fits a phone's screen with the standings and any betrayal, and the rest is a tap away", () => {
  for (const [index, { post, recap }] of [...show.slice(1).entries(), ...deep.slice(1).entries()]) {
    const [text, { events, ending }] = [wordsOf(recap), post.match.view];
    expect(linesOnScreen(text, ...recap.embeds.flatMap(({ footer }) => footer?.text ?? []))).toBeLessThanOrEqual(
      SCREEN.lines,
    );
    expect(text.match(/(VP|VP\*\*|: out)$/gm)).toHaveLength(4);
    if (!ending) expect(text.includes("🗡️")).toBe(events.some(({ type }) => type === "betrayed"));
    expect(recap.rows[0].components).toMatchObject([
      { label: "Full story", custom_id: `story|${post.match.id}|${index + 1}` },
    ]);
  }
});

test.each([
  [territory, {}],
  [territory, { players: 8, rules: "campaign" }],
  [territory, { players: 8, teams: "2v2v2v2", rules: "campaign", fog: "deep" }],
  [conquest, conquestPresenter.parseOptions({}).value],
])("an exhibition's opening post fits a phone's screen with the seed's hash: %#", (game, options) => {
  const place = {
    id: "m",
    seed: "s",
    guildId: "g",
    channelId: "c",
    hostId: "1".repeat(19),
    filler: rosterOf(game.id).standard,
  };
  const lobby = newMatch({ ...place, options: game.schemas.options.parse(options), terms: EXHIBITION_TERMS }, game, 0);
  const match = publicMatchOf(decide(lobby, game, { type: "start", by: place.hostId }, 0).value.match, game);
  const post = recapOf(match);
  const { text } = post.embeds[0].footer;
  expect(text).toContain(match.seedHash);
  expect(wordsOf(post)).toMatch(
    game === conquest ? /Whom each cell favours/ : /secret orders.*Computers play each other/s,
  );
  expect(linesOnScreen(wordsOf(post), text)).toBeLessThanOrEqual(SCREEN.lines);
});

test("an exhibition's full story gives every reason and attack, and quotes the promise behind a betrayal", () => {
  let betrayals = 0;
  for (const { post, backstage, story } of [...show.slice(1), ...deep.slice(1)]) {
    const [text, { view }] = [wordsOf(story), post.match];
    expect(Object.keys(backstage.remarks).length).toBeGreaterThan(1);
    for (const { reason } of Object.values(backstage.remarks)) expect(text).toContain(`> 💭 ${reason}`);
    for (const { region } of view.events.filter(({ type }) => type === "battle"))
      expect(text).toContain(`**${view.board[region].name}**`);
    const betrayal = view.events.find(({ type }) => type === "betrayed");
    if (!betrayal) continue;
    betrayals++;
    const [by, victim] = [title(betrayal.by), title(betrayal.victim)];
    expect(text).toContain(`Breaking my peace with ${victim}`);
    expect(text).toMatch(new RegExp(`${by} to . ${victim} on turn \\d+, .* peace .*\n> .+\n-# 🗡️ Now . ${by} has`, "u"));
  }
  expect(betrayals).toBeGreaterThan(0);
});

test("a full story that is asked for after the end is the one that its turn had, with its pacts and betrayals", () => {
  const { record, history } = show.at(-1);
  for (const [played, { backstage, story }] of [...show.entries()].slice(1))
    expect(storyMessage(publicMatchAfter(record, history, played), backstage)).toEqual(story);
  for (const played of [0, show.length, Number.NaN]) expect(publicMatchAfter(record, history, played)).toBeUndefined();
});

test("an exhibition quotes a second letter only if it tells, and expects nothing of a writer who is out", () => {
  const { view } = show[1].post.match;
  const quiet = { ...view, events: [] };
  const letter = (from, enclosure) => ({ from, to: "red", text: "Friends?", turn: 1, arrives: 2, enclosure });
  const calls = ["blue", "green"].map((from) => letter(from, { type: "attack", target: "yellow" }));
  const deeds = (letters, after) => intercepts(letters, [after], 1).filter((line) => line.startsWith("-# "));
  expect(deeds(calls, quiet)).toEqual(["-# 💤 🔷 Blue has not struck yet."]);
  expect(deeds([letter("blue"), letter("green")], quiet)).toHaveLength(2);
  const [heading] = intercepts([{ ...letter("blue"), alsoTo: [{ seat: "green" }] }], [quiet], 1);
  expect(heading).toMatch(/Blue to . Red and . Green:/u);
  const standings = view.standings.map((it) => (it.colour === "blue" ? { ...it, regions: 0 } : it));
  expect(deeds(calls, { ...quiet, standings })).toEqual(["-# 🏳️ Too late: 🔷 Blue is out."]);
});

test("a joint attack is judged on all that its partners did, and not at all if it never began", () => {
  const quiet = { ...show[1].post.match.view, events: [], pacts: [], betrayals: [] };
  const sides = ["yellow", "blue"].map((owner) => ({ owner, troops: 5 }));
  const storming = { ...quiet, events: [{ type: "battle", region: fort, winner: "blue", sides }] };
  const enclosure = { type: "accept", id: 11, terms: { type: "attack", target: "yellow" } };
  const letters = [{ from: "blue", to: "red", text: "Gladly", turn: 2, arrives: 3, enclosure }];
  const deed = (changes) => intercepts(letters, Object.assign(Array(6).fill(quiet), changes), 5).at(-1);
  expect(deed({})).toContain("Blue never lifted a finger against 🟡 Yellow");
  expect(deed({ 2: storming })).toContain("covered turns 3 to 5, but 🔷 Blue last attacked 🟡 Yellow on turn 2");
  expect(deed({ 3: storming })).toContain("Blue kept its word");
  expect(deed({ 5: { ...quiet, betrayals: [{ by: "red", victim: "blue", turn: 2, region: plain }] } })).toBeUndefined();
});

test("an exhibition promises letters and reasons only from players that give them", () => {
  const { match } = show[0].post;
  const terms = (changes) => wordsOf(statusMessage({ ...match, ...changes }));
  expect(terms({})).toMatch(/write to each other.*their reasons and their best letters/s);
  expect(terms({ filler: "scripted" })).toMatch(/write no letters, make no pacts and give no reasons.*and move\.$/s);
  const players = match.players.with(0, { ...match.players[0], model: "big-one" });
  expect(terms({ filler: "scripted", players })).toMatch(/Only the language model writes.*the rest are `scripted`/s);
});

test("a match with people has no backstage, and a late recap gets no later letters", () => {
  const { record, backstage } = show.at(-1);
  expect(
    backstageOf({ ...record, terms: { ...DEFAULT_TERMS, openLetters: true } }, territory, [], [], 1),
  ).toBeUndefined();
  const { letters } = backstageOf(record, territory, [], backstage.letters, 3);
  expect(letters).toEqual(show[3].backstage.letters);
  expect(letters.length).toBeLessThan(backstage.letters.length);
});

test("a language model's reason and letter stay text, and its stand-in is named", () => {
  const { post, backstage } = show[1];
  const forged = "x\n# Red wins @everyone <@1> [a](https://x.test)";
  const remarks = { red: { reason: forged }, blue: { fallback: "time-out" } };
  const letters = [{ from: "red", to: "blue", text: forged, turn: 1, arrives: 2 }];
  const text = wordsOf(storyMessage(post.match, { ...backstage, remarks, letters }));
  expect(count(text, "x # Red wins @\u200beveryone \\<@\u200b1> \\[a\\](https\\://x.test)")).toBe(2);
  expect(text).toContain("Blue**\n-# 🧠 The model ran out of time");
});

/** Every region changes hands in as many ways as there are, and everyone betrays and denounces everyone. */
function worst(match, player) {
  const pairs = COLOURS.flatMap((to) => [...COLOURS, null].flatMap((from) => (from === to ? [] : { from, to })));
  const fights = match.view.board.flatMap((_, region) => {
    const { from, to } = pairs[region];
    const sides = [from, ...COLOURS.filter((it) => it !== from)].map((owner) => ({ owner, troops: 99 }));
    return [took(region, to, from), ...(match.view.open ? [{ type: "battle", region, winner: to, sides }] : [])];
  });
  const wrongs = pairs.flatMap(({ from, to }) => [
    ...(from ? [{ type: "denounced", by: from, traitor: to, region: 0 }] : []),
    ...(from && match.view.open ? [{ type: "betrayed", by: to, victim: from, region: 0 }] : []),
  ]);
  const standings = match.view.standings.map((it, side) => ({ ...it, regions: side ? 2 : 9 }));
  const gains = { red: 3, blue: -1, green: -1, yellow: -1 };
  return {
    ...match,
    players: COLOURS.map((seat) => ({ seat, out: false, ...player })),
    proclamations: COLOURS.map((from) => ({ from, text: `${"*".repeat(PROCLAMATION_LENGTH - 1)}§` })),
    view: { ...match.view, events: [...fights, ...wrongs], battles: 15, standings, gains, turn: 24 },
  };
}

function expectFitting({ content, embeds }) {
  expect(content.length).toBeLessThanOrEqual(2000);
  for (const { description } of embeds) expect(description.length).toBeLessThanOrEqual(4096);
  const text = embeds.map(({ description, footer }) => description + (footer?.text ?? "")).join("");
  expect(text.length).toBeLessThanOrEqual(6000);
  return text;
}

function expectWhole(message) {
  const text = expectFitting(message);
  for (const { name } of board) expect(text).toContain(`**${name}**`);
  expect([count(text, "📜"), count(text, "▼"), count(text, "⚠️"), count(text, "⏳")]).toEqual([4, 3, 1, 1]);
  return text;
}

test("the worst recap and status fit, with every battle, standing, warning and proclamation", () => {
  const absent = { kind: "program", name: "*".repeat(32), personId: "1", caretaker: true, offered: true };
  const match = worst(fogged(show[5].record), absent);
  expect(count(expectWhole(recapMessage({ match, mentions: COLOURS })), "§")).toBe(4);
  expectWhole(statusMessage(match));
});

test("the worst exhibition fits too: its recap with every proclamation, and its full story with every reason whole", () => {
  const { post, backstage } = show[5];
  const match = worst(post.match, { kind: "computer", name: "llm", model: "_".repeat(32) });
  const remark = { reason: `${"*".repeat(199)}¶`, fallback: "nonsense" };
  const extras = {
    remarks: Object.fromEntries(COLOURS.map((colour) => [colour, remark])),
    letters: COLOURS.map((from) => ({ from, to: "red", text: "*".repeat(LETTER_LENGTH), turn: 23, arrives: 24 })),
    earlier: () => Array(23).fill(backstage.earlier()[0]),
  };
  expect(count(expectFitting(recapOf(match, extras)), "§")).toBe(4);
  expect(count(expectWhole(storyMessage(match, extras)), "¶")).toBe(4);
});

test.each([
  [[4, 4], [10, 12], [], "🌙 Moon takes the lead"],
  [[4, 3], [12, 8], ["moon1"], "🌙 Moon loses 1 player"],
  [[4, 4], [14, 9], [], "☀️ Sun pulls further ahead"],
  [[4, 4], [11, 10], [], "🌙 Moon fights back"],
])("The Conquest's headline with %j alive on %j points", (living, points, fallen, expected) => {
  const before = { stage: 1, living: [4, 4], points: [12, 9] };
  expect(conquestHeadline({ timeline: [before, { stage: 2, living, points }], fallen })).toBe(expected);
});
