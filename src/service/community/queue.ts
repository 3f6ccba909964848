import { quietHours } from "../../community/queue/matching.ts";
import {
  type Applicant,
  acceptComputers,
  drop,
  type Entry,
  enter,
  entryOf,
  NOT_QUEUED,
  newQueue,
  type Queue,
  queueIdOf,
  waitForPeople,
} from "../../community/queue/queue.ts";
import { type Place, placeOf } from "../../community/queue/view.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { Joiner } from "../../match/match.ts";
import { NEWCOMER_POINTS } from "../../ratings/ladder.ts";
import type { Ladder } from "../../store/people/ladders.ts";
import type { CommunityDeps } from "./deps.ts";

/** What people ask of their server's queue. Its job does the rest. */
export class Queueing {
  readonly #deps: CommunityDeps;

  constructor(deps: CommunityDeps) {
    this.#deps = deps;
  }

  async place(guildId: string, personId: string): Promise<Place | undefined> {
    const queue = await this.#deps.store.community.load(queueIdOf(guildId));
    const entry = queue && entryOf(queue, personId);
    return entry && placeOf(queue, entry, this.#deps.now());
  }

  /** A new entry counts as a match that they opened, since it may cost the server a thread. */
  async join(
    { guildId, game }: Ladder,
    joiner: Joiner,
    asked: Pick<Applicant, "channelId" | "sees" | "isPublic" | "wish">,
  ): Promise<Result<Place>> {
    const { store, admission, editor, now } = this.#deps;
    const [old, person, spent, standings] = await Promise.all([
      this.place(guildId, joiner.id),
      admission.withRoom(joiner),
      admission.overOpenings(joiner.id),
      store.ladders.exportOf(joiner.id),
    ]);
    if (old?.table?.threadId) return ok(old);
    if (!person.ok) return person;
    if (!old && spent) return refuse(`Each entry in the queue counts as a match that you opened. ${spent.reason}`);
    // Their latest, of whichever season: it says more than a newcomer's.
    const rating = standings.find((it) => it.guildId === guildId && it.game === game && it.kind === "person")?.rating;
    const applicant = {
      ...asked,
      personId: joiner.id,
      points: rating?.points ?? NEWCOMER_POINTS,
      quiet: quietHours(person.value.reminders?.quiet, now()),
    };
    const entered = await editor.edit(
      queueIdOf(guildId),
      (queue) => {
        const entry = enter(queue, applicant, now());
        return entry.ok ? ok(placeOf(queue, entry.value, now())) : entry;
      },
      newQueue(guildId, now()),
    );
    if (entered?.ok && !old) await admission.countOpening(joiner.id);
    return entered ?? NOT_QUEUED;
  }

  async acceptComputers(guildId: string, personId: string): Promise<Result<void>> {
    return (
      (await this.#deps.editor.edit(queueIdOf(guildId), (queue) => acceptComputers(queue, personId))) ?? NOT_QUEUED
    );
  }

  /** In every server. */
  async placesOf(personId: string): Promise<Place[]> {
    const { store, now } = this.#deps;
    return (await store.community.recordsOf(personId)).flatMap((record) => {
      const entry = record.kind === "queue" && entryOf(record, personId);
      return entry ? placeOf(record, entry, now()) : [];
    });
  }

  /** How many have no table yet. */
  async waitingIn(guildId: string): Promise<number> {
    const queue = await this.#deps.store.community.load(queueIdOf(guildId));
    return queue?.entries.filter(({ seat }) => !seat).length ?? 0;
  }

  leave(guildId: string, personId: string): Promise<Result<void>> {
    return this.#giveUp(guildId, personId, drop);
  }

  /** Gives up their seat at a table with computers, and keeps their place. */
  declineComputers(guildId: string, personId: string): Promise<Result<void>> {
    return this.#giveUp(guildId, personId, (_, entry) => waitForPeople(entry));
  }

  /** Their seat goes first, so that nobody is told that they have left while their match begins. */
  async #giveUp(guildId: string, personId: string, then: (queue: Queue, entry: Entry) => void): Promise<Result<void>> {
    const place = await this.place(guildId, personId);
    if (!place) return NOT_QUEUED;
    const freed = place.table && (await this.#unseat(place.table.matchId, personId));
    if (freed && !freed.ok) return freed;
    // The queue's job may have seen their seat go, and dropped them already.
    await this.#deps.editor.edit(queueIdOf(guildId), (queue) => {
      const entry = entryOf(queue, personId);
      return ok(entry && then(queue, entry));
    });
    return ok(undefined);
  }

  async #unseat(matchId: string, personId: string): Promise<Result<void>> {
    const { committer, store } = this.#deps;
    if ((await committer.run(matchId, { type: "guests", remove: [personId] })).ok) return ok(undefined);
    const { match } = (await store.matches.load(matchId)) ?? {};
    if (match?.phase !== "playing" || !match.holders[personId]) return ok(undefined);
    return refuse(
      `${match.name} has begun, with you in it, so you are in the queue no more. /match leave gives up the seat.`,
    );
  }
}
