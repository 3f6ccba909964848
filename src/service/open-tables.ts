import { gameFor } from "../games/registry.ts";
import type { Result } from "../games/result.ts";
import { decide } from "../match/decide.ts";
import type { MatchEvent } from "../match/events.ts";
import type { Joiner, Match } from "../match/match.ts";
import { headerOf, type MatchHeader } from "../match/views.ts";
import { unlessUnreadable } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { HOUR } from "../time/units.ts";
import type { Committer } from "./committer.ts";
import type { Ratings } from "./ratings.ts";

/** A server's role is mentioned no more often. */
export const PING_EVERY = HOUR;

export interface OpenTable {
  match: MatchHeader;
  /** What would come of the asker's joining. */
  entry: Result<unknown>;
}

const hasVacancy = ({ phase, seats }: Match): boolean => phase === "lobby" || seats.some(({ offered }) => offered);

/** How people and a server's lobbies find each other. */
export class OpenTables {
  readonly #store: Store;
  readonly #committer: Committer;
  readonly #ratings: Ratings;
  readonly #now: () => number;

  constructor(store: Store, committer: Committer, ratings: Ratings, now: () => number) {
    this.#store = store;
    this.#committer = committer;
    this.#ratings = ratings;
    this.#now = now;
  }

  /** Its lobbies and its matches with a seat on offer, newest first. Each is asked by the rule that a real join meets. */
  async in(guildId: string, person: Joiner): Promise<OpenTable[]> {
    const { servers, matches } = this.#store;
    const [ids, reliability] = await Promise.all([servers.live(guildId), this.#ratings.reliability(person, guildId)]);
    const stored = await Promise.all(ids.map((id) => matches.load(id).catch(unlessUnreadable)));
    return stored
      .flatMap((found) => (found && hasVacancy(found.match) ? found.match : []))
      .sort((a, b) => b.createdAt - a.createdAt)
      .map((match) => {
        const game = gameFor(match);
        const event: MatchEvent =
          match.phase === "lobby" ? { type: "join", person, reliability } : { type: "take-seat", person };
        return { match: headerOf(match, game), entry: decide(match, game, event, this.#now()) };
      });
  }

  /** Has a new lobby mention its server's role, unless another has done so lately. */
  async ping({ id, guildId }: MatchHeader, roleId: string): Promise<void> {
    if ((await this.#store.calls.count(`ping:${guildId}`, 1, PING_EVERY)) === 0)
      await this.#committer.run(id, { type: "ask-for-players", roleId });
  }
}
