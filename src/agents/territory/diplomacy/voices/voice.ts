import type { SMALL_TALK } from "../../../../games/territory/letters/reading.ts";

/** Proposing peace, a joint attack on the leader or on another, tribute, and support. */
type Asking = "peace" | "league" | "raid" | "demand" | "help";
/** `agree` and `refuse` suit any terms. `distrust` and `envy` refuse the faithless and the leader. */
type Answering = "agree" | "refuse" | "distrust" | "envy" | "pay" | "defy";
/** The reader, or the writer, broke any kind of pact at `{scene}`. */
type Betrayal = "outrage" | "gloat";
/** At `{scene}` the writer took, lost, held, was repelled, or was helped. They kept a peace; they traded. */
type News = "took" | "lost" | "held" | "repelled" | "helped" | "kept" | "traded";
/** `puzzled` always asks a question. `alarmed` believes a warning of `{foe}`. `reunion` is for someone met before. */
type Replying = "identity" | "secrets" | "wishes" | "puzzled" | "alarmed" | "reunion";

export type Mood = Asking | Answering | Betrayal | News | Replying | (typeof SMALL_TALK)[number];

/**
 * How one character writes. No two share a phrase, which is what keeps two computers from sending the same sentence.
 * A line claims nothing but what its mood and its blanks make true: never a garrison, a purse, an order or another pact.
 */
export interface Voice {
  /** Each can stand before a colon and any plain statement. */
  openers: readonly string[];
  /** Each can stand before what it understood to be asked, such as "peace for 5 turns". */
  echoes: readonly string[];
  /**
   * Each is used once in a match. `{you}` is the reader, `{mine}` and `{theirs}` are regions where the two meet, and
   * `{foe}` is a third player, who holds `{count}` regions.
   */
  lines: Record<Mood, readonly string[]>;
}
