import type { Game } from "../../games/game.ts";
import type { Entry } from "../effects.ts";
import type { Letter } from "../letters/letter.ts";
import { readable } from "../letters/letters.ts";
import { type Holder, type Match, seatOf } from "../match.ts";
import { hasHeld } from "../seats/tenure.ts";

function dealingsOf(game: Game, holder: Holder, history: readonly Entry[]): object[] {
  const isOwnTurn = (turn: number): boolean =>
    hasHeld(holder, turn) && (turn === 1 ? !holder.substitute : hasHeld(holder, turn - 1));
  return history.flatMap((entry) => {
    if (entry.type !== "turn" || !entry.dealings || !hasHeld(holder, entry.turn)) return [];
    const known = game.dealings?.knownTo(entry.dealings, holder.seat, entry.turn, isOwnTurn);
    return known ? { turn: entry.turn, ...known } : [];
  });
}

/** One match's part of a person's export. Like any view, it is built from an allow-list. */
export function dossierOf(
  match: Match,
  game: Game,
  personId: string,
  mailbox: readonly Letter[],
  history: readonly Entry[],
): object {
  const { id, name, guildId, channelId, phase, turn } = match;
  const seat = seatOf(match, personId);
  const holder = match.holders[personId];
  const seatId = seat?.id ?? holder?.seat;
  const person = seat?.person;
  return {
    match: { id, name, game: game.id, guildId, channelId, phase, turn },
    host: match.hostId === personId,
    ...(match.hostId === personId && { personas: match.seats.flatMap(({ computer }) => computer?.persona ?? []) }),
    invited: match.invited?.includes(personId) || undefined,
    seat: seatId,
    name: person?.name ?? holder?.name,
    gaveClosingWords: holder?.spoke,
    removed: holder?.removed,
    attendance: holder && {
      turns: holder.turns,
      played: holder.played,
      substitute: holder.substitute,
      left: holder.left,
    },
    standing: person && {
      dmsClosed: person.dmsClosed,
      missed: person.missed,
      holiday: Boolean(person.holiday),
      muted: person.muted,
      suggestedLevels: person.suits,
      program: Boolean(person.program),
      ready: seat.ready,
      votes: Object.keys(seat.votes),
      proclamation: seat.proclamation,
    },
    lastProclamation:
      seat && match.proclamations.find(({ from, occupant }) => from === seat.id && occupant === seat.occupant)?.text,
    letters: readable(mailbox, seatId ?? "", match).map(({ from, to, alsoTo, text, enclosure, at, turn }) => ({
      from,
      to,
      alsoTo: alsoTo?.map(({ seat }) => seat),
      turn,
      at: new Date(at).toISOString(),
      text,
      enclosure,
    })),
    orders: history.flatMap((entry) =>
      entry.type === "turn" && holder && hasHeld(holder, entry.turn)
        ? { turn: entry.turn, orders: entry.orders[holder.seat] ?? [] }
        : [],
    ),
    dealings: holder ? dealingsOf(game, holder, history) : [],
    view: seat && match.state !== undefined ? game.view(match.state, seat.id) : undefined,
  };
}
