import fc from "fast-check";
import { between, pick } from "../../../src/games/random.ts";
import { COLOURS, REGION_COUNT } from "../../../src/games/territory/rules.ts";

/** Well formed, and mostly not fitting. */
export function anyOrder(most, regions = REGION_COUNT, colours = COLOURS) {
  const region = fc.nat(regions - 1);
  const troops = fc.oneof(fc.integer({ min: 1, max: most }), fc.constant("all"));
  const goods = fc.record({ gold: fc.nat(most), iron: fc.nat(most), food: fc.nat(most) });
  return fc.oneof(
    fc.record({ type: fc.constantFrom("develop", "spy", "fortify"), region }),
    fc.record({ type: fc.constant("support"), ally: fc.constantFrom(...colours), from: region, to: region, troops }),
    fc.record({ type: fc.constant("trade"), partner: fc.constantFrom(...colours), give: goods, get: goods }),
    fc.record({ type: fc.constant("deploy"), region, troops }),
    fc.record({ type: fc.constant("move"), from: region, to: region, troops }),
  );
}

/** Mostly fitting, with trades from so few terms that some are matched. */
export function likelyOrders(view, random) {
  const own = view.regions.flatMap(({ owner }, id) => (owner === view.seat ? id : []));
  const goods = () => ({ gold: 0, iron: 0, food: 0, [pick(random, ["gold", "iron", "food"])]: 1 });
  const troops = () => (random() < 0.5 ? "all" : between(random, 1, 3));
  const partners = view.standings.flatMap(({ colour }) => (colour !== view.seat && random() < 0.6 ? colour : []));
  return [
    ...(view.rules.set === "campaign" ? campaignOrders(view, own, random) : []),
    ...own
      .filter(() => random() < 0.5)
      .map((from) => ({ type: "move", from, to: pick(random, view.board[from].neighbours), troops: troops() })),
    { type: pick(random, ["develop", "spy"]), region: pick(random, own) },
    { type: "deploy", region: pick(random, own), troops: troops() },
    ...partners.map((partner) => ({ type: "trade", partner, give: goods(), get: goods() })),
  ];
}

/** Support for whoever holds or borders the place, so that much of it fights. */
function campaignOrders({ board, regions }, own, random) {
  const supports = own.flatMap((from) => {
    const to = pick(random, board[from].neighbours);
    const ally = regions[pick(random, [to, ...board[to].neighbours])].owner;
    return ally && random() < 0.6 ? { type: "support", ally, from, to, troops: pick(random, [1, 2, "all"]) } : [];
  });
  return [...supports, ...(random() < 0.4 ? [{ type: "fortify", region: pick(random, own) }] : [])];
}
