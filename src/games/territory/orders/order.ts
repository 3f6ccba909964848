import { z } from "zod";
import { regionIdSchema } from "../map/board.ts";
import { colourSchema, goodsSchema, type RuleSet } from "../rules.ts";

const troopsSchema = z.union([z.int().min(1), z.literal("all")]);

export const tradeSchema = z.object({
  type: z.literal("trade"),
  partner: colourSchema,
  give: goodsSchema,
  get: goodsSchema,
});
export type Trade = z.infer<typeof tradeSchema>;

/** Well formed, but not yet checked against a position. */
export const orderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("develop"), region: regionIdSchema }),
  tradeSchema,
  z.object({ type: z.literal("spy"), region: regionIdSchema }),
  z.object({ type: z.literal("deploy"), region: regionIdSchema, troops: troopsSchema }),
  z.object({
    type: z.literal("move"),
    from: regionIdSchema,
    to: regionIdSchema,
    troops: troopsSchema,
  }),
  z.object({ type: z.literal("fortify"), region: regionIdSchema }),
  z.object({
    type: z.literal("support"),
    ally: colourSchema,
    from: regionIdSchema,
    to: regionIdSchema,
    troops: troopsSchema,
  }),
]);
export type Order = z.infer<typeof orderSchema>;

/** Why a rule set has no such order, if it has not. */
export function notUnder(set: RuleSet, { type }: Pick<Order, "type">): string | undefined {
  if (set === "campaign" || (type !== "fortify" && type !== "support")) return undefined;
  return `${type === "fortify" ? "Walls belong" : "Support belongs"} to the campaign rules, and this match is classic: leave that order out.`;
}
