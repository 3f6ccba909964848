import { z } from "zod";
import { colourSchema, countSchema, goodsSchema } from "../rules.ts";

const someGoods = goodsSchema.partial();
const turns = countSchema.optional();

/** One thing that a letter proposes or says. What it leaves open is absent. `give` and `get` are the writer's. */
export const readingSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("peace"), turns }),
  z.object({ type: z.literal("attack"), target: colourSchema }),
  someGoods.extend({ type: z.literal("demand") }),
  z.object({ type: z.literal("trade"), give: someGoods, get: someGoods }),
  z.object({ type: z.literal("keep-out"), region: z.string(), turns }),
  /** The writer asks for it. */
  z.object({ type: z.literal("support"), region: z.string(), troops: countSchema.optional() }),
  z.object({ type: z.literal("open-maps") }),
  /** That `target` is winning, or means to attack the reader. */
  z.object({ type: z.literal("warning"), target: colourSchema }),
  z.object({ type: z.literal("accept") }),
  z.object({ type: z.literal("decline") }),
]);
export type Reading = z.infer<typeof readingSchema>;

/** Who is winning, how things stand between the two, what it wants, who it is, and anything that the fog hides. */
export const QUESTIONS = ["leader", "relations", "wishes", "identity", "secrets"] as const;
export const SMALL_TALK = ["greeting", "thanks", "praise", "apology", "taunt", "farewell", "remark"] as const;

/** All that was made of a letter. With no reading, question or small talk, it was not understood. */
export const understandingSchema = z.object({
  readings: z.array(readingSchema),
  question: z.enum(QUESTIONS).optional(),
  smallTalk: z.enum(SMALL_TALK).optional(),
});
export type Understanding = z.infer<typeof understandingSchema>;
