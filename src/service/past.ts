import { reviewerOf } from "../agents/reviewers.ts";
import type { GameTypes, SeatId } from "../games/game.ts";
import { gameFor } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import type { Entry } from "../match/effects.ts";
import { isLive, type Match } from "../match/match.ts";
import { checkRules } from "../match/rules-version.ts";
import { wrongPhase } from "../match/seats/guards.ts";
import { hasHeld } from "../match/seats/tenure.ts";
import { headerOf, type MatchHeader, type SeatSnapshot } from "../match/views.ts";
import type { Recalled, SeatLog } from "../replay/recall.ts";
import type { Matches } from "../store/matches.ts";
import { UNKNOWN_MATCH } from "./committer.ts";

/** Plays a log again, away from the thread that answers. */
export interface Historian {
  recall(log: SeatLog, turn: number): Promise<Recalled>;
  /** What the game's reviewer makes of those turns. `key` seeds its dice. */
  review(log: SeatLog, turns: readonly number[], key: string): Promise<unknown>;
}

/** An earlier turn, as one seat saw it when it ended. */
export interface PastTurn<T extends GameTypes = GameTypes> extends Pick<SeatSnapshot, "lastTurnBy"> {
  /** As it is now. */
  match: MatchHeader<T>;
  seat: SeatId;
  turn: number;
  view: T["view"];
  isEnd: boolean;
  /** Who gave its orders. Absent where none were the asker's to see, and the view is then of its beginning. */
  by?: "self" | "caretaker";
  /** It was played under a release that logged no dealings, so the view lacks any that there were. */
  dealingsLost: boolean;
  /** The nearest others that the asker may see. */
  earlier?: number;
  later?: number;
}

export interface Review {
  match: MatchHeader;
  seat: SeatId;
  /** The game's own. */
  found: unknown;
  /** How many of the seat's turns were left out, by who played them. */
  skipped: { caretaker: number; others: number };
}

/** One turn exactly, or `orEarlier` the latest up to it that they may see. */
export interface Wanted {
  turn: number;
  orEarlier?: boolean;
}

interface Opened {
  match: Match;
  log: SeatLog;
  turns: Extract<Entry, { type: "turn" }>[];
}

/** Only a computer's move leaves a remark. */
const isCaretakers = ({ turns, log }: Opened, turn: number): boolean => log.seat in (turns[turn - 1]?.remarks ?? {});

/** Each turn that ended while they held the seat, and the one after, whose report they were sent. Never the present. */
const pagesIn = ({ match, log, turns }: Opened): number[] =>
  [...new Set(log.held.flatMap((turn) => [turn, turn + 1]))].filter((turn) => turn <= turns.length || !isLive(match));

function notShown(opened: Opened, turn: number): Result<never> {
  const { match, turns } = opened;
  if (turn > match.turn) {
    const course = isLive(match) ? "is on turn" : "ended in turn";
    return refuse(`${match.name} ${course} ${match.turn}, so there is no turn ${turn} to look back at.`);
  }
  if (turns.length === 0 || turn < 1) return refuse(`${match.name} has no earlier turn to look back at.`);
  const pages = pagesIn(opened).filter((page) => page <= match.turn);
  const theirs = pages.length > 0 ? ` The first that you can see is ${pages[0]}, and the last ${pages.at(-1)}.` : "";
  return refuse(`You did not play turn ${turn} of ${match.name}, so it is not yours to look back at.${theirs}`);
}

/** A person's own past in a match, whether or not they still have the seat. */
export class Past {
  readonly #matches: Pick<Matches, "load" | "history">;

  constructor(matches: Pick<Matches, "load" | "history">) {
    this.#matches = matches;
  }

  async #open(matchId: string, personId: string): Promise<Result<Opened>> {
    const match = (await this.#matches.load(matchId))?.match;
    if (!match) return UNKNOWN_MATCH;
    if (match.state === undefined) return wrongPhase(match);
    const holder = match.holders[personId];
    if (!holder) return refuse(`You have not played in ${match.name}, and only its players can look back at it.`);
    const rules = checkRules(match, gameFor(match));
    if (!rules.ok) return rules;
    const history = await this.#matches.history(matchId);
    const turns = history.filter((entry) => entry.type === "turn");
    const held = turns.flatMap(({ turn }) => (hasHeld(holder, turn) ? turn : []));
    const { game, rulesVersion, seed } = match;
    return ok({ match, turns, log: { game, rulesVersion, seed, history, seat: holder.seat, held } });
  }

  async turn(historian: Historian, matchId: string, personId: string, wanted: Wanted): Promise<Result<PastTurn>> {
    const found = await this.#open(matchId, personId);
    if (!found.ok) return found;
    const opened = found.value;
    const { match, log, turns } = opened;
    const pages = pagesIn(opened);
    const turn = pages.findLast((page) => (wanted.orEarlier ? page <= wanted.turn : page === wanted.turn));
    if (turn === undefined) return notShown(opened, wanted.turn);
    const game = gameFor(match);
    const handIn = (it: number): PastTurn["by"] =>
      log.held.includes(it) ? (isCaretakers(opened, it) ? "caretaker" : "self") : undefined;
    const before = turn > 1 ? (handIn(turn - 1) ?? "predecessor") : "self";
    // A report tells of the pacts of the turn before.
    const sources = turns.filter((entry) => entry.turn === turn || entry.turn === turn - 1);
    return ok({
      ...(await historian.recall(log, turn)),
      match: headerOf(match, game),
      seat: log.seat,
      turn,
      by: handIn(turn),
      ...(before !== "self" && { lastTurnBy: before }),
      dealingsLost: game.dealings !== undefined && sources.some(({ dealings }) => dealings === undefined),
      earlier: pages.findLast((page) => page < turn),
      later: pages.find((page) => page > turn),
    });
  }

  async review(historian: Historian, matchId: string, personId: string): Promise<Result<Review>> {
    const found = await this.#open(matchId, personId);
    if (!found.ok) return found;
    const { match, log, turns } = found.value;
    const game = gameFor(match);
    const instead = "/map with a turn shows an earlier one as you saw it.";
    if (!reviewerOf(game.id)) return refuse(`I cannot review ${game.title}. ${instead}`);
    if (isLive(match)) return refuse(`${match.name} is not over, and a review comes at its end. ${instead}`);
    if (match.phase === "cancelled") return refuse(`${match.name} was cancelled, so it has no review. ${instead}`);
    const own = log.held.filter((turn) => !isCaretakers(found.value, turn));
    if (own.length === 0) return refuse(`You played no turn of ${match.name} yourself, so there is nothing to review.`);
    // A seat that is out gives no orders, and nobody plays for it.
    const others = turns.filter(({ turn, orders }) => !log.held.includes(turn) && orders[log.seat]?.length).length;
    return ok({
      match: headerOf(match, game),
      seat: log.seat,
      // Not from the seed, so that the guesses owe nothing to the real dice.
      found: await historian.review(log, own, `${match.id}/${log.seat}`),
      skipped: { caretaker: log.held.length - own.length, others },
    });
  }
}
