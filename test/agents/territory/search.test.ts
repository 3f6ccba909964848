import { describe, expect, test } from "vitest";
import { meansOf } from "../../../src/agents/territory/means.ts";
import { randomPlayer } from "../../../src/agents/territory/random.ts";
import { scriptedPlayer } from "../../../src/agents/territory/scripted.ts";
import { planTurn } from "../../../src/agents/territory/search/plan.ts";
import { searchPlayer } from "../../../src/agents/territory/search/player.ts";
import { samplePosition } from "../../../src/agents/territory/search/sample.ts";
import { runArena } from "../../../src/arena/arena.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { checkDraft } from "../../../src/games/territory/orders/check.ts";
import { COLOURS } from "../../../src/games/territory/rules.ts";
import { smallMatch, table } from "../../games/territory/table.ts";

const stream = (name = "a") => streamFor("search", name);
const problems = (view, orders) => checkDraft(view, orders).lines.filter(({ problem }) => problem);
const entered = (view, orders) => orders.filter(({ type }) => type === "move").map(({ to }) => view.regions[to].owner);

describe.each(["standard", "deep"])("through whole matches under %s fog", (fog) => {
  const sights = [];
  for (const seed of ["a", "b", "c"]) {
    playMatch(territory, { fog }, seed, [searchPlayer, randomPlayer, scriptedPlayer, randomPlayer], {
      budget: 50,
      onTurn(state) {
        for (const seat of territory.living(state)) sights.push({ state, view: territory.view(state, seat) });
      },
    });
  }

  test("a sampled position shows the seat the same view as the real one", () => {
    const random = stream();
    for (const { state, view } of sights) {
      expect(territory.view({ ...state, position: samplePosition(view, random) }, view.seat)).toEqual(view);
    }
  });

  test("every draft runs in full, trades and all", () => {
    for (const { view } of sights) expect(problems(view, view.draft)).toEqual([]);
  });

  test.each([0, 1, 100])("a plan at budget %i fits, has a value, and never enters a spared player's land", (budget) => {
    const random = stream();
    for (const [number, { view }] of sights.entries()) {
      const [spared, target] = COLOURS.filter((colour) => colour !== view.seat).slice(number % 2);
      const stance = { spare: [spared], trusted: [spared], target };
      const { orders, value } = planTurn(view, random, { budget, stance });
      expect(problems(view, orders)).toEqual([]);
      expect(entered(view, orders)).not.toContain(spared);
      expect(Number.isFinite(value)).toBe(true);
    }
  });

  test("the same view, stream and budget give the same plan", () => {
    const plans = (name) => sights.slice(20, 30).map(({ view }) => planTurn(view, stream(name), { budget: 100 }));
    expect(plans("a")).toEqual(plans("a"));
    expect(plans("a")).not.toEqual(plans("b"));
  });
});

describe("red, between two like rivals and able to beat only one", () => {
  const output = { gold: 1, iron: 0, food: 3 };
  const plains = (name, owner, troops) => ({ name, terrain: "plains", owner, troops, output, developed: true });
  const view = table(
    smallMatch({
      turn: 12,
      regions: [
        plains("Ashford", "red", 5),
        plains("Birch", "blue", 2),
        plains("Crag", "blue", 1),
        plains("Dunmere", "green", 2),
        plains("Elm", "green", 1),
      ],
      borders: [
        ["Ashford", "Birch"],
        ["Birch", "Crag"],
        ["Ashford", "Dunmere"],
        ["Dunmere", "Elm"],
      ],
      players: { red: { gold: 0, iron: 0 }, blue: { gold: 0, iron: 0 }, green: { gold: 0, iron: 0 } },
    }),
  ).view("red");
  const plan = (stance) => planTurn(view, stream(), { budget: 1000, stance });

  test.each(["blue", "green"])("attacks %s when that is the target", (target) => {
    expect(entered(view, plan({ spare: [], target }).orders)).toEqual([target]);
  });

  test("values a free hand above a peace with both", () => {
    expect(plan({ spare: [] }).value).toBeGreaterThan(plan({ spare: ["blue", "green"] }).value + 1);
  });
});

describe("red, with 7 gold and 2 iron beside a stronger blue", () => {
  test("expects more of the turn when it trusts blue", () => {
    const match = table();
    match.state.position.troops[2] = 12;
    const value = (trusted) =>
      planTurn(match.view("red"), stream(), { budget: 1000, stance: { spare: ["blue"], trusted } }).value;
    expect(value(["blue"])).toBeGreaterThan(value([]) + 1);
  });

  test("spends nothing that it has promised away", () => {
    const view = table().view("red");
    const types = (means) => planTurn(view, stream(), { budget: 200, means }).orders.map(({ type }) => type);
    expect(types(meansOf(view))).toEqual(expect.arrayContaining(["develop", "deploy"]));
    const poor = { ...meansOf(view), purse: { gold: 4, iron: 0, food: 0 } };
    expect(types(poor).filter((type) => type !== "move")).toEqual([]);
  });

  test("searches again in a turn only when a trade changes what it can spend", () => {
    const match = table();
    let memory = null;
    function searches() {
      const source = stream();
      let draws = 0;
      const random = () => {
        draws++;
        return source();
      };
      const decision = searchPlayer.decide({ view: match.view("red"), memory, letters: [], random, budget: 200 });
      for (const action of decision.actions) match.act("red", action);
      memory = JSON.parse(JSON.stringify(decision.memory));
      expect(problems(match.view("red"))).toEqual([]);
      // Pricing an offer takes one guess at the position, and a search thousands of draws.
      return draws > 100;
    }
    expect(searches()).toBe(true);
    const sheet = match.sheet("red");
    match.add("blue", "trade red nothing for 2 iron");
    expect(searches()).toBe(false);
    expect(match.sheet("red")).toEqual(sheet);
    match.add("green", "trade red 5 gold for 1 iron");
    expect(searches()).toBe(true);
    expect(match.state.offers).toMatchObject([{ status: "declined" }, { status: "accepted" }]);
    expect(searches()).toBe(false);
    match.resolve();
    expect(searches()).toBe(true);
  });
});

test("even on a small budget, search wins most matches against three scripted players", { timeout: 60_000 }, () => {
  const agents = [searchPlayer, scriptedPlayer, scriptedPlayer, scriptedPlayer];
  const { results } = runArena(territory, { fog: "standard" }, agents, 40, "1", { budget: 300 });
  expect(results[0].wins).toBeGreaterThan(20);
});
