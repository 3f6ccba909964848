import fc from "fast-check";
import { expect, test } from "vitest";
import { between, pick, streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { checkDraft } from "../../../src/games/territory/orders/check.ts";
import { COLOURS, ESTIMATE_RANGES, TUNING } from "../../../src/games/territory/rules.ts";
import { rollsFor } from "../../../src/games/territory/turn/rolls.ts";
import { anyOrder, likelyOrders } from "./arbitraries.ts";
import { must, smallMatch, table } from "./table.ts";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Each turn of a match: the state with its orders in, and the state that follows. Frozen, so a mutation throws. */
function play(seed, fog) {
  const random = streamFor(seed, "test");
  const turns = [];
  for (let state = frozen(territory.setUp({ fog }, seed)); !territory.winners(state); state = turns.at(-1).after) {
    for (const seat of territory.living(state)) {
      const orders = likelyOrders(territory.view(state, seat), random);
      state = frozen(must(territory.act(state, seat, { type: "set", orders })).state);
    }
    turns.push({ before: state, after: frozen(territory.resolve(state, seed)) });
  }
  return turns;
}

const anyMatch = fc.record({ seed: fc.nat().map(String), fog: fc.constantFrom("standard", "deep") });
const RUNS = { seed: 3, numRuns: 25 };

test("a match opens after the first income, under standard fog unless told", () => {
  const view = territory.view(territory.setUp(territory.schemas.options.parse({}), "seed"), "red");
  const income = (resource) => sum(TUNING.startTerrains.map((terrain) => TUNING.outputs[terrain][resource]));
  expect(view).toMatchObject({
    turn: 1,
    fog: "standard",
    halfGold: 2 * (TUNING.startGold + income("gold")),
    iron: TUNING.startIron + income("iron"),
  });
});

test("the same seed and order log give the same match, even when it is stored after every turn", () => {
  fc.assert(
    fc.property(anyMatch, ({ seed, fog }) => {
      let twin = territory.setUp({ fog }, seed);
      for (const { before, after } of play(seed, fog)) {
        for (const seat of territory.living(twin).toReversed()) {
          twin = must(
            territory.act(twin, seat, { type: "rewrite", text: territory.orders(before)[seat].join("\n") }),
          ).state;
        }
        twin = territory.resolve(territory.schemas.state.parse(JSON.parse(JSON.stringify(twin))), seed);
        expect(twin).toEqual(after);
      }
      expect(territory.schemas.view.parse(territory.view(twin, "red"))).toEqual(territory.view(twin, "red"));
    }),
    { ...RUNS, numRuns: 10 },
  );
});

test("every troop, gold and iron is accounted for in every turn", () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyMatch, ({ seed, fog }) => {
      for (const { before, after } of play(seed, fog)) {
        expect(Math.min(...after.position.troops)).toBeGreaterThan(0);
        expect(Math.min(...after.position.halfGold, ...after.position.iron)).toBeGreaterThanOrEqual(0);
        for (const [side, seat] of COLOURS.entries()) {
          const army = ({ position }) => sum(position.troops.filter((_, id) => position.owners[id] === side));
          const deploys = checkDraft(territory.view(before, seat)).lines.filter(({ order }) => order.type === "deploy");
          let deployed = sum(deploys.map(({ troops = 0 }) => troops));
          let [lost, halfGold, iron] = [0, before.position.halfGold[side], before.position.iron[side]];
          for (const event of territory.view(after, seat).events) {
            seen.add(event.type);
            if (event.type === "developed") halfGold -= 10;
            if (event.type === "spied") halfGold -= 6;
            if (event.type === "upkeep") halfGold -= event.halfGold;
            if (event.type === "income") [halfGold, iron] = [halfGold + 2 * event.gold, iron + event.iron];
            if (event.type === "traded") {
              halfGold += 2 * (event.trade.get.gold - event.trade.give.gold);
              iron += event.trade.get.iron - event.trade.give.iron;
            }
            if (event.type === "cut" && event.order.type === "deploy") deployed = event.troops;
            if (event.type === "battle") lost += event.sides.find(({ owner }) => owner === seat).lost;
            if (event.type === "retreat" && event.to === null) lost += event.troops;
            if (event.losses) lost += sum(event.losses.map(({ troops }) => troops));
          }
          expect([army(after), after.position.halfGold[side], after.position.iron[side]]).toEqual([
            army(before) + deployed - lost,
            halfGold,
            iron - deployed,
          ]);
        }
      }
    }),
    RUNS,
  );
  expect([...seen]).toEqual(expect.arrayContaining(["traded", "cut", "retreat", "attrition", "desertion", "upkeep"]));
});

