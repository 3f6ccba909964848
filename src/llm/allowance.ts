import { z } from "zod";
import type { Briefing } from "../agents/guide.ts";
import type { SeatSnapshot } from "../match/views.ts";
import type { Question } from "../service/reader.ts";

/** How often in a turn one player's letters and offers can have a model asked again. */
export const ASKS_A_PLAYER = 2;
/** Fewer for another model, which may answer every answer, and whose own are paid for too. */
export const ASKS_A_MODEL = 1;

/** What a turn has used so far. */
export const allowanceSchema = z.object({
  turn: z.int().default(0),
  /** By the seat that brought them about. */
  asks: z.record(z.string(), z.int()).default({}),
  /** The ids of the notices that were in its view when it was last asked. */
  noticed: z.array(z.string()).default([]),
});
export type Allowance = z.infer<typeof allowanceSchema>;

/**
 * Whether the model is to decide now. A turn's first decision is free, and each later one counts against whoever has
 * sent it something new, so nobody can use up another's share. What gets no decision is still shown at the next.
 */
export function allow(
  before: Allowance,
  { letters }: Pick<Question, "letters">,
  { match, view, played }: SeatSnapshot,
  briefing: Briefing,
): { decides: boolean; after: Allowance } {
  const notices = briefing.notices?.(view) ?? [];
  const seen = { turn: match.turn, noticed: notices.map(({ id }) => id) };
  if (before.turn !== match.turn) return { decides: true, after: { ...seen, asks: {} } };
  const news = [...letters, ...notices.filter(({ id }) => !before.noticed.includes(id))];
  const charged = match.players.flatMap(({ seat, model }) => {
    const used = before.asks[seat] ?? 0;
    const mayAsk = used < (model ? ASKS_A_MODEL : ASKS_A_PLAYER);
    return mayAsk && news.some(({ from }) => from === seat) ? [[seat, used + 1] as const] : [];
  });
  const asks = { ...before.asks, ...Object.fromEntries(charged) };
  return { decides: charged.length > 0 || !played, after: { ...seen, asks } };
}
