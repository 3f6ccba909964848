import type { Acquaintance } from "../agents/agent.ts";
import { rosterOf, rosters } from "../agents/registry.ts";
import type { Game, SeatId } from "../games/game.ts";
import type { Joiner, Match } from "../match/match.ts";
import type { Deal } from "../match/seats/computers.ts";
import { dealFor } from "../players/casting.ts";
import { newRivalry, type Rivalry, rivalryAfter } from "../ratings/rivalry.ts";
import type { Rewrite } from "../store/people/ladders.ts";
import { unlessUnreadable } from "../store/records.ts";
import type { Store } from "../store/store.ts";

/** By character, and then by seat. A record that cannot be read holds up no match: its person is met as a stranger. */
export async function acquaintancesIn(
  { rivalries }: Pick<Store, "rivalries">,
  { game, seats }: Match,
): Promise<Map<string, Record<SeatId, Acquaintance>>> {
  const people = seats.flatMap(({ id, person }) => (person && !person.program ? { seat: id, id: person.id } : []));
  const found = await Promise.all(people.map(({ id }) => rivalries.of(id, game).catch(unlessUnreadable)));
  const met = new Map<string, Record<SeatId, Acquaintance>>();
  for (const [index, { seat }] of people.entries()) {
    for (const [character, known] of Object.entries(found[index]?.acquaintances ?? {}))
      met.set(character, { ...met.get(character), [seat]: known });
  }
  return met;
}

/** What passes between people and computers from one match to the next. */
export class Rivals {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** For a lobby that is about to start. */
  async deal(match: Match): Promise<Deal> {
    const [met, earlier] = await Promise.all([
      acquaintancesIn(this.#store, match),
      match.rematchOf ? this.#store.matches.load(match.rematchOf).catch(unlessUnreadable) : undefined,
    ]);
    return dealFor([...met.keys()], earlier?.match);
  }

  /** With the level that suits them in every game that has levels, since a lobby may change its game. */
  async suited(joiner: Joiner): Promise<Joiner> {
    const suits: Joiner["suits"] = {};
    for (const [game, { levels, standard }] of Object.entries(rosters)) {
      if (!levels) continue;
      const record = await this.#store.rivalries.of(joiner.id, game).catch(unlessUnreadable);
      const next = record?.next ?? (await this.#firstLevel(joiner.id, game));
      const level = levels.includes(next) ? next : standard;
      suits[game] = { level, rank: levels.indexOf(level) };
    }
    return { ...joiner, suits };
  }

  /** By game. */
  async recordsOf(personId: string): Promise<Record<string, Rivalry>> {
    return this.#store.rivalries.exportOf(personId);
  }

  /**
   * What a match that is over does to its people's records. Even a cancelled one opens a record, since standings with
   * none beside them are taken for those of someone who played before records were kept.
   */
  async rewritesAfter(match: Match, game: Game): Promise<Rewrite[]> {
    const { levels } = rosterOf(game.id);
    const people = Object.entries(match.holders).filter(([, { program }]) => !program);
    if (!levels || people.length === 0) return [];
    const ended = { match, game, levels, history: await this.#store.matches.history(match.id) };
    return Promise.all(
      people.map(async ([id, holder]) => {
        const first = newRivalry(await this.#firstLevel(id, game.id));
        return this.#store.rivalries.rewrite(id, game.id, (before = first) => rivalryAfter(ended, holder, before));
      }),
    );
  }

  /** For someone with no record. */
  async #firstLevel(personId: string, game: string): Promise<string> {
    const { levels, standard } = rosterOf(game);
    const standings = await this.#store.ladders.exportOf(personId).catch(unlessUnreadable);
    const hasPlayed = standings?.some((it) => it.game === game && it.kind === "person" && it.played > 0);
    return (!hasPlayed && levels?.[0]) || standard;
  }
}
