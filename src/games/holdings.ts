import { z } from "zod";

/** What a seat has, by a plural noun: how many, or their names. */
export const holdingsSchema = z.record(z.string(), z.union([z.number(), z.array(z.string())]));
export type Holdings = z.infer<typeof holdingsSchema>;
