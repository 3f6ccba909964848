import { rosterOf } from "../agents/registry.ts";
import { gameFor } from "../games/registry.ts";
import { type Match, mailboxesOf } from "../match/match.ts";
import { dossierOf } from "../match/privacy/dossier.ts";
import { redactCharacterLetter, redactLetter, redactPost } from "../match/privacy/redaction.ts";
import { matchIdOf } from "../store/keys.ts";
import { unlessUnreadable } from "../store/records.ts";
import { personalIn, type Store } from "../store/store.ts";
import type { Committer } from "./committer.ts";

/** Notes a match that cannot be read, so that work on the others goes on. */
const noting =
  (unreadable: Set<string>, matchId: string) =>
  (error: unknown): undefined => {
    unlessUnreadable(error);
    unreadable.add(matchId);
  };

/** A person's own data, to take away or to delete. */
export class Privacy {
  readonly #store: Store;
  readonly #committer: Committer;

  constructor(store: Store, committer: Committer) {
    this.#store = store;
    this.#committer = committer;
  }

  async exportOf(personId: string): Promise<object> {
    const { matches } = this.#store;
    const parts: Record<string, unknown> = {};
    for (const [name, store] of Object.entries(personalIn(this.#store))) parts[name] = await store.exportOf(personId);
    const dossiers = [];
    const unreadable = new Set<string>();
    for (const match of await this.#matchesNaming(personId, unreadable)) {
      const lists = await Promise.all([matches.mailbox(match.id, personId), matches.history(match.id)]).catch(
        noting(unreadable, match.id),
      );
      if (lists) dossiers.push(dossierOf(match, gameFor(match), personId, ...lists));
    }
    return {
      personId,
      ...parts,
      matches: dossiers,
      ...(unreadable.size > 0 && { unreadableMatches: [...unreadable] }),
    };
  }

  /** Safe to run again, which finishes a run that was cut short. Gives the number of records that it could not read. */
  async erase(personId: string): Promise<number> {
    // Before their matches are listed, so that no league or queue seats them in another.
    await this.#store.community.erase(personId);
    const unreadable = new Set<string>();
    const named = await this.#matchesNaming(personId, unreadable);
    // First, because a match that has forgotten them is no longer found; and again, for what was written meanwhile.
    await this.#scrub(personId, named, unreadable);
    for (const { id, game } of named) {
      if (!unreadable.has(id))
        await this.#committer.run(id, { type: "forget", personId, forgetSeat: rosterOf(game).forget });
    }
    await this.#scrub(personId, named, unreadable);
    for (const store of Object.values(personalIn(this.#store))) await store.erase(personId);
    return unreadable.size + (await this.#store.community.naming(personId)).length;
  }

  async #matchesNaming(personId: string, unreadable: Set<string>): Promise<Match[]> {
    const { erasure, matches } = this.#store;
    const stored = await Promise.all(
      (await erasure.matchesNaming(personId)).map((id) => matches.load(id).catch(noting(unreadable, id))),
    );
    return stored.flatMap((found) => found?.match ?? []).sort((a, b) => a.createdAt - b.createdAt);
  }

  async #scrub(personId: string, named: readonly Match[], unreadable: Set<string>): Promise<void> {
    const { erasure } = this.#store;
    for (const match of named) {
      await erasure.dropFrom(match.id, personId);
      for (const owner of mailboxesOf(match)) {
        await erasure
          .rewriteLetters(match.id, owner, (letter) =>
            redactCharacterLetter(redactLetter(letter, personId), match, personId),
          )
          .catch(noting(unreadable, match.id));
      }
    }
    // Every lane, since a moderator is named in the news of matches that keep no record of them.
    for (const lane of await erasure.lanesOwing()) {
      const held = named.find(({ id }) => id === matchIdOf(lane))?.holders[personId]?.seat;
      await erasure
        .rewritePosts(
          lane,
          (record) => held !== undefined || record.includes(personId),
          (post) => redactPost(post, personId, held),
        )
        .catch(noting(unreadable, matchIdOf(lane)));
    }
  }
}
