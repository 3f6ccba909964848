import { expect, test } from "vitest";
import { caretakerPlayer, easyPlayer, normalPlayer } from "../../../src/agents/territory/diplomacy/players.ts";
import { meansOf } from "../../../src/agents/territory/means.ts";
import { marketOf } from "../../../src/agents/territory/prices.ts";
import { informed, recollect } from "../../../src/agents/territory/recollection.ts";
import { reservePlayer } from "../../../src/agents/territory/reserve.ts";
import { searchPlayer } from "../../../src/agents/territory/search/player.ts";
import { playNumbered } from "../../../src/arena/arena.ts";
import { contestFor } from "../../../src/arena/batch.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { must, smallMatch, table } from "../../games/territory/table.ts";

const land = (name, owner, troops, output = { gold: 1, iron: 1, food: 5 }, more = {}) => ({
  name,
  terrain: "plains",
  owner,
  troops,
  output,
  developed: true,
  ...more,
});
const purse = { gold: 0, iron: 0 };

/** Ashford (red) and Crag (green) both border Birch (blue). Dunmere (yellow) and Elm (blue) lie beyond it. */
const crossroads = ({ red = {}, birch = {} } = {}) =>
  smallMatch({
    rules: "campaign",
    turn: 9,
    regions: [
      land("Ashford", "red", 7),
      land("Birch", "blue", 6, undefined, birch),
      land("Crag", "green", 8),
      land("Dunmere", "yellow", 1),
      land("Elm", "blue", 1),
    ],
    borders: [
      ["Ashford", "Birch"],
      ["Birch", "Crag"],
      ["Birch", "Elm"],
      ["Dunmere", "Elm"],
    ],
    players: { red: { ...purse, ...red }, blue: purse, green: purse, yellow: purse },
  });

const ask = (player, state, seat, more = {}) =>
  player.decide({
    view: territory.view(state, seat),
    letters: [],
    mayWrite: true,
    random: streamFor("a", seat),
    budget: 400,
    ...more,
  });
const send = (state, from, to, enclosure) => must(territory.enclose(state, { from, to, enclosure, arrives: 9 }));
const ordersOf = ({ actions }) => actions[0].orders;

function agreed(terms) {
  const { state, enclosure } = send(crossroads(), "red", "green", terms);
  return send(state, "green", "red", { type: "accept", id: enclosure.id }).state;
}

const HELP = { type: "support", region: "Birch", turn: 9, troops: 4 };

test("a computer asks for the support that it lacks, two turns ahead where letters are delayed", () => {
  const told = { ...territory.view(crossroads(), "red") };
  told.regions = told.regions.with(2, { owner: "green", troops: 8 });
  const request = (delayed) =>
    ask(normalPlayer, crossroads(), "red", { delayed, view: told }).letters.find(
      ({ enclosure }) => enclosure?.type === "support",
    );
  expect(request(false)).toMatchObject({ to: "green", enclosure: { region: "Birch", turn: 9 } });
  expect(request(true).enclosure.turn).toBe(11);
});

test("it declines support that it cannot send", () => {
  const { state } = send(crossroads(), "red", "green", { ...HELP, troops: 8 });
  expect(ask(normalPlayer, state, "green").letters[0].enclosure.type).toBe("decline");
});

test.each([caretakerPlayer, reservePlayer])(
  "$name keeps a seat's promises of support, of an attack, and to keep out",
  (player) => {
    const sent = ordersOf(ask(player, agreed(HELP), "green"));
    expect(sent.find(({ type }) => type === "support")).toMatchObject({ ally: "red", to: 1 });
    expect(sent.filter(({ type }) => type === "move")).toEqual([]);
    expect(ordersOf(ask(player, agreed(HELP), "red"))).toContainEqual(expect.objectContaining({ type: "move", to: 1 }));
    const closed = agreed({ type: "keep-out", region: "Birch", turns: 2 });
    const weak = { ...closed, position: { ...closed.position, troops: [7, 1, 8, 1, 1] } };
    expect(ordersOf(ask(player, weak, "green"))).toEqual([]);
    expect(ordersOf(ask(player, { ...weak, diplomacy: undefined }, "green"))).not.toEqual([]);
  },
);

test("some tempers break a promise of support that has become too dear, and some never do", () => {
  const state = agreed({ ...HELP, troops: 7 });
  // Birch is now rich and there for the taking, and support would hand it to Red.
  const board = state.board.with(1, { ...state.board[1], output: { gold: 6, iron: 0, food: 9 } });
  const exposed = { ...state, board, position: { ...state.position, troops: [2, 1, 8, 1, 1] } };
  const comes = (player, temper) => {
    const { memory } = ask(player, crossroads(), "green");
    const orders = ordersOf(
      ask(player, exposed, "green", { memory: { ...memory, temper, today: { ...memory.today, turn: 8 } } }),
    );
    return orders.some(({ type }) => type === "support");
  };
  expect([comes(normalPlayer, "knight"), comes(easyPlayer, "knight"), comes(normalPlayer, "fox")]).toEqual([
    true,
    true,
    false,
  ]);
});

