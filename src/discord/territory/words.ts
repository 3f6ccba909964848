import type { Board, RegionId } from "../../games/territory/map/board.ts";
import { rulesFor } from "../../games/territory/options.ts";
import type { Order } from "../../games/territory/orders/order.ts";
import { makeOrder } from "../../games/territory/orders/order-text.ts";
import { type Colour, ESTIMATE_RANGES, type Estimate, type Rules, SCORE_A_VP } from "../../games/territory/rules.ts";
import type { TurnEvent } from "../../games/territory/turn/events.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import type { MatchHeader, PublicMatch, SeatSnapshot } from "../../match/views.ts";
import { SIDES } from "../../render/territory/sides.ts";
import { escapeLine } from "../text/escape.ts";
import { counted } from "../text/phrases.ts";
import { playerName } from "../text/who.ts";

export type TerritorySnapshot = SeatSnapshot<TerritoryTypes>;
export type TerritoryHeader = MatchHeader<TerritoryTypes>;

/** The rules that a match stores or, with no view at hand, those that its options make. */
export const rulesOf = ({ view, options }: PublicMatch<TerritoryTypes>): Rules => view?.rules ?? rulesFor(options);

export const side = (owner: Colour | null): string =>
  owner ? `${SIDES[owner].emoji} ${SIDES[owner].name}` : "neutrals";

export function player({ players }: TerritoryHeader, colour: Colour): string {
  const holder = players.find(({ seat }) => seat === colour);
  return holder ? `${side(colour)} (${escapeLine(playerName(holder))})` : side(colour);
}

export const tint = (colour: Colour): number => Number.parseInt(SIDES[colour].hex.slice(1), 16);

export const place = (board: Board, id: RegionId): string => board[id]?.name ?? "nowhere";

export const eventsOf = <K extends TurnEvent["type"]>(
  { events }: PublicView,
  type: K,
): Extract<TurnEvent, { type: K }>[] =>
  events.filter((event): event is Extract<TurnEvent, { type: K }> => event.type === type);

export const orderText = (board: Board, order: Order): string => `\`${makeOrder(order, board)}\``;

export const everyRegion = (view: SeatView): RegionId[] => view.board.map((_, id) => id);

export const ownRegions = (view: SeatView): RegionId[] =>
  everyRegion(view).filter((id) => view.regions[id]?.owner === view.seat);

export const gold = (halfGold: number): string => `${halfGold / 2} gold`;

export const vp = (score: number): string => `${score / SCORE_A_VP} VP`;

export function range(estimate: Estimate): string {
  const [low, high] = ESTIMATE_RANGES[estimate];
  return Number.isFinite(high) ? `${low}–${high}` : `${low}+`;
}

export const garrison = (troops: number | Estimate): string =>
  typeof troops === "number" ? counted(troops, "troop") : `${troops} (${range(troops)})`;

/** As `garrison`, for the middle of a sentence. */
export const troopsText = (troops: number | Estimate): string =>
  typeof troops === "number" ? garrison(troops) : `${range(troops)} troops`;
