import { gameFor } from "../games/registry.ts";
import { newsFor } from "../match/seats/programs.ts";
import { headerOf, snapshotOf } from "../match/views.ts";
import type { ProgramSeat } from "../players/seat-status.ts";
import type { Changes } from "../store/changes.ts";
import type { Store } from "../store/store.ts";
import { currentMatch } from "./current.ts";
import { hashOf, matchIdIn, sameHash } from "./tokens.ts";

/** All that a token's holder may know, and whom it plays for. */
export interface Admitted extends ProgramSeat {
  personId: string;
}

/** The seats that outside programs play, reached by their tokens. */
export class Programs {
  readonly #store: Store;
  readonly #changes: Changes;
  readonly #now: () => number;

  constructor(store: Store, changes: Changes, now: () => number = Date.now) {
    this.#now = now;
    this.#store = store;
    this.#changes = changes;
  }

  /** Undefined for a token that opens no seat, whatever the cause. */
  async admit(token: string): Promise<Admitted | undefined> {
    const matchId = matchIdIn(token);
    if (!matchId) return undefined;
    const match = await currentMatch(this.#store, matchId, this.#now);
    if (!match) return undefined;
    const hash = hashOf(token);
    const seat = match.seats.find(
      ({ person }) => person?.program?.tokenHash && sameHash(person.program.tokenHash, hash),
    );
    if (!seat?.person) return undefined;
    const game = gameFor(match);
    const snapshot = match.state === undefined ? undefined : snapshotOf(match, game, seat);
    const personId = seat.person.id;
    return {
      personId,
      seat: seat.id,
      match: snapshot?.match ?? headerOf(match, game),
      snapshot,
      news: newsFor(match, personId),
    };
  }

  /** 0 when the token may call now, and otherwise the milliseconds until it may. */
  async countCall(token: string, most: number, windowMs: number): Promise<number> {
    return this.#store.calls.count(hashOf(token), most, windowMs);
  }

  /** The seat as it stands once `enough` holds, the token dies, `ms` pass or the caller goes away. */
  async until(
    token: string,
    enough: (admitted: Admitted) => boolean,
    ms: number,
    gone: AbortSignal,
  ): Promise<Admitted | undefined> {
    let over = gone.aborted;
    let wake = (): void => {};
    const giveUp = (): void => {
      over = true;
      wake();
    };
    const timer = setTimeout(giveUp, ms);
    gone.addEventListener("abort", giveUp);
    const unwatch = this.#changes.watch(matchIdIn(token) ?? "", () => wake());
    try {
      for (;;) {
        // Set before the look, so that a commit during it is not missed.
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const admitted = await this.admit(token);
        if (!admitted || over || enough(admitted)) return admitted;
        await woken;
      }
    } finally {
      clearTimeout(timer);
      gone.removeEventListener("abort", giveUp);
      unwatch();
    }
  }
}
