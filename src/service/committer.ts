import { isDeepStrictEqual } from "node:util";
import type { RecordId } from "../community/kinds.ts";
import { gameFor } from "../games/registry.ts";
import { type Result, refuse } from "../games/result.ts";
import { wakeAt } from "../match/clock/tick.ts";
import { type Decided, decide } from "../match/decide.ts";
import { isUrgent } from "../match/effects.ts";
import type { EventOf, EventType } from "../match/events.ts";
import { peopleOf } from "../match/match.ts";
import { thinkers } from "../match/turn.ts";
import { type Lane, laneOf } from "../store/keys.ts";
import type { Stored } from "../store/matches.ts";
import type { Store } from "../store/store.ts";
import { asItStands, type Reading, readMatch } from "./current.ts";
import { Lines } from "./lines.ts";

/** Wakes jobs. It never fails: a wake-up that is lost is put back by the sweep. */
export interface Alarms {
  /** `instead` is the time of the match's earlier alarm, which is no longer wanted. */
  tick(matchId: string, at: number | undefined, instead?: number): Promise<void>;
  /** A match that is `unattended`, with no person in it, waits behind the others. */
  think(matchId: string, unattended?: boolean): Promise<void>;
  consult(matchId: string, unattended?: boolean): Promise<void>;
  /** Ticks matches that are overdue, given oldest first. */
  rouse(matchIds: readonly string[]): Promise<void>;
  /** Wakes queues, leagues and seasons that are due. */
  tend(ids: readonly RecordId[]): Promise<void>;
  deliver(lanes: readonly Lane[], urgent?: boolean): Promise<void>;
  /** For those of them that have no job. */
  redeliver(lanes: readonly Lane[]): Promise<void>;
}

/** Told of each turn that is stored, and how long after its deadline. */
export type OnTurn = (pastDeadlineMs: number) => void;

export const UNKNOWN_MATCH = refuse("That match no longer exists, so nothing was changed.");

/** Load, decide, commit, wake. */
export class Committer {
  readonly #store: Store;
  readonly #alarms: Alarms;
  readonly #now: () => number;
  readonly #onTurn: OnTurn | undefined;
  /** By match. Compare-and-set keeps processes apart; this only spares one its own retries. */
  readonly #lines = new Lines();
  /** What was read in this turn of the event loop, by match. */
  readonly #justRead = new Map<string, Reading>();

  constructor(store: Store, alarms: Alarms, now: () => number, onTurn?: OnTurn) {
    this.#store = store;
    this.#alarms = alarms;
    this.#now = now;
    this.#onTurn = onTurn;
  }

  /** A command looks at its match and at once gives an order, which then needs no second reading. */
  offer(reading: Reading): void {
    if (this.#justRead.size === 0) setImmediate(() => this.#justRead.clear());
    this.#justRead.set(reading.match.id, reading);
  }

  async run<K extends EventType>(matchId: string, event: EventOf<K>): Promise<Result<Decided<K>>> {
    return this.#lines.join(matchId, () => this.#untilStored(matchId, event));
  }

  async commit(before: Stored, { match, effects }: Decided): Promise<boolean> {
    const game = gameFor(match);
    const now = this.#now();
    const next = thinkers(match, game).length > 0 ? now : wakeAt(match, game);
    if (!(await this.#store.matches.commit({ before, match, effects, wakeAt: next, now }))) return false;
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
    if (thinkers(match, game).length > 0) void this.#alarms.think(match.id, peopleOf(match).length === 0);
    return true;
  }

  #decide<K extends EventType>(reading: Reading, event: EventOf<K>): Result<Decided<K>> {
    const now = this.#now();
    return decide(asItStands(reading, now), gameFor(reading.match), event, now);
  }

  // Each lost race means that another commit went through, so this cannot spin without progress.
  async #untilStored<K extends EventType>(matchId: string, event: EventOf<K>): Promise<Result<Decided<K>>> {
    // It may have been overtaken, so only a commit, which compares revisions, can rest on it.
    const hint = event.type === "act" && this.#justRead.get(matchId);
    if (hint) {
      const decided = this.#decide(hint, event);
      if (decided.ok && (await this.commit(hint, decided.value))) return decided;
    }
    for (;;) {
      const before = await readMatch(this.#store, matchId);
      if (!before) return UNKNOWN_MATCH;
      if (event.type === "tick" && !before.up) return refuse("No time passes while nobody can play.");
      const decided = this.#decide(before, event);
      if (!decided.ok) return decided;
      const { match, effects } = decided.value;
      const unchanged = effects.length === 0 && isDeepStrictEqual(match, before.match);
      if (unchanged || (await this.commit(before, decided.value))) return decided;
    }
  }
}