/** The same match with everything changed that the rules hide from `seat`, or from the channel when there is none. */
function scrambled(state, seat, random) {
  const other = structuredClone(state);
  const { position, board } = other;
  const side = COLOURS.indexOf(seat);
  const heard = ({ audience }) => audience === "everyone" || audience.includes(seat);
  const spied = state.events
    .filter((told) => heard(told) && told.event.type === "spied")
    .map(({ event }) => event.region);
  const distant = [];
  board.forEach(({ neighbours }, id) => {
    if (position.owners[id] === side || spied.some((region) => region === id || neighbours.includes(region))) return;
    if (neighbours.some((neighbour) => position.owners[neighbour] === side)) {
      const [low, high] = Object.values(ESTIMATE_RANGES).find((range) => position.troops[id] <= range[1]);
      position.troops[id] = between(random, low, Math.min(high, 99));
      return;
    }
    position.troops[id] = between(random, 1, 40);
    position.developed[id] = random() < 0.5;
    distant.push(id);
  });
  for (const id of state.fog === "deep" ? distant : []) {
    const swap = pick(random, distant);
    [position.owners[id], position.owners[swap]] = [position.owners[swap], position.owners[id]];
  }
  for (const rival of [0, 1, 2, 3].filter((rival) => rival !== side)) {
    position.halfGold[rival] = between(random, 0, 50);
    position.iron[rival] = between(random, 0, 50);
    other.drafts[rival] = [{ type: "spy", region: between(random, 0, 14) }];
  }
  other.offers = other.offers.filter(({ from, to }) => from === seat || to === seat);
  other.events = other.events.flatMap((told) => {
    if (heard(told)) return told;
    return told.event.type === "battle"
      ? { ...told, event: { type: "battle", region: 0, winner: null, sides: [] } }
      : [];
  });
  return other;
}

test("hidden state changes nothing in a view, a receipt, a refusal or the public view", () => {
  const anyAction = fc.oneof(
    fc.record({ type: fc.constant("set"), orders: fc.array(anyOrder(3), { minLength: 3 }) }),
    fc.record({
      type: fc.constant("answer"),
      from: fc.constantFrom(...COLOURS),
      number: fc.constant(1),
      accept: fc.boolean(),
    }),
  );
  fc.assert(
    fc.property(
      anyMatch,
      fc.constantFrom(...COLOURS),
      fc.array(anyAction, { minLength: 3 }),
      ({ seed, fog }, seat, actions) => {
        const random = streamFor(seed, "scramble");
        const received = (state) =>
          JSON.stringify([
            territory.view(state, seat),
            actions.map((action) => {
              const result = territory.act(state, seat, action);
              return result.ok ? { ...result.value, state: territory.view(result.value.state, seat) } : result;
            }),
          ]);
        for (const { before } of play(seed, fog)) {
          expect(received(scrambled(before, seat, random))).toBe(received(before));
          expect(territory.publicView(scrambled(before, undefined, random))).toEqual(territory.publicView(before));
        }
      },
    ),
    RUNS,
  );
});

test.each([
  ["standard", ["contested"]],
  ["deep", []],
])(
  "under %s fog a battle is told to its sides, a march and a retreat to their owner, and the rest hear %j",
  (fog, flags) => {
    const match = table(smallMatch({ fog }));
    match.add("green", "move 3 d to c");
    match.add("blue", "deploy 2 c");
    match.resolve();
    const told = ({ events }) => events.map(({ type }) => type).filter((type) => type !== "income");
    expect(told(match.view("green"))).toEqual(["marched", "battle", ...flags, "retreat"]);
    expect(told(match.view("blue"))).toEqual(["battle", ...flags]);
    expect(told(match.view("red"))).toEqual(flags);
    expect(territory.publicView(match.state)).toMatchObject({ battles: 1, events: flags.map((type) => ({ type })) });
  },
);

test("a spy counts before deploys, shows the regions exactly for one turn, and then lapses", () => {
  const match = table();
  match.add("red", "spy d");
  match.add("blue", "deploy 2 c");
  match.resolve();
  expect(match.view("red").events[0].found).toContainEqual({ region: 2, owner: "blue", troops: 4 });
  expect(match.view("red").regions[2].troops).toBe(6);
  match.resolve();
  expect(match.view("red").regions[2].troops).toBe("some");
});

test("a roll is from 85 to 115, and does not depend on the rolls asked for before it", () => {
  const places = Array.from({ length: 75 }, (_, place) => [Math.floor(place / 5), place % 5]);
  const all = new Set();
  for (let turn = 1; turn <= 25; turn++) {
    const [forward, backward] = [rollsFor("seed", turn), rollsFor("seed", turn)];
    const rolls = places.map((place) => forward(...place));
    expect(places.toReversed().map((place) => backward(...place))).toEqual(rolls.toReversed());
    for (const roll of rolls) all.add(roll);
  }
  expect([...all].sort((a, b) => a - b)).toEqual(Array.from({ length: 31 }, (_, step) => 85 + step));
});
