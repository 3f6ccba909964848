import type { Letter } from "../../match/letters/letter.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { makeControlId, nextPage, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { playerLabel, presenterOf } from "../presenters.ts";
import { pageOf, paginate } from "../text/pages.ts";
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

/** A seat's one message of the turn, as a DM or a private reply. Its inbox holds what was written to it last turn and since. */
export function turnMessage(snapshot: SeatSnapshot, mailbox: readonly Letter[], wanted = 0): Message {
  const { match, seat } = snapshot;
  const presenter = presenterOf(match);
  if (presenter.turns.as === "cards") return cardMessage(snapshot);
  const since = match.phase === "finished" ? match.turn : match.turn - 1;
  const inbox = mailbox.filter(({ to, turn }) => to === seat && turn >= since);
  const { news, position, picture, buttons } = presenter.turns.report(snapshot);
  const page = pageOf([...news, ...letterSections(snapshot, inbox)], wanted);
  const color = presenter.seatColour(seat);
  const among = writersAmong(snapshot, inbox);
  return {
    ...(among[0] && { replies: { matchId: match.id, ...among[0], among } }),
    content: turnHeading(snapshot),
    embeds: [
      ...(page.text ? [{ description: page.text, color }] : []),
      ...paginate(position)
        .filter(Boolean)
        .map((description) => ({ title: "Where you stand", description, color })),
    ],
    ...(picture && { picture }),
    rows: withAnswers(
      snapshot,
      rowsOf(match.phase === "playing" && !snapshot.out ? buttons : [], 4),
      rowsOf([...nextPage(page, (number) => makeControlId("report", match, number)), ...replyButtons(snapshot, inbox)]),
    ),
  };
}
