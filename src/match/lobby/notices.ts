import { isDeepStrictEqual } from "node:util";
import { MINUTE } from "../../time/units.ts";
import { announce, type Change, tellPlayers } from "../change.ts";
import { type Match, type Person, peopleOf } from "../match.ts";
import type { Seating } from "./seating.ts";
import { type Setup, setupOf } from "./setup.ts";

/** A host's first change is told at once. Those that follow are told together, this long after the last. */
export const GATHERED_FOR = MINUTE;

/** As stored, where a key that is undefined is no key. */
export const isSameSetup = (one: Setup, other: Setup): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));

/** Before the terms change: notes what everyone knows of it, except `by`, who is looking at the result. */
export function noteWhatIsKnown({ match, game }: Change, by: string): void {
  for (const { id, person } of match.seats) {
    if (person && person.id !== by) person.knew ??= { setup: setupOf(match, game), seat: id };
  }
}

/** When the changes that have been gathered are to be told. */
export const noticesDueAt = (match: Match): number | undefined =>
  peopleOf(match).some(({ knew }) => knew) ? match.gatherUntil : undefined;

/** Tells everyone but `by` whose seat is now another, unless a notice that will say so is on its way. */
export function reseat(change: Change, seating: Seating, by?: string): void {
  const held = new Map(change.match.seats.map(({ id, person }) => [person?.id, id]));
  Object.assign(change.match, seating);
  for (const seat of seating.seats) {
    const { id, person } = seat;
    if (person && person.id !== by && !person.knew && held.get(person.id) !== id)
      tellPlayers(change, { type: "reseated", seat: id }, [seat]);
  }
}

const getsNoDm = ({ dmsClosed, program }: Person): boolean => dmsClosed || program !== undefined;

/** Tells each person how the lobby differs from what they last knew. A change that was undone is no news. */
export function tellWhatChanged(change: Change): void {
  const { match, game } = change;
  const setup = setupOf(match, game);
  const inChannel: { from: Setup; mentions: string[]; asks: boolean }[] = [];
  for (const seat of match.seats) {
    const { person } = seat;
    if (!person?.knew) continue;
    const { setup: from, seat: held } = person.knew;
    delete person.knew;
    if (isSameSetup(from, setup)) {
      if (held !== seat.id) tellPlayers(change, { type: "reseated", seat: seat.id }, [seat]);
      continue;
    }
    const asks = Boolean(setup.terms.openLetters && person.mustAgree);
    tellPlayers(change, { type: "amended", from, seat: seat.id, mentions: [], asks }, [seat]);
    const post = inChannel.find((other) => isSameSetup(other.from, from)) ?? { from, mentions: [], asks: false };
    if (!inChannel.includes(post)) inChannel.push(post);
    if (getsNoDm(person)) post.mentions.push(person.id);
    post.asks ||= asks;
  }
  // The channel too, since a DM may prove to be closed only when it is tried.
  for (const post of inChannel) announce(change, { type: "amended", ...post });
}
