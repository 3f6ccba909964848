import type { Letter } from "../../match/letters/letter.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { makeControlId, nextPage, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { playerLabel, presenterOf } from "../presenters.ts";
import { EMBED_LENGTH, EMBEDS_LENGTH, paginate, type Section } from "../text/pages.ts";
import { counted, followTheRest, listed, when } from "../text/phrases.ts";
import { attendanceLines } from "./absence.ts";
import { clockLine, proviso } from "./clock.ts";
import { letterSections, replyButtons, withAnswers, writersAmong } from "./letters.ts";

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
  return match.halt ? you : `${you}\nDeadline: ${when(match.deadline)}${proviso(match)}`;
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

export const turnHeading = (snapshot: SeatSnapshot): string => [headline(snapshot), ...cautions(snapshot)].join("\n");

/** In a game whose turns are cards. `notes` say what has just been done. */
export const cardMessage = (snapshot: SeatSnapshot, ...notes: string[]): Message =>
  presenterOf(snapshot.match).sheet(snapshot, { note: [...cautions(snapshot), ...notes].join("\n") });

/** Unless that would leave no row for the answers to proposals. */
const IN_A_ROW = 4;
const POSITION_TITLE = "Where you stand";

/** The position has the room that the news leaves, and is turned with it. A page that no longer exists gives the last. */
function turnPage(
  news: readonly Section[],
  position: readonly Section[],
  wanted: number,
): { news?: string; position?: string; number: number; count: number } {
  const told = paginate(news);
  const room = EMBEDS_LENGTH - POSITION_TITLE.length - Math.max(...told.map(({ length }) => length));
  const shown = paginate(position, Math.min(room, EMBED_LENGTH));
  const count = Math.max(told.length, shown.length);
  const number = Math.min(wanted || 0, count - 1);
  return { news: told[number], position: shown[shown.length === 1 ? 0 : number], number, count };
}

/** A seat's one message of the turn, as a DM or a private reply. Its inbox holds what was written to it last turn and since. */
export function turnMessage(snapshot: SeatSnapshot, mailbox: readonly Letter[], wanted = 0): Message {
  const { match, seat } = snapshot;
  const presenter = presenterOf(match);
  if (presenter.turns.as === "cards") return cardMessage(snapshot);
  const since = match.phase === "finished" ? match.turn : match.turn - 1;
  const inbox = mailbox.filter(({ to, turn }) => to === seat && turn >= since);
  const { news, position, picture, buttons } = presenter.turns.report(snapshot);
  const page = turnPage([...news, ...letterSections(snapshot, inbox)], position, wanted);
  const color = presenter.seatColour(seat);
  const among = writersAmong(snapshot, inbox);
  const own = match.phase === "playing" && !snapshot.out ? buttons : [];
  const below = rowsOf([
    ...nextPage(page, (number) => makeControlId("report", match, number)),
    ...replyButtons(snapshot, inbox),
  ]);
  return {
    ...(among[0] && { replies: { matchId: match.id, ...among[0], among } }),
    content: turnHeading(snapshot),
    embeds: [
      ...(page.news ? [{ description: page.news, color }] : []),
      ...(page.position ? [{ title: POSITION_TITLE, description: page.position, color }] : []),
    ],
    ...(picture && { picture }),
    rows: withAnswers(snapshot, rowsOf(own, own.length > 2 * IN_A_ROW && below.length > 1 ? 5 : IN_A_ROW), below),
  };
}
