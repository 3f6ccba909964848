import { goesOn } from "../community/league/advance.ts";
import type { Entrant, League } from "../community/league/league.ts";
import { gameFor } from "../games/registry.ts";
import type { Match, Seat } from "../match/match.ts";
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
    const { match, seat } = (await this.#seatOf(token)) ?? {};
    if (!match || !seat?.person) return undefined;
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

  /** A league's token that opens no seat now, but will. */
  async awaitsTable(token: string): Promise<boolean> {
    const found = await this.#entrantOf(token);
    return found !== undefined && !found.entrant.out && goesOn(found.league);
  }

  async #entrantOf(token: string): Promise<{ league: League; entrant: Entrant } | undefined> {
    const key = matchIdIn(token);
    const league = key === undefined ? undefined : await this.#store.community.load(`league-${key}`);
    const hash = hashOf(token);
    const entrant = league?.entrants.find(({ tokenHash }) => tokenHash && sameHash(tokenHash, hash));
    return league && entrant && { league, entrant };
  }

  /** A league's token opens its agent's seat at its latest table. */
  async #seatOf(token: string): Promise<{ match: Match; seat?: Seat } | undefined> {
    const id = matchIdIn(token);
    if (!id) return undefined;
    const own = await currentMatch(this.#store, id, this.#now);
    if (own) {
      const hash = hashOf(token);
      return {
        match: own,
        seat: own.seats.find(({ person }) => person?.program?.tokenHash && sameHash(person.program.tokenHash, hash)),
      };
    }
    const { matchId, personId } = (await this.#entrantOf(token))?.entrant ?? {};
    const match = matchId === undefined ? undefined : await currentMatch(this.#store, matchId, this.#now);
    return match && { match, seat: match.seats.find(({ person }) => person?.program && person.id === personId) };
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
    matchId = matchIdIn(token) ?? "",
  ): Promise<Admitted | undefined> {
    let over = gone.aborted;
    let wake = (): void => {};
    const giveUp = (): void => {
      over = true;
      wake();
    };
    const timer = setTimeout(giveUp, ms);
    gone.addEventListener("abort", giveUp);
    const unwatch = this.#changes.watch(matchId, () => wake());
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
