import type { SeatId } from "../../games/game.ts";
import type { Letter } from "../../match/letters/letter.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { type Button, button, makeControlId, nextPage, type Row, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { playerLabel, presenterOf } from "../presenters.ts";
import { quoted } from "../text/escape.ts";
import { pageOf, type Section } from "../text/pages.ts";

const heading = (match: MatchHeader, seat: SeatId, { from, to, turn }: Letter): string =>
  `✉️ ${from === seat ? `To ${playerLabel(match, to)}` : `From ${playerLabel(match, from)}`}, turn ${turn}`;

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

/** One for each other player among the letters who can still be written to. */
export function replyButtons({ match, seat, out }: SeatSnapshot, letters: readonly Letter[]): Button[] {
  if (match.phase !== "playing" || out) return [];
  return match.players
    .filter((player) => !player.out && player.seat !== seat && letters.some(({ from }) => from === player.seat))
    .map((player) =>
      button(`Reply to ${presenterOf(match).seatLabel(player.seat)}`, makeControlId("write", match, player.seat)),
    );
}

export const muteButton = (match: MatchHeader, sender: SeatId, muted: boolean): Button =>
  button(muted ? "Mute" : "Unmute", makeControlId("mute", match, sender, muted ? "yes" : "no"));

export function letterMessage(match: MatchHeader, letter: Letter): Message {
  const { enclosures, seatColour } = presenterOf(match);
  const answers =
    letter.enclosure === undefined ? [] : (enclosures?.buttons(match, letter.from, letter.enclosure) ?? []);
  return {
    content: `✉️ **${match.name}**, turn ${letter.turn}: a letter from ${playerLabel(match, letter.from)}`,
    embeds: [{ description: linesOf(match, letter).join("\n") || "…", color: seatColour(letter.from) }],
    rows: rowsOf([
      ...answers,
      button("Reply", makeControlId("write", match, letter.from), "primary"),
      muteButton(match, letter.from, true),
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
