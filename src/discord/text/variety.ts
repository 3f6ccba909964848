import { between, streamFor } from "../../games/random.ts";

/** Picks one of several ways to say a thing. */
export type Vary = (...wordings: [string, ...string[]]) => string;

/**
 * Steps through the wordings from call to call and from turn to turn, so that neighbours seldom match. It starts from
 * the match's name, which is public: a choice drawn from the seed would say something of it.
 */
export function varietyFor(name: string, turn: number): Vary {
  let step = between(streamFor(name, "wording"), 0, 59) + turn;
  return (...wordings) => wordings[step++ % wordings.length] ?? wordings[0];
}
