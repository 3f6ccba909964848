import { expect, test } from "vitest";
import { judge } from "../../../src/agents/territory/review/judge.ts";
import { reviewOf } from "../../../src/agents/territory/review/review.ts";
import { reviewWords } from "../../../src/discord/territory/past/review.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { must, smallMatch, table } from "../../games/territory/table.ts";
import { HASTY } from "../../support/logged-match.ts";

const [ASHFORD, CRAG] = [0, 1];

/** Red, with nothing to spend, beside blue's Crag. Blue has more land behind it. */
function front({ red, blue, blueIron = 0, roads = [] }) {
  const regions = [
    { name: "Ashford", terrain: "plains", owner: "red", troops: red },
    { name: "Crag", terrain: "plains", owner: "blue", troops: blue },
    { name: "Dunmere", terrain: "plains", owner: "blue", troops: 1 },
    { name: "Elm", terrain: "plains", owner: "green", troops: 1 },
  ];
  const borders = regions
    .slice(1)
    .map(({ name }, place) => [regions[place].name, name])
    .concat(roads);
  const players = { red: { gold: 0, iron: 0 }, blue: { gold: 0, iron: blueIron }, green: { gold: 0, iron: 0 } };
  return table(smallMatch({ regions, borders, players }));
}

function reviewed(it, { red, blue }, dealingsKnown = true) {
  if (red) it.add("red", red);
  if (blue) it.add("blue", blue);
  const view = it.view("red");
  it.resolve();
  const found = reviewOf([{ view, after: it.view("red"), dealingsKnown }], "key", HASTY);
  const text = reviewWords(found).turns.flatMap(({ heading, lines }) => [heading, ...lines]);
  return { found, text: text.join("\n") };
}

test("land that was there for the taking is named, with what the map showed of it", () => {
  const { text } = reviewed(front({ red: 9, blue: 1 }), {});
  expect(text).toMatch(
    /better move\nYou gave no orders.*\n.*Better.* attack Crag with \d.*\n.*Crag \(plains, 1–2 troops\)/,
  );
});

test("the same sound attack is a good move when it works, and bad luck when hidden iron stops it", () => {
  const red = "move 6 Ashford to Crag";
  expect(reviewed(front({ red: 9, blue: 1 }), { red }).text).toMatch(/a good move\n.*You took \*\*Crag/);
  const { text } = reviewed(front({ red: 9, blue: 1, blueIron: 20 }), { red, blue: "deploy 20 Crag" });
  expect(text).toMatch(/bad luck.*to take Crag, but 🔷 Blue turned out to have 21 there, to your 6/s);
  expect(text).not.toContain("Better");
});

test("a hopeless attack beside an easy one is a mistake, even if it happens to work", () => {
  const { text } = reviewed(front({ red: 4, blue: 7, roads: [["Ashford", "Elm"]] }), {
    red: "move 3 Ashford to Crag",
    blue: "move 6 Crag to Dunmere",
  });
  expect(text).toContain("it worked, but there was a better move");
});

test("no advice breaks a peace, or one that may have stood unrecorded", () => {
  const it = front({ red: 9, blue: 1 });
  const attacks = (view, known) => judge(view, known, "key", HASTY.close).best.orders.some(({ to }) => to === CRAG);
  expect([attacks(it.view("red"), true), attacks(it.view("red"), false)]).toEqual([true, false]);
  for (const [from, to, enclosure] of [
    ["red", "blue", { type: "peace", turns: 3 }],
    ["blue", "red", { type: "accept", id: 11 }],
  ])
    it.state = must(territory.enclose(it.state, { from, to, enclosure, arrives: 1 })).state;
  expect(attacks(it.view("red"), true)).toBe(false);
});

test("noise is no mistake: the search's own orders are never clearly bettered under other guesses", () => {
  const view = front({ red: 7, blue: 3 }).view("red");
  const draft = judge(view, true, "first", HASTY.close).best.orders;
  for (const key of ["a", "b", "c", "d", "e"])
    expect(judge({ ...view, draft }, true, key, HASTY.close).isClear).toBe(false);
});

test("iron from an agreed trade counts for the player's orders and for the better ones", () => {
  const it = front({ red: 1, blue: 1, blueIron: 6 });
  it.add("blue", "trade red 6 iron for nothing");
  it.act("red", { type: "answer", from: "blue", number: 1, accept: true });
  it.add("red", "deploy 6 Ashford; move 6 Ashford to Crag");
  const { given, best } = judge(it.view("red"), true, "key", HASTY.close);
  expect(given.holds[CRAG]).toBeGreaterThan(0.5);
  expect(best.orders).toContainEqual(expect.objectContaining({ type: "deploy", region: ASHFORD }));
});

test("a winner is shown the turn from which they had the most land, unless another played a later one", () => {
  const it = front({ red: 9, blue: 1 });
  it.state.rules = { ...it.state.rules, lastTurn: 3 };
  const turns = ["move 6 Ashford to Crag", "", ""].map((orders) => {
    if (orders) it.add("red", orders);
    const view = it.view("red");
    it.resolve();
    return { view, after: it.view("red"), dealingsKnown: true };
  });
  expect(reviewWords(reviewOf(turns, "key", HASTY)).turns[0].heading).toContain("Turn 1, the turning point");
  expect(reviewOf([turns[0], turns[2]], "key", HASTY).decisive).toBeUndefined();
});
