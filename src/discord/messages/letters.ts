import type { SeatId } from "../../games/game.ts";
import { keyFor } from "../../games/random.ts";
import type { Letter } from "../../match/letters/letter.ts";
import { type Address, addressOf, leaverAt, readersOf, writerOf } from "../../match/seats/occupants.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { type Button, button, MOST_ROWS, makeAddress, makeControlId, nextPage, type Row, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { keepsCard, occupantLabel, presenterOf } from "../presenters.ts";
import { quoted } from "../text/escape.ts";
import { pageOf, type Section } from "../text/pages.ts";
import { listed } from "../text/phrases.ts";

/** With a long letter, a heading must still fit on a page. */
const LONGEST_READERS = 300;

/** With their names, if there is room. */
export function readersLabel(match: MatchHeader, readers: readonly Address[], ...before: string[]): string {
  const named = listed([...before, ...readers.map((reader) => occupantLabel(match, reader))]);
  if (named.length <= LONGEST_READERS) return named;
  const { seatLabel } = presenterOf(match);
  return listed([...before, ...readers.map((it) => seatLabel(it.seat) + (leaverAt(match, it) ? " (left)" : ""))]);
}

function writerAndReaders(match: MatchHeader, letter: Letter): string {
  const writer = occupantLabel(match, writerOf(letter));
  return letter.alsoTo ? `${writer} to ${readersLabel(match, letter.alsoTo, "you")}` : writer;
}

function heading(match: MatchHeader, seat: SeatId, letter: Letter): string {
  const who =
    letter.from === seat ? `To ${readersLabel(match, readersOf(letter))}` : `From ${writerAndReaders(match, letter)}`;
  return `✉️ ${who}, ${presenterOf(match).words.turn} ${letter.turn}`;
}

/** Whom a reader's answer to all of a letter is for: its writer and its other readers. */
export const circleOf = (letter: Letter): Address[] => [addressOf(writerOf(letter)), ...(letter.alsoTo ?? [])];

export const CIRCLE = "all.";

/** Twenty readers would not fit in a button's id, so it holds this, and they are found in the presser's own letters. */
export const circleKey = (letter: Letter): string =>
  CIRCLE + keyFor("circle", circleOf(letter).map(makeAddress).sort().join()).slice(0, 12);

/** So many fit in two rows beside seven Reply buttons and the next page. */
const MOST_CIRCLES = 2;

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

/** Letters to the seat, beneath the gist of its turn: undated, and without what that has told. */
export function lettersInShort(snapshot: SeatSnapshot, letters: readonly Letter[]): Section[] {
  const { match } = snapshot;
  return letters.map((letter) => {
    const { from, text, enclosure } = letter;
    const isTold = enclosure !== undefined && presenterOf(match).enclosures?.isTold(snapshot, from, enclosure);
    return {
      heading: `✉️ From ${writerAndReaders(match, letter)}`,
      lines: isTold ? quoted(text) : linesOf(match, letter),
    };
  });
}

/** Each other player among the letters' writers who can still be written to. */
export function writersAmong({ match, seat, out }: SeatSnapshot, letters: readonly Letter[]): Address[] {
  if (match.phase !== "playing" || out) return [];
  const writers = letters.map(writerOf).filter((writer) => writer.seat !== seat && !leaverAt(match, writer));
  return match.players.filter((it) => !it.out && writers.some((writer) => writer.seat === it.seat)).map(addressOf);
}

/** One for each writer, and then one for each of the latest groups that the seat was written to in. */
export function replyButtons(snapshot: SeatSnapshot, letters: readonly Letter[]): Button[] {
  const { match, seat, out } = snapshot;
  if (match.phase !== "playing" || out) return [];
  const { seatLabel } = presenterOf(match);
  const shared = letters.filter(({ to, alsoTo }) => to === seat && alsoTo).toReversed();
  const circles = new Map(shared.map((letter) => [circleKey(letter), circleOf(letter)]));
  return [
    ...writersAmong(snapshot, letters).map((writer) =>
      button(`Reply to ${seatLabel(writer.seat)}`, makeControlId("write", match, makeAddress(writer))),
    ),
    ...[...circles].slice(0, MOST_CIRCLES).map(([key, circle]) => {
      const seats = match.players.flatMap((it) => (circle.some(({ seat }) => seat === it.seat) ? it.seat : []));
      return button(`Reply to all: ${seats.join(", ")}`, makeControlId("write", match, key));
    }),
  ];
}

export const muteButton = (match: MatchHeader, sender: Address, muted: boolean): Button =>
  button(muted ? "Mute" : "Unmute", makeControlId("mute", match, makeAddress(sender), muted ? "yes" : "no"));

export function letterMessage(match: MatchHeader, letter: Letter): Message {
  const { enclosures, seatColour, seatLabel, words } = presenterOf(match);
  const writer = writerOf(letter);
  const answers =
    letter.enclosure === undefined ? [] : (enclosures?.buttons(match, letter.from, letter.enclosure) ?? []);
  const plainReply = letter.alsoTo ? `\n-# A plain reply goes to ${seatLabel(letter.from)} alone.` : "";
  return {
    content: `✉️ **${match.name}**, ${words.turn} ${letter.turn}: a letter from ${writerAndReaders(match, letter)}${plainReply}`,
    replies: { matchId: match.id, ...addressOf(writer) },
    embeds: [{ description: linesOf(match, letter).join("\n") || "…", color: seatColour(letter.from) }],
    rows: rowsOf([
      ...answers,
      button("Reply", makeControlId("write", match, makeAddress(writer)), "primary"),
      ...(letter.alsoTo ? [button("Reply to all", makeControlId("write", match, circleKey(letter)), "primary")] : []),
      muteButton(match, writer, true),
      // A card is edited where it stands, so letters push it out of sight.
      ...(keepsCard(match) ? [button("My turn", makeControlId("my-turn", match))] : []),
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
