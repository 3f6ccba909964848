import type { Decision } from "../agents/agent.ts";
import type { GameTypes, SeatId } from "../games/game.ts";
import { gameFor } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { speaker } from "../match/letters/afterword.ts";
import type { Letter } from "../match/letters/letter.ts";
import { type Outgoing, readable } from "../match/letters/letters.ts";
import { isLive, type Match, mailboxesOf, peopleOf, seatOf } from "../match/match.ts";
import { type Rehearsal, rehearse } from "../match/play.ts";
import { checkRules } from "../match/rules-version.ts";
import { notSeated, wrongPhase } from "../match/seats/guards.ts";
import { thinkers } from "../match/turn.ts";
import { type PublicMatch, publicMatchOf, type SeatSnapshot, snapshotOf } from "../match/views.ts";
import { type Asking, askingOf, mayWrite, type Question } from "../players/question.ts";
import { type Backstage, backstageOf, turnToldBy } from "../replay/backstage.ts";
import { publicMatchAfter } from "../replay/recall.ts";
import { type Replay, replayOf } from "../replay/replay.ts";
import type { Matches } from "../store/matches.ts";
import { unlessUnreadable } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { UNKNOWN_MATCH } from "./committer.ts";
import { currentMatch, type Reading } from "./current.ts";
import { acquaintancesIn } from "./rivals.ts";

export type { Question };

/** Whose computer it is, by which threads are shared. */
export interface Asker {
  guildId: string;
  /** No person is waiting to play the next turn. */
  unattended: boolean;
}

export interface AgentRunner {
  /** With no `asker` it is advice that a person is waiting for, and goes first. Rejects once `stopping` is aborted. */
  think(question: Question, asker?: Asker & { stopping?: AbortSignal }): Promise<Decision<GameTypes>>;
}

/** What a language model's seat is given besides. */
export interface ModelContext {
  model: string;
  persona?: string;
  asker: Asker;
  snapshot: SeatSnapshot;
  /** Sent and received, oldest first. */
  letters: Letter[];
}

/** For a built-in player whose letters a language model reads and words. */
export interface VoiceContext {
  model: string;
  asker: Asker;
  match: { id: string; hostId: string; turnMs: number };
  seat: SeatId;
  /** The seats that people hold. */
  people: SeatId[];
}

export interface Questions {
  turn: number;
  open: {
    question: Question;
    asker: Asker;
    modelContext?: ModelContext;
    voiceContext?: VoiceContext;
    answers: Asking["answers"];
  }[];
}

function snapshotFor(match: Match, personId: string): Result<SeatSnapshot> {
  const seat = seatOf(match, personId);
  if (!seat) return notSeated(match);
  return match.state === undefined ? wrongPhase(match) : ok(snapshotOf(match, gameFor(match), seat));
}

/** Turns records into the views that their readers may have. */
export class Reader {
  readonly #matches: Matches;
  readonly #rivalries: Pick<Store, "rivalries">;
  readonly #current: (matchId: string) => Promise<Match | undefined>;

  constructor(
    store: Pick<Store, "matches" | "heartbeat" | "rivalries">,
    now: () => number = Date.now,
    onRead?: (reading: Reading) => void,
  ) {
    this.#matches = store.matches;
    this.#rivalries = store;
    this.#current = (matchId) => currentMatch(store, matchId, now, onRead);
  }

  async publicMatch(matchId: string): Promise<Result<PublicMatch>> {
    const match = await this.#current(matchId);
    return match ? ok(publicMatchOf(match, gameFor(match))) : UNKNOWN_MATCH;
  }

  async snapshot(matchId: string, personId: string): Promise<Result<SeatSnapshot>> {
    const match = await this.#current(matchId);
    return match ? snapshotFor(match, personId) : UNKNOWN_MATCH;
  }

  /** The match that holds the channel, or else the last that did. */
  async matchIn(channelId: string): Promise<string | undefined> {
    return this.#matches.lastIn(channelId);
  }

