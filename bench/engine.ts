import type { Random } from "../src/games/random.ts";
import type { Order } from "../src/games/territory/orders/order.ts";
import type { State } from "../src/games/territory/state.ts";
import type { Rolls } from "../src/games/territory/turn/rolls.ts";
import type { SeatView } from "../src/games/territory/views/view.ts";
import { fromBuild } from "./build.ts";
import { compareBy } from "./figures.ts";

const { between, pick, streamFor } = await fromBuild("games/random");
const { territory } = await fromBuild("games/territory/game");
const { at } = await fromBuild("games/territory/position");
const { DEVELOP_GOLD, HIGHEST_ROLL, LOWEST_ROLL, SPY_GOLD } = await fromBuild("games/territory/rules");
const { resolveTurn } = await fromBuild("games/territory/turn/resolve", "games/territory/turn");

const MATCHES = 40;
const MID_GAME = [6, 20] as const;

/** Spends what it has, and marches from most regions that can spare a troop. */
function busyOrders(view: SeatView, random: Random): Order[] {
  const own = view.regions.flatMap(({ owner }, id) => (owner === view.seat ? id : []));
  const orders: Order[] = [];
  const raw = own.find((id) => !at(view.regions, id).developed);
  if (raw !== undefined && view.halfGold >= 2 * DEVELOP_GOLD) orders.push({ type: "develop", region: raw });
  else if (view.halfGold >= 2 * SPY_GOLD && random() < 0.3) orders.push({ type: "spy", region: pick(random, own) });
  if (view.iron > 0) orders.push({ type: "deploy", region: pick(random, own), troops: view.iron });
  for (const from of own) {
    if (at(view.regions, from).troops === 1 || random() < 0.25) continue;
    orders.push({ type: "move", from, to: pick(random, at(view.board, from).neighbours), troops: "all" });
  }
  return orders;
}

function withDraft(state: State, seat: string, orders: Order[]): State {
  const acted = territory.act(state, seat, { type: "set", orders });
  if (!acted.ok) throw new Error(acted.reason);
  return acted.value.state;
}

/** Mid-game states with every seat's orders in. */
function sample(players: number): State[] {
  const states = [];
  for (let match = 0; match < MATCHES; match++) {
    const seed = `bench ${match}`;
    const random = streamFor(seed, "orders");
    let state = territory.setUp({ fog: "standard", players }, seed);
    while (!state.ending && state.position.turn <= MID_GAME[1]) {
      for (const seat of territory.living(state))
        state = withDraft(state, seat, busyOrders(territory.view(state, seat), random));
      if (state.position.turn >= MID_GAME[0]) states.push(state);
      state = territory.resolve(state, seed);
    }
  }
  return states;
}

/** Turns a CPU second, over two CPU seconds after half of one to warm up. */
function rate(what: string, states: State[], play: (state: State) => unknown): number {
  const during = (seconds: number): number => {
    const start = process.cpuUsage();
    for (let turns = states.length; ; turns += states.length) {
      for (const state of states) play(state);
      const { user, system } = process.cpuUsage(start);
      if (user + system >= seconds * 1e6) return (turns * 1e6) / (user + system);
    }
  };
  during(0.5);
  const value = Math.round(during(2));
  compareBy({ what, value, unit: "a CPU second", moreIsBetter: true });
  return value;
}

function measure(states: State[], label: string): [resolved: number, whole: number] {
  const random = streamFor("bench", "rolls");
  const rolls: Rolls = () => between(random, LOWEST_ROLL, HIGHEST_ROLL);
  const mean = (count: (state: State) => number): string =>
    (states.reduce((total, state) => total + count(state), 0) / states.length).toFixed(1);
  const orders = mean(({ drafts }) => drafts.flat().length);
  const battles = mean((state) => territory.publicView(territory.resolve(state, "bench")).battles);
  console.log(
    `Engine${label}: ${states.length} positions from turns ${MID_GAME.join(" to ")}, ${orders} orders and ${battles} battles each`,
  );

  const resolved = rate(`Resolved turns${label}`, states, ({ board, position, drafts, rules }) =>
    resolveTurn(board, position, drafts, rolls, undefined, rules),
  );
  console.log(`  ${resolved.toLocaleString("en")} resolved turns a CPU second, rolls supplied`);

  const whole = rate(`Turns with views and drafts${label}`, states, (ordered) => {
    let state: State = { ...ordered, drafts: ordered.drafts.map(() => []) };
    for (const seat of territory.living(state)) state = withDraft(state, seat, territory.view(ordered, seat).draft);
    return territory.resolve(state, "bench");
  });
  console.log(
    `  ${whole.toLocaleString("en")} whole turns a CPU second, with each seat's view and draft, real rolls and events`,
  );
  return [resolved, whole];
}

export async function run(): Promise<void> {
  const four = measure(sample(4), "");
  // The first release seats only four.
  if (territory.seats({ fog: "standard", players: 8 }).length < 8) return;
  const eight = measure(sample(8), ", eight players");
  const [resolved, whole] = four.map((value, place) => (value / at(eight, place)).toFixed(2));
  console.log(`Eight players cost ${resolved} times as much as four to resolve, and ${whole} in all (aim: at most 3)`);
}
