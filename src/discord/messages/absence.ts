import { CARETAKER_AFTER } from "../../match/limits.ts";
import type { MatchHeader, Player, SeatSnapshot } from "../../match/views.ts";
import { type Button, button, makeControlId } from "../controls.ts";
import { playerLabel, presenterOf } from "../presenters.ts";
import { counted, listed } from "../text/phrases.ts";
import { catchUpLines } from "./catch-up.ts";

/** As many as fit in a row beside **My turn**. */
const MOST_NAMED = 4;

/** None once no person is left, since the computers then play the match out at once. */
export function seatsOnOffer({ players }: MatchHeader): Player[] {
  return players.some(({ personId, out }) => personId && !out) ? players.filter(({ offered }) => offered) : [];
}

export const takeButton = (match: MatchHeader, seat: string): Button =>
  button(`Take ${presenterOf(match).seatLabel(seat)}`, makeControlId("take-seat", match, seat), "good");

export function takeButtons(match: MatchHeader): Button[] {
  const offered = seatsOnOffer(match);
  if (offered.length > MOST_NAMED) return [button("Take a seat", makeControlId("take-seat", match), "good")];
  return offered.map(({ seat }) => takeButton(match, seat));
}

function named(labels: readonly string[]): string {
  const more = labels.length - MOST_NAMED;
  return listed([...labels.slice(0, MOST_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
}

/** For the channel: whose seats are minded, and which can be taken. */
export function absenceLines(match: MatchHeader): string[] {
  if (match.phase !== "playing") return [];
  const { seatLabel, words } = presenterOf(match);
  const away = match.players.filter(({ caretaker, personId, out }) => caretaker && personId && !out);
  const offered = seatsOnOffer(match).map(({ seat }) => seatLabel(seat));
  const lines: string[] = [];
  if (away.length > 0)
    lines.push(`🧳 A caretaker plays for ${named(away.map(({ seat }) => playerLabel(match, seat)))}.`);
  if (offered.length > 0)
    lines.push(`🪑 A substitute can take ${named(offered)}, and gets a DM from me each ${words.turn}.`);
  return lines;
}

/** For a seat's own person. Each stays true once they play, since only a press on a turn's message rewrites it. */
export function attendanceLines(snapshot: SeatSnapshot): string[] {
  const { match, seat, out, away, missed, played } = snapshot;
  if (match.phase !== "playing" || out) return [];
  const { turn } = presenterOf(match).words;
  if (away === "holiday") return ["🧳 A caretaker plays for you, as you asked, until you next play."];
  const lapse = `You missed ${missed === 1 ? `the last ${turn}` : `${counted(missed, turn)} in a row`}`;
  if (away) {
    const offered = match.players.some((player) => player.seat === seat && player.offered);
    return [
      `🧳 ${lapse}, so a caretaker plays for you until you next play.`,
      ...(offered ? ["🪑 Until then, a substitute can take your seat for good."] : []),
    ];
  }
  if (missed === 0 || played) return catchUpLines(snapshot);
  const patience = match.terms.caretakerAfter ?? CARETAKER_AFTER;
  return [`⚠️ ${lapse}. After ${patience} in a row, a caretaker plays for you. \`/away\` asks for one now.`];
}
