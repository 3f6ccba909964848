import type { SeatId } from "../games/game.ts";
import type { Letter } from "../match/effects.ts";
import type { Brief, MatchHeader } from "../match/views.ts";
import { type Button, button, makeControlId, nextPage, rowsOf } from "./controls.ts";
import { quoted } from "./escape.ts";
import type { Message } from "./message.ts";
import { pageOf, type Section } from "./pages.ts";
import { playerLabel, presenterOf } from "./presenters.ts";

const heading = (match: MatchHeader, seat: SeatId, { from, to, turn }: Letter): string =>
  `✉️ ${from === seat ? `To ${playerLabel(match, to)}` : `From ${playerLabel(match, from)}`}, turn ${turn}`;

export const letterSections = ({ match, seat }: Brief, letters: readonly Letter[]): Section[] =>
  letters.map((letter) => ({ heading: heading(match, seat, letter), lines: quoted(letter.text) }));

/** One for each other player among the letters who can still be written to. */
export function replyButtons({ match, seat, out }: Brief, letters: readonly Letter[]): Button[] {
  if (match.phase !== "playing" || out) return [];
  return match.players
    .filter((player) => !player.out && player.seat !== seat && letters.some(({ from }) => from === player.seat))
    .map((player) =>
      button(`Reply to ${presenterOf(match).seatLabel(player.seat)}`, makeControlId("write", match, player.seat)),
    );
}

export function letterMessage(match: MatchHeader, letter: Letter): Message {
  return {
    content: `✉️ **${match.name}**, turn ${letter.turn}: a letter from ${playerLabel(match, letter.from)}`,
    embeds: [{ description: quoted(letter.text).join("\n") || "…", color: presenterOf(match).seatColour(letter.from) }],
    rows: rowsOf([button("Reply", makeControlId("write", match, letter.from), "primary")]),
  };
}

export function inboxMessage(brief: Brief, letters: readonly Letter[], wanted: number): Message {
  const { match, seat } = brief;
  if (letters.length === 0) return { content: `You have no letters in **${match.name}** yet.` };
  const page = pageOf(letterSections(brief, letters.toReversed()), wanted);
  return {
    content: `**${match.name}**: your letters, newest first`,
    embeds: [{ description: page.text, color: presenterOf(match).seatColour(seat) }],
    rows: rowsOf([
      ...nextPage(page, (number) => makeControlId("inbox", match, number)),
      ...replyButtons(brief, letters),
    ]),
  };
}
