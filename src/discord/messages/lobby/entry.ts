import { gameNamed } from "../../../games/registry.ts";
import type { MatchHeader } from "../../../match/views.ts";
import { type Button, button, makeControlId } from "../../controls.ts";
import { escapeLine } from "../../text/escape.ts";
import { listed } from "../../text/phrases.ts";

export const mentionsOf = (people: readonly string[]): string => listed(people.map((id) => `<@${id}>`));

export const openSeats = ({ players }: MatchHeader): number => players.filter(({ kind }) => kind === "empty").length;

/** Whether a lobby would gain seats once it is full. */
export const mayGrow = ({ game, options, terms, phase }: MatchHeader): boolean =>
  phase === "lobby" && !terms.startsWhenFull && gameNamed(game).widen?.(options) !== undefined;

export const hasRoom = (match: MatchHeader): boolean => openSeats(match) > 0 || mayGrow(match);

/** To follow "once". */
export function startingCue(match: MatchHeader): string {
  if (match.openedBy) return "all have confirmed";
  if (!match.terms.startsWhenFull) return "the host starts it";
  return openSeats(match) > 0 ? "it is full" : "it has started";
}

/** Those who are invited and have not sat down. */
export const awaitedGuests = ({ invited = [], players }: MatchHeader): string[] =>
  invited.filter((id) => !players.some(({ personId }) => personId === id));

/** For a lobby's card: who may sit down, and what starts it. */
export function entryLines(match: MatchHeader): string[] {
  if (match.phase !== "lobby") return match.openedBy ? [`It was opened for ${escapeLine(match.openedBy.label)}.`] : [];
  const { invitedOnly, leastReliability, startsWhenFull } = match.terms;
  const awaited = awaitedGuests(match);
  return [
    ...(invitedOnly ? ["🔑 Only those whom the host invites may join."] : []),
    ...(leastReliability && !invitedOnly
      ? [`📈 It takes a reliability of ${leastReliability}% to join, unless you are new here or invited.`]
      : []),
    ...(startsWhenFull ? [`🚦 It starts by itself once all ${match.players.length} seats are taken.`] : []),
    ...(awaited.length > 0 ? [`📨 ${match.openedBy ? "Yet to confirm" : "Invited"}: ${mentionsOf(awaited)}.`] : []),
  ];
}

/** For a lobby that the queue opened. */
export const confirmButtons = (match: MatchHeader): Button[] => [
  button("Confirm", makeControlId("join", match), "good"),
  button("Decline", makeControlId("queue-decline", match)),
];

export const confirmingLine = (match: MatchHeader): string =>
  `It starts once all have pressed **Confirm**${match.openedBy?.withComputers ? ", and computers take the other seats" : ""}.`;
