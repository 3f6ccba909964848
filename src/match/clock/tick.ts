import type { Game } from "../../games/game.ts";
import { announceToAll, type Change } from "../change.ts";
import { burnLetters, close } from "../ending.ts";
import { noticesDueAt, tellWhatChanged } from "../lobby/notices.ts";
import { isLive, type Match } from "../match.ts";
import { livingSeats } from "../seats/living.ts";
import { begin, startsAt } from "../seats/lobby.ts";
import { dueAt, endTurn } from "../turn.ts";
import { liftHalt } from "./deadline.ts";
import { repayAt, repayTime } from "./downtime.ts";
import { remind, remindAt } from "./reminders.ts";

/** When time alone next changes the match. Undefined for never, or while a computer is waited for. */
export function wakeAt(match: Match, game: Game): number | undefined {
  if (match.phase === "lobby")
    return Math.min(repayAt(match) ?? match.deadline, startsAt(match) ?? noticesDueAt(match) ?? match.deadline);
  if (match.phase !== "playing") return match.lettersUntil;
  if (match.halt) return match.halt.until;
  const reminders = livingSeats(match, game).map((seat) => remindAt(match, seat));
  const times = [dueAt(match, game), repayAt(match), ...reminders].filter((time) => time !== undefined);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Does what is due, and otherwise nothing: any number of wake-ups is safe. */
export function tick(change: Change): void {
  const { match, game, now } = change;
  const isDue = (time: number | undefined): boolean => time !== undefined && time <= now;
  if (!isDue(wakeAt(match, game))) return;
  if (!isLive(match)) burnLetters(change);
  else if (match.halt?.kind === "asleep") close(change, "time");
  else if (match.halt?.kind === "held") close(change, "fault");
  else if (match.halt) {
    liftHalt(change);
    for (const seat of match.seats) delete seat.votes.resume;
    announceToAll(change, { type: "pause-over" });
  } else {
    const tell = repayTime(change);
    if (match.phase === "lobby" && isDue(startsAt(match))) begin(change);
    else if (match.phase === "lobby" && isDue(match.deadline)) close(change, "time");
    else if (isDue(dueAt(match, game))) endTurn(change);
    else {
      tell();
      if (match.phase === "playing") remind(change);
      else if (isDue(noticesDueAt(match))) tellWhatChanged(change);
    }
  }
}
