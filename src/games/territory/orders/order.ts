import { z } from "zod";
import { regionIdSchema } from "../map/board.ts";
import { colourSchema, goodsSchema } from "../rules.ts";

const troopsSchema = z.int().min(1);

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
  z.object({ type: z.literal("deploy"), region: regionIdSchema, troops: z.union([troopsSchema, z.literal("all")]) }),
  z.object({
    type: z.literal("move"),
    from: regionIdSchema,
    to: regionIdSchema,
    troops: z.union([troopsSchema, z.literal("all")]),
  }),
]);
export type Order = z.infer<typeof orderSchema>;
