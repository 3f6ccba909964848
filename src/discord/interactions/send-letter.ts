import { ok, type Result } from "../../games/result.ts";
import { EVERYONE } from "../../match/letters/letters.ts";
import { type Address, presentAt } from "../../match/seats/occupants.ts";
import type { MatchHeader } from "../../match/views.ts";
import type { Message } from "../message.ts";
import { occupantLabel, playerLabel } from "../presenters.ts";
import { quoted } from "../text/escape.ts";
import type { Call } from "./command.ts";
import { makePinned } from "./pins.ts";
import { askWhom } from "./questions.ts";
import { playerReadings } from "./readings.ts";

/** Keeps the text as a `/send`, with a button for whoever holds each of those seats now. */
export function offerToSend(
  call: Call,
  match: MatchHeader,
  question: string,
  to: readonly Address[],
  text: string,
): Promise<Message> {
  const readings = to.flatMap(({ seat }) => playerReadings(match, makePinned(seat, match)));
  return askWhom(call, match, {
    question,
    kept: { command: "send", options: { text } },
    option: "to",
    readings: readings.map((reading) => ({ ...reading, label: `Send to ${reading.label}` })),
    wrote: text,
  });
}

/** A sentence on whom the words were for, if their seat has passed to someone else. */
export const handoverNote = (match: MatchHeader, to: Address): string | undefined =>
  (to.occupant ?? 0) === (presentAt(match, to.seat).occupant ?? 0)
    ? undefined
    : `That was for ${occupantLabel(match, to)}. That seat in **${match.name}** has changed hands since.`;

/** Sends it and says so, or asks first if it would reach someone else than it was written for. */
export async function sendLetter(
  call: Call,
  before: MatchHeader,
  turn: number | undefined,
  to: Address,
  text: string,
): Promise<Result<Message>> {
  const note = handoverNote(before, to);
  if (note) return ok(await offerToSend(call, before, note, [to], text));
  const { seat, occupant = 0 } = to;
  const played = await call.service.play(before.id, {
    type: "send",
    by: call.person.id,
    turn,
    to: seat,
    occupant,
    text,
  });
  if (!played.ok) return played;
  const { match } = played.value.snapshot;
  const arrival = match.terms.press === "live" ? "" : " It arrives with the next turn.";
  const content =
    seat === EVERYONE
      ? `📣 This will be your proclamation in the next recap of **${match.name}**, unless you send another in its place.`
      : `✉️ Sent to ${playerLabel(match, seat)} in **${match.name}**.${arrival}`;
  return ok({ content, embeds: [{ description: quoted(text).join("\n") || "…" }] });
}
