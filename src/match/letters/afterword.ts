import { ok, type Result, refuse } from "../../games/result.ts";
import { makeDuration } from "../../time/duration.ts";
import { announce, type Change } from "../change.ts";
import { CLOSING_LENGTH, CLOSING_TIME } from "../limits.ts";
import { type Holder, type Match, peopleOf } from "../match.ts";
import { tooLong } from "./letters.ts";

/** The person's place in the match, if they may still give closing words. */
export function speaker({ name, phase, holders, endedAt = 0 }: Match, personId: string, now: number): Result<Holder> {
  const holder = holders[personId];
  if (phase !== "finished")
    return refuse(`Closing words are for a match that was played to its end, and ${name} was not.`);
  if (!holder) return refuse(`Only those who played in ${name} give closing words.`);
  if (holder.removed) return refuse(`You were taken out of ${name}, so you can't give closing words.`);
  if (holder.spoke) return refuse(`You have already given your closing words on ${name}.`);
  if (now > endedAt + CLOSING_TIME) {
    return refuse(`${name} ended more than ${makeDuration(CLOSING_TIME)} ago, so it is too late for closing words.`);
  }
  return ok(holder);
}

/** The record notes only that they spoke. The words themselves last until they are posted. */
export function giveClosingWords(change: Change, personId: string, typed: string): Result<void> {
  const holder = speaker(change.match, personId, change.now);
  if (!holder.ok) return holder;
  const text = typed.trim();
  if (!/[^\s\p{Cc}\p{Cf}]/u.test(text)) return refuse("There are no words to post. Write a few and send them again.");
  const fits = tooLong("closing statement", text, CLOSING_LENGTH);
  if (!fits.ok) return fits;
  holder.value.spoke = true;
  announce(change, { type: "closing", seat: holder.value.seat, name: holder.value.name, personId, text });
  return ok(undefined);
}

/** Tells those who finished the match of its rematch. Only once, or opening and closing lobbies would ping without end. */
export function inviteBack(change: Change, by: string, rematchId?: string): void {
  const { match } = change;
  const invited = peopleOf(match).flatMap(({ id }) => (id === by ? [] : id));
  if (match.phase !== "finished" || match.invitedBack || invited.length === 0) return;
  match.invitedBack = true;
  announce(change, { type: "rematch", invited, rematchId });
}
