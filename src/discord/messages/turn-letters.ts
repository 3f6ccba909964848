import type { Letter } from "../../match/letters/letter.ts";
import { readersOf } from "../../match/seats/occupants.ts";
import type { SeatSnapshot } from "../../match/views.ts";
import type { Reader } from "../../service/reader.ts";
import { presenterOf } from "../presenters.ts";
import type { Section } from "../text/pages.ts";
import { listed } from "../text/phrases.ts";

// Which of a seat's letters its turn's message holds.

/** What was written to it last turn and since. */
export function lately({ match, seat }: SeatSnapshot, mailbox: readonly Letter[]): Letter[] {
  const since = match.phase === "finished" ? match.turn : match.turn - 1;
  return mailbox.filter(({ to, turn }) => to === seat && turn >= since);
}

/** Whether those have each reached the seat by DM. Where they wait for the turn, or DMs are closed, they have not. */
export async function wereSent(
  read: Pick<Reader, "getsDms">,
  snapshot: SeatSnapshot,
  mailbox: readonly Letter[],
): Promise<boolean> {
  const { match } = snapshot;
  if (match.terms.press !== "live" || presenterOf(match).turns.as === "cards") return false;
  return lately(snapshot, mailbox).length > 0 && read.getsDms(snapshot);
}

/** Those whose writer the seat has not written to since. Their substitute is someone else. */
export const unanswered = (snapshot: SeatSnapshot, mailbox: readonly Letter[]): Letter[] =>
  lately(snapshot, mailbox).filter(
    (letter) =>
      !mailbox
        .slice(mailbox.indexOf(letter))
        .some(
          (later) =>
            later.from === snapshot.seat &&
            readersOf(later).some(({ seat, occupant }) => seat === letter.from && occupant === letter.fromOccupant),
        ),
  );

/** An open proposal has its own line and buttons, and a verdict on one needs no answer. */
export const isPlain = ({ enclosure }: Letter): boolean => enclosure === undefined;

/** In place of letters that were sent already. */
export function mentionOf({ match }: SeatSnapshot, letters: readonly Letter[]): Section {
  const writers = [...new Set(letters.map(({ from }) => presenterOf(match).seatLabel(from)))];
  return { lines: writers.length > 0 ? [`✉️ ${listed(writers)} wrote to you: see **Details**.`] : [] };
}
