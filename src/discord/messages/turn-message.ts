import type { APIEmbed } from "discord.js";
import type { Letter } from "../../match/letters/letter.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { type Button, button, MOST_ROWS, makeControlId, nextPage, type Row, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { playerLabel, presenterOf } from "../presenters.ts";
import { EMBED_LENGTH, EMBEDS_LENGTH, type Page, paginate, type Section } from "../text/pages.ts";
import { counted, followTheRest, listed, when } from "../text/phrases.ts";
import { attendanceLines } from "./absence.ts";
import { clockLine, proviso } from "./clock.ts";
import { letterSections, lettersInShort, replyButtons, withAnswers, writersAmong } from "./letters.ts";
import { earlierButtons, reviewButtons } from "./past.ts";
import { isPlain, lately, mentionOf, unanswered } from "./turn-letters.ts";

export function verdict(match: MatchHeader): string {
  const own = presenterOf(match).verdict?.(match);
  if (own) return own;
  const names = listed(match.winners.map((seat) => playerLabel(match, seat)));
  if (match.winners.length === 0) return "It is a draw.";
  return `🏆 ${names} ${match.winners.length === 1 ? "wins" : "share the win"}!`;
}

/** Also the text of the phone's notification. */
function headline({ match, seat, out }: SeatSnapshot): string {
  const presenter = presenterOf(match);
  if (match.phase === "cancelled") return `**${match.name}** was cancelled.`;
  if (match.phase === "finished") return `**${match.name}** is over. ${verdict(match)}`;
  const title = `**${match.name}** · ${presenter.turnLabel(match, match.turn)}`;
  if (out)
    return `${title}\n${["You are out.", presenter.stake?.(match, seat), followTheRest(match)].filter(Boolean).join(" ")}`;
  const you = `${title} · you are ${presenter.seatLabel(seat)}`;
  return match.halt || match.terms.lesson ? you : `${you}\nDeadline: ${when(match.deadline)}${proviso(match)}`;
}

function inheritanceLines({ match, inherited }: SeatSnapshot): string[] {
  if (!inherited || match.phase !== "playing") return [];
  return [
    `📝 Your sheet holds ${counted(inherited, "order")} from before you took the seat, which will run unless you change that. Press **Orders** to look.`,
  ];
}

const cautions = (snapshot: SeatSnapshot): string[] => [
  ...(snapshot.match.halt && !snapshot.out ? [clockLine(snapshot.match)] : []),
  ...attendanceLines(snapshot),
  ...inheritanceLines(snapshot),
];

/** Above the map, since on a phone what follows that is out of sight. */
const lessonLines = (snapshot: SeatSnapshot): string[] =>
  (snapshot.match.terms.lesson && presenterOf(snapshot.match).lesson?.(snapshot)) || [];

export const turnHeading = (snapshot: SeatSnapshot): string =>
  [headline(snapshot), ...cautions(snapshot), ...lessonLines(snapshot)].join("\n");

/** In a game whose turns are cards. `notes` say what has just been done. */
export const cardMessage = (snapshot: SeatSnapshot, ...notes: string[]): Message =>
  presenterOf(snapshot.match).sheet(snapshot, { note: [...cautions(snapshot), ...notes].join("\n") });

/** Unless that would take a third row, which the answers to proposals may need. */
const IN_A_ROW = 4;
const POSITION_TITLE = "Where you stand";

/** The position has the room that the news leaves, and is turned with it. A page that no longer exists gives the last. */
function turnPage(
  { match, seat }: SeatSnapshot,
  news: readonly Section[],
  position: readonly Section[],
  wanted = 0,
): { embeds: APIEmbed[]; number: number; count: number } {
  const told = paginate(news);
  const room = EMBEDS_LENGTH - POSITION_TITLE.length - Math.max(...told.map(({ length }) => length));
  const shown = paginate(position, Math.min(room, EMBED_LENGTH));
  const count = Math.max(told.length, shown.length);
  const number = Math.min(wanted || 0, count - 1);
  const [above, below] = [told[number], shown[shown.length === 1 ? 0 : number]];
  const color = presenterOf(match).seatColour(seat);
  const embeds = [
    ...(above ? [{ description: above, color }] : []),
    ...(below ? [{ title: POSITION_TITLE, description: below, color }] : []),
  ];
  return { embeds, number, count };
}

