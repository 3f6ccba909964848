import type { Understanding } from "../../../games/territory/letters/reading.ts";
import type { VOICES } from "./voices/voices.ts";

/** What sets a character apart from others of its temper. They show only when someone writes to it in words. */
export interface Habits {
  /** The turns of peace that it offers when none are named, or too many. */
  peace: number;
  /** What small talk does to its trust. */
  sway: Partial<Record<NonNullable<Understanding["smallTalk"]>, number>>;
}

export const HABITS: Record<keyof typeof VOICES, Habits> = {
  aldous: { peace: 8, sway: { apology: 0.6, taunt: -0.3 } },
  brannoch: { peace: 3, sway: { taunt: 0.3, apology: -0.3 } },
  corvina: { peace: 6, sway: {} },
  dunstan: { peace: 5, sway: { thanks: 0.4, apology: 0.2 } },
  elspeth: { peace: 7, sway: { taunt: -0.6 } },
  fenwick: { peace: 2, sway: { taunt: 0.3, remark: 0.2 } },
  gudrun: { peace: 4, sway: { remark: -0.2 } },
  hollis: { peace: 6, sway: { apology: 0.3, thanks: 0.3 } },
  isaura: { peace: 4, sway: { apology: 0.2, taunt: -0.2 } },
  jasper: { peace: 3, sway: { praise: 0.6, taunt: -1 } },
  kestrel: { peace: 5, sway: { remark: 0.3 } },
  marrow: { peace: 6, sway: { greeting: 0.3, apology: 0.5 } },
};
