import { ok, type Refusal, refuse } from "../../result.ts";
import { denounce } from "../diplomacy/betrayal.ts";
import { MAX_DRAFT_TEXT, MAX_OFFERS, MAX_ORDER_TEXT, MAX_ORDERS } from "../limits.ts";
import { at, sideOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { State } from "../state.ts";
import { coloursOf } from "../teams.ts";
import { assaultOn, targetsOf } from "../views/assault.ts";
import { seatView } from "../views/fog.ts";
import type { Action } from "./action.ts";
import { parseColour } from "./names.ts";
import { answered, meaningOf, mirrorOf, statusOf } from "./offers.ts";
import { notUnder, type Order } from "./order.ts";
import { makeOrder, splitOrders } from "./order-text.ts";
import { type Reading, readOrders } from "./read.ts";
import { check, draftOf, type Edited, save, tooMany } from "./save.ts";
import { flawIn, sameOrder, withOrders, withoutOrder, withoutRivals } from "./sheet.ts";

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
      return (
        tooMuch(action.text, MAX_ORDER_TEXT, draft) ??
        write(state, seat, draft, readOrders(action.text, state.board, state.rules.set))
      );
    case "rewrite":
      return tooMuch(action.text, MAX_DRAFT_TEXT) ?? rewrite(state, seat, action.text);
    case "submit":
      return submit(state, seat, action.lines);
    case "set":
    case "replace":
      if (action.orders.length > MAX_ORDERS) return tooMany(action.orders.length);
      for (const order of action.orders) {
        const flaw = flawIn(order, state.board);
        if (flaw) return refuse(flaw);
      }
      return write(state, seat, [], { orders: action.orders, unread: [] }, action.type === "replace");
    case "undo": {
      const earlier = state.undo?.[seat];
      if (!earlier) return refuse("There is nothing to undo now.");
      // Back on the sheet, a declined trade would be offered again.
      const orders = earlier.filter((old) => old.type !== "trade" || statusOf(state.offers, seat, old) !== "declined");
      return write(state, seat, [], { orders, unread: [] });
    }
    case "put": {
      const flaw = flawIn(action.order, state.board);
      if (flaw) return refuse(flaw);
      return write(state, seat, withoutRivals(draft, action.order), { orders: [action.order], unread: [] });
    }
    case "attack":
      return attack(state, seat, action);
    case "remove":
      if (!draft.some((order) => sameOrder(order, action.order)))
        return refuse("That order is no longer on your sheet.");
      return save(state, seat, withoutOrder(draft, action.order));
    case "answer":
      return answer(state, seat, action);
    case "denounce":
      return denounce(state, seat, action.traitor);
  }
}

function tooMuch(text: string, limit: number, kept: readonly Order[] = []): Refusal | undefined {
  if (text.length > limit) {
    return refuse(`That is ${text.length} characters, and an edit takes at most ${limit}: send it in parts.`);
  }
  const count = splitOrders(text).length;
  return count > MAX_ORDERS ? tooMany(kept.length + count) : undefined;
}

const idle = (state: State, unread: Reading["unread"]): Edited =>
  ok({
    state,
    receipt: { added: [], removed: [], unread, broken: [], offers: [] },
    notices: [],
    ready: {},
    idle: true,
  });

/** All or nothing: a line with a slip in it may stand for an order that is on the sheet. */
function rewrite(state: State, seat: Colour, text: string): Edited {
  const reading = allowed(state, seat, readOrders(text, state.board, state.rules.set));
  return reading.unread.length > 0 ? idle(state, reading.unread) : write(state, seat, [], reading, true);
}

/** A program's lines are separate items, so none bears on another. */
function submit(before: State, seat: Colour, lines: readonly string[]): Edited {
  let state = before;
  const refused: Reading["unread"] = [];
  const texts = lines.filter((text) => {
    const [, named] = /^\s*denounce\s+(\w+)/i.exec(text) ?? [];
    if (!named) return true;
    const traitor = parseColour(named, coloursOf(state.rules));
    const done = traitor.ok ? denounce(state, seat, traitor.value) : traitor;
    if (done.ok) state = done.value.state;
    else refused.push({ text, reason: done.reason });
    return false;
  });
  const excess = tooMuch(texts.join("\n"), MAX_DRAFT_TEXT);
  if (excess) return excess;
  const readings = texts.map((text) => readOrders(text, state.board, state.rules.set));
  const orders = readings.flatMap((reading) => reading.orders);
  const written = write(state, seat, [], { orders, unread: readings.flatMap((reading) => reading.unread) });
  if (!written.ok) return written;
  written.value.receipt.unread.push(...refused);
  if (state !== before) delete written.value.idle;
  return written;
}

/** Why an order cannot even stand on the sheet, if it cannot. */
function barTo(state: State, seat: Colour, order: Order): string | undefined {
  if (order.type !== "trade") return notUnder(state.rules.set, order);
  if (state.offers.length === 0 || draftOf(state, seat).some((old) => sameOrder(old, order))) return undefined;
  if (meaningOf(state.offers, seat, order).is !== "too-many") return undefined;
  return `You have made ${order.partner} ${MAX_OFFERS} offers, the most in a turn: let them make one, or wait a turn.`;
}

function allowed(state: State, seat: Colour, reading: Reading): Reading {
  const unread = reading.unread.slice();
  const orders = reading.orders.filter((order) => {
    const reason = barTo(state, seat, order);
    if (reason) unread.push({ text: makeOrder(order, state.board), reason });
    return !reason;
  });
  return { orders, unread };
}

function write(state: State, seat: Colour, kept: Order[], reading: Reading, undoable = false): Edited {
  const { orders, unread } = allowed(state, seat, reading);
  // Text with no order in it is a slip, not a wish to clear the sheet.
  if (orders.length === 0 && unread.length > 0) return idle(state, unread);
  return save(state, seat, withOrders(kept, orders), { unread, undoable });
}

function attack(state: State, seat: Colour, { region, troops }: Extract<Action, { type: "attack" }>): Edited {
  const view = seatView(state, seat);
  if (!targetsOf(view).includes(region)) return refuse("You can attack only another's region next to one of yours.");
  const assault = assaultOn(view, region, troops);
  if (assault.troops === troops) return save(state, seat, assault.orders);
  const { name } = at(state.board, region);
  return refuse(`With your other orders, at most ${assault.troops} can attack ${name}, so nothing was changed.`);
}

function answer(state: State, seat: Colour, { from, number, accept }: Extract<Action, { type: "answer" }>): Edited {
  const offer = state.offers.find((made) => made.from === from && made.to === seat && made.number === number);
  if (!offer) return refuse(`You have no such offer from ${from} this turn.`);
  if (offer.status === "replaced") return refuse("That offer no longer stands: other terms have taken its place.");
  if (offer.status !== "open")
    return refuse(`You have already ${offer.status} that offer: edit your orders to change it.`);

  const mirror = mirrorOf(offer);
  const draft = draftOf(state, seat);
  const reply = answered(state.offers, offer, accept ? "accepted" : "declined");
  if (!accept) return save(state, seat, withoutOrder(draft, mirror), { reply });
  const sheet = withOrders(draft, [mirror]);
  const problem = check(state, seat, sheet).find(({ order }) => sameOrder(order, mirror))?.problem;
  if (problem) return refuse(`You cannot accept that as things stand. ${problem}`);
  return save(state, seat, sheet, { reply });
}
