import type { MatchHeader } from "../../../match/views.ts";
import { startingCue } from "../../messages/lobby/entry.ts";
import { OPEN_LETTERS } from "../../messages/lobby/lobby-card.ts";
import { placeOf, seatIn, teamIn } from "../../messages/lobby/seating.ts";
import { presenterOf } from "../../presenters.ts";
import { type Answer, type Call, say } from "../command.ts";

export const greeting = (match: MatchHeader, personId: string): string =>
  `You are ${placeOf(match, seatIn(match, personId))} in **${match.name}**. I will DM you each ${presenterOf(match).words.turn}`;

export async function joinLobby({ service, person, channelId }: Call, matchId: string, team?: string): Promise<Answer> {
  const joined = await service.apply(matchId, { type: "join", person, team });
  if (!joined.ok) return joined;
  // The button that they pressed may be older than that term.
  const warning = joined.value.terms.openLetters ? `\n${OPEN_LETTERS}` : "";
  const where = joined.value.channelId === channelId ? "" : ` It is played in <#${joined.value.channelId}>.`;
  return say(`${greeting(joined.value, person.id)} once ${startingCue(joined.value)}.${where}${warning}`);
}

/** A team's button seats a newcomer, and moves someone who has a seat. */
export async function joinTeam(call: Call, matchId: string, team: string): Promise<Answer> {
  const { service, person } = call;
  const before = await service.read.publicMatch(matchId);
  if (!before.ok) return before;
  if (!seatIn(before.value, person.id)) return joinLobby(call, matchId, team);
  const switched = await service.apply(matchId, { type: "switch-team", by: person.id, team });
  if (!switched.ok) return switched;
  const match = switched.value;
  const seat = seatIn(match, person.id);
  const own = teamIn(match, seat) ?? "";
  if (own === team) return say(`You are ${placeOf(match, seat)} in **${match.name}**.`);
  const labels = presenterOf(match).teams(match) ?? {};
  return say(
    `That team is full, so you are still ${placeOf(match, seat)}. Ask someone on it to press **Join ${labels[own]}**, and the two of you change places.`,
  );
}
