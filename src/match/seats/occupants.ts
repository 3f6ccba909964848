import type { SeatId } from "../../games/game.ts";
import type { Letter, NamedLetter } from "../letters/letter.ts";
import type { MatchHeader, Player } from "../views.ts";

/**
 * One person in one seat. Words are from and to them, and not the seat, which may change hands. Whoever began in it is
 * occupant 0, which is never written. Only the number is stored with the words, so a name lies in the match alone.
 */
export interface Address {
  seat: SeatId;
  occupant?: number;
}

type Table = Pick<MatchHeader, "players">;

export const addressOf = ({ seat, occupant }: Address): Address => ({ seat, ...(occupant && { occupant }) });

/** A seat with whoever has it now, or had it last. */
export const presentAt = ({ players }: Table, seat: SeatId): Address =>
  addressOf(players.find((player) => player.seat === seat) ?? { seat });

export const writerOf = ({ from, fromOccupant, author }: Letter): Address & { personId?: string } => ({
  seat: from,
  occupant: fromOccupant,
  personId: author,
});

export const readerOf = ({ to, toOccupant }: Letter): Address => ({ seat: to, occupant: toOccupant });

export const readersOf = (letter: Letter): Address[] => [readerOf(letter), ...(letter.alsoTo ?? [])];

export const FORMER_PLAYER = "A former player";

/**
 * Who they were, or undefined while they still hold the seat. `personId` tells apart those who shared a seat before
 * occupants were numbered.
 */
export function leaverAt(
  { players }: Table,
  { seat, occupant = 0, personId }: Address & { personId?: string },
): Pick<Player, "kind" | "name" | "personId"> | undefined {
  const player = players.find((it) => it.seat === seat);
  if (!player) return undefined;
  const isMeant = (it: Pick<Player, "personId" | "occupant">): boolean =>
    personId ? it.personId === personId : (it.occupant ?? 0) === occupant;
  const isVacant = player.kind === "empty" || (player.caretaker && !player.personId);
  if (!isVacant && isMeant(player)) return undefined;
  const [leaver, other] = player.former?.filter(isMeant) ?? [];
  return leaver && !other ? leaver : { kind: "person", name: FORMER_PLAYER };
}

/** A letter for readers outside Discord: it names whichever of its people no longer hold their seats. */
export function withLeavers(match: Table, letter: Letter): Omit<Letter, "alsoTo"> & NamedLetter {
  const [writer, reader] = [leaverAt(match, writerOf(letter)), leaverAt(match, readerOf(letter))];
  const { alsoTo, ...rest } = letter;
  const leavers = (alsoTo ?? []).flatMap((other) => {
    const leaver = leaverAt(match, other);
    return leaver ? [[other.seat, leaver.name]] : [];
  });
  return {
    ...rest,
    ...(writer && { formerWriter: writer.name }),
    ...(reader && { formerReader: reader.name }),
    ...(alsoTo && { alsoTo: alsoTo.map(({ seat }) => seat) }),
    ...(leavers.length > 0 && { formerReaders: Object.fromEntries(leavers) }),
  };
}

export function proclamationsIn(
  match: Pick<MatchHeader, "players" | "proclamations">,
): { from: SeatId; text: string; formerWriter?: string }[] {
  return match.proclamations.map(({ from, occupant, text }) => {
    const writer = leaverAt(match, { seat: from, occupant });
    return { from, text, ...(writer && { formerWriter: writer.name }) };
  });
}
