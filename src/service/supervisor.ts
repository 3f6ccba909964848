import { gameFor } from "../games/registry.ts";
import { checkRules } from "../match/rules-version.ts";
import { thinkers } from "../match/turn.ts";
import { isRedisAway } from "../store/connect.ts";
import type { Faults } from "../store/faults.ts";
import type { Alarms, Committer } from "./committer.ts";

export const FAILURES_BEFORE_HOLD = 3;

/** What jobs do to a match when no player is asking. */
export class Supervisor {
  readonly #committer: Committer;
  readonly #faults: Faults;
  readonly #alarms: Alarms;

  constructor(committer: Committer, faults: Faults, alarms: Alarms) {
    this.#committer = committer;
    this.#faults = faults;
    this.#alarms = alarms;
  }

  /** Does what is due, and puts back the computers' job in case that was lost. Gives the rules version that it is held for, if any. */
  async tick(matchId: string): Promise<number | undefined> {
    const done = await this.#committer.run(matchId, { type: "tick" });
    if (!done.ok) return undefined;
    const { match, effects } = done.value;
    const game = gameFor(match);
    if (effects.length === 0 && thinkers(match, game).length > 0) await this.#alarms.think(matchId);
    return match.halt && !checkRules(match, game).ok ? match.rulesVersion : undefined;
  }

  /** Counts a job's failure, and gives what became of the match if that was one too many. */
  async failed(job: string, matchId: string): Promise<"held" | "shelved" | undefined> {
    if ((await this.#faults.count(job, matchId)) < FAILURES_BEFORE_HOLD) return undefined;
    const held = await this.#committer.run(matchId, { type: "hold" }).catch((error: unknown) => {
      if (isRedisAway(error)) throw error;
    });
    if (!held?.ok) await this.#faults.shelve(matchId);
    await this.#faults.clear(job, matchId);
    return held?.ok ? "held" : "shelved";
  }
}
