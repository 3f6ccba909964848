import { isDeepStrictEqual } from "node:util";
import { gameFor } from "../games/registry.ts";
import { type Result, refuse } from "../games/result.ts";
import { withDowntime } from "../match/clock/downtime.ts";
import { wakeAt } from "../match/clock/tick.ts";
import { withDeliveries } from "../match/clock/unshown.ts";
import { type Decided, decide } from "../match/decide.ts";
import { isUrgent } from "../match/effects.ts";
import type { EventOf, EventType } from "../match/events.ts";
import { thinkers } from "../match/turn.ts";
import { type Lane, laneOf } from "../store/keys.ts";
import type { Matches, Stored } from "../store/matches.ts";
import type { Store } from "../store/store.ts";
import { Lines } from "./lines.ts";

/** Wakes jobs. It never fails: a wake-up that is lost is put back by the sweep. */
export interface Alarms {
  /** `instead` is the time of the match's earlier alarm, which is no longer wanted. */
  tick(matchId: string, at: number | undefined, instead?: number): Promise<void>;
  think(matchId: string): Promise<void>;
  consult(matchId: string): Promise<void>;
  /** Ticks matches that are overdue, given oldest first. */
  rouse(matchIds: readonly string[]): Promise<void>;
  deliver(lanes: readonly Lane[], urgent?: boolean): Promise<void>;
  /** For those of them that have no job. */
  redeliver(lanes: readonly Lane[]): Promise<void>;
}

/** Told of each turn that is stored, and how long after its deadline. */
export type OnTurn = (pastDeadlineMs: number) => void;

export const UNKNOWN_MATCH = refuse("That match no longer exists, so nothing was changed.");

/** Load, decide, commit, wake. */
export class Committer {
  readonly #matches: Matches;
  readonly #heartbeat: Store["heartbeat"];
  readonly #alarms: Alarms;
  readonly #now: () => number;
  readonly #onTurn: OnTurn | undefined;
  /** By match. Compare-and-set keeps processes apart; this only spares one its own retries. */
  readonly #lines = new Lines();

  constructor({ matches, heartbeat }: Store, alarms: Alarms, now: () => number, onTurn?: OnTurn) {
    this.#matches = matches;
    this.#heartbeat = heartbeat;
    this.#alarms = alarms;
    this.#now = now;
    this.#onTurn = onTurn;
  }

  async run<K extends EventType>(matchId: string, event: EventOf<K>): Promise<Result<Decided<K>>> {
    return this.#lines.join(matchId, () => this.#untilStored(matchId, event));
  }

  async commit(before: Stored, { match, effects }: Decided): Promise<boolean> {
    const game = gameFor(match);
    const now = this.#now();
    const next = thinkers(match, game).length > 0 ? now : wakeAt(match, game);
    if (!(await this.#matches.commit({ before, match, effects, wakeAt: next, now }))) return false;
    if (effects.some((effect) => effect.type === "log" && effect.entry.type === "turn")) {
      this.#onTurn?.(this.#now() - before.match.deadline);
    }
    const envelopes = effects.flatMap((effect) => (effect.type === "post" ? effect.envelope : []));
    // Not awaited: "saved" is true by now, whatever becomes of the jobs.
    for (const urgent of [true, false]) {
      const lanes = envelopes.filter(({ post }) => isUrgent(post) === urgent).map(({ to }) => laneOf(match.id, to));
      void this.#alarms.deliver([...new Set(lanes)], urgent);
    }
    const [due, dueBefore] = [wakeAt(match, game), before.revision > 0 ? wakeAt(before.match, game) : undefined];
    if (due !== dueBefore) void this.#alarms.tick(match.id, due, dueBefore);
    if (thinkers(match, game).length > 0) void this.#alarms.think(match.id);
    return true;
  }

  // Each lost race means that another commit went through, so this cannot spin without progress.
  async #untilStored<K extends EventType>(matchId: string, event: EventOf<K>): Promise<Result<Decided<K>>> {
    for (;;) {
      const [before, { up, downtime }] = await Promise.all([this.#matches.load(matchId), this.#heartbeat.read()]);
      if (!before) return UNKNOWN_MATCH;
      if (event.type === "tick" && !up) return refuse("No time passes while nobody can play.");
      const now = this.#now();
      const current = withDeliveries(withDowntime(before.match, downtime), before.deliveries, now);
      const decided = decide(current, gameFor(current), event, now);
      if (!decided.ok) return decided;
      const { match, effects } = decided.value;
      const unchanged = effects.length === 0 && isDeepStrictEqual(match, before.match);
      if (unchanged || (await this.commit(before, decided.value))) return decided;
    }
  }
}
