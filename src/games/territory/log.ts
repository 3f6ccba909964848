import type { SeatId } from "../game.ts";
import { ok, type Result, refuse } from "../result.ts";
import { betrayalsKnownTo } from "./diplomacy/betrayal.ts";
import { knownTo } from "./diplomacy/diplomacy.ts";
import { MAX_ORDERS } from "./limits.ts";
import type { Order } from "./orders/order.ts";
import { makeOrder, parseOrder } from "./orders/order-text.ts";
import { at, ownerOf, wallsAt } from "./position.ts";
import { colourSchema } from "./rules.ts";
import { type State, stateSchema } from "./state.ts";
import { coloursOf } from "./teams.ts";

export const loggedOrders = ({ rules, board, drafts }: State): Record<string, string[]> =>
  Object.fromEntries(
    coloursOf(rules).map((colour, side) => [colour, at(drafts, side).map((order) => makeOrder(order, board))]),
  );

export function redraft(state: State, orders: Readonly<Record<string, readonly string[]>>): Result<State> {
  const drafts: Order[][] = [];
  for (const colour of coloursOf(state.rules)) {
    const draft: Order[] = [];
    const texts = orders[colour] ?? [];
    if (texts.length > MAX_ORDERS)
      return refuse(`${colour} has ${texts.length} orders, and the most is ${MAX_ORDERS}.`);
    for (const text of texts) {
      const order = parseOrder(text, state.board);
      if (!order.ok) return refuse(`${colour}'s ${JSON.stringify(text)} is no order. ${order.reason}`);
      draft.push(order.value);
    }
    drafts.push(draft);
  }
  return ok({ ...state, drafts });
}

const dealingsSchema = stateSchema.pick({ offers: true, diplomacy: true });

export const dealings = {
  of: ({ offers, diplomacy }: State): unknown => ({ offers, ...(diplomacy && { diplomacy }) }),
  restore: (state: State, logged: unknown): State => ({ ...state, ...dealingsSchema.parse(logged) }),
  knownTo(logged: unknown, seat: SeatId, turn: number, isOwnTurn: (turn: number) => boolean): object | undefined {
    const { offers, diplomacy } = dealingsSchema.parse(logged);
    const colour = colourSchema.parse(seat);
    // When a seat changes hands its unanswered proposals are voided, but nothing marks whose a declined one was.
    const proposals = knownTo(colour, diplomacy?.proposals ?? [], turn)
      .filter((filed) => !filed.voided && (filed.answer?.accept !== false || isOwnTurn(filed.turn)))
      .map(({ from, to, terms, turn: sent, answer }) => ({
        from,
        to,
        terms,
        sent,
        answer: answer && (answer.accept ? "accepted" : "declined"),
      }));
    const own = offers.filter(({ from, to }) => from === colour || to === colour);
    const betrayals = betrayalsKnownTo(colour, turn, diplomacy?.betrayals ?? []).filter((it) => it.turn === turn - 1);
    return own.length + proposals.length + betrayals.length > 0 ? { offers: own, proposals, betrayals } : undefined;
  },
};

export const summary = ({ rules, board, position, ending }: State): unknown => ({
  regions: Object.fromEntries(
    board.map(({ name }, id) => [
      name,
      `${ownerOf(at(position.owners, id)) ?? "neutral"} ${position.troops[id]}${position.developed[id] ? " developed" : ""}${wallsAt(position, id) > 0 ? ` walls ${wallsAt(position, id)}` : ""}`,
    ]),
  ),
  gold: Object.fromEntries(coloursOf(rules).map((colour, side) => [colour, at(position.halfGold, side) / 2])),
  iron: Object.fromEntries(coloursOf(rules).map((colour, side) => [colour, position.iron[side]])),
  ...(ending && { ending }),
});
