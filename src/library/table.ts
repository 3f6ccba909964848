import type { Game, SeatId } from "../games/game.ts";
import { beginChange, type Change } from "../match/change.ts";
import type { Entry } from "../match/effects.ts";
import type { Letter } from "../match/letters/letter.ts";
import { emptySeat, type Match, newComputer, newPerson, type Seat } from "../match/match.ts";
import { applyMove } from "../match/play.ts";
import { newMatch, start } from "../match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../match/terms.ts";
import { thinkers } from "../match/turn.ts";
import { dealFor } from "../players/casting.ts";
import { askingOf } from "../players/question.ts";
import { think } from "../players/think.ts";
import { MINUTE } from "../time/units.ts";
import type { Plan } from "./settings.ts";

/** A match with all that the store would keep of it. Nothing in it is ever written to, so clones may share it. */
export interface Table {
  readonly game: Game;
  readonly match: Match;
  readonly now: number;
  readonly mailboxes: Readonly<Record<SeatId, readonly Letter[]>>;
  /** Each once, oldest first. */
  readonly letters: readonly Letter[];
  readonly history: readonly Entry[];
}

/** Runs one of the life cycle's rules, a minute after the last. Its messages have no reader here. */
export function changed(table: Table, rule: (change: Change) => void): Table {
  const change = beginChange(table.match, table.game, table.now + MINUTE);
  rule(change);
  const mailboxes = { ...table.mailboxes };
  let { letters, history } = table;
  for (const effect of change.effects) {
    if (effect.type === "log") history = [...history, effect.entry];
    if (effect.type !== "file") continue;
    const { mailbox, letter } = effect;
    mailboxes[mailbox] = [...(mailboxes[mailbox] ?? []), letter];
    if (mailbox === letter.from) letters = [...letters, letter];
  }
  return { game: table.game, match: change.match, now: change.now, mailboxes, letters, history };
}

const ID = "library";

export function openTable({ game, options, press, computers }: Plan, seed: string): Table {
  // The caller's seats never pass to a caretaker. Their holders go by the seat's name, and so does every mailbox.
  const terms = { ...DEFAULT_TERMS, press, openLetters: true, caretakerAfter: Number.POSITIVE_INFINITY };
  const seats = game.seats(options).map((id): Seat => {
    const agent = computers[id];
    if (agent) return { ...emptySeat(id), computer: newComputer({ agent }) };
    return { ...emptySeat(id), person: newPerson({ id, name: id, program: { tokenHash: null } }) };
  });
  const setup = { id: ID, guildId: ID, channelId: ID, hostId: ID, filler: "", seed, options, terms };
  // A lobby would begin smaller, and grow to these options.
  const match = { ...newMatch(setup, game, 0), options, seats };
  const lobby = { game, match, now: 0, mailboxes: {}, letters: [], history: [] };
  return changed(lobby, (change) => start(change, ID, undefined, dealFor([])));
}

/** Asks the computers until none has a question. That ends, since a turn's letters and offers are limited. */
export function withAnswers(table: Table, budget: number | undefined): Table {
  const { game, match, mailboxes } = table;
  const moves = thinkers(match, game).flatMap(({ id, computer }) => {
    if (!computer) return [];
    const { question, answers } = askingOf(match, game, { id, computer }, mailboxes[id] ?? []);
    const { memory, ...decision } = think({ ...question, budget });
    // As it would come back from Redis.
    return { ...decision, ...answers, memory: memory === undefined ? undefined : JSON.parse(JSON.stringify(memory)) };
  });
  if (moves.length === 0) return table;
  const answered = changed(table, (change) => {
    for (const move of moves) applyMove(change, move);
  });
  return withAnswers(answered, budget);
}

/** The draft that a built-in player would make if it took the seat now, with no memory and no letters. */
export function suggestion({ game, match }: Table, id: SeatId, agent: string, budget: number | undefined): string[] {
  if (match.phase !== "playing" || !game.living(match.state).includes(id)) return [];
  const { question } = askingOf(match, game, { id, computer: newComputer({ agent }) }, []);
  let { state } = match;
  for (const action of think({ ...question, mayWrite: false, budget }).actions) {
    const acted = game.act(state, id, action);
    if (acted.ok) state = acted.value.state;
  }
  return game.orders(state)[id] ?? [];
}
