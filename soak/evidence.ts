import type { Result } from "../src/games/result.ts";
import type { Kind } from "./plan.ts";

/** An order, a vote or a letter, as its player gave it and saw it answered. */
export interface Deed {
  kind: "order" | "letter";
  channelId: string;
  personId: string;
  /** How its entry in the record begins. */
  text: string;
  /** A letter's addressee, and whether it goes to them as a message of its own. */
  to?: { personId: string; live: boolean };
  askedAt: number;
  answeredAt?: number;
  /** The answer said that it was saved or sent. */
  acknowledged: boolean;
  /** The turn that the answer named. */
  turn?: number;
}

/** A new message, or an edit of a card, that the stand-in took. */
export interface Arrival {
  /** Which of its lane's messages it is, by its nonce. An edit has none, and 0 is a nonce that nobody owed. */
  number?: number;
  text: string;
  at: number;
}

export interface LaneEvidence {
  /** A person's id, or the channel's. */
  to: string;
  /** How many messages the record says were owed. */
  owed: number;
  /** So many of the first are states of the lobby card, of which any but the last may be skipped. */
  lobbyCards: number;
  arrivals: Arrival[];
}

/** One turn of one person who was still in. */
export interface SeatTurn {
  personId: string;
  turn: number;
  endedAt: number;
  /** When Discord took the message with their view of it. */
  shownAt?: number;
  /** Discord refused that message for good. */
  refused: boolean;
  /** They said ready, or voted, while it lasted. */
  finished: boolean;
  markedAbsent: boolean;
}

export interface MatchEvidence {
  id: string;
  game: string;
  channelId: string;
  phase: string;
  turn: number;
  drawn: boolean;
  /** The log's turns, with their orders by person. */
  turns: { turn: number; orders: Record<string, string[]> }[];
  /** The letters' texts, by person. */
  mailboxes: Record<string, string[]>;
  verified: Result<unknown>;
  lanes: LaneEvidence[];
  seatTurns: SeatTurn[];
}

export interface Span {
  from: number;
  to: number;
}

export interface Recovery {
  after: Kind;
  /** From the restart until the last of the lanes that owed a message had moved. */
  ms: number;
}

/** One process from its start to its death. */
export interface Life {
  name: string;
  /** Its resident megabytes, at each sample. */
  memory: number[];
  seconds: number;
}

export interface Evidence {
  faults: Partial<Record<Kind, number>>;
  /** It was given up, because no message came any more. */
  abandoned: boolean;
  /** The channels in which a lobby was acknowledged. */
  opened: string[];
  matches: MatchEvidence[];
  deeds: Deed[];
  /** When Redis was certainly dead or frozen. */
  outages: Span[];
  /** How long each order that was given on purpose in an outage waited. Infinite if it had no answer. */
  outageAnswersMs: number[];
  recoveries: Recovery[];
  lives: Life[];
  /** Crashes, errors logged for any cause but Redis's absence, and requests that Discord would refuse. */
  mishaps: string[];
  seconds: number;
}
