import { klona } from "klona/json";
import type { GameTypes, SeatId } from "../games/game.ts";
import { readable } from "../match/letters/letters.ts";
import { headerOf } from "../match/views.ts";
import { lettersShown } from "../players/program-letters.ts";
import type { Table } from "./table.ts";

export interface SeenLetter<Enclosure> {
  from: SeatId;
  to: SeatId;
  /** The other readers of a letter to several. */
  alsoTo?: SeatId[];
  text: string;
  enclosure?: Enclosure;
  turn: number;
  arrives: number;
}

/** All that a seat may know. It is a copy, so writing to it changes nothing. */
export interface Observation<T extends GameTypes> {
  view: T["view"];
  /** Sent and received, oldest first, from those that arrived last turn on. */
  letters: SeenLetter<T["enclosure"]>[];
  /** Last turn's letters to everyone. */
  proclamations: { from: SeatId; text: string }[];
}

export function observationOf({ game, match, mailboxes }: Table, seat: SeatId): Observation<GameTypes> {
  const mine = readable(mailboxes[seat] ?? [], seat, match);
  const letters = mine.length > 0 ? lettersShown(headerOf(match, game), mine) : [];
  return klona({ view: game.view(match.state, seat), letters, proclamations: match.proclamations });
}
