import type { GameTypes, SeatId } from "../games/game.ts";
import type { Random } from "../games/random.ts";

/** One of a game's cast of computer rivals. */
export interface Character {
  /** Stored with matches and acquaintances, so it never changes. */
  id: string;
  name: string;
  /** A few words on its ways, for the lobby and for a model that words its letters. */
  about: string;
}

/** What a character remembers of one person, from their earlier matches. It holds nothing that they wrote. */
export interface Acquaintance {
  matches: number;
  /** Of those, how many the person won, and how many the character did. */
  won: number;
  lost: number;
  /** The matches in which the person betrayed it, and in which it betrayed them. */
  betrayed: number;
  wronged: number;
}

/** All that a computer player knows. It is asked each turn, and again whenever an offer or a letter reaches it. */
export interface Situation<T extends GameTypes> {
  view: T["view"];
  /** What it returned as `memory` last time, after a trip through JSON; undefined at first. */
  memory: unknown;
  /** Letters that it has not been shown yet. `alsoTo` are the other readers of a letter to several. */
  letters: readonly {
    from: SeatId;
    text: string;
    enclosure?: T["enclosure"];
    alsoTo?: readonly SeatId[];
    /** What a language model made of it, unchecked, in place of the player's own reading. */
    understood?: unknown;
    /** A computer or a program wrote it, and may answer every answer. */
    automatic?: boolean;
  }[];
  /** The id of the character that it plays. */
  character?: string;
  /** By seat, the names of those who play, which letters may call them by. */
  names?: Readonly<Record<SeatId, string>>;
  /** By seat, for the people whom its character has met before. */
  acquaintances?: Readonly<Record<SeatId, Acquaintance>>;
  /** Whether private letters can be sent in this match. */
  mayWrite?: boolean;
  /** Letters arrive with the next turn, and not at once. */
  delayed?: boolean;
  /** A kind of order that the arena will take away from this player, to measure its worth. */
  forbidden?: string;
  random: Random;
  /** Simulations a decision, in place of its own number, for a player that searches. */
  budget?: number;
}

export interface Decision<T extends GameTypes> {
  /** Applied in order. The seat is ready afterwards. */
  actions: T["action"][];
  letters?: { to: SeatId; text: string; enclosure?: T["enclosure"] }[];
  /** One line on why, kept for spectators. */
  reason?: string;
  /** Kept in the match's hot record, so it must stay small. */
  memory?: unknown;
}

export interface Agent<T extends GameTypes = GameTypes> {
  name: string;
  /** It gives reasons, and writes and answers letters. */
  talks?: true;
  decide(situation: Situation<T>): Decision<T>;
}

/** The one exception to "agents see only a view": a yardstick that is told the game's secrets, and labelled so. */
export interface Oracle<T extends GameTypes = GameTypes> {
  name: string;
  foresee(situation: Situation<T>, secrets: T["secrets"]): Decision<T>;
}

/** A game's computer players. */
export interface Roster<T extends GameTypes = GameTypes> {
  agents: readonly Agent<T>[];
  oracles?: readonly Oracle<T>[];
  /** Simulations a decision at full strength. */
  fullBudget: number;
  /** The name of the one that fills empty seats. */
  standard: string;
  /** The name of the one that minds an absent player's seat: it writes no letters, makes no offers and keeps its pacts. */
  caretaker: string;
  /** Takes no time at all, and plays for any other that runs out of it, the caretaker included. */
  reserve: Agent<T>;
  /** The names of those that make a ladder, the weakest first. */
  levels?: readonly string[];
  /** Who the players that talk may be. */
  cast?: readonly Character[];
  /** A character's memory of a match, without what it thinks of one seat, which may follow from an acquaintance. */
  forget?(memory: unknown, seat: SeatId): unknown;
  /** Those that a host can choose to fill empty seats: a few words on each, by name. */
  choices: Record<string, string>;
}
