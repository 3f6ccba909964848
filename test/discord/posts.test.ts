import { expect, test } from "vitest";
import { registry } from "../../commands/registry.ts";
import { voteControls } from "../../src/discord/conquest/controls.ts";
import { finaleControls } from "../../src/discord/interactions/finale-controls.ts";
import { compose } from "../../src/discord/messages/compose.ts";
import { newsMessage } from "../../src/discord/messages/news.ts";
import { statusMessage } from "../../src/discord/messages/recap.ts";
import { letterControls } from "../../src/discord/territory/controls/letter-proposals.ts";
import { menuControls } from "../../src/discord/territory/controls/menus.ts";
import { pactControls } from "../../src/discord/territory/controls/pacts.ts";
import { sheetControls } from "../../src/discord/territory/controls/sheet.ts";
import { territory } from "../../src/games/territory/game.ts";
import { postSchema } from "../../src/match/effects.ts";
import { setupOf } from "../../src/match/lobby/setup.ts";
import { headerOf, publicMatchOf, snapshotOf } from "../../src/match/views.ts";
import { seatStatusOf } from "../../src/players/seat-status.ts";
import { DAY } from "../../src/time/units.ts";
import { FOUR, started, table } from "../match/table.ts";

const read = { letters: async () => [] };
const typesOf = (union) => union.options.flatMap(({ shape }) => shape.type.options ?? [...shape.type.values]);

test("no two controls share a name", () => {
  const sets = [
    sheetControls,
    menuControls,
    pactControls,
    letterControls,
    voteControls,
    finaleControls,
    ...registry.commands.map((it) => it.controls),
  ];
  const names = ["which", "whom", "text-for", ...sets.flatMap((controls) => Object.keys(controls ?? {}))];
  expect(names.toSorted()).toEqual(Object.keys(registry.controls).toSorted());
});

test("every kind of DM names its match", async () => {
  const it = table(FOUR.slice(0, 3));
  const effects = [
    { type: "join", person: { id: "dan", name: "dan" } },
    { type: "start", by: "ann" },
    { type: "send", by: "ann", to: "blue", text: "Hello" },
    { type: "act", by: "ann", action: { type: "add", text: "trade blue 1 gold for nothing" } },
    { type: "act", by: "ben", action: { type: "answer", from: "red", number: 1, accept: true } },
  ].flatMap((event) => it.run(event));
  const posts = [...effects, ...it.pass(DAY)].flatMap(({ envelope }) =>
    envelope?.to.kind === "person" ? envelope.post : [],
  );
  const news = postSchema.options.find(({ shape }) => shape.news).shape.news;
  const particulars = {
    seat: "red",
    name: "Ann",
    by: "time",
    motion: "pause",
    moderator: "1",
    personId: "2",
    text: "Hi",
    invited: [],
    people: ["3"],
    roleId: "4",
    motions: ["pause"],
    cause: "ready",
    from: { ...setupOf(it.match, territory), options: { fog: "deep" } },
    mentions: [],
  };
  const match = headerOf(it.match, territory);
  posts.push(...typesOf(news).map((type) => ({ type: "news", match, news: { ...particulars, type } })));
  posts.push({ type: "return", brief: snapshotOf(it.match, territory, it.seat("red")) });
  const forPeople = typesOf(postSchema).filter((type) => !["lobby", "listing", "recap", "finale"].includes(type));
  expect(new Set(posts.map(({ type }) => type))).toEqual(new Set(forPeople));
  for (const post of posts) expect((await compose(post, read)).content).toContain(match.name);
});

test("someone who had their data deleted after the end is a former player, not a computer", () => {
  const it = started();
  for (const by of FOUR) it.run({ type: "vote", by, motion: "draw", yes: true });
  it.run({ type: "forget", personId: "ann" });
  const { content, embeds } = statusMessage(publicMatchOf(it.match, territory));
  expect(JSON.stringify([content, embeds])).toContain("Red (a former player)");
  expect(JSON.stringify([content, embeds])).not.toContain("<@>");
});

test("a program is told of a halt in place of a deadline, and of caretakers and offered seats", () => {
  const it = started();
  it.run({ type: "leave", by: "dan" });
  it.run({ type: "moderate", by: "mod", guildId: "g", motion: "pause" });
  const snapshot = snapshotOf(it.match, territory, it.seat("red"));
  const { match } = seatStatusOf({ match: snapshot.match, seat: "red", snapshot, news: 0 });
  expect(match.deadline).toBeUndefined();
  expect(match.halt).toEqual({ kind: "paused", until: new Date(7 * DAY).toISOString() });
  expect(match.players[0]).toEqual({ seat: "red", kind: "person", name: "ann", out: false });
  expect(match.players[3]).toMatchObject({ caretaker: true, offered: true });
});

test.each([
  [19 * 60_000 + 800, "19 minutes"],
  [10_000, "1 minute"],
])("an outage of %i ms is told to the nearest minute", (ms, length) => {
  const match = headerOf(started(FOUR).match, territory);
  expect(newsMessage(match, { type: "outage", ms }).content).toContain(`out of reach for ${length},`);
});
