import { checkOrders } from "../orders/check.ts";
import type { Order } from "../orders/order.ts";
import { parseOrder } from "../orders/order-text.ts";
import { at, ownerOf, regionCounts, sideOf, wallsAt } from "../position.ts";
import { type Colour, SCORE_A_VP } from "../rules.ts";
import { coloursOf } from "../teams.ts";
import { capacityFor, estateOf, scoreOf } from "../turn/economy.ts";
import type { Addressed } from "../turn/events.ts";
import { playDrafts } from "../turn/play-drafts.ts";
import { seatView } from "../views/fog.ts";
import type { Sight } from "../views/view.ts";
import type { Scenario } from "./scenario.ts";

interface RefusedLine {
  line: number;
  reason: string;
}

/** The position when the next orders are given, or the final one. */
export interface Adjudication {
  regions: Record<string, { owner: Colour | null; troops: number; developed: boolean; walls?: number }>;
  players: Record<string, { gold: number; iron: number; capacity: number; vp: number }>;
  refused: Record<string, RefusedLine[]>;
  winners: Colour[];
  views: Record<string, Record<string, Sight>>;
  /** Regions in them are numbered from 0, in map order. */
  events: Addressed[];
}

function readSheet(
  { rules, board, position, orders }: Scenario,
  colour: Colour,
): { draft: Order[]; refused: RefusedLine[] } {
  const counts = regionCounts(position);
  const texts = orders[colour] ?? [];
  if (!counts[sideOf(colour)]) {
    return { draft: [], refused: texts.map((_, index) => ({ line: index + 1, reason: "You hold no region." })) };
  }
  const parsed = texts.map((text) => parseOrder(text, board));
  const read = parsed.flatMap((order) => (order.ok ? order.value : []));
  const { lines } = checkOrders(board, position, counts, sideOf(colour), read, rules.set);
  const refused = parsed.flatMap((order, index) => {
    const reason = order.ok ? lines.find((line) => line.order === order.value)?.problem : order.reason;
    return reason === undefined ? [] : { line: index + 1, reason };
  });
  return { draft: read, refused };
}

export function adjudicate(scenario: Scenario): Adjudication {
  const { rules, fog, board, players } = scenario;
  const sheets = coloursOf(rules).map((colour) => readSheet(scenario, colour));
  const drafts = sheets.map(({ draft }) => draft);
  const state = playDrafts(
    { rules, fog, board, position: scenario.position, events: [], drafts, offers: [] },
    scenario.rolls,
  );
  const { position, ending } = state;

  const byName = <T>(value: (id: number) => T): Record<string, T> =>
    Object.fromEntries(board.map(({ name }, id) => [name, value(id)]));
  const byColour = <T>(colours: Colour[], value: (colour: Colour) => T): Record<string, T> =>
    Object.fromEntries(colours.map((colour) => [colour, value(colour)]));
  const living = players.filter((colour) => position.owners.includes(sideOf(colour)));

  return {
    regions: byName((id) => ({
      owner: ownerOf(at(position.owners, id)),
      troops: at(position.troops, id),
      developed: at(position.developed, id),
      ...(wallsAt(position, id) > 0 && { walls: wallsAt(position, id) }),
    })),
    players: byColour(living, (colour) => {
      const estate = estateOf(board, position, sideOf(colour));
      const halfGold = at(position.halfGold, sideOf(colour));
      return {
        gold: halfGold / 2,
        iron: at(position.iron, sideOf(colour)),
        capacity: capacityFor(estate.food),
        vp: scoreOf(estate, halfGold) / SCORE_A_VP,
      };
    }),
    refused: byColour(players, (colour) => at(sheets, sideOf(colour)).refused),
    winners: ending?.winners ?? [],
    views: byColour(ending ? [] : living, (colour) => {
      const { regions } = seatView(state, colour);
      return byName((id) => at(regions, id));
    }),
    events: state.events,
  };
}
