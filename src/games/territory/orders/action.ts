import { z } from "zod";
import { colourSchema, countSchema, goodsSchema } from "../rules.ts";
import { type Order, orderSchema } from "./order.ts";

export const actionSchema = z.discriminatedUnion("type", [
  /** Orders as typed, added to the draft. A trade among them is an offer, or accepts the offer that it mirrors. */
  z.object({ type: z.literal("add"), text: z.string() }),
  /** Orders as typed, in place of the draft, if all are understood. It can be undone. */
  z.object({ type: z.literal("rewrite"), text: z.string() }),
  /** A program's whole turn: the lines that are understood replace the draft. One may be "denounce red". */
  z.object({ type: z.literal("submit"), lines: z.array(z.string()) }),
  /** Orders in place of the draft; none clears it. */
  z.object({ type: z.literal("set"), orders: z.array(orderSchema) }),
  /** As `set`, and it can be undone. */
  z.object({ type: z.literal("replace"), orders: z.array(orderSchema) }),
  z.object({ type: z.literal("undo") }),
  /** One order, in place of any with the same verb and places. */
  z.object({ type: z.literal("put"), order: orderSchema }),
  /** Marches so many on a region from those next to it, in place of any earlier march there, and deploys what that takes. */
  z.object({ type: z.literal("attack"), region: countSchema, troops: z.int().min(1) }),
  z.object({ type: z.literal("remove"), order: orderSchema }),
  z.object({ type: z.literal("answer"), from: colourSchema, number: countSchema, accept: z.boolean() }),
  /** Has the next recap tell everyone that `traitor` broke a peace with this seat last turn. */
  z.object({ type: z.literal("denounce"), traitor: colourSchema }),
]);
export type Action = z.infer<typeof actionSchema>;

export const offerSchema = z.object({
  from: colourSchema,
  to: colourSchema,
  /** Counts this turn's offers from `from` to `to` alone, so that it tells nothing of anyone else's. */
  number: countSchema,
  /** What `from` gives and gets. */
  give: goodsSchema,
  get: goodsSchema,
  status: z.enum(["open", "accepted", "declined", "replaced"]),
});
/** Also the notice that its other end is sent when it is made, accepted or declined. */
export type Offer = z.infer<typeof offerSchema>;

export interface Receipt {
  /** New on the sheet. One with a `problem` stays there and will not run. */
  added: { order: Order; problem?: string }[];
  removed: Order[];
  /** Text that is no order. It is not on the sheet. */
  unread: { text: string; reason: string }[];
  /** Orders that would have run before this edit and now will not. */
  broken: { order: Order; problem: string }[];
  /** Offers that this action made or answered. */
  offers: Offer[];
}
