import { grievancesOf } from "../../../src/games/territory/diplomacy/betrayal.ts";
import { mapsOpenTo } from "../../../src/games/territory/diplomacy/diplomacy.ts";
import { areAllied } from "../../../src/games/territory/teams.ts";

const pick = (random, all) => all[Math.floor(all.length * random())];
const ownIn = (view) => [...view.board.keys()].filter((id) => view.regions[id].owner === view.seat);

/** About a region on its border, so that the pact is likely to be put to the test. */
function campaignTerms({ view, random }, to) {
  const { name: region } = view.board[pick(random, view.board[pick(random, ownIn(view))].neighbours)];
  const support = { type: "support", region, turn: view.turn + 2, troops: pick(random, [1, 1, 3]) };
  const keepOut = { type: "keep-out", region, turns: 3 };
  const maps = { type: mapsOpenTo(view).includes(to) ? "close-maps" : "open-maps" };
  return support.turn > view.rules.lastTurn ? maps : pick(random, [support, support, support, keepOut, maps]);
}

/** Walls, spies, raids and supports, some of them promised and the rest sent to anyone. */
function campaignOrders({ view, random }, planned) {
  const { seat, turn, board, regions, standings, pacts = [] } = view;
  const living = standings.flatMap(({ colour, regions }) => (regions && colour !== seat ? colour : []));
  const marches = ownIn(view).flatMap((from) => {
    const { neighbours } = board[from];
    const placeOf = ({ terms }) => neighbours.find((id) => board[id].name === terms.region);
    const due = pacts.find((it) => it.to === seat && it.terms.turn === turn && placeOf(it) !== undefined);
    const to = due ? placeOf(due) : pick(random, neighbours);
    const holder = regions[to].owner;
    const ally = due?.from ?? (living.includes(holder) && random() < 0.6 ? holder : pick(random, living));
    const troops = Math.ceil((regions[from].troops - 1) * random());
    if (troops === 0) return [];
    if (random() < (due ? 0.9 : 0.35)) return { type: "support", ally, from, to, troops };
    const asked = pacts.find((it) => it.from === seat && it.terms.turn === turn && placeOf(it) !== undefined);
    return random() < 0.6 ? { type: "move", from, to: asked ? placeOf(asked) : to, troops } : [];
  });
  const walled = [...marches, ...planned].find(({ type, to }) => type === "move" && regions[to].walls);
  return [
    ...(walled ? [{ type: "spy", region: walled.to }] : []),
    ...(random() < 0.3 ? [{ type: "fortify", region: pick(random, ownIn(view)) }] : []),
    ...marches,
  ];
}

/** It proposes and agrees with no thought of what it then does, so pacts overlap, break and die before they begin. */
export const fickle = (agent, eagerness) => ({
  name: "fickle",
  decide(situation) {
    const { view, random } = situation;
    const { actions } = agent.decide({ ...situation, memory: undefined });
    if (situation.memory === view.turn) return { actions: [], memory: view.turn };
    const others = view.standings.flatMap(({ colour, regions }) =>
      regions && !areAllied(view.rules, view.seat, colour) ? colour : [],
    );
    const [to, target] = others
      .map((it) => [random(), it])
      .sort(([a], [b]) => a - b)
      .map(([, it]) => it);
    const terms = [
      { type: "peace", turns: 1 + Math.floor(4 * random()) },
      target && !areAllied(view.rules, to, target) && { type: "attack", target },
      undefined,
    ];
    const answers = (view.proposals ?? [])
      .filter((proposal) => proposal.to === view.seat)
      .map(({ from, id }) => ({ to: from, enclosure: { type: random() < 0.8 ? "accept" : "decline", id } }));
    const calls = random() < eagerness ? [{ to, enclosure: pick(random, terms) || undefined }] : [];
    const charges = grievancesOf(view.seat, view.turn, view.betrayals).filter(() => random() < 0.7);
    if (view.rules.set === "campaign") {
      calls.push(...others.slice(0, 3).map((to) => ({ to, enclosure: campaignTerms(situation, to) })));
      const { orders } = actions.find(({ type }) => type === "set");
      actions.push({ type: "set", orders: [...campaignOrders(situation, orders), ...orders] });
    }
    return {
      actions: [...actions, ...charges.map(({ by }) => ({ type: "denounce", traitor: by }))],
      letters: [...answers, ...calls].map((letter) => ({ ...letter, text: "Trust me." })),
      memory: view.turn,
    };
  },
});
