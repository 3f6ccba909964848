import type { z } from "zod";
import type { Holdings } from "./holdings.ts";
import type { Result } from "./result.ts";

export type SeatId = string;

/** The shapes that a game brings. A match stores and forwards them without looking inside. */
export interface GameTypes {
  /** What the host chose in the lobby. */
  options: unknown;
  /** Everything, secrets and drafts included. */
  state: unknown;
  view: unknown;
  publicView: unknown;
  /** Something that a seat does during a turn. */
  action: unknown;
  /** The private answer to an action. */
  receipt: unknown;
  /** What one seat's action tells another seat at once. */
  notice: unknown;
  /** Something structured that a letter can carry. */
  enclosure: unknown;
  /** What only an oracle is told. */
  secrets: unknown;
}

export interface Acted<T extends GameTypes> {
  state: T["state"];
  receipt: T["receipt"];
  notices: { to: SeatId; notice: T["notice"] }[];
  /** Seats whose readiness the action changes: an edit unlocks its own seat, for one. */
  ready: Partial<Record<SeatId, boolean>>;
  /** Nothing of it was understood, so nothing changes, and it is not a played turn. */
  idle?: true;
}

export interface Enclosing<T extends GameTypes> {
  from: SeatId;
  to: SeatId;
  enclosure: T["enclosure"];
  /** A turn: this one, or the next. */
  arrives: number;
}

/** The way to one value inside JSON. */
export type Path = readonly (string | number)[];

/** What checking a replay needs besides the rules. All that it is given from the file may be false. */
export interface Audit<T extends GameTypes> {
  /** A place in a state or a summary, in a player's words. `words` spells the numbers that stand there. */
  nameOf(path: Path, opening: T["state"]): { label: string; words?: readonly string[] } | undefined;
  /** Where a replay file, whose keys never change their meaning, holds the opening otherwise than as a state. Each leaves alone what is not its to convert. */
  opening?: { write(state: unknown): unknown; read(filed: unknown): unknown };
  /** `setUp` under the tuning that a match logged. */
  setUpUnder?(tuning: unknown, options: T["options"], seed: string): Result<T["state"]>;
  /** Refuses what cannot have been `revealed`, given the opening and the state after each turn. */
  checkRevealed?(revealed: unknown, states: readonly T["state"][]): Result<void>;
  /** What those checks leave to trust, as sentences. */
  unproved: readonly string[];
}

/** What a match needs from a game. Every function is pure and leaves its arguments as they were. */
export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  title: string;
  /** Raised by any change to what a seed and orders come to. The old version then stays in `RULES`. */
  rulesVersion: number;
  /** Its players cannot write to each other. Where they can, its presenter gives them an `addressee` button. */
  silent: boolean;
  /** In a silent game: these options let players write after all, to their own team alone. */
  hasTeamLetters?(options: T["options"]): boolean;
  schemas: { [K in Exclude<keyof GameTypes, "receipt" | "secrets">]: z.ZodType<T[K]> };
  seats(options: T["options"]): readonly SeatId[];
  /** Undefined where everyone plays alone. */
  teamOf?(seat: SeatId, options: T["options"]): string | undefined;
  /** The options with more seats after the present ones, if a full lobby may grow. */
  widen?(options: T["options"]): T["options"] | undefined;
  /** Undoes one `widen`, if the options have grown. */
  narrow?(options: T["options"]): T["options"] | undefined;
  /** Play makes too little difference under these options for the result to be rated. */
  isUnrated?(options: T["options"]): boolean;
  /** What balance may change between releases. It shapes only the opening, and a match logs the values that it had. */
  tuning?: unknown;
  setUp(options: T["options"], seed: string): T["state"];
  act(state: T["state"], seat: SeatId, action: T["action"]): Result<Acted<T>>;
  /** Checks and records what a letter carries, and gives it as it will be read. Its recipient sees it from `arrives`. */
  enclose?(state: T["state"], letter: Enclosing<T>): Result<{ state: T["state"]; enclosure: T["enclosure"] }>;
  /** The seat passes to another person: voids what was private to the last one, and any order that is final. */
  handOver?(state: T["state"], seat: SeatId): T["state"];
  /** Each seat's draft as text: the turn's entry in the order log. */
  orders(state: T["state"]): Record<SeatId, string[]>;
  /** Puts such an entry back as the drafts. */
  redraft(state: T["state"], orders: Readonly<Record<SeatId, readonly string[]>>): Result<T["state"]>;
  /** What seats have proposed and agreed. It changes no result, but a view of a past turn cannot be made without it. */
  dealings?: {
    of(state: T["state"]): unknown;
    restore(state: T["state"], logged: unknown): T["state"];
    /** A seat's own part of one turn's, if it had any. `isOwnTurn`: the asker has held the seat since that turn began. */
    knownTo(logged: unknown, seat: SeatId, turn: number, isOwnTurn: (turn: number) => boolean): object | undefined;
  };
  /** What a turn came to, for the log. It follows from the seed and the orders alone. */
  summary(state: T["state"]): unknown;
  /** What the end makes public that does not follow from the orders. */
  revealed?(state: T["state"]): unknown;
  audit: Audit<T>;
  /** Plays the turn on the drafts as they stand. */
  resolve(state: T["state"], seed: string): T["state"];
  /** Ends the game as it stands, with no winner. */
  draw(state: T["state"]): T["state"];
  /** The seats that are still in. */
  living(state: T["state"]): readonly SeatId[];
  /** Undefined while the game goes on. */
  winners(state: T["state"]): readonly SeatId[] | undefined;
  /** Once the game is over, ranks the seats that are still in and did not win. More is better. */
  score?(state: T["state"], seat: SeatId): number;
  /** Every promise that one seat has broken to another, which both know of. */
  betrayals?(state: T["state"]): readonly { by: SeatId; victim: SeatId; turn: number }[];
  /** For someone who comes back, to compare with what they left. Only what the seat may know. */
  holdings(state: T["state"], seat: SeatId): Holdings;
  view(state: T["state"], seat: SeatId): T["view"];
  publicView(state: T["state"]): T["publicView"];
  /** The board and the last turn with no fog, for a match that no person plays. */
  openView(state: T["state"]): T["publicView"];
  /** In a game that has oracles among its computer players. */
  secrets?(state: T["state"]): T["secrets"];
}
