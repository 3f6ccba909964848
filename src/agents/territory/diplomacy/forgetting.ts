import { z } from "zod";
import type { SeatId } from "../../../games/game.ts";

const bySeat = z.record(z.string(), z.unknown());

/** The parts of a memory that an acquaintance shapes. */
const opinionsSchema = z.looseObject({ trust: bySeat, met: bySeat.optional() });

export function forgetSeat(memory: unknown, seat: SeatId): unknown {
  const kept = opinionsSchema.safeParse(memory).data;
  delete kept?.trust[seat];
  delete kept?.met?.[seat];
  return kept ?? memory;
}
