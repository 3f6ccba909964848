import { announce, type Change } from "../change.ts";
import { close } from "../ending.ts";
import { type Match, markOf, peopleOf, seatOf } from "../match.ts";
import { leaveLobby } from "../seats/lobby.ts";
import { FORMER_PLAYER } from "../seats/occupants.ts";
import { clearOpinions, type ForgetSeat } from "../seats/opinions.ts";
import { vacate } from "../seats/substitutes.ts";

/** Everyone whose id is anywhere in the record. */
export function namedIn(match: Match): string[] {
  const recipients = Object.keys(match.posted).filter((id) => id !== match.channelId && id !== match.parentId);
  const authors = match.seats.flatMap(({ computer }) => computer?.personaBy ?? []);
  const ids = [
    match.hostId,
    ...authors,
    ...(match.invited ?? []),
    ...peopleOf(match).map(({ id }) => id),
    ...Object.keys(match.holders),
    ...recipients,
  ];
  return [...new Set(ids)].filter(Boolean);
}

/** Takes a person out of the record. Their seat's orders stay, since the match cannot be played again without them. */
export function forget(change: Change, personId: string, forgetSeat?: ForgetSeat): void {
  const { match } = change;
  const seat = seatOf(match, personId);
  const holder = match.holders[personId];
  const held = match.seats.find(({ id }) => id === holder?.seat);
  if (held && held.occupant === holder?.occupant && (seat || !held.person)) {
    delete held.proclamation;
    clearOpinions(match, held.id, forgetSeat);
  }
  match.proclamations = match.proclamations.filter(
    ({ from, occupant }) => from !== held?.id || occupant !== holder?.occupant,
  );
  for (const { computer, remark } of match.seats) {
    if (!computer?.model) continue;
    // A language model's persona is the host's own words, and its notes and reasons may quote any player's letters.
    if ((computer.personaBy ?? match.hostId) === personId) {
      delete computer.persona;
      delete computer.personaBy;
    }
    if (!holder) continue;
    delete computer.memory;
    delete remark?.reason;
  }
  if (match.invited) match.invited = match.invited.filter((id) => id !== personId);
  if (seat && match.phase === "lobby") leaveLobby(change, seat);
  else if (seat && match.phase === "playing") {
    vacate(change, seat);
    announce(change, { type: "left", seat: seat.id, name: FORMER_PLAYER });
  } else if (seat) {
    delete seat.person;
    delete seat.computer;
  }
  // Otherwise deleting one's data would be a way to see a second seat.
  if (holder && match.phase === "playing") match.barred.push(markOf(match, personId));
  if (held && match.phase === "playing" && !holder?.substitute && !holder?.program) held.forgotten = true;
  // Otherwise it would count towards nobody's quota, and only a moderator could stop it.
  if (match.hostId === personId && match.terms.exhibition && match.phase === "playing") close(change, "host");
  if (match.hostId === personId) match.hostId = "";
  delete match.holders[personId];
  delete match.posted[personId];
  change.effects.push({ type: "burn", mailboxes: [personId] });
}
