import { currentSeason, seasonAt, seasonsIdOf } from "../community/seasons.ts";
import { gameFor } from "../games/registry.ts";
import type { Joiner } from "../match/match.ts";
import { checkRules } from "../match/rules-version.ts";
import {
  inSeason,
  type LadderEntry,
  type Ranked,
  ranked,
  reliabilityOf,
  type Table,
  tableOf,
} from "../ratings/ladder.ts";
import type { Pending } from "../store/keys.ts";
import type { Ladder } from "../store/people/ladders.ts";
import { unlessUnreadable } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { Rivals } from "./rivals.ts";

export interface Stats extends LadderEntry, Ladder {
  /** Absent until they are rated. */
  position?: { rank: number; of: number };
}

/** As many as one message shows. */
export const MOST_STATS = 8;

/** Counts each match that is over, once, and reads the tables. */
export class Ratings {
  readonly #store: Store;
  readonly #rivals: Rivals;

  constructor(store: Store) {
    this.#store = store;
    this.#rivals = new Rivals(store);
  }

  /** Safe from any number of processes at once. A match that fails stays queued, and holds up no other. */
  async settle(guildId?: string): Promise<void> {
    const failures: unknown[] = [];
    for (const pending of await this.#store.ladders.pending()) {
      if (guildId !== undefined && pending.guildId !== guildId) continue;
      await this.#count(pending)
        .catch(unlessUnreadable)
        .catch((failure: unknown) => failures.push(failure));
    }
    if (failures.length > 0) throw failures[0];
  }

  /** The one that is being played. */
  async season(guildId: string): Promise<number> {
    return currentSeason(await this.#store.community.load(seasonsIdOf(guildId)));
  }

  async table(ladder: Ladder, table: Table, season?: number): Promise<Ranked[]> {
    await this.settle(ladder.guildId);
    return this.#ranked(ladder, table, season ?? (await this.season(ladder.guildId)));
  }

  async #ranked(ladder: Ladder, table: Table, season: number): Promise<Ranked[]> {
    const entries = await this.#store.ladders.standings(ladder);
    return ranked(
      entries.map((entry) => inSeason(entry, season)),
      table,
    );
  }

  /** A person's standings and their agent's, the latest first: in one server and game, or in all. */
  async statsOf(personId: string, { guildId, game }: Partial<Ladder>): Promise<{ shown: Stats[]; more: number }> {
    await this.settle(guildId);
    const all = (await this.#store.ladders.exportOf(personId))
      .filter((own) => own.guildId === (guildId ?? own.guildId) && own.game === (game ?? own.game))
      .sort((a, b) => b.at - a.at);
    const shown = all.slice(0, MOST_STATS).map(async (stored): Promise<Stats> => {
      const season = await this.season(stored.guildId);
      const own = { guildId: stored.guildId, game: stored.game, ...inSeason(stored, season) };
      // Everyone who plays in the DM shares one ladder, on which nobody is rated.
      const rows = own.rating ? await this.#ranked(own, tableOf(own), season) : [];
      const row = rows.find(({ kind, id }) => kind === own.kind && id === own.id);
      return { ...own, ...(row && { position: { rank: row.rank, of: rows.length } }) };
    });
    return { shown: await Promise.all(shown), more: all.length - shown.length };
  }

  /** In one server, over all its games. An agent has its own. */
  async reliability({ id, program }: Joiner, guildId: string): Promise<number | undefined> {
    await this.settle(guildId);
    const all = await this.#store.ladders.exportOf(id);
    return reliabilityOf(all.filter((own) => own.guildId === guildId && own.kind === (program ? "agent" : "person")));
  }

  // Each lost race means that another write went through, so this cannot spin without progress.
  async #count(pending: Pending): Promise<void> {
    const { matches, ladders, community } = this.#store;
    // openskill is slow to load, and most commands never need it.
    const { contendersIn, standingsAfter } = await import("../ratings/ratings.ts");
    for (;;) {
      const stored = await matches.load(pending.matchId);
      if (!stored) return ladders.drop(pending);
      const { match } = stored;
      const game = gameFor(match);
      // It stays queued, for a release that can say who won.
      if (!checkRules(match, game).ok) return;
      const contenders = contendersIn(match, game);
      const rivalries = await this.#rivals.rewritesAfter(match, game);
      const season = seasonAt(await community.load(seasonsIdOf(match.guildId)), match.endedAt ?? match.createdAt);
      if (await ladders.settle(stored, contenders, (before) => standingsAfter(match, game, before, season), rivalries))
        return;
    }
  }
}