/** The last turn's message and the result have one turn number, so the result counts as the turn after. */
export const detailsTurn = ({ turn, phase }: MatchHeader): number => turn + Number(phase === "finished");

const detailsId = (match: MatchHeader, ...page: number[]): string =>
  makeControlId("details", { id: match.id, turn: detailsTurn(match) }, ...page);

/**
 * A seat's one message of the turn, as a DM or a private reply. Beside its map it is short, and Details has the
 * rest. `wereSent` is whether its letters have reached it already, each in a message of its own.
 */
export function turnMessage(snapshot: SeatSnapshot, mailbox: readonly Letter[], wanted = 0, wereSent = false): Message {
  const { match } = snapshot;
  const { turns } = presenterOf(match);
  if (turns.as === "cards") return cardMessage(snapshot);
  const { news, position, gist, picture, buttons, onward = [] } = turns.report(snapshot);
  const inbox = wereSent ? unanswered(snapshot, mailbox) : lately(snapshot, mailbox);
  const letters = letterSections(snapshot, inbox);
  const long = turnPage(snapshot, [...news, ...letters], position, wanted);
  const told = wereSent ? inbox.filter(isPlain) : inbox;
  const post = wereSent ? [mentionOf(snapshot, told)] : lettersInShort(snapshot, inbox);
  const short = turnPage(snapshot, [...gist.news, ...post], gist.position, wanted);
  const among = writersAmong(snapshot, inbox);
  const own = match.phase === "playing" && !snapshot.out ? buttons : [...onward, ...reviewButtons(match)];
  const above = rowsOf(own, own.length > 2 * IN_A_ROW ? 5 : IN_A_ROW);
  const rowsFor = (page: Omit<Page, "text">, toAnswer: readonly Letter[], ...more: Button[]): Row[] => {
    const next = nextPage(page, (number) => makeControlId("report", match, number));
    const needed = [...next, ...more, ...replyButtons(snapshot, toAnswer)];
    const all = rowsOf([...needed, ...earlierButtons(snapshot)]);
    // Looking back can wait, so it takes no second row from the answers.
    const below = all.length > Math.max(1, rowsOf(needed).length) ? rowsOf(needed) : all;
    // The answers keep a row. Any Reply that has no room is in `/inbox`.
    return withAnswers(snapshot, above, below.slice(0, MOST_ROWS - above.length - 1));
  };
  return {
    ...(among[0] && { replies: { matchId: match.id, ...among[0], among } }),
    content: turnHeading(snapshot),
    embeds: long.embeds,
    rows: rowsFor(long, inbox),
    ...(picture && { picture }),
    short: {
      embeds: short.embeds,
      rows: rowsFor(short, told, button("Details", detailsId(match)), ...(picture?.button ? [picture.button] : [])),
    },
  };
}

/** All that a short turn's message leaves out, in words. */
export function detailsMessage(snapshot: SeatSnapshot, mailbox: readonly Letter[], wanted = 0): Message {
  const { match } = snapshot;
  const { turns, turnLabel } = presenterOf(match);
  if (turns.as === "cards") return cardMessage(snapshot);
  const { news, position } = turns.report(snapshot);
  const page = turnPage(snapshot, [...news, ...letterSections(snapshot, lately(snapshot, mailbox))], position, wanted);
  return {
    content: `**${match.name}** · ${turnLabel(match, match.turn)}, in detail`,
    embeds: page.embeds,
    rows: rowsOf(nextPage(page, (number) => detailsId(match, number))),
  };
}