test("search sends a spy to open gates that it could not otherwise pass", () => {
  const orders = ordersOf(
    ask(searchPlayer, crossroads({ red: { gold: 3 }, birch: { troops: 3, walls: 1 } }), "red", {
      budget: 2000,
      forbidden: "trade",
    }),
  );
  expect(orders).toEqual(
    expect.arrayContaining([{ type: "spy", region: 1 }, expect.objectContaining({ type: "move", to: 1 })]),
  );
});

test("the hungry buy food from the well fed, at a price that pays both, and give nothing away", () => {
  const state = smallMatch({
    turn: 9,
    regions: [
      land("Ashford", "red", 14, { gold: 0, iron: 4, food: 0 }),
      land("Birch", "blue", 2, { gold: 0, iron: 0, food: 9 }),
      land("Crag", "green", 9),
    ],
    borders: [
      ["Ashford", "Birch"],
      ["Birch", "Crag"],
    ],
    players: { red: { gold: 0, iron: 4 }, blue: purse, green: purse },
  });
  const view = territory.view(state, "red");
  const market = marketOf(view, meansOf(view), streamFor("a", "b"));
  const offer = market.bestOffer(["blue"]);
  expect([offer.give.iron > 0, offer.get.food > 0]).toEqual([true, true]);
  expect(market.appraise("blue", { ...offer, get: { gold: 0, iron: 0, food: 0 } }).net).toBeLessThan(0);
  const match = table(state);
  match.act("red", { type: "set", orders: [offer] });
  expect(ask(searchPlayer, match.state, "blue").actions[1]).toMatchObject({ type: "answer", accept: true });
});

test("it remembers a garrison that has passed into the fog for a few turns, and what its battle left", () => {
  const match = table(crossroads({ red: { gold: 3 } }));
  match.add("red", "spy Birch");
  match.resolve();
  const seen = recollect({}, match.view("red"));
  match.add("red", "move 2 Ashford to Birch");
  match.resolve();
  expect(
    match
      .view("red")
      .regions.slice(1, 3)
      .map(({ troops }) => troops),
  ).toEqual(["some", undefined]);
  expect(
    informed(match.view("red"), seen)
      .regions.slice(1, 3)
      .map(({ troops }) => troops),
  ).toEqual([5, 8]);
  expect(informed({ ...match.view("red"), turn: 20 }, seen).regions[2]).toEqual({ owner: "green", developed: true });
});

test.each([
  ["trade", ({ type }) => type === "traded"],
  ["spy", ({ type }) => type === "spied"],
  ["fortify", ({ type }) => type === "fortified"],
  ["support", ({ type }) => type === "supported"],
])("the arena can forbid the first player to %s, whichever player that is", (forbid, isOfIt) => {
  const options = { fog: "standard", rules: "campaign" };
  const count = (entry) => {
    let found = 0;
    for (let number = 0; number < 8; number++) {
      playNumbered(
        contestFor({ game: "territory", options, agents: Array(4).fill("random"), seed: "ban", ...entry }),
        number,
        ({ turns }) => {
          const seat = territory.seats(options)[number % 4];
          found += turns.flatMap(({ after }) => territory.view(after, seat).events.filter(isOfIt)).length;
        },
      );
    }
    return found;
  };
  expect([count({}) > 0, count({ forbid })]).toEqual([true, 0]);
});

test("it offers no second peace to someone who ignores the first, until they write", () => {
  const offeredTo = (memory, turn, letters = []) => {
    const state = crossroads();
    const view = territory.view({ ...state, position: { ...state.position, turn } }, "blue");
    const decision = ask(normalPlayer, state, "blue", { view, memory, letters, budget: 10 });
    const to = decision.letters.filter(({ enclosure }) => enclosure?.type === "peace").map(({ to }) => to);
    return { to, memory: decision.memory };
  };
  let memory = null;
  const offers = [];
  for (let turn = 2; turn < 20; turn++) {
    const played = offeredTo(memory && { ...memory, temper: "fox" }, turn);
    offers.push(...played.to);
    memory = played.memory;
  }
  expect(offers.toSorted()).toEqual(["green", "red", "yellow"]);
  const refusal = { from: "red", text: "No.", enclosure: { type: "decline", id: 1 } };
  expect(offeredTo(memory, 20, [refusal]).to).toEqual(["red"]);
});

test("a request for support is no longer open once its turn has passed", () => {
  const { state } = send(crossroads(), "red", "green", HELP);
  expect(territory.view(state, "green").proposals).toHaveLength(1);
  expect(territory.view(territory.resolve(state, "seed"), "green").proposals).toBeUndefined();
});
