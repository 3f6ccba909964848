import { z } from "zod";
import { betrayalSchema, pactSchema, proposalSchema } from "../diplomacy/diplomacy.ts";
import { boardSchema } from "../map/board.ts";
import { offerSchema } from "../orders/action.ts";
import { orderSchema } from "../orders/order.ts";
import { colourSchema, countSchema as count, estimateSchema, fogSchema, rulesSchema } from "../rules.ts";
import { eventSchema, ownerSchema } from "../turn/events.ts";

/** What is known of a region. What is hidden is absent. */
export const sightSchema = z.object({
  owner: ownerSchema.optional(),
  troops: z.union([count, estimateSchema]).optional(),
  developed: z.boolean().optional(),
  /** Seen wherever `developed` is, and absent if there are none. */
  walls: count.optional(),
});
export type Sight = z.infer<typeof sightSchema>;

/** The last count of a region that is now in the fog, or is seen only as an estimate. */
export const sightingSchema = z.object({
  region: count,
  /** The turn whose map showed it, or in which the battle was fought. */
  turn: count,
  owner: ownerSchema,
  troops: z.union([count, estimateSchema]),
  /** These are the winners who were left when a battle there ended. */
  afterBattle: z.literal(true).optional(),
});
export type Sighting = z.infer<typeof sightingSchema>;

export const standingSchema = z.object({
  colour: colourSchema,
  /** A player with none is out. */
  regions: count,
  /** Regions + fortresses. Absent under deep fog. */
  landPoints: count.optional(),
  /** In twentieths of a VP. Only in an open view. */
  score: count.optional(),
});
export type Standing = z.infer<typeof standingSchema>;

export const endingSchema = z.object({
  by: z.enum(["domination", "last-standing", "points", "agreement"]),
  winners: z.array(colourSchema),
  scores: z.array(
    z.object({
      colour: colourSchema,
      regions: count,
      fortresses: count,
      developed: count,
      halfGold: count,
      score: count,
    }),
  ),
});
export type Ending = z.infer<typeof endingSchema>;

/** What the channel may see. Once there is an `ending`, the fog has lifted. */
export const publicViewSchema = z.object({
  /** The turn now being ordered, or the last one played once there is an `ending`. */
  turn: count,
  rules: rulesSchema,
  fog: fogSchema,
  board: boardSchema,
  /** In map order. */
  regions: z.array(sightSchema),
  /** In seat order. */
  standings: z.array(standingSchema),
  /** Regions won less regions lost last turn, for those whose count changed. Absent if none did. */
  gains: z.partialRecord(colourSchema, z.int()).optional(),
  /** How many were fought last turn. */
  battles: count,
  /** Since the last orders were given, in the order that they happened. */
  events: z.array(eventSchema),
  ending: endingSchema.optional(),
  /** Everyone's once there is an `ending`, and in an open view. Until then a seat sees its own, done or suffered. */
  betrayals: z.array(betrayalSchema).optional(),
  /** Standing, or agreed and about to: a seat's own, or everyone's in an open view. */
  pacts: z.array(pactSchema).optional(),
  /** An exhibition's view: every region is exact, and `events` has all sides' marches and battles. */
  open: z.literal(true).optional(),
});
export type PublicView = z.infer<typeof publicViewSchema>;

/** What one seat may see: `regions` and `events` hold its own knowledge, and its team's, as well as the public's. */
export const seatViewSchema = publicViewSchema.omit({ gains: true }).extend({
  seat: colourSchema,
  halfGold: count,
  iron: count,
  draft: z.array(orderSchema),
  /** The draft that Undo would bring back. */
  undo: z.array(orderSchema).optional(),
  /** In map order. Absent if there are none. */
  sightings: z.array(sightingSchema).optional(),
  /** The marches on its teammates' sheets, as they would run now. Absent if there are none. */
  teamMoves: z.array(z.object({ colour: colourSchema, from: count, to: count, troops: count })).optional(),
  /** The same, of their supports. */
  teamSupports: z
    .array(z.object({ colour: colourSchema, ally: colourSchema, from: count, to: count, troops: count }))
    .optional(),
  /** This turn's, made or received by this seat. */
  offers: z.array(offerSchema),
  /** Made or received by this seat, and unanswered as far as it knows. */
  proposals: z.array(proposalSchema).optional(),
});
export type SeatView = z.infer<typeof seatViewSchema>;
