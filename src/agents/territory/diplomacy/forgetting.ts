import { z } from "zod";
import type { SeatId } from "../../../games/game.ts";

const bySeat = z.record(z.string(), z.unknown());

/** The parts of a memory that are about whoever plays a seat, and not about its land or its pacts. */
const opinionsSchema = z.looseObject({
  trust: bySeat,
  met: bySeat.optional(),
  unanswered: bySeat.optional(),
  stoodUp: z.record(z.string(), bySeat).optional(),
  silent: z.array(z.string()).optional(),
  offered: z.array(z.looseObject({ to: z.string() })).optional(),
  feud: z.looseObject({ with: z.string() }).optional(),
});

export function forgetSeat(memory: unknown, seat: SeatId): unknown {
  const kept = opinionsSchema.safeParse(memory).data;
  if (!kept) return memory;
  for (const opinions of [kept.trust, kept.met, kept.unanswered, ...Object.values(kept.stoodUp ?? {})])
    delete opinions?.[seat];
  kept.silent &&= kept.silent.filter((colour) => colour !== seat);
  kept.offered &&= kept.offered.filter(({ to }) => to !== seat);
  if (kept.feud?.with === seat) delete kept.feud;
  return kept;
}
