import type { GameTypes, SeatId } from "../games/game.ts";
import type { Result } from "../games/result.ts";
import type { MatchHeader, PublicMatch, SeatSnapshot } from "../match/views.ts";
import type { Backstage } from "../replay/backstage.ts";
import type { Replay } from "../replay/replay.ts";
import type { PastTurn } from "../service/past.ts";
import type { Button, Row } from "./controls.ts";
import type { Typed } from "./interactions/command.ts";
import type { Message, Picture } from "./message.ts";
import type { Preset, TermTable } from "./terms/term.ts";
import type { Section } from "./text/pages.ts";

/** A seat's turn, around which the deadline and the inbox are put. */
export interface Report {
  /** What happened to them. */
  news: Section[];
  /** Where they stand. */
  position: Section[];
  /** The same in a line each, and without what the picture shows. */
  gist: Pick<Report, "news" | "position">;
  picture?: Picture;
  buttons: Button[];
  /** In place of those, once the seat has no more turns. */
  onward?: Button[];
}

export interface SheetOptions {
  page?: number;
  /** What has just been done. */
  note?: string;
  /** With no picture, for an answer that must be quick. */
  bare?: boolean;
}

export interface Dispatch {
  /** What mattered most last turn, in a few words. */
  headline?: string;
  /** A sentence on who is ahead, for a newcomer. */
  lead?: string;
  sections: Section[];
  /** Shorter tellings, the longest first, for when `sections` would not fit in one message. */
  abridged?: Section[][];
  /** Of an exhibition: the longest first, for the one that fits a phone's screen. `sections` are then a tap away. */
  glances?: Section[][];
  /** What an exhibition's audience needs more than the pitch, which it replaces in the first post. */
  opening?: Section[];
  picture?: Picture;
}

export interface Retrospect extends Pick<Message, "picture" | "figure"> {
  sections: Section[];
}

export interface Topic {
  name: string;
  title: string;
  lines: string[];
}

/** How the things that a game's letters carry are shown, sent and answered. */
export interface Enclosures<T extends GameTypes> {
  /** In plain words, the same for sender and recipient. */
  line(enclosure: T["enclosure"]): string;
  /** Whether the gist of the reader's turn tells of it already, so that its line would only repeat that. */
  isTold(snapshot: SeatSnapshot<T>, from: SeatId, enclosure: T["enclosure"]): boolean;
  /** For a letter that has just arrived. */
  buttons(match: MatchHeader<T>, from: SeatId, enclosure: T["enclosure"]): Button[];
  /** The means to answer all that awaits the seat's answer, in at most `room` rows, which is at least 1. */
  answers(snapshot: SeatSnapshot<T>, room: number): Row[];
  /** What can be sent to one player besides text. */
  choices(snapshot: SeatSnapshot<T>, to: SeatId): { lines?: readonly string[]; buttons?: readonly Button[] };
  /** For the writer of a letter to one player: a button for each thing in its words that could be enclosed now. */
  inWords(snapshot: SeatSnapshot<T>, to: SeatId, text: string): Button[];
}

/** A game's own words, for the messages that all games share. */
export interface Words {
  turn: string;
  /** After "3 of 4". */
  ready: string;
  /** What a seat is shown each turn. */
  view: string;
  /** What the seed fixes, as the plural subject of a sentence. */
  seeded: string;
  /** What recaps leave out. */
  hidden: string;
  /** A sentence on what an exhibition shows. */
  exposed(match: Pick<MatchHeader, "filler" | "players">): string;
  /** A sentence on how a seat finishes its turn, or null if its report and sheet have a `ready` button. */
  insteadOfReady: string | null;
}

/** How one game reads in Discord. It is handed views, and nothing else. */
export interface Presenter<T extends GameTypes = GameTypes> {
  /** One sentence for someone who has never heard of it. */
  pitch(match: PublicMatch<T>): string;
  words: Words;
  /** How long a turn lasts unless the host says. */
  turnMs: number;
  /** The game's own terms. Each description follows the game's title. */
  settings: TermTable;
  parseOptions(typed: Typed): Result<T["options"]>;
  /** What `parseOptions` would read as these. */
  makeOptions(options: T["options"]): Typed;
  /** The buttons of Settings, by id. */
  presets?: Readonly<Record<string, Preset>>;
  /** The game's own lines on the lobby card. */
  terms(match: MatchHeader<T>): string[];
  /** In a match of teams: the label of each, by id. */
  teams(match: MatchHeader<T>): Readonly<Record<string, string>> | undefined;
  /** A seat's label names its team, and there may be so many that the card gives each team a single line. */
  crowded?: true;
  /** Who won, where naming each winner would not do. */
  verdict?(match: MatchHeader<T>): string | undefined;
  /** A sentence for a seat that is out, if it can still win. */
  stake?(match: MatchHeader<T>, seat: SeatId): string | undefined;
  seatLabel(seat: SeatId): string;
  seatColour(seat: SeatId): number;
  /** One of that match's seats. */
  parseSeat(typed: string, match: MatchHeader<T>): Result<SeatId>;
  /** "Turn 3 of 25". */
  turnLabel(match: MatchHeader<T>, turn: number): string;
  /** A new message for each turn, or one live card for each person and the channel, on which the sheet is the whole turn. */
  turns: { as: "messages"; report(snapshot: SeatSnapshot<T>): Report } | { as: "cards" };
  /** What the seat has decided so far this turn, with the means to change it. */
  sheet(snapshot: SeatSnapshot<T>, options?: SheetOptions): Message;
  notice(snapshot: SeatSnapshot<T>, notice: T["notice"]): Message;
  enclosures?: Enclosures<T>;
  /** The last turn and the standings, for the channel. */
  dispatch(match: MatchHeader<T>, view: T["publicView"], backstage?: Backstage<T>): Dispatch;
  /** The whole match, for its finale, in a game whose last recap leaves something to tell. */
  retrospect?(match: MatchHeader<T>, replay: Replay): Retrospect;
  /** An earlier turn, with the seat's own orders. `details` are on later pages, and hold all that the picture does. */
  past(turn: PastTurn<T>): { news: Section[]; details?: Section[]; picture?: Picture };
  /** In a game that has a reviewer: each turn that it picked, in order, and small print on how it judged. */
  review?(found: unknown): { turns: (Section & { turn: number })[]; method: string };
  /** For `/help`: a few lines on what the seat has done this turn, and what is waiting for it. */
  advice(snapshot: SeatSnapshot<T>): string[];
  /** In a lesson: how the last step went, and what to do now. */
  lesson?(snapshot: SeatSnapshot<T>): string[];
  /** The first is the overview. They are those of `match`, or else of a match with no options. */
  rules(match?: PublicMatch<T>): readonly Topic[];
}
