import { randomBytes } from "node:crypto";
import { rosterOf } from "../agents/registry.ts";
import { closeSeason, newSeasons, seasonsIdOf } from "../community/seasons.ts";
import type { Game, GameTypes } from "../games/game.ts";
import { gameFor } from "../games/registry.ts";
import { ok, type Result } from "../games/result.ts";
import { type Decided, decide } from "../match/decide.ts";
import type { EventType, MatchEvent, Receipts, SeatEvent } from "../match/events.ts";
import { type ComputerChoice, type Joiner, type Match, newComputer, type Reminders, seatOf } from "../match/match.ts";
import { notSeated } from "../match/seats/guards.ts";
import { type MatchSetup, newMatch } from "../match/seats/lobby.ts";
import { headerOf, isSnapshotOf, type MatchHeader, type SeatSnapshot, snapshotOf } from "../match/views.ts";
import type { Moderation } from "../match/votes/rulings.ts";
import { unlessUnreadable } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { Admission } from "./admission.ts";
import { type Alarms, Committer, type OnTurn } from "./committer.ts";
import { Editor } from "./community/editor.ts";
import { Hostless } from "./community/hostless.ts";
import { Leagues } from "./community/leagues.ts";
import { Queueing } from "./community/queue.ts";
import { Deliveries } from "./deliveries.ts";
import { OpenTables } from "./open-tables.ts";
import { Past } from "./past.ts";
import { Privacy } from "./privacy.ts";
import { type Quotas, USUAL_QUOTAS } from "./quotas.ts";
import { Ratings } from "./ratings.ts";
import { Reader } from "./reader.ts";
import { Rivals } from "./rivals.ts";
import { noRoom, roomFor } from "./rooms.ts";
import { Supervisor } from "./supervisor.ts";
import { Throttle } from "./throttle.ts";

export interface Played<T extends GameTypes, K extends EventType> {
  snapshot: SeatSnapshot<T>;
  receipt: Receipts<T>[K];
}

const isPlayOf = <T extends GameTypes, K extends EventType>(
  game: Game<T>,
  played: Played<GameTypes, K>,
): played is Played<T, K> => isSnapshotOf(game, played.snapshot);

export type NewMatch = Omit<MatchSetup, "id" | "seed" | "hostId"> & {
  game: Game;
  host: Joiner /** Has the first seat of an exhibition. */;
  star?: ComputerChoice;
  /** Makes a channel for the match, in place of `channelId`, and gives its id. */
  openRoom?(name: string): Promise<Result<string>>;
};

const secretSeed = (): string => randomBytes(32).toString("hex");

/** The one way in to matches, for Discord, HTTP and jobs alike. It hands out views, and never a record. */
export class Service {
  readonly read: Reader;
  readonly past: Past;
  readonly privacy: Privacy;
  readonly ratings: Ratings;
  readonly rivals: Rivals;
  readonly openTables: OpenTables;
  readonly queue: Queueing;
  readonly leagues: Leagues;
  readonly hostless: Hostless;
  readonly admission: Admission;
  readonly supervisor: Supervisor;
  readonly deliveries: Deliveries;
  readonly servers: Pick<Store["servers"], "rules" | "set" | "live">;
  readonly now: () => number;
  readonly quotas: Quotas;
  /** Each person's pictures, replays and advice. */
  readonly costly: Throttle;
  readonly #store: Store;
  readonly #newSeed: () => string;
  readonly #editor: Editor;
  readonly #committer: Committer;

