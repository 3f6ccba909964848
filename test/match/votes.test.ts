import { expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { EXTENSIONS_A_TURN, VOTED_EXTENSIONS, VOTED_PAUSES } from "../../src/match/limits.ts";
import { publicMatchOf, snapshotOf } from "../../src/match/views.ts";
import { DAY, HOUR } from "../../src/time/units.ts";
import { FOUR, news, started, table } from "./table.ts";

const MOST = FOUR.slice(0, 3);
const votes = (it, motion, who = MOST) => who.flatMap((by) => it.run({ type: "vote", by, motion, yes: true }));
const mod = (it, motion, by = "mod") => it.run({ type: "moderate", by, guildId: "g", motion });

test("a vote shows to nobody else until it passes", () => {
  const it = started();
  const seen = () => [publicMatchOf(it.match, territory), snapshotOf(it.match, territory, it.seat("yellow"))];
  const before = seen();
  expect(votes(it, "extend", ["ann", "ben", "ben"])).toEqual([]);
  expect(seen()).toEqual(before);
  expect(news(votes(it, "extend", ["cat"]))).toEqual([{ type: "ruling", motion: "extend" }]);
  expect(it.match.deadline).toBe(2 * DAY);
});

test("extensions do not stack: one a turn, and a few a match", () => {
  const it = started();
  for (let count = 0; count < VOTED_EXTENSIONS; count++) {
    votes(it, "extend");
    expect(votes(it, "extend", ["dan"])[0]).toContain("already been extended");
    expect(it.match.deadline).toBe(2 * DAY);
    it.ready(...FOUR);
    it.pass(0);
  }
  expect(votes(it, "extend", ["dan"])[0]).toContain("has had the 5 extensions");
});

test("a pause stops the clock, runs out, and can be voted only a few times", () => {
  const it = started({ fixed: true });
  it.pass(HOUR);
  for (let count = 1; count <= VOTED_PAUSES; count++) {
    votes(it, "pause");
    expect(news(it.pass(7 * DAY))).toEqual([{ type: "pause-over" }]);
    expect(it.match).toMatchObject({ turn: 1, deadline: (7 * count + 1) * DAY });
  }
  expect(votes(it, "pause", ["ann"])[0]).toContain("has had the 3 pauses");
});

test("a vote can be withdrawn, and lapses", () => {
  const it = started();
  votes(it, "draw");
  it.run({ type: "vote", by: "ann", motion: "draw", yes: false });
  votes(it, "draw", ["dan"]);
  for (let turn = 0; turn < 2; turn++) {
    it.pass(DAY - 1);
    it.ready(...FOUR);
    it.pass(2);
  }
  it.pass(DAY);
  votes(it, "draw", ["ann"]);
  expect(it.match.phase).toBe("playing");
});

test("a draw takes everyone, someone on holiday too, and lifts the fog", () => {
  const it = started();
  it.run({ type: "away", by: "dan", away: true });
  votes(it, "draw");
  expect(it.match.phase).toBe("playing");
  votes(it, "draw", ["dan"]);
  expect(publicMatchOf(it.match, territory)).toMatchObject({
    phase: "finished",
    winners: [],
    view: { ending: { by: "agreement" } },
  });
});

test.each([
  ["cancel", MOST, { type: "leave", by: "dan" }],
  ["pause", ["ann", "ben"], { type: "away", by: "dan", away: true }],
])("votes to %s that another's going would carry lapse instead, and only their voters hear", (motion, who, going) => {
  const it = started();
  votes(it, motion, who);
  const told = it.run(going).filter(({ envelope }) => envelope?.post.news.type === "lapsed");
  expect(told.map(({ envelope }) => [envelope.to.id, envelope.post.news.motions])).toEqual(
    who.map((id) => [id, [motion]]),
  );
  expect([it.match.phase, it.match.halt]).toEqual(["playing", undefined]);
  expect(news(votes(it, motion, who))).toHaveLength(1);
});

test("a vote cast on holiday counts, and the holiday goes on", () => {
  const it = started();
  for (const by of ["cat", "dan"]) it.run({ type: "away", by, away: true });
  votes(it, "pause", ["ann"]);
  expect(news(votes(it, "pause", ["cat"]))).toEqual([{ type: "ruling", motion: "pause" }]);
  expect(it.seat("green").person.holiday).toBe(true);
});

test("a moderator's acts are each announced, and extensions are capped for them too", () => {
  const it = started();
  for (let count = 0; count < EXTENSIONS_A_TURN; count++) mod(it, "extend");
  expect(mod(it, "extend")).toContain("the most");
  for (const motion of ["pause", "resume", "resolve"]) {
    expect(news(mod(it, motion))).toEqual([{ type: "ruling", motion, moderator: "mod" }]);
  }
  it.pass(0);
  expect([it.match.turn, it.seat("red").person.missed]).toEqual([2, 0]);
  expect(news(mod(it, "replace:blue"))).toMatchObject([{ type: "replaced", name: "ben" }]);
  expect(it.run({ type: "take-seat", person: { id: "ben", name: "ben" } })).toContain("can't take a seat");
  expect(it.run({ type: "moderate", by: "mod", guildId: "other", motion: "cancel" })).toContain("another server");
  expect(news(mod(it, "cancel"))).toMatchObject([{ type: "cancelled", by: "moderator" }]);
});

test("a moderator cannot see a seat by emptying it and taking it", () => {
  const it = started();
  const take = (id, seat) => it.run({ type: "take-seat", person: { id, name: id }, seat });
  mod(it, "replace:blue");
  for (const seat of ["blue", undefined]) expect(take("mod", seat)).toContain("You took its player out");
  expect(news(mod(it, "extend"))).toMatchObject([{ type: "ruling" }]);
  it.run({ type: "leave", by: "dan" });
  expect(news(take("mod"))).toEqual([{ type: "seated", seat: "yellow" }]);
  expect(news(take("eve"))).toEqual([{ type: "seated", seat: "blue" }]);
});

test("whoever is taken out proclaims nothing in the next recap", () => {
  const it = started();
  for (const by of ["ann", "ben"]) it.run({ type: "send", by, to: "everyone", text: `From ${by}` });
  mod(it, "replace:blue");
  it.pass(DAY);
  expect(it.match.proclamations).toEqual([{ from: "red", text: "From ann" }]);
});

test("a moderator who plays, or has played, can only propose", () => {
  const it = started();
  expect(votes(it, "replace:yellow", ["ben"])[0]).toContain("lapsed");
  expect(news(mod(it, "replace:yellow", "ann"))).toMatchObject([{ type: "proposed" }]);
  expect(mod(it, "replace:yellow", "ann")).toEqual([]);
  expect(news(votes(it, "replace:yellow", ["ben", "cat"]))).toMatchObject([{ type: "replaced", name: "dan" }]);
  it.run({ type: "leave", by: "ann" });
  expect(news(mod(it, "cancel", "ann"))).toMatchObject([{ type: "proposed" }]);
});

test("deleting one's data does not let a moderator rule on their own match", () => {
  const it = started();
  it.run({ type: "forget", personId: "ann" });
  const effects = it.run({ type: "moderate", by: "ann", guildId: "g", motion: "cancel" });
  expect(news(effects)).toEqual([{ type: "proposed", motion: "cancel", moderator: "ann" }]);
  expect(it.match.phase).toBe("playing");
});

test("a moderator cannot vote out their only rival", () => {
  const it = started({}, ["ann", "ben"]);
  mod(it, "replace:blue", "ann");
  expect(it.seat("blue").person.id).toBe("ben");
});

test("in a lobby a moderator removes and cancels directly", () => {
  const it = table(FOUR);
  expect(mod(it, "pause")).toContain("not started");
  mod(it, "replace:blue", "cat");
  expect(it.seat("blue").person).toBeUndefined();
  mod(it, "cancel", "cat");
  expect(it.match.phase).toBe("cancelled");
});

test("a proposal that its moderator's own vote carries asks nobody to vote", () => {
  const effects = started({}, ["ann"]).run({ type: "moderate", by: "ann", guildId: "g", motion: "pause" });
  expect(news(effects)).toEqual([{ type: "ruling", motion: "pause" }]);
});
