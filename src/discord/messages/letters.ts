import type { SeatId } from "../../games/game.ts";
import type { Letter } from "../../match/letters/letter.ts";
import { type Address, addressOf, leaverAt, readerOf, writerOf } from "../../match/seats/occupants.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { type Button, button, makeAddress, makeControlId, nextPage, type Row, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { occupantLabel, presenterOf } from "../presenters.ts";
import { quoted } from "../text/escape.ts";
import { pageOf, type Section } from "../text/pages.ts";

const heading = (match: MatchHeader, seat: SeatId, letter: Letter): string =>
  `✉️ ${letter.from === seat ? `To ${occupantLabel(match, readerOf(letter))}` : `From ${occupantLabel(match, writerOf(letter))}`}, turn ${letter.turn}`;

const MOST_ROWS = 5;

/** What it carries stands outside the quotation, so that no text can pass for a proposal. */
function linesOf(match: MatchHeader, { text, enclosure }: Letter): string[] {
  const carried = enclosure === undefined ? undefined : presenterOf(match).enclosures?.line(enclosure);
  return [...quoted(text), ...(carried ? [carried] : [])];
}

/** Puts the answers to open proposals in the room that a message's other rows leave. */
export function withAnswers(snapshot: SeatSnapshot, above: readonly Row[], below: readonly Row[]): Row[] {
  const room = MOST_ROWS - above.length - below.length;
  const mayAnswer = snapshot.match.phase === "playing" && !snapshot.out && room > 0;
  return [
    ...above,
    ...((mayAnswer && presenterOf(snapshot.match).enclosures?.answers(snapshot, room)) || []),
    ...below,
  ];
}

export const letterSections = ({ match, seat }: SeatSnapshot, letters: readonly Letter[]): Section[] =>
  letters.map((letter) => ({ heading: heading(match, seat, letter), lines: linesOf(match, letter) }));

/** Each other player among the letters' writers who can still be written to. */
export function writersAmong({ match, seat, out }: SeatSnapshot, letters: readonly Letter[]): Address[] {
  if (match.phase !== "playing" || out) return [];
  const writers = letters.map(writerOf).filter((writer) => writer.seat !== seat && !leaverAt(match, writer));
  return match.players.filter((it) => !it.out && writers.some((writer) => writer.seat === it.seat)).map(addressOf);
}

export const replyButtons = (snapshot: SeatSnapshot, letters: readonly Letter[]): Button[] =>
  writersAmong(snapshot, letters).map((writer) =>
    button(
      `Reply to ${presenterOf(snapshot.match).seatLabel(writer.seat)}`,
      makeControlId("write", snapshot.match, makeAddress(writer)),
    ),
  );

export const muteButton = (match: MatchHeader, sender: Address, muted: boolean): Button =>
  button(muted ? "Mute" : "Unmute", makeControlId("mute", match, makeAddress(sender), muted ? "yes" : "no"));

export function letterMessage(match: MatchHeader, letter: Letter): Message {
  const { enclosures, seatColour } = presenterOf(match);
  const writer = writerOf(letter);
  const answers =
    letter.enclosure === undefined ? [] : (enclosures?.buttons(match, letter.from, letter.enclosure) ?? []);
  return {
    content: `✉️ **${match.name}**, turn ${letter.turn}: a letter from ${occupantLabel(match, writer)}`,
    replies: { matchId: match.id, ...addressOf(writer) },
    embeds: [{ description: linesOf(match, letter).join("\n") || "…", color: seatColour(letter.from) }],
    rows: rowsOf([
      ...answers,
      button("Reply", makeControlId("write", match, makeAddress(writer)), "primary"),
      muteButton(match, writer, true),
    ]),
  };
}

export function inboxMessage(snapshot: SeatSnapshot, letters: readonly Letter[], wanted: number): Message {
  const { match, seat } = snapshot;
  if (letters.length === 0) return { content: `You have no letters in **${match.name}** yet.` };
  const page = pageOf(letterSections(snapshot, letters.toReversed()), wanted);
  return {
    content: `**${match.name}**: your letters, newest first`,
    embeds: [{ description: page.text, color: presenterOf(match).seatColour(seat) }],
    rows: withAnswers(
      snapshot,
      [],
      rowsOf([
        ...nextPage(page, (number) => makeControlId("inbox", match, number)),
        ...replyButtons(snapshot, letters),
      ]),
    ),
  };
}
