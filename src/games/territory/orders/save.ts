import type { Acted } from "../../game.ts";
import { ok, type Refusal, type Result, refuse } from "../../result.ts";
import { MAX_ORDERS } from "../limits.ts";
import { at, regionCounts, sideOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { EveryField, State } from "../state.ts";
import type { TerritoryTypes } from "../types.ts";
import type { Offer, Receipt } from "./action.ts";
import { type CheckedLine, checkOrders } from "./check.ts";
import { proposed, type Step } from "./offers.ts";
import type { Order } from "./order.ts";
import { changesBetween, sameOrders } from "./sheet.ts";

export type Edited = Result<Acted<TerritoryTypes>>;

export const draftOf = (state: State, seat: Colour): Order[] => at(state.drafts, sideOf(seat));

export const check = ({ rules, board, position }: State, seat: Colour, orders: readonly Order[]): CheckedLine[] =>
  orders.length === 0
    ? []
    : checkOrders(board, position, regionCounts(position), sideOf(seat), orders, rules.set).lines;

export const tooMany = (count: number): Refusal =>
  refuse(`A draft holds at most ${MAX_ORDERS} orders, and that would make ${count}: remove or merge some.`);

export interface Saving {
  unread?: Receipt["unread"];
  /** The answer to an offer that comes with the edit. */
  reply?: Step;
  undoable?: boolean;
}

/** After Suggest and then Clear, it is still the player's own orders that come back. Any other edit ends the chance. */
function undoAfter(state: State, seat: Colour, sheet: Order[], undoable = false): State["undo"] {
  if (!undoable && !state.undo?.[seat]) return state.undo;
  const { [seat]: earlier, ...others } = state.undo ?? {};
  if (!undoable) return others;
  return { ...others, [seat]: earlier?.length && !sameOrders(earlier, sheet) ? earlier : draftOf(state, seat) };
}

/** Rechecks the whole sheet, and tells partners of the trades that have just come to fit. */
export function save(state: State, seat: Colour, sheet: Order[], saving: Saving = {}): Edited {
  if (sheet.length > MAX_ORDERS) return tooMany(sheet.length);
  const { unread = [], reply, undoable } = saving;
  const draft = draftOf(state, seat);
  const { added, removed, broken, enabled } = changesBetween(check(state, seat, draft), check(state, seat, sheet));

  let offers = reply?.offers ?? state.offers;
  const news: Offer[] = reply ? [reply.news] : [];
  for (const order of enabled) {
    if (order.type !== "trade" || order.partner === reply?.news.from) continue;
    const step = proposed(offers, seat, order);
    if (!step) continue;
    offers = step.offers;
    news.push(step.news);
  }

  const changed = !sameOrders(draft, sheet);
  const ready: Partial<Record<Colour, boolean>> = {};
  if (changed) ready[seat] = false;
  for (const { status, number, to } of news) if (status === "open" && number === 1) ready[to] = false;
  // Spelt out, because a spread and `with` here cost the arena a tenth of its time.
  const { rules, fog, board, position, events, gains, sightings, diplomacy, ending } = state;
  const drafts = state.drafts.slice();
  drafts[sideOf(seat)] = sheet;
  const undo = changed ? undoAfter(state, seat, sheet, undoable) : state.undo;
  return ok({
    state: {
      rules,
      fog,
      board,
      position,
      events,
      gains,
      sightings,
      drafts,
      undo,
      offers,
      diplomacy,
      ending,
    } satisfies EveryField,
    receipt: { added, removed, unread, broken, offers: news },
    notices: news.map((notice) => ({ to: notice.from === seat ? notice.to : notice.from, notice })),
    ready,
  });
}
