import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import { mirrorOf } from "../../../games/territory/orders/offers.ts";
import { makeGoods, makeOrder } from "../../../games/territory/orders/order-text.ts";
import { at } from "../../../games/territory/position.ts";
import { ESTIMATE_RANGES, SCORE_A_VP } from "../../../games/territory/rules.ts";
import { ledger } from "../../../games/territory/turn/economy.ts";
import { assaultOn, attackIn, targetsOf } from "../../../games/territory/views/assault.ts";
import { prospectOf, wholePercent } from "../../../games/territory/views/chance.ts";
import { previewOf } from "../../../games/territory/views/preview.ts";
import { lastSeen } from "../../../games/territory/views/sightings.ts";
import { threatsOf } from "../../../games/territory/views/threats.ts";
import type { SeatView, Sight } from "../../../games/territory/views/view.ts";
import { ownerName } from "../guide-events.ts";
import { briefEvents, unquoted } from "./events.ts";

function grouped(entries: readonly (readonly [group: string, item: string])[]): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const [group, item] of entries) groups.set(group, [...(groups.get(group) ?? []), item]);
  return [...groups];
}

/** The board alone, which every seat sees and no turn changes. */
export function briefMap({ board }: SeatView): string {
  const kinds = grouped(
    board.map(({ name, terrain, output, neighbours }) => [
      `${terrain}, ${makeGoods(output)}`,
      `${name}: ${neighbours.map((id) => at(board, id).name).join(" ")}`,
    ]),
  );
  return [
    "MAP by terrain and yield, with neighbours",
    ...kinds.flatMap(([kind, lines]) => [`# ${kind}`, ...lines]),
  ].join("\n");
}

function count(troops: NonNullable<Sight["troops"]>): string {
  if (typeof troops === "number") return String(troops);
  const [low, high] = ESTIMATE_RANGES[troops];
  return Number.isFinite(high) ? `${low}-${high}` : `${low}+`;
}

function regionsByOwner(view: SeatView): Record<string, string> {
  const regions = view.regions.map(({ owner, troops, developed, walls }, id) => {
    const last = lastSeen(view, id);
    const whose = last && last.owner !== owner ? `${ownerName(last.owner)} ` : "";
    const facts = [
      at(view.board, id).name,
      troops !== undefined && count(troops),
      developed && "developed",
      walls && `walls ${walls}`,
      last && `(${whose}${count(last.troops)} on turn ${last.turn})`,
    ];
    return [owner === undefined ? "unknown" : ownerName(owner), facts.filter(Boolean).join(" ")] as const;
  });
  return Object.fromEntries(grouped(regions).map(([owner, held]) => [owner, held.join(", ")]));
}

/** From an empty draft, since each answer replaces the whole of it. */
function odds(drafted: SeatView): object {
  const view = { ...drafted, draft: [] };
  const name = (region: number): string => at(view.board, region).name;
  return {
    winChanceWithAllTroops: targetsOf(view).flatMap((to) => {
      const attack = attackIn(view, assaultOn(view, to).orders, to);
      return attack ? `${name(to)} ${wholePercent(prospectOf(view, attack).chance)}% with ${attack.troops}` : [];
    }),
    threats: threatsOf(view, previewOf(view)).map(({ region, reaches }) => {
      const armies = reaches.map(({ by, troops, orMore }) => `${by.join("+")} ${troops}${orMore ? "+" : ""}`);
      return `${name(region)}: ${armies.join(", ")}`;
    }),
  };
}

function dealings({ seat, board, offers, proposals = [], pacts = [], betrayals = [] }: SeatView): object {
  return {
    offers: offers
      .filter(({ status }) => status !== "replaced")
      .map((offer) => {
        const { from, to, give, get, status } = offer;
        if (from === seat) return `yours, ${status}: ${makeOrder({ type: "trade", partner: to, give, get }, board)}`;
        return `${from}'s, ${status === "open" ? "to accept order" : status}: ${makeOrder(mirrorOf(offer), board)}`;
      }),
    proposals: proposals.map(({ id, from, to, terms }) => `${from} to ${to}, id ${id}: ${unquoted(terms)}`),
    pacts: pacts.map(
      (pact) =>
        `with ${partnerIn(pact, seat)}, asked by ${pact.from}, turns ${pact.first}-${pact.last}: ${unquoted(pact.terms)}`,
    ),
    betrayals: betrayals.map(({ by, victim, turn, region, how, denounced }) =>
      [`${by} betrayed ${victim} at ${at(board, region).name} on turn ${turn}`, how, denounced && "denounced"]
        .filter(Boolean)
        .join(", "),
    ),
  };
}

export function briefView(view: SeatView): object {
  const { board, seat, teamMoves = [], teamSupports = [] } = view;
  const { army, capacity, output, score } = ledger(view);
  const name = (region: number): string => at(board, region).name;
  const lists = {
    // Under standard fog the regions' owners tell it.
    regionsHeld: view.fog === "deep" ? view.standings.map(({ colour, regions }) => `${colour} ${regions}`) : [],
    lastTurn: [
      ...(view.fog === "deep" && view.battles ? [`battles in all: ${view.battles}`] : []),
      ...briefEvents(view),
    ],
    teamPlans: [
      ...teamMoves.map(({ colour, from, to, troops }) => `${colour}: move ${troops} ${name(from)} to ${name(to)}`),
      ...teamSupports.map(
        ({ colour, ally, from, to, troops }) =>
          `${colour}: support ${ally} at ${name(to)} with ${troops} from ${name(from)}`,
      ),
    ],
    ...odds(view),
    draft: previewOf(view).lines.map(
      ({ order, problem }) => `${makeOrder(order, board)}${problem ? ` (${problem})` : ""}`,
    ),
    ...dealings(view),
  };
  return {
    turn: view.turn,
    you: {
      colour: seat,
      gold: view.halfGold / 2,
      iron: view.iron,
      troops: army,
      capacity,
      yield: makeGoods(output),
      vp: score / SCORE_A_VP,
    },
    troopsByOwner: regionsByOwner(view),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  };
}
