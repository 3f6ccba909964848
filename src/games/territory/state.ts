import { z } from "zod";
import { offerSchema } from "./action.ts";
import { reckon } from "./betrayal.ts";
import { boardSchema } from "./board.ts";
import { diplomacySchema } from "./diplomacy.ts";
import { addressedSchema } from "./events.ts";
import { orderSchema } from "./order.ts";
import { at, openChronicle, type Position, positionSchema, regionCounts } from "./position.ts";
import type { Rolls } from "./rolls.ts";
import { COLOURS, fogSchema } from "./rules.ts";
import { resolveTurn } from "./turn.ts";
import { endingSchema, publicViewSchema } from "./view.ts";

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

/** Public in any fog, since both turns' counts are. */
function gainsBetween(before: Position, after: Position): Pick<State, "gains"> {
  const [was, is] = [regionCounts(before), regionCounts(after)];
  const changed = COLOURS.map((colour, side) => [colour, at(is, side) - at(was, side)]).filter(([, gain]) => gain);
  return changed.length > 0 ? { gains: Object.fromEntries(changed) } : {};
}

/** Plays the drafts as they stand, and opens the next turn with clean sheets. */
export function playDrafts(state: State, rolls: Rolls): State {
  const { fog, board, position: before, drafts } = state;
  const log = openChronicle(fog);
  const { position, ending } = resolveTurn(board, before, drafts, rolls, log);
  const diplomacy = state.diplomacy && reckon(state, state.diplomacy, position, log.events);
  const next = { fog, board, position, events: log.events, drafts: COLOURS.map(() => []), offers: [], diplomacy };
  return { ...next, ...gainsBetween(before, position), ...(ending && { ending }) };
}
