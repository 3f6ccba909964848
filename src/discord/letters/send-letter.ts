import type { SeatId } from "../../games/game.ts";
import { gameNamed } from "../../games/registry.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { EVERYONE, getsLetters } from "../../match/letters/readers.ts";
import { type Address, presentAt } from "../../match/seats/occupants.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { type Button, MOST_ROWS, rowsOf } from "../controls.ts";
import type { Call, Reading } from "../interactions/command.ts";
import { askWhom } from "../interactions/questions.ts";
import { refusalMessage } from "../interactions/refusal.ts";
import type { Message } from "../message.ts";
import { readersLabel } from "../messages/letters.ts";
import { keepsCard, occupantLabel, presenterOf } from "../presenters.ts";
import { quoted } from "../text/escape.ts";
import { readingOf } from "./addressees.ts";

const offer = (call: Call, match: MatchHeader, question: string, readings: Reading[], text: string): Promise<Message> =>
  askWhom(call, match, {
    question,
    kept: { command: "send", options: { text } },
    option: "to",
    readings: readings.map((reading) => ({ ...reading, label: `Send to ${reading.label}` })),
    wrote: text,
  });

/** Keeps the text as a `/send`, with a button for whoever holds each of those seats now. */
export function offerToSend(
  call: Call,
  match: MatchHeader,
  question: string,
  to: readonly Address[],
  text: string,
): Promise<Message> {
  const players = match.players.filter((player) => to.some(({ seat }) => seat === player.seat));
  const readings = players.map((player) => readingOf(match, [player]));
  return offer(call, match, question, readings, text);
}

/** A sentence on whom the words were for, if their seat has passed to someone else. */
export const handoverNote = (match: MatchHeader, to: Address): string | undefined =>
  (to.occupant ?? 0) === (presentAt(match, to.seat).occupant ?? 0)
    ? undefined
    : `That was for ${occupantLabel(match, to)}. That seat in **${match.name}** has changed hands since.`;

/** Asks about a letter to several, if any of them has left or fallen since it was addressed. */
async function askAboutTheRest(
  call: Call,
  match: MatchHeader,
  to: readonly Address[],
  text: string,
): Promise<Message | undefined> {
  const open = match.players.filter((player) => getsLetters(player) && to.some(({ seat }) => seat === player.seat));
  const same = open.filter(({ seat }) => to.some((it) => it.seat === seat && !handoverNote(match, it)));
  const missing = to.filter(({ seat }) => !same.some((it) => it.seat === seat));
  if (missing.length === 0) return undefined;
  const cause = `${readersLabel(match, missing)} ${missing.length === 1 ? "is" : "are"} no longer playing in **${match.name}**.`;
  if (open.length === 0) return { ...refusalMessage("", text), content: `⚠️ ${cause} Nobody was sent anything.` };
  const choices = [same, ...(open.length > same.length ? [open] : [])].filter((players) => players.length > 0);
  const readings = choices.map((players) => readingOf(match, players));
  return offer(call, match, `${cause} Whom should this go to?`, readings, text);
}

function receipt(match: MatchHeader, to: readonly Address[]): string {
  if (to[0]?.seat === EVERYONE)
    return `📣 This will be your proclamation in the next recap of **${match.name}**, unless you send another in its place.`;
  const arrival = match.terms.press === "live" ? "" : " It arrives with the next turn.";
  const { silent } = gameNamed(match.game);
  const isIgnored =
    silent &&
    match.players.some(({ seat, kind, model }) => kind === "computer" && !model && to.some((it) => it.seat === seat));
  const warning = isIgnored ? "\n-# Built-in computers ignore letters." : "";
  return `✉️ Sent to ${readersLabel(match, to)} in **${match.name}**.${arrival}${warning}`;
}

const ONLY_WORDS = "So far it is only words. If this is what you meant, press to make it formal.";

/** A built-in computer reads the letter itself, and answers with a proposal of its own. */
function buttonsInWords(snapshot: SeatSnapshot, to: SeatId, text: string): Button[] {
  const reader = snapshot.match.players.find(({ seat }) => seat === to);
  if (!reader || (reader.kind === "computer" && !reader.model)) return [];
  return presenterOf(snapshot.match).enclosures?.inWords(snapshot, to, text) ?? [];
}

/** Sends it and says so, or asks first if it would reach someone else than it was written for. */
export async function sendLetter(
  call: Call,
  before: MatchHeader,
  turn: number | undefined,
  to: readonly Address[],
  text: string,
): Promise<Result<Message>> {
  const [first, ...alsoTo] = to.map(({ seat, occupant = 0 }) => ({ seat, occupant }));
  if (!first) return refuse("That names no reader.");
  const note = alsoTo.length === 0 && handoverNote(before, first);
  if (note) return ok(await offerToSend(call, before, note, to, text));
  const played = await call.service.play(before.id, {
    type: "send",
    by: call.person.id,
    // A card's turn may last seconds, and would end while the letter is being typed.
    turn: keepsCard(before) ? undefined : turn,
    to: first.seat,
    occupant: first.occupant,
    alsoTo,
    text,
  });
  if (!played.ok) return played;
  const { snapshot } = played.value;
  const buttons = alsoTo.length === 0 ? buttonsInWords(snapshot, first.seat, text) : [];
  const offer = buttons.length > 0 ? `\n${ONLY_WORDS}` : "";
  return ok({
    content: receipt(snapshot.match, to) + offer,
    embeds: [{ description: quoted(text).join("\n") || "…" }],
    ...(offer && { rows: rowsOf(buttons.slice(0, MOST_ROWS), 1) }),
  });
}

/** As `sendLetter`, to all the others of an earlier letter. */
export async function replyToAll(...args: Parameters<typeof sendLetter>): Promise<Result<Message>> {
  const [call, match, , to, text] = args;
  const question = await askAboutTheRest(call, match, to, text);
  return question ? ok(question) : sendLetter(...args);
}
