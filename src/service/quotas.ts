import { MATCHES_A_PERSON } from "../match/limits.ts";

/** How much of the bot one person, one server and everyone together may take. The operator can set each. */
export interface Quotas {
  /** `matches` and `exhibitions` are at once. `costlyAMinute` is of pictures, and apart from those of Suggests, of earlier turns and of reviews. */
  person: { matches: number; exhibitions: number; openingsADay: number; costlyAMinute: number };
  server: { matches: number; exhibitions: number; leagues: number };
  bot: { matches: number; exhibitions: number; badTokensAMinute: number };
}

export const USUAL_QUOTAS: Quotas = {
  person: { matches: MATCHES_A_PERSON, exhibitions: 2, openingsADay: 50, costlyAMinute: 30 },
  server: { matches: 100, exhibitions: 5, leagues: 5 },
  bot: { matches: 20_000, exhibitions: 40, badTokensAMinute: 60 },
};
