import { QUEUE_PACES, TIMINGS } from "../../../community/queue/paces.ts";
import { isLive } from "../../../match/match.ts";
import type { MatchHeader } from "../../../match/views.ts";
import { makeDuration } from "../../../time/duration.ts";
import { type Button, button, makeControlId, rowsOf } from "../../controls.ts";
import { PACES } from "../../interactions/hosting/term-options.ts";
import type { Message } from "../../message.ts";
import { presenterOf } from "../../presenters.ts";
import { termsInBrief } from "../../terms/summary.ts";
import { counted } from "../../text/phrases.ts";
import { seatsOnOffer } from "../absence.ts";
import { leagueNote } from "../scored.ts";
import { confirmButtons, confirmingLine, hasRoom, mentionsOf, openSeats } from "./entry.ts";
import { BRAND_COLOUR, modelTerms } from "./lobby-card.ts";

function vacancies(match: MatchHeader): string {
  if (match.phase !== "lobby") {
    const free = counted(seatsOnOffer(match).length, "seat");
    return `${presenterOf(match).turnLabel(match, match.turn)}, with ${free} for a substitute`;
  }
  const open = openSeats(match);
  const room = open > 0 ? `${open} open` : hasRoom(match) ? "room for more" : "full";
  return `${match.players.length - open} seated, ${room}${match.hostId && ` · host <@${match.hostId}>`}`;
}

/** All that someone should know before they sit down without having seen the card. */
export const tableLines = (match: MatchHeader): string[] => [
  `**${match.name}** in <#${match.channelId}>`,
  vacancies(match),
  ...termsInBrief(match),
  ...modelTerms(match),
  ...leagueNote(match, "substitute"),
];

export const joinButton = (match: MatchHeader, label = "Join"): Button =>
  button(label, makeControlId(match.phase === "lobby" ? "join" : "take-seat", match), "good");

/** A thread's lobby, for its channel. */
export function listing(match: MatchHeader): Message {
  if (match.phase === "lobby") {
    return {
      embeds: [{ description: tableLines(match).join("\n"), color: BRAND_COLOUR }],
      rows: rowsOf(hasRoom(match) ? [joinButton(match)] : []),
    };
  }
  const state = isLive(match) ? "has started" : match.phase === "finished" ? "is over" : "was cancelled";
  return { content: `**${match.name}**, in <#${match.channelId}>, ${state}.` };
}

function calledMessage(match: MatchHeader, people: string[]): Message {
  const pace = QUEUE_PACES.find((it) => PACES.get(it)?.turnMs === match.terms.turnMs) ?? "daily";
  const otherwise = match.openedBy?.withComputers
    ? "If you would rather wait for people, decline: you keep your place."
    : "Whoever does not is replaced.";
  return {
    content: [
      `${mentionsOf(people)}: the queue has a table for you. ${confirmingLine(match)}`,
      ...termsInBrief(match),
      `Confirm within ${makeDuration(TIMINGS[pace].confirmMs)}. ${otherwise}`,
    ].join("\n"),
    mentions: people,
    rows: rowsOf(confirmButtons(match)),
  };
}

export function invitedMessage(match: MatchHeader, people: string[]): Message {
  if (match.openedBy) return calledMessage(match, people);
  const lead = `${mentionsOf(people)}: you are invited to **${match.name}**${match.hostId && `, by <@${match.hostId}>`}.`;
  return { content: [lead, ...termsInBrief(match)].join("\n"), mentions: people, rows: rowsOf([joinButton(match)]) };
}

/** The card or the listing is just above it, and stays true as this would not. */
export const playersWanted = (match: MatchHeader, role: string): Message => ({
  content: `<@&${role}> **${match.name}** has opened in <#${match.channelId}>, and is looking for players.`,
  role,
});
