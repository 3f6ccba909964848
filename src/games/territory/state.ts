import { z } from "zod";
import { diplomacySchema } from "./diplomacy/diplomacy.ts";
import { boardSchema } from "./map/board.ts";
import { offerSchema } from "./orders/action.ts";
import { orderSchema } from "./orders/order.ts";
import { positionSchema } from "./position.ts";
import { colourSchema, fogSchema, rulesSchema } from "./rules.ts";
import { addressedSchema } from "./turn/events.ts";
import { endingSchema, publicViewSchema, sightingSchema } from "./views/view.ts";

const { shape } = sightingSchema;

/** A `Sighting` as a list, since every order reads and writes the whole state: region, turn, side, troops, after a battle. */
const keptSightingSchema = z.tuple([
  shape.region,
  shape.turn,
  positionSchema.shape.owners.element,
  shape.troops,
  shape.afterBattle,
]);
export type KeptSighting = z.infer<typeof keptSightingSchema>;

export const stateSchema = z.object({
  rules: rulesSchema,
  fog: fogSchema,
  board: boardSchema,
  position: positionSchema,
  /** Since the last orders were given. */
  events: z.array(addressedSchema),
  gains: publicViewSchema.shape.gains,
  /** By side, in map order. Absent until a turn has been played. */
  sightings: z.array(z.array(keptSightingSchema)).optional(),
  /** By side. */
  drafts: z.array(z.array(orderSchema)),
  /** By seat, the draft that Undo would bring back. */
  undo: z.partialRecord(colourSchema, z.array(orderSchema)).optional(),
  /** This turn's, oldest first. */
  offers: z.array(offerSchema),
  /** Absent until the first proposal. */
  diplomacy: diplomacySchema.optional(),
  ending: endingSchema.optional(),
});
export type State = z.infer<typeof stateSchema>;

/** For a state that is spelt out for speed: the compiler then asks for every field, the optional ones too. */
export type EveryField = Record<keyof State, unknown>;