  /** A person's lobbies and running matches, oldest first, each with their snapshot once it has started. An unreadable one is left out. */
  async matchesOf(personId: string): Promise<{ match: PublicMatch; snapshot: Result<SeatSnapshot> }[]> {
    const stored = await Promise.all(
      (await this.#matches.liveOf(personId)).map((id) => this.#current(id).catch(unlessUnreadable)),
    );
    return stored
      .flatMap((found) => found ?? [])
      .sort((a, b) => a.createdAt - b.createdAt)
      .map((match) => ({ match: publicMatchOf(match, gameFor(match)), snapshot: snapshotFor(match, personId) }));
  }

  async lastMatchOf(personId: string): Promise<string | undefined> {
    return (await this.#matches.pastOf(personId, 1))[0];
  }

  /** The latest that are over, newest first, and then those that are not. */
  async recentMatchesOf(personId: string, count: number): Promise<string[]> {
    return (await Promise.all([this.#matches.pastOf(personId, count), this.#matches.liveOf(personId)])).flat();
  }

  /** What the seat had sent and received by the time of the snapshot, oldest first. */
  async letters({ match, seat }: Pick<SeatSnapshot, "match" | "seat">): Promise<Letter[]> {
    const owner = match.players.find((player) => player.seat === seat)?.personId ?? seat;
    return readable(await this.#matches.mailbox(match.id, owner), seat, match);
  }

  /** False if the last turn's DM did not reach the seat's person, so that their letters may not have either. */
  async getsDms({ match, seat }: Pick<SeatSnapshot, "match" | "seat">): Promise<boolean> {
    const seats = (await this.#matches.load(match.id))?.match.seats;
    return seats?.find(({ id }) => id === seat)?.person?.dmsClosed === false;
  }

  async replay(matchId: string): Promise<Result<Replay>> {
    const match = (await this.#matches.load(matchId))?.match;
    if (!match) return UNKNOWN_MATCH;
    if (isLive(match))
      return refuse(`${match.name} is not over, and a replay would lift its fog. Ask again at the end.`);
    if (match.phase === "cancelled") return refuse(`${match.name} was cancelled, so it has no replay.`);
    const rules = checkRules(match, gameFor(match));
    if (!rules.ok) return rules;
    const opened = match.terms.exhibition || match.terms.openLetters ? await this.#sentIn(match) : [];
    return ok(replayOf(match, gameFor(match), await this.#matches.history(matchId), opened));
  }

  /** For the last turn that was played when `at` was taken. Undefined unless the match is an exhibition. */
  async backstage(at: Pick<PublicMatch, "id" | "turn" | "phase">): Promise<Backstage | undefined> {
    const match = (await this.#matches.load(at.id))?.match;
    if (!match?.terms.exhibition || !checkRules(match, gameFor(match)).ok) return undefined;
    const [history, letters] = await Promise.all([this.#matches.history(at.id), this.#sentIn(match)]);
    return backstageOf(match, gameFor(match), history, letters, turnToldBy(at));
  }

  /** Any turn that an exhibition has played, with what its recap was made from. */
  async story(matchId: string, played: number): Promise<Result<{ match: PublicMatch; backstage?: Backstage }>> {
    const match = (await this.#matches.load(matchId))?.match;
    if (!match) return UNKNOWN_MATCH;
    if (!match.terms.exhibition)
      return refuse(`${match.name} is no exhibition, so its recaps tell all that can be told.`);
    const rules = checkRules(match, gameFor(match));
    if (!rules.ok) return rules;
    const [history, letters] = await Promise.all([this.#matches.history(matchId), this.#sentIn(match)]);
    const then = publicMatchAfter(match, history, played);
    if (!then) return refuse(`${match.name} has not played turn ${played}.`);
    return ok({ match: then, backstage: backstageOf(match, gameFor(match), history, letters, played) });
  }

  /** Whether the person could give closing words now. */
  async mayClose(matchId: string, personId: string, now: number): Promise<Result<void>> {
    const match = (await this.#matches.load(matchId))?.match;
    const may = match ? speaker(match, personId, now) : UNKNOWN_MATCH;
    return may.ok ? ok(undefined) : may;
  }

  /** Each letter once, from its writer's mailbox. */
  async #sentIn(match: Match): Promise<Letter[]> {
    const sent = mailboxesOf(match).map(async (owner) =>
      (await this.#matches.mailbox(match.id, owner)).filter(({ author, from }) => (author ?? from) === owner),
    );
    return (await Promise.all(sent)).flat().sort((a, b) => a.at - b.at);
  }

  /** What would become of a seat's action and letters. Nothing is stored. */
  async rehearse(
    matchId: string,
    seatId: SeatId,
    action: unknown,
    letters: readonly Outgoing[],
  ): Promise<Result<Rehearsal>> {
    const match = (await this.#matches.load(matchId))?.match;
    return match ? rehearse(match, gameFor(match), seatId, action, letters) : UNKNOWN_MATCH;
  }

  async questions(matchId: string): Promise<Questions> {
    const match = (await this.#matches.load(matchId))?.match;
    if (!match) return { turn: 0, open: [] };
    const game = gameFor(match);
    const asker = { guildId: match.guildId, unattended: peopleOf(match).length === 0 };
    const { voice, turnMs } = match.terms;
    const people = match.seats.flatMap(({ id, person }) => (person ? id : []));
    const open: Questions["open"] = [];
    const thinking = thinkers(match, game);
    // Read afresh, so that the match keeps no copy for /privacy to find.
    const met = thinking.some(({ computer }) => computer?.character)
      ? await acquaintancesIn(this.#rivalries, match)
      : undefined;
    for (const seat of thinking) {
      const { id, computer } = seat;
      if (!computer) continue;
      const { model, persona, character } = computer;
      const writes = mayWrite(match, computer);
      const mailbox = writes ? await this.#matches.mailbox(match.id, id) : [];
      const known = character && met?.get(character.id);
      const { question, answers, letters } = askingOf(match, game, { id, computer }, mailbox, known);
      open.push({
        question,
        asker,
        ...(model && {
          modelContext: {
            model,
            persona,
            asker,
            snapshot: snapshotOf(match, game, seat),
            letters,
          },
        }),
        ...(voice &&
          character &&
          writes &&
          !model &&
          people.length > 0 && {
            voiceContext: {
              model: voice,
              asker,
              match: { id: match.id, hostId: match.hostId, turnMs },
              seat: id,
              people,
            },
          }),
        answers,
      });
    }
    return { turn: match.turn, open };
  }
}