  constructor(
    store: Store,
    alarms: Alarms,
    now: () => number,
    onTurn?: OnTurn,
    quotas: Quotas = USUAL_QUOTAS,
    newSeed: () => string = secretSeed,
  ) {
    this.read = new Reader(store, now, (reading) => this.#committer.offer(reading));
    this.past = new Past(store.matches);
    this.ratings = new Ratings(store);
    this.rivals = new Rivals(store);
    this.servers = store.servers;
    this.now = now;
    this.quotas = quotas;
    this.costly = new Throttle(quotas.person.costlyAMinute, now);
    this.#store = store;
    this.#newSeed = newSeed;
    this.admission = new Admission(store, quotas);
    this.#committer = new Committer(store, alarms, now, onTurn);
    this.supervisor = new Supervisor(this.#committer, store.faults, alarms);
    this.deliveries = new Deliveries(store, this.#committer, now);
    this.openTables = new OpenTables(store, this.#committer, this.ratings, now);
    this.privacy = new Privacy(store, this.#committer);
    this.#editor = new Editor(store.community, alarms);
    const { admission, rivals } = this;
    const parts = { store, committer: this.#committer, editor: this.#editor, admission, rivals, now, newSeed };
    this.queue = new Queueing(parts);
    this.leagues = new Leagues(parts, quotas);
    this.hostless = new Hostless(parts);
  }

  /** Opens a lobby with its host seated. An exhibition seats nobody, and starts in the same commit. */
  async create(wanted: NewMatch): Promise<Result<MatchHeader>> {
    const { host, guildId, terms } = wanted;
    const exhibition = Boolean(terms.exhibition);
    return this.admission.toOpen({ hostId: host.id, guildId, exhibition }, () =>
      exhibition
        ? this.#open(wanted, { type: "start", by: host.id })
        : this.admission.toSeat(host, (person) => this.#open(wanted, { type: "join", person })),
    );
  }

  async #open({ game, host, star, openRoom, ...choices }: NewMatch, event: MatchEvent): Promise<Result<MatchHeader>> {
    const secrets = { id: randomBytes(6).toString("hex"), seed: this.#newSeed() };
    const match = newMatch({ ...choices, ...secrets, hostId: host.id }, game, this.now());
    match.downtimeSeen = (await this.#store.heartbeat.read()).downtime;
    if (star && match.seats[0]) match.seats[0].computer = newComputer(star);
    const first = await this.#informed(event, async () => match);
    const opened = decide(match, game, first, this.now());
    if (!opened.ok) return opened;
    const room = openRoom ? await roomFor(this.#store, match, openRoom, this.now()) : ok(match.channelId);
    if (!room.ok) return room;
    const housed = { ...match, channelId: room.value };
    const made = openRoom ? decide(housed, game, first, this.now()) : opened;
    if (!made.ok) return made;
    const stored = await this.#committer.commit({ match: housed, revision: 0 }, made.value);
    return stored ? ok(headerOf(made.value.match, game)) : noRoom(this.#store, housed);
  }

  async apply(matchId: string, event: MatchEvent): Promise<Result<MatchHeader>> {
    const load = async (): Promise<Match | undefined> => (await this.#store.matches.load(matchId))?.match;
    const run = async (admitted: MatchEvent): Promise<Result<Decided>> =>
      this.#committer.run(matchId, await this.#informed(admitted, load));
    const done = await ("person" in event
      ? this.admission.toSeat(event.person, (person) => run({ ...event, person }), matchId)
      : run(event));
    return done.ok ? ok(headerOf(done.value.match, gameFor(done.value.match))) : done;
  }

  /** Adds what the event needs to know of people's records, and of how they and the computers stand with each other. */
  async #informed(event: MatchEvent, load: () => Promise<Match | undefined>): Promise<MatchEvent> {
    const begins = event.type === "start" || event.type === "begin-with";
    if (!begins && event.type !== "join" && event.type !== "take-seat") return event;
    const match = await load();
    if (!match) return event;
    if (event.type === "join") {
      const { person } = event;
      const reliability = match.terms.leastReliability && (await this.ratings.reliability(person, match.guildId));
      return { ...event, person: await this.rivals.suited(person), reliability };
    }
    return begins
      ? { ...event, deal: await this.rivals.deal(match) }
      : { ...event, forgetSeat: rosterOf(match.game).forget };
  }

  /** Resolves only once the event is stored. */
  async play<K extends SeatEvent["type"]>(
    matchId: string,
    event: SeatEvent & { type: K },
  ): Promise<Result<Played<GameTypes, K>>> {
    const done = await this.#committer.run<K>(matchId, event);
    if (!done.ok) return done;
    const { match, receipt } = done.value;
    const seat = seatOf(match, event.by);
    return seat ? ok({ snapshot: snapshotOf(match, gameFor(match), seat), receipt }) : notSeated(match);
  }

  /** As `play`, in one game's types, for a caller that has seen which game the match is of. */
  async playIn<T extends GameTypes, K extends SeatEvent["type"]>(
    game: Game<T>,
    matchId: string,
    event: SeatEvent<T> & { type: K },
  ): Promise<Result<Played<T, K>>> {
    const played = await this.play<K>(matchId, event);
    if (!played.ok) return played;
    if (!isPlayOf(game, played.value)) throw new Error(`${matchId} is not a match of ${game.id}`);
    return ok(played.value);
  }

  /** The caller has checked that `by` is a moderator of that server. */
  async moderate(
    matchId: string,
    moderation: Moderation,
  ): Promise<Result<{ match: MatchHeader; receipt: Receipts["moderate"] }>> {
    const done = await this.#committer.run(matchId, { type: "moderate", ...moderation });
    if (!done.ok) return done;
    const { match, receipt } = done.value;
    return ok({ match: headerOf(match, gameFor(match)), receipt });
  }

  /** The caller has checked that a moderator of that server asks it. The channel is told. */
  async closeSeason(guildId: string, season: number, channelId: string): Promise<Result<void> | undefined> {
    const now = this.now();
    return this.#editor.edit(
      seasonsIdOf(guildId),
      (it) => closeSeason(it, season, channelId, now),
      newSeasons(guildId, now),
    );
  }

  async reminders(personId: string): Promise<Reminders> {
    return (await this.#store.people.reminders(personId)) ?? {};
  }

  /** For the matches that they are in, and those to come. */
  async setReminders(by: string, reminders: Reminders): Promise<void> {
    await this.#store.people.setReminders(by, reminders);
    const live = await this.#store.matches.liveOf(by);
    await Promise.all(
      live.map((matchId) => this.#committer.run(matchId, { type: "reminders", by, reminders }).catch(unlessUnreadable)),
    );
  }
}
