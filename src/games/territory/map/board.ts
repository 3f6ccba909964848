import { z } from "zod";
import { type Colour, countSchema, goodsSchema, terrainSchema } from "../rules.ts";

/** A region is known by its place in map order. */
export const regionIdSchema = countSchema;
export type RegionId = number;

export const regionSchema = z.object({
  name: z.string(),
  terrain: terrainSchema,
  /** Before development. */
  output: goodsSchema,
  /** Connected regions, in map order. */
  neighbours: z.array(regionIdSchema),
  /** Where its centre lies on the picture. The rules never read it. */
  site: z.tuple([z.number(), z.number()]),
});
export type Region = z.infer<typeof regionSchema>;

/** The part of a match that never changes and that everyone sees. */
export const boardSchema = z.array(regionSchema);
export type Board = z.infer<typeof boardSchema>;

/** A generated map with who stands where, before the first income. */
export interface Opening {
  board: Board;
  owners: (Colour | null)[];
  troops: number[];
}
