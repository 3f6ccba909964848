import { between, pick, type Random } from "../../../games/random.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { at } from "../../../games/territory/position.ts";
import { STANDARD_STYLE, type Style } from "../style.ts";
import { ALL, ordersOf, type Scheme, type Scope, schemeOf, type Work } from "./scheme.ts";

/** Anything from reckless to timid. */
export function randomStyle(random: Random): Style {
  return {
    ...STANDARD_STYLE,
    margin: 1 + 0.8 * random(),
    lastMargin: 0.8 + 0.7 * random(),
    caution: 1.6 * random(),
    reinforcements: 2 * random(),
    alarm: random() < 0.5 ? STANDARD_STYLE.alarm : Number.POSITIVE_INFINITY,
    foresight: 1.5 * random(),
    overreach: between(random, 0, 6),
    whim: 1.5,
  };
}

type Mutation = (scheme: Scheme, scope: Scope, random: Random) => void;

const coin = (random: Random): boolean => random() < 0.5;
const someOrAll = (most: number, random: Random): number => (coin(random) ? ALL : between(random, 1, most));

/** All who can reach one region, ours or not, march there. */
const converge: Mutation = ({ deploys, marches }, { board, land, ways, troops }, random) => {
  const base = pick(random, land);
  if (at(ways, base).length === 0) return;
  const to = pick(random, at(ways, base));
  if (coin(random)) deploys.unshift({ region: base, troops: ALL });
  for (const from of at(board, to).neighbours) {
    if (from === base || (at(troops, from) > 0 && random() < 0.8)) marches.unshift({ from, to, troops: ALL });
  }
};

const send: Mutation = ({ marches }, { land, ways, troops }, random) => {
  const [one, other] = [pick(random, land), pick(random, land)];
  const from = at(troops, one) > at(troops, other) ? one : other;
  if (at(ways, from).length === 0) return;
  const march = { from, to: pick(random, at(ways, from)), troops: someOrAll(at(troops, from), random) };
  if (coin(random)) marches.unshift(march);
  else marches.push(march);
};

const hold: Mutation = (scheme, { land }, random) => {
  const region = pick(random, land);
  scheme.marches = scheme.marches.filter(({ from }) => from !== region);
  if (coin(random)) scheme.deploys.unshift({ region, troops: ALL });
};

const callOff: Mutation = (scheme, _scope, random) => {
  if (scheme.marches.length === 0) return;
  const { to } = pick(random, scheme.marches);
  scheme.marches = scheme.marches.filter((march) => march.to !== to);
};

const resize: Mutation = ({ marches }, { troops, recruits }, random) => {
  if (marches.length === 0) return;
  const march = pick(random, marches);
  if (coin(random)) march.troops = Math.floor(Math.min(march.troops, at(troops, march.from) + recruits) * random());
  else marches.unshift({ ...march, troops: between(random, 1, 2) });
};

const recruit: Mutation = ({ deploys, marches }, { land, recruits }, random) => {
  const troops = someOrAll(recruits, random);
  const march = marches.length > 0 && coin(random) ? pick(random, marches) : undefined;
  deploys.unshift({ region: march?.from ?? pick(random, land), troops });
  if (march) marches.push({ ...march, troops });
};

const save: Mutation = (scheme, _scope, random) => {
  if (scheme.works.length > 0 && coin(random)) scheme.works.pop();
  else if (scheme.deploys.length > 0) pick(random, scheme.deploys).troops -= between(random, 1, 3);
};

const buy =
  (type: Work["type"]): Mutation =>
  ({ works }, { sites }, random) => {
    if (sites[type].length > 0) works.unshift({ type, region: pick(random, sites[type]) });
  };

/** An attack, with a spy to open the gates. */
const storm: Mutation = ({ works, marches }, { board, sites, troops }, random) => {
  if (sites.spy.length === 0) return;
  const to = pick(random, sites.spy);
  works.unshift({ type: "spy", region: to });
  for (const from of at(board, to).neighbours) if (at(troops, from) > 1) marches.unshift({ from, to, troops: ALL });
};

const help: Mutation = ({ marches }, { aids, troops }, random) => {
  if (aids.length === 0) return;
  const aid = pick(random, aids);
  marches.unshift({ ...aid, troops: someOrAll(at(troops, aid.from), random) });
};

const MUTATIONS = [
  converge,
  converge,
  send,
  send,
  send,
  hold,
  callOff,
  resize,
  resize,
  recruit,
  recruit,
  save,
  buy("develop"),
];
const CAMPAIGN_MUTATIONS = [...MUTATIONS, buy("fortify"), buy("spy"), storm, help];
const ANOTHER_MUTATION_CHANCE = 0.35;

/** Orders a change or a few away, which still fit. */
export function mutated(orders: readonly Order[], scope: Scope, random: Random): Order[] {
  const scheme = schemeOf(orders);
  do pick(random, scope.musters ? CAMPAIGN_MUTATIONS : MUTATIONS)(scheme, scope, random);
  while (random() < ANOTHER_MUTATION_CHANCE);
  return ordersOf(scheme, scope);
}
