import fc from "fast-check";
import { expect, test } from "vitest";
import { territoryGuide } from "../../src/agents/territory/guide.ts";
import * as conquest from "../../src/conquest.ts";
import { makeOrder } from "../../src/games/territory/orders/order-text.ts";
import { createEnv, legalOrders, territory } from "../../src/territory.ts";

const SIZES = [{ players: 2 }, { players: 3 }, {}, { players: 8 }, { teams: "2v2" }, { teams: "2v2v2" }];

const scenes = fc.record({
  size: fc.constantFrom(...SIZES),
  rules: fc.constantFrom("classic", "campaign"),
  fog: fc.constantFrom("standard", "deep"),
  seed: fc.nat(),
  turns: fc.nat(5),
  picks: fc.array(fc.nat(), { maxLength: 6 }),
  slips: fc.array(fc.nat(), { maxLength: 2 }),
});

/** Red's position after some turns of the rules themselves, with an offer from blue. */
function stateAfter({ size, rules, fog, seed, turns }) {
  let state = territory.setUp({ ...size, rules, fog }, `${seed}`);
  for (let turn = 0; turn < turns; turn++) {
    for (const seat of territory.living(state)) {
      const orders = legalOrders(territory.view(state, seat)).filter(({ type }) => ["move", "fortify"].includes(type));
      const lines = orders.length > 0 ? [orders[seed % orders.length].text] : [];
      state = territory.act(state, seat, { type: "submit", lines }).value.state;
    }
    state = territory.resolve(state, `${seed}`);
  }
  const offered = territory.act(state, "blue", { type: "add", text: `trade red 1 iron for ${1 + (seed % 9)} gold` });
  return offered.value?.state ?? state;
}

/** Made without a look at what is legal, but for leaving out marches from land that is not red's. */
function conceivable({ board, regions, offers, standings, iron }) {
  const amounts = (most) => Array.from({ length: most + 1 }, (_, below) => below + 1);
  const orders = board.flatMap((_, region) => ["develop", "fortify", "spy"].map((type) => ({ type, region })));
  for (const [from, { owner, troops: garrison }] of regions.entries()) {
    if (owner !== "red") {
      orders.push({ type: "deploy", region: from, troops: 1 });
      continue;
    }
    for (const troops of amounts(iron + 1)) orders.push({ type: "deploy", region: from, troops });
    for (const to of board.keys()) {
      for (const troops of amounts(board[from].neighbours.includes(to) ? garrison + iron : 0)) {
        orders.push({ type: "move", from, to, troops });
        for (const { colour: ally } of standings) orders.push({ type: "support", ally, from, to, troops });
      }
    }
  }
  for (const { from, give, get } of offers) orders.push({ type: "trade", partner: from, give: get, get: give });
  return orders;
}

test("an order is listed as legal exactly if the rules take it, and it stops none that is chosen", () => {
  const kinds = new Set();
  const property = fc.property(scenes, (scene) => {
    const state = stateAfter(scene);
    const view = territory.view(state, "red");
    const all = conceivable(view);
    const chosen = scene.slips.map((slip) => all[slip % all.length]);
    for (const pick of scene.picks) {
      // By kind first, or nearly all would be marches.
      const legal = legalOrders(view, chosen);
      const types = [...new Set(legal.map(({ type }) => type))];
      const some = legal.filter(({ type }) => type === types[pick % types.length]);
      if (some.length > 0) chosen.push(some[pick % some.length]);
    }
    const problemsOf = (orders) =>
      territory.act(state, "red", { type: "set", orders }).value.receipt.added.map(({ problem }) => Boolean(problem));
    const before = problemsOf(chosen);
    const taken = all.filter((order) => {
      const after = problemsOf([...chosen, order]);
      return after.length === before.length + 1 && after.every((fails, place) => !fails || before[place]);
    });
    const legal = legalOrders(view, chosen);
    expect(legal.map(({ text }) => text).sort()).toEqual(taken.map((order) => makeOrder(order, view.board)).sort());
    for (const { type } of legal) kinds.add(type);
  });
  fc.assert(property, { seed: 17, numRuns: 20 });
  expect([...kinds].sort()).toEqual(["deploy", "develop", "fortify", "move", "spy", "support", "trade"]);
});

test("the text of each legal order is read back as that order, and counts as chosen just as its data does", () => {
  const state = stateAfter({ size: {}, rules: "campaign", fog: "deep", seed: 1, turns: 2 });
  const view = territory.view(state, "red");
  const legal = legalOrders(view);
  expect(legal.length).toBeGreaterThan(30);
  for (const { text, ...order } of legal) {
    const { state: after, receipt } = territory.act(state, "red", territoryGuide.submit([text])).value;
    const { draft } = territory.view(after, "red");
    expect([draft, territoryGuide.refusals(receipt, { ...view, draft })]).toEqual([[order], []]);
  }
  const move = legal.findLast(({ type }) => type === "move");
  expect(legalOrders(view, [move.text, "dance", { type: "spy", region: 99 }])).toEqual(legalOrders(view, [move]));
  expect(legalOrders(view, [move])).not.toContainEqual(move);
});

test("nothing is legal on a full draft, or once the match is over", () => {
  const env = createEnv({ players: 2, length: 8 });
  const { view } = env.reset(1).observations.red;
  const spies = (count) => Array(count).fill(`spy ${view.board[0].name}`);
  expect(legalOrders(view, spies(59))).not.toEqual([]);
  expect(legalOrders(view, spies(60))).toEqual([]);
  while (!env.done) env.step();
  expect(legalOrders(env.observe("red").view)).toEqual([]);
});

test("in The Conquest a vote is listed exactly if it is taken, for the living, the dead and those who have voted", () => {
  const env = conquest.createEnv({ teamSize: 5, points: 1, lastStage: 4 });
  env.reset("votes");
  const seen = new Set();
  function compare() {
    for (const seat of env.possibleAgents) {
      const { view } = env.observe(seat);
      const taken = ["attack", "hold"].filter((vote) => env.clone().act(seat, vote).length === 0);
      expect(conquest.legalOrders(view)).toEqual(taken);
      seen.add(view.points <= 0 ? "dead" : taken.length);
    }
  }
  while (!env.done) {
    env.act(env.agents[0], "attack");
    compare();
    env.step();
  }
  compare();
  expect(seen).toEqual(new Set(["dead", 0, 2]));
});
