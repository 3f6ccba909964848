import fc from "fast-check";
import { expect, test } from "vitest";
import { between, pick, shuffled, streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { rulesFor } from "../../../src/games/territory/options.ts";
import { checkDraft } from "../../../src/games/territory/orders/check.ts";
import { ALL_COLOURS, ESTIMATE_RANGES, WALL_GOLD } from "../../../src/games/territory/rules.ts";
import { previewOf } from "../../../src/games/territory/views/preview.ts";
import { anyOrder, likelyOrders } from "./arbitraries.ts";
import { EVERY_TABLE, teamWith } from "./line-ups.ts";
import { must } from "./table.ts";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Two players open their maps to each other, or close them. */
function withMapsChanged(state, random) {
  const [from, to] = shuffled(random, territory.living(state));
  const send = (before, one, other, enclosure) =>
    territory.enclose(before, { from: one, to: other, enclosure, arrives: state.position.turn });
  const closed = send(state, from, to, { type: "close-maps" });
  if (closed.ok) return closed.value.state;
  const { value: asked } = send(state, from, to, { type: "open-maps" });
  return asked ? must(send(asked.state, to, from, { type: "accept", id: asked.enclosure.id })).state : state;
}

/** Each turn of a match: the state with its orders in, and the state that follows. Frozen, so a mutation throws. */
function play(seed, options) {
  const random = streamFor(seed, "test");
  const turns = [];
  for (let state = frozen(territory.setUp(options, seed)); !territory.winners(state); state = turns.at(-1).after) {
    for (const seat of territory.living(state)) {
      const orders = likelyOrders(territory.view(state, seat), random);
      state = frozen(must(territory.act(state, seat, { type: "set", orders })).state);
    }
    if (options.rules === "campaign" && random() < 0.4) state = frozen(withMapsChanged(state, random));
    turns.push({ before: state, after: frozen(territory.resolve(state, seed)) });
  }
  return turns;
}

const withoutPacts = ({ diplomacy: _, events, ...state }) => ({
  ...state,
  events: events.filter(({ event }) => event.type !== "maps-closed"),
});

const anyMatch = (table) =>
  fc.record({
    seed: fc.nat().map(String),
    options: fc
      .record({ fog: fc.constantFrom("standard", "deep"), length: fc.constantFrom(8, 14, 25) })
      .map((rest) => ({ ...table, ...rest })),
  });

/** The given game gets more runs than the rest, which are many. */
const runs = (table, few, many) => ({ seed: 3, numRuns: table.players === 4 ? many : few });

test.each(EVERY_TABLE)(
  "in %o, the same seed and order log give the same match, even when it is stored after every turn",
  (table) => {
    fc.assert(
      fc.property(anyMatch(table), ({ seed, options }) => {
        let twin = territory.setUp(options, seed);
        for (const { before, after } of play(seed, options)) {
          for (const seat of territory.living(twin).toReversed()) {
            twin = must(
              territory.act(twin, seat, { type: "rewrite", text: territory.orders(before)[seat].join("\n") }),
            ).state;
          }
          twin = territory.resolve(territory.schemas.state.parse(JSON.parse(JSON.stringify(twin))), seed);
          // Pacts are not in the order log, and change no result.
          expect(withoutPacts(twin)).toEqual(withoutPacts(after));
        }
        expect(territory.schemas.view.parse(territory.view(twin, "red"))).toEqual(territory.view(twin, "red"));
      }),
      runs(table, 2, 10),
    );
  },
);

test.each(EVERY_TABLE)("in %o, every troop, gold and iron is accounted for in every turn", (table) => {
  const seen = new Set();
  fc.assert(
    fc.property(anyMatch(table), ({ seed, options }) => {
      for (const { before, after } of play(seed, options)) {
        expect(Math.min(...after.position.troops)).toBeGreaterThan(0);
        expect(Math.min(...after.position.halfGold, ...after.position.iron)).toBeGreaterThanOrEqual(0);
        for (const [side, seat] of territory.seats(options).entries()) {
          const army = ({ position }) => sum(position.troops.filter((_, id) => position.owners[id] === side));
          const deploys = checkDraft(territory.view(before, seat)).lines.filter(({ order }) => order.type === "deploy");
          let deployed = sum(deploys.map(({ troops = 0 }) => troops));
          let [lost, halfGold, iron] = [0, before.position.halfGold[side], before.position.iron[side]];
          for (const event of territory.view(after, seat).events) {
            seen.add(event.type);
            if (event.type === "developed") halfGold -= 10;
            if (event.type === "spied") halfGold -= 6;
            if (event.type === "fortified") halfGold -= 2 * WALL_GOLD;
            if (event.type === "supported" && event.colour === seat) lost += event.lost;
            if (event.type === "supported" && event.fought) seen.add("backed");
            if (event.type === "upkeep") halfGold -= event.halfGold;
            if (event.type === "income") [halfGold, iron] = [halfGold + 2 * event.gold, iron + event.iron];
            if (event.type === "traded") {
              halfGold += 2 * (event.trade.get.gold - event.trade.give.gold);
              iron += event.trade.get.iron - event.trade.give.iron;
            }
            if (event.type === "cut" && event.order.type === "deploy") deployed = event.troops;
            if (event.type === "battle") {
              const isOurs = (colour) => teamWith(before, seat).includes(colour);
              const sides = event.sides.filter(
                ({ owner, backers = [] }) => isOurs(owner) || backers.some(({ colour }) => isOurs(colour)),
              );
              expect(sides).toHaveLength(1);
              const [{ owner, backers = [], lost: all }] = sides;
              if (owner === seat) lost += all - sum(backers.map((backer) => backer.lost));
            }
            if (event.type === "joined" && event.colour === seat) lost += event.troops;
            if (event.type === "joined" && event.host === seat) lost -= event.troops;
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
    runs(table, 4, 40),
  );
  const rare = table.players === 4 && !table.rules ? ["traded", "cut", "attrition", "desertion", "upkeep"] : [];
  expect([...seen]).toEqual(expect.arrayContaining(["retreat", ...rare]));
  expect(["backed", "fortified"].map((type) => seen.has(type))).toEqual(Array(2).fill(table.rules === "campaign"));
  expect(seen.has("joined")).toBe("teams" in table);
});

/** The same match with everything changed that the rules hide from `seat`, or from the channel when there is none. */
function scrambled(state, seat, random) {
  const other = structuredClone(state);
  const { position, board } = other;
  const team = teamWith(state, seat);
  const lookouts = (state.diplomacy?.proposals ?? []).flatMap(({ from, to }) =>
    from === seat ? to : to === seat ? from : [],
  );
  const isOurs = (id) => [...team, ...lookouts].includes(ALL_COLOURS[state.position.owners[id]]);
  const isShared = ({ type }) => ["spied", "marched", "supported", "joined", "battle"].includes(type);
  const heard = ({ audience, event }) =>
    audience === "everyone" || audience.some((to) => (isShared(event) ? team.includes(to) : to === seat));
  const spied = state.events
    .filter((told) => heard(told) && told.event.type === "spied")
    .map(({ event }) => event.region);
  const distant = [];
  board.forEach(({ neighbours }, id) => {
    if (isOurs(id) || spied.some((region) => region === id || neighbours.includes(region))) return;
    if (neighbours.some(isOurs)) {
      const [low, high] = Object.values(ESTIMATE_RANGES).find((range) => position.troops[id] <= range[1]);
      position.troops[id] = between(random, low, Math.min(high, 99));
      return;
    }
    position.troops[id] = between(random, 1, 40);
    position.developed[id] = random() < 0.5;
    if (position.walls) position.walls[id] = between(random, 0, 2);
    distant.push(id);
  });
  for (const id of state.fog === "deep" ? distant : []) {
    const swap = pick(random, distant);
    [position.owners[id], position.owners[swap]] = [position.owners[swap], position.owners[id]];
  }
  for (const rival of state.drafts.keys()) {
    if (team.includes(ALL_COLOURS[rival])) continue;
    position.halfGold[rival] = between(random, 0, 50);
    position.iron[rival] = between(random, 0, 50);
    other.drafts[rival] = [{ type: "spy", region: between(random, 0, board.length - 1) }];
  }
  if (other.diplomacy)
    other.diplomacy.proposals = other.diplomacy.proposals.filter(({ from, to }) => from === seat || to === seat);
  other.offers = other.offers.filter(({ from, to }) => team.includes(from) || team.includes(to));
  other.events = other.events.flatMap((told) => {
    if (heard(told)) return told;
    return told.event.type === "battle"
      ? { ...told, event: { type: "battle", region: 0, winner: null, sides: [] } }
      : [];
  });
  return other;
}

test.each(EVERY_TABLE)(
  "in %o, hidden state changes nothing in a view, a receipt, a refusal or the public view",
  (table) => {
    const [seats, { regions }] = [territory.seats(table), rulesFor(table)];
    const anyAction = fc.oneof(
      fc.record({ type: fc.constant("set"), orders: fc.array(anyOrder(3, regions, seats), { minLength: 3 }) }),
      fc.record({
        type: fc.constant("answer"),
        from: fc.constantFrom(...seats),
        number: fc.constant(1),
        accept: fc.boolean(),
      }),
    );
    fc.assert(
      fc.property(
        anyMatch(table),
        fc.constantFrom(...seats),
        fc.array(anyAction, { minLength: 3 }),
        ({ seed, options }, seat, actions) => {
          const random = streamFor(seed, "scramble");
          const received = (state) =>
            JSON.stringify([
              territory.view(state, seat),
              actions.map((action) => {
                const result = territory.act(state, seat, action);
                return result.ok ? { ...result.value, state: territory.view(result.value.state, seat) } : result;
              }),
            ]);
          for (const { before } of play(seed, options)) {
            expect(received(scrambled(before, seat, random))).toBe(received(before));
            expect(territory.publicView(scrambled(before, undefined, random))).toEqual(territory.publicView(before));
          }
        },
      ),
      runs(table, 4, 25),
    );
  },
);

test.each(EVERY_TABLE.filter(({ teams, rules }) => teams && !rules))(
  "in %o, a seat sees what its team would see apart, and no more",
  (table) => {
    const detail = (sight) => Object.keys(sight).length + Number(typeof sight.troops === "number");
    fc.assert(
      fc.property(anyMatch(table), fc.constantFrom(...territory.seats(table)), ({ seed, options }, seat) => {
        for (const { before } of play(seed, options)) {
          const apart = { ...before, rules: { ...before.rules, teams: undefined } };
          const alone = teamWith(before, seat).map((colour) => territory.view(apart, colour));
          const { regions, events, teamMoves = [], ...rest } = territory.view(before, seat);
          expect({ ...territory.view(apart, seat), rules: before.rules }).toMatchObject(rest);
          expect(regions).toEqual(
            regions.map((_, id) => alone.map((view) => view.regions[id]).sort((a, b) => detail(b) - detail(a))[0]),
          );
          const told = new Set(alone.flatMap((view) => view.events));
          expect(events.filter((event) => !told.has(event))).toEqual([]);
          const planned = alone.flatMap((view) =>
            previewOf(view).columns.flatMap(({ from, to, troops }) =>
              view.seat === seat ? [] : { colour: view.seat, from, to, troops },
            ),
          );
          expect(teamMoves).toEqual(planned);
        }
      }),
      runs(table, 3),
    );
  },
);
