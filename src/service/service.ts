import { randomBytes } from "node:crypto";
import type { Game, GameTypes } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { decide, type MatchEvent, type SeatEvent } from "../match/decide.ts";
import { notSeated } from "../match/guards.ts";
import { MATCHES_A_PERSON } from "../match/limits.ts";
import { type Founding, type Joiner, newMatch } from "../match/lobby.ts";
import { type Hire, newComputer, seatOf } from "../match/match.ts";
import { type Brief, briefOf, headerOf, type MatchHeader } from "../match/views.ts";
import type { Store } from "../store/store.ts";
import { type Alarms, Committer } from "./committer.ts";
import { Reader } from "./reader.ts";

export interface Played<T extends GameTypes> {
  brief: Brief<T>;
  receipt: T["receipt"];
}

export type NewMatch = Omit<Founding, "id" | "seed" | "hostId"> & {
  game: Game;
  host: Joiner /** Has the first seat of an exhibition. */;
  star?: Hire;
};

/** The one way in to matches, for Discord, HTTP and jobs alike. It hands out views, and never a record. */
export class Service {
  readonly read: Reader;
  readonly now: () => number;
  readonly #store: Store;
  readonly #committer: Committer;

  constructor(store: Store, alarms: Alarms, now: () => number) {
    this.read = new Reader(store.matches);
    this.now = now;
    this.#store = store;
    this.#committer = new Committer(store.matches, alarms, now);
  }

  /** Opens a lobby with its host seated. An exhibition seats nobody, and starts in the same commit. */
  async create({ game, host, star, ...choices }: NewMatch): Promise<Result<MatchHeader>> {
    const { exhibition } = choices.terms;
    const room = exhibition ? ok(undefined) : await this.#roomFor(host.id);
    if (!room.ok) return room;
    const secrets = { id: randomBytes(6).toString("hex"), seed: randomBytes(32).toString("hex") };
    const match = newMatch({ ...choices, ...secrets, hostId: host.id }, game, this.now());
    if (star && match.seats[0]) match.seats[0].computer = newComputer(star);
    const first: MatchEvent = exhibition ? { type: "start", by: host.id } : { type: "join", person: host };
    const opened = decide(match, game, first, this.now());
    if (!opened.ok) return opened;
    if (await this.#committer.commit({ match, revision: 0 }, opened.value))
      return ok(headerOf(opened.value.match, game));
    return refuse(
      "This channel already has a match: /match status shows it. Start yours in a thread or another channel.",
    );
  }

  async apply(matchId: string, event: MatchEvent): Promise<Result<MatchHeader>> {
    const room = event.type === "join" ? await this.#roomFor(event.person.id) : ok(undefined);
    if (!room.ok) return room;
    const done = await this.#committer.run(matchId, event);
    return done.ok ? ok(headerOf(done.value.match, gameNamed(done.value.match.game))) : done;
  }

  /** Resolves only once the event is stored. `T` is for a caller that has seen which game the match is of. */
  async play<T extends GameTypes>(matchId: string, event: SeatEvent): Promise<Result<Played<T>>> {
    const done = await this.#committer.run(matchId, event);
    if (!done.ok) return done;
    const { match, receipt } = done.value;
    const seat = seatOf(match, event.by);
    return seat ? ok({ brief: briefOf(match, gameNamed(match.game), seat) as Brief<T>, receipt }) : notSeated(match);
  }

  /** Puts back whatever jobs the record says that the match needs. */
  async rouse(matchId: string): Promise<void> {
    const stored = await this.#store.matches.load(matchId);
    if (stored) await this.#committer.wake(stored.match);
  }

  async #roomFor(personId: string): Promise<Result<void>> {
    if ((await this.#store.matches.liveOf(personId)).length < MATCHES_A_PERSON) return ok(undefined);
    return refuse(`You are in ${MATCHES_A_PERSON} matches, which is the most at once. Finish or leave one first.`);
  }
}
