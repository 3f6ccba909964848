import { expect, test } from "vitest";
import { randomPlayer } from "../../../src/agents/territory/random.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { resolveTurn } from "../../../src/games/territory/turn/resolve.ts";
import { oddsAgainst, winChance } from "../../../src/games/territory/views/odds.ts";
import { mostFor, previewOf } from "../../../src/games/territory/views/preview.ts";
import { smallMatch, table } from "./table.ts";

test("an even fight on the plains is lost on a tie", () => {
  expect(winChance(4, 4, "plains")).toBe(465 / 961);
});

test("the chance shown is the share of all rolls that the engine lets win", () => {
  const { board, position } = smallMatch();
  position.troops[2] = 10;
  const orders = [[], [{ type: "move", from: 2, to: 3, troops: 9 }], [], []];
  let wins = 0;
  for (let own = 85; own <= 115; own++) {
    for (let theirs = 85; theirs <= 115; theirs++) {
      const after = resolveTurn(board, position, orders, (_, side) => (side === 1 ? own : theirs));
      if (after.position.owners[3] === 1) wins++;
    }
  }
  expect(wins).toBeGreaterThan(0);
  expect(winChance(9, 5, "fortress")).toBe(wins / 961);
});

test("an estimate gives a range, and the largest has no floor", () => {
  expect(oddsAgainst(4, "few", "plains")).toEqual([winChance(4, 4, "plains"), winChance(4, 3, "plains")]);
  expect(oddsAgainst(99, "massive", "plains")).toEqual([0, 1]);
});

test("columns into one region are one attack, and an order that will not run is none", () => {
  const match = table();
  match.add("red", "deploy 2 birch; move 1 birch to crag; move 3 birch to crag; move 9 birch to crag");
  expect(previewOf(match.view("red")).attacks).toEqual([
    { region: 2, troops: 4, odds: oddsAgainst(4, "few", "plains") },
  ]);
});

test("a thin border, idle iron and idle gold are warned of until they are mended", () => {
  const match = table();
  const slips = () => previewOf(match.view("red")).slips;
  match.add("red", "move 2 birch to crag");
  expect(slips()).toEqual([
    { type: "thin-border", regions: [1] },
    { type: "idle-iron", troops: 2 },
    { type: "idle-gold" },
  ]);
  match.add("red", "deploy 2 ashford; move 1 ashford to birch; develop ashford");
  expect(slips()).toEqual([]);
});

test("putting an order takes the place of its like, whose troops are free again", () => {
  const match = table();
  const move = { type: "move", from: 1, to: 2, troops: 2 };
  for (const order of [move, move, { ...move, troops: 1 }]) match.act("red", { type: "put", order });
  expect(match.sheet("red")).toEqual(["move 1 Birch to Crag"]);
  expect([mostFor(match.view("red"), move), mostFor(match.view("red"), { ...move, to: 0 })]).toEqual([2, 1]);
});

test("with no battle, attrition, upkeep and desertion come as forecast", () => {
  const totals = { attrition: 0, upkeepHalfGold: 0, deserters: 0 };
  for (let seed = 0; seed < 150; seed++) {
    const random = streamFor(String(seed), "test");
    const match = table(territory.setUp({ fog: "standard" }, String(seed)));
    const { position } = match.state;
    position.troops = position.troops.map(() => 1 + Math.floor(random() * 20));
    position.iron[0] = seed % 7;
    const [{ orders }] = randomPlayer.decide({ view: match.view("red"), letters: [], random }).actions;
    match.act("red", { type: "set", orders: orders.filter(({ type }) => type !== "move" && type !== "trade") });
    const { forecast } = previewOf(match.view("red"));
    match.resolve();
    const event = (type) => match.view("red").events.find((it) => it.type === type);
    const lost = (type) => event(type)?.losses.reduce((sum, { troops }) => sum + troops, 0) ?? 0;
    const came = {
      attrition: lost("attrition"),
      upkeepHalfGold: event("upkeep")?.halfGold ?? 0,
      deserters: lost("desertion"),
    };
    expect(forecast).toMatchObject(came);
    for (const key in totals) totals[key] += came[key];
  }
  for (const total of Object.values(totals)) expect(total).toBeGreaterThan(0);
});
