import { z } from "zod";
import { breachSchema } from "../diplomacy/diplomacy.ts";
import { regionIdSchema as region } from "../map/board.ts";
import { orderSchema, tradeSchema } from "../orders/order.ts";
import { colourSchema, countSchema as count } from "../rules.ts";

/** Null is the neutrals. */
export const ownerSchema = colourSchema.nullable();

const losses = z.array(z.object({ region, troops: count }));

const backerSchema = z.object({ colour: colourSchema, troops: count, lost: count });

export const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("refused"), order: orderSchema, reason: z.string() }),
  z.object({ type: z.literal("developed"), region }),
  z.object({ type: z.literal("fortified"), region, walls: count }),
  z.object({ type: z.literal("traded"), trade: tradeSchema }),
  z.object({ type: z.literal("trade-failed"), trade: tradeSchema }),
  z.object({
    type: z.literal("spied"),
    region,
    found: z.array(z.object({ region, owner: ownerSchema, troops: count })),
  }),
  /** What a campaign's spy learns of whoever held the region: their purse now, and where its troops were sent. */
  z.object({
    type: z.literal("overheard"),
    region,
    owner: colourSchema,
    halfGold: count,
    iron: count,
    sent: z.array(z.object({ to: region, troops: count, ally: colourSchema.optional() })),
  }),
  /** A failed trade left the order short: it ran with `troops`, or not at all when that is 0. */
  z.object({ type: z.literal("cut"), order: orderSchema, troops: count }),
  z.object({ type: z.literal("marched"), colour: colourSchema, from: region, to: region, troops: count }),
  /**
   * It `fought` if `ally` had an army in a battle there, and its own side had no other. The survivors go back to `from`,
   * and if that has fallen, a `retreat` from it follows.
   */
  z.object({
    type: z.literal("supported"),
    colour: colourSchema,
    ally: colourSchema,
    from: region,
    to: region,
    troops: count,
    fought: z.boolean(),
    lost: count,
  }),
  /** `colour`'s troops became those of `host`, a teammate who holds the region or leads the attack on it. */
  z.object({ type: z.literal("joined"), colour: colourSchema, host: colourSchema, region, troops: count }),
  z.object({
    type: z.literal("battle"),
    region,
    winner: ownerSchema,
    /** The defender comes first. A side's `troops` and `lost` include its `backers`', who fought in support. */
    sides: z.array(
      z.object({
        owner: ownerSchema,
        troops: count,
        roll: count,
        lost: count,
        backers: z.array(backerSchema).optional(),
      }),
    ),
    /** How many stood when it began, if any did. */
    walls: count.optional(),
    /** An attacker's spy opened the gates, which lowered the defence. */
    opened: z.literal(true).optional(),
  }),
  /** With `to` null, the survivors had nowhere to go. */
  z.object({ type: z.literal("retreat"), from: region, to: region.nullable(), troops: count }),
  z.object({ type: z.literal("attrition"), losses }),
  z.object({ type: z.literal("income"), gold: count, iron: count }),
  z.object({ type: z.literal("upkeep"), halfGold: count }),
  z.object({ type: z.literal("desertion"), losses }),
  /** What the flags show of a battle under standard fog. The owner held when `from` equals `to`. */
  z.object({
    type: z.literal("contested"),
    region,
    from: ownerSchema,
    to: ownerSchema,
    /** Who supported `from`, or `to`. Those behind a beaten attacker are no more seen than it is. */
    backers: z.array(z.object({ colour: colourSchema, ally: colourSchema })).optional(),
  }),
  z.object({ type: z.literal("eliminated"), colour: colourSchema }),
  z.object({
    type: z.literal("betrayed"),
    by: colourSchema,
    victim: colourSchema,
    region,
    how: breachSchema.optional(),
  }),
  z.object({ type: z.literal("maps-closed"), by: colourSchema, to: colourSchema }),
  /** Of a betrayal in the turn before. Deep fog keeps the region back. */
  z.object({
    type: z.literal("denounced"),
    by: colourSchema,
    traitor: colourSchema,
    region: region.optional(),
    how: breachSchema.optional(),
  }),
]);
export type TurnEvent = z.infer<typeof eventSchema>;

/** An event carries its audience, so that no reader has to remember what is secret. */
export const addressedSchema = z.object({
  audience: z.union([z.literal("everyone"), z.array(colourSchema)]),
  event: eventSchema,
});
export type Addressed = z.infer<typeof addressedSchema>;
