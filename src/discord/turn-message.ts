import type { Letter } from "../match/effects.ts";
import type { Brief, MatchHeader } from "../match/views.ts";
import { attendanceLines } from "./absence.ts";
import { clockLine } from "./clock.ts";
import { makeControlId, nextPage, rowsOf } from "./controls.ts";
import { letterSections, replyButtons, withAnswers } from "./letters.ts";
import type { Message } from "./message.ts";
import { pageOf, paginate } from "./pages.ts";
import { listed, when } from "./phrases.ts";
import { playerLabel, presenterOf } from "./presenters.ts";

export function verdict(match: MatchHeader): string {
  const own = presenterOf(match).verdict?.(match);
  if (own) return own;
  const names = listed(match.winners.map((seat) => playerLabel(match, seat)));
  if (match.winners.length === 0) return "It is a draw.";
  return `🏆 ${names} ${match.winners.length === 1 ? "wins" : "share the win"}!`;
}

/** Also the text of the phone's notification. */
function headline({ match, seat, out }: Brief): string {
  const presenter = presenterOf(match);
  if (match.phase === "cancelled") return `**${match.name}** was cancelled.`;
  if (match.phase === "finished") return `**${match.name}** is over. ${verdict(match)}`;
  const title = `**${match.name}** · ${presenter.turnLabel(match, match.turn)}`;
  if (out) return `${title}\nYou are out. You can follow the rest in <#${match.channelId}>.`;
  const you = `${title} · you are ${presenter.seatLabel(seat)}`;
  return match.halt ? you : `${you}\nDeadline: ${when(match.deadline)}`;
}

const cautions = (brief: Brief): string[] => [
  ...(brief.match.halt && !brief.out ? [clockLine(brief.match)] : []),
  ...attendanceLines(brief),
];

/** A seat's one message of the turn, as a DM or a private reply. Its inbox holds what was written to it last turn and since. */
export function turnMessage(brief: Brief, mailbox: readonly Letter[], wanted = 0): Message {
  const { match, seat } = brief;
  const presenter = presenterOf(match);
  if (!presenter.report) return presenter.sheet(brief, { note: cautions(brief).join("\n") });
  const since = match.phase === "finished" ? match.turn : match.turn - 1;
  const inbox = mailbox.filter(({ to, turn }) => to === seat && turn >= since);
  const { news, position, picture, buttons } = presenter.report(brief);
  const page = pageOf([...news, ...letterSections(brief, inbox)], wanted);
  const color = presenter.seatColour(seat);
  return {
    content: [headline(brief), ...cautions(brief)].join("\n"),
    embeds: [
      ...(page.text ? [{ description: page.text, color }] : []),
      ...paginate(position)
        .filter(Boolean)
        .map((description) => ({ title: "Where you stand", description, color })),
    ],
    ...(picture && { picture }),
    rows: withAnswers(
      brief,
      rowsOf(match.phase === "playing" && !brief.out ? buttons : [], 4),
      rowsOf([...nextPage(page, (number) => makeControlId("report", match, number)), ...replyButtons(brief, inbox)]),
    ),
  };
}
