import { z } from "zod";
import { offerSchema } from "./action.ts";
import { boardSchema } from "./board.ts";
import { addressedSchema } from "./events.ts";
import { orderSchema } from "./order.ts";
import { openChronicle, positionSchema } from "./position.ts";
import type { Rolls } from "./rolls.ts";
import { COLOURS, fogSchema } from "./rules.ts";
import { resolveTurn } from "./turn.ts";
import { endingSchema } from "./view.ts";

export const stateSchema = z.object({
  fog: fogSchema,
  board: boardSchema,
  position: positionSchema,
  /** Since the last orders were given. */
  events: z.array(addressedSchema),
  /** By side. */
  drafts: z.array(z.array(orderSchema)).length(COLOURS.length),
  /** This turn's, oldest first. */
  offers: z.array(offerSchema),
  ending: endingSchema.optional(),
});
export type State = z.infer<typeof stateSchema>;

/** Plays the drafts as they stand, and opens the next turn with clean sheets. */
export function playDrafts({ fog, board, position: before, drafts }: State, rolls: Rolls): State {
  const log = openChronicle(fog);
  const { position, ending } = resolveTurn(board, before, drafts, rolls, log);
  const next = { fog, board, position, events: log.events, drafts: COLOURS.map(() => []), offers: [] };
  return ending ? { ...next, ending } : next;
}
