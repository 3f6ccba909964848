import type { Acted } from "../../game.ts";
import { ok, type Result, refuse } from "../../result.ts";
import { denounce } from "../diplomacy/betrayal.ts";
import { MAX_DRAFT_TEXT, MAX_OFFERS, MAX_ORDER_TEXT, MAX_ORDERS } from "../limits.ts";
import { at, regionCounts, sideOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { State } from "../state.ts";
import type { TerritoryTypes } from "../types.ts";
import type { Action, Offer, Receipt } from "./action.ts";
import { type CheckedLine, checkOrders } from "./check.ts";
import { parseColour } from "./names.ts";
import { answered, meaningOf, mirrorOf, proposed, type Step } from "./offers.ts";
import type { Order } from "./order.ts";
import { makeOrder, parseOrder, splitOrders } from "./order-text.ts";
import { changesBetween, flawIn, sameOrder, sameOrders, withOrders, withoutOrder, withoutRivals } from "./sheet.ts";

type Edited = Result<Acted<TerritoryTypes>>;
type Unread = Receipt["unread"];

const draftOf = (state: State, seat: Colour): Order[] => at(state.drafts, sideOf(seat));

const check = ({ board, position }: State, seat: Colour, orders: readonly Order[]): CheckedLine[] =>
  orders.length === 0 ? [] : checkOrders(board, position, regionCounts(position), sideOf(seat), orders).lines;

const tooMany = (count: number): Edited =>
  refuse(`A draft holds at most ${MAX_ORDERS} orders, and that would make ${count}: remove or merge some.`);

export function act(state: State, seat: Colour, action: Action): Edited {
  if (state.ending) return refuse("This match is over, so it takes no more orders.");
  if (!state.position.owners.includes(sideOf(seat)))
    return refuse("You hold no region, so you can give no more orders.");
  const draft = draftOf(state, seat);
  switch (action.type) {
    case "add":
      if (action.text.length <= MAX_ORDER_TEXT && splitOrders(action.text).length === 0) {
        return refuse(`There is no order in that: try one like "spy ${at(state.board, 0).name}".`);
      }
      return type(state, seat, draft, action.text, MAX_ORDER_TEXT);
    case "rewrite":
      return type(state, seat, [], action.text, MAX_DRAFT_TEXT);
    case "submit":
      return submit(state, seat, action.lines);
    case "set":
      if (action.orders.length > MAX_ORDERS) return tooMany(action.orders.length);
      for (const order of action.orders) {
        const flaw = flawIn(order, state.board);
        if (flaw) return refuse(flaw);
      }
      return write(state, seat, [], action.orders, []);
    case "put": {
      const flaw = flawIn(action.order, state.board);
      return flaw ? refuse(flaw) : write(state, seat, withoutRivals(draft, action.order), [action.order], []);
    }
    case "remove":
      if (!draft.some((order) => sameOrder(order, action.order)))
        return refuse("That order is no longer on your sheet.");
      return save(state, seat, withoutOrder(draft, action.order), []);
    case "answer":
      return answer(state, seat, action);
    case "denounce":
      return denounce(state, seat, action.traitor);
  }
}

function submit(before: State, seat: Colour, lines: readonly string[]): Edited {
  let state = before;
  const unread: Unread = [];
  const orders = lines.filter((text) => {
    const [, named] = /^\s*denounce\s+(\w+)/i.exec(text) ?? [];
    if (!named) return true;
    const traitor = parseColour(named);
    const done = traitor.ok ? denounce(state, seat, traitor.value) : traitor;
    if (done.ok) state = done.value.state;
    else unread.push({ text, reason: done.reason });
    return false;
  });
  const typed = type(state, seat, [], orders.join("\n"), MAX_DRAFT_TEXT);
  if (typed.ok) typed.value.receipt.unread.push(...unread);
  return typed;
}

function type(state: State, seat: Colour, kept: Order[], text: string, limit: number): Edited {
  if (text.length > limit) {
    return refuse(`That is ${text.length} characters, and an edit takes at most ${limit}: send it in parts.`);
  }
  const lines = splitOrders(text);
  if (lines.length > MAX_ORDERS) return tooMany(kept.length + lines.length);
  const orders: Order[] = [];
  const unread: Unread = [];
  for (const line of lines) {
    const order = parseOrder(line, state.board);
    if (order.ok) orders.push(order.value);
    else unread.push({ text: line, reason: order.reason });
  }
  return write(state, seat, kept, orders, unread);
}

function write(state: State, seat: Colour, kept: Order[], orders: readonly Order[], unread: Unread): Edited {
  const draft = draftOf(state, seat);
  const allowed = orders.filter((order) => {
    if (order.type !== "trade" || draft.some((old) => sameOrder(old, order))) return true;
    if (meaningOf(state.offers, seat, order).is !== "too-many") return true;
    const reason = `You have made ${order.partner} ${MAX_OFFERS} offers, the most in a turn: let them make one, or wait a turn.`;
    unread.push({ text: makeOrder(order, state.board), reason });
    return false;
  });
  // Text with no order in it is a slip, not a wish to clear the sheet.
  return save(state, seat, allowed.length === 0 && unread.length > 0 ? draft : withOrders(kept, allowed), unread);
}

function answer(state: State, seat: Colour, { from, number, accept }: Extract<Action, { type: "answer" }>): Edited {
  const offer = state.offers.find((made) => made.from === from && made.to === seat && made.number === number);
  if (!offer) return refuse(`You have no such offer from ${from} this turn.`);
  if (offer.status === "replaced") return refuse(`That offer no longer stands: ${from} has moved on to other terms.`);
  if (offer.status !== "open")
    return refuse(`You have already ${offer.status} that offer: edit your orders to change it.`);

  const mirror = mirrorOf(offer);
  const draft = draftOf(state, seat);
  if (!accept) return save(state, seat, withoutOrder(draft, mirror), [], answered(state.offers, offer, "declined"));
  const sheet = withOrders(draft, [mirror]);
  const problem = check(state, seat, sheet).find(({ order }) => sameOrder(order, mirror))?.problem;
  if (problem) return refuse(`You cannot accept that as things stand. ${problem}`);
  return save(state, seat, sheet, [], answered(state.offers, offer, "accepted"));
}

/** Rechecks the whole sheet, and tells partners of the trades that have just come to fit. */
function save(state: State, seat: Colour, sheet: Order[], unread: Unread, reply?: Step): Edited {
  if (sheet.length > MAX_ORDERS) return tooMany(sheet.length);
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

  const ready: Partial<Record<Colour, boolean>> = {};
  if (!sameOrders(draft, sheet)) ready[seat] = false;
  for (const { status, number, to } of news) if (status === "open" && number === 1) ready[to] = false;
  // Spelt out, because a spread and `with` here cost the arena a tenth of its time.
  const { fog, board, position, events, diplomacy } = state;
  const drafts = state.drafts.slice();
  drafts[sideOf(seat)] = sheet;
  return ok({
    state: { fog, board, position, events, drafts, offers, diplomacy },
    receipt: { added, removed, unread, broken, offers: news },
    notices: news.map((notice) => ({ to: notice.from === seat ? notice.to : notice.from, notice })),
    ready,
  });
}
