import { z } from "zod";
import { diplomacySchema } from "./diplomacy/diplomacy.ts";
import { boardSchema } from "./map/board.ts";
import { offerSchema } from "./orders/action.ts";
import { orderSchema } from "./orders/order.ts";
import { positionSchema } from "./position.ts";
import { COLOURS, fogSchema } from "./rules.ts";
import { addressedSchema } from "./turn/events.ts";
import { endingSchema, publicViewSchema } from "./views/view.ts";

export const stateSchema = z.object({
  fog: fogSchema,
  board: boardSchema,
  position: positionSchema,
  /** Since the last orders were given. */
  events: z.array(addressedSchema),
  gains: publicViewSchema.shape.gains,
  /** By side. */
  drafts: z.array(z.array(orderSchema)).length(COLOURS.length),
  /** This turn's, oldest first. */
  offers: z.array(offerSchema),
  /** Absent until the first proposal. */
  diplomacy: diplomacySchema.optional(),
  ending: endingSchema.optional(),
});
export type State = z.infer<typeof stateSchema>;
