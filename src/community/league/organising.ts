import { ok, type Result, refuse } from "../../games/result.ts";
import { nextNonce } from "../record.ts";
import { dropOut } from "./entrants.ts";
import { activeIn, end, entrantNumbered, type League, MOST_ENTRANTS, markIn, tellPerson } from "./league.ts";

export interface Actor {
  id: string;
  /** The server in which they have Manage Server, if they are acting in one. */
  moderates?: string;
}

export const organises = (league: Pick<League, "organiserId" | "guildId">, { id, moderates }: Actor): boolean =>
  id === league.organiserId || moderates === league.guildId;

export function mayOrganise(
  league: Pick<League, "name" | "phase" | "organiserId" | "guildId">,
  actor: Actor,
): Result<void> {
  if (league.phase === "over") return refuse(`${league.name} is over, so nothing was changed.`);
  if (organises(league, actor)) return ok(undefined);
  return refuse(`Only the organiser of ${league.name}, or someone with Manage Server, can do that.`);
}

export function startLeague(league: League, now: number): Result<void> {
  if (league.phase !== "sign-ups") return refuse(`${league.name} has already started.`);
  if (activeIn(league).length < 2) return refuse(`${league.name} needs two entrants or more to start.`);
  Object.assign(league, { phase: "playing", movedAt: now });
  delete league.startsAt;
  delete league.waitingFor;
  return ok(undefined);
}

export const cancelLeague = (league: League, now: number): Result<void> => ok(end(league, "called-off", now));

/** Tables that are open stay where they are. */
export function moveLeague(league: League, channelId: string, now: number): Result<void> {
  const { messageId, left, lost } = league.card;
  if (channelId === league.channelId && !lost && league.waitingFor !== "channel")
    return refuse(`${league.name} is in this channel already.`);
  const card = { nonce: nextNonce(league), left: messageId ? { channelId: league.channelId, messageId } : left };
  Object.assign(league, { channelId, movedAt: now, card });
  if (league.waitingFor === "channel") delete league.waitingFor;
  return ok(undefined);
}

export function removeEntrant(league: League, number: number, now: number): Result<void> {
  const entrant = entrantNumbered(league, number);
  if (!entrant || entrant.out === "removed") return refuse(`That entrant is not in ${league.name}.`);
  if (!entrant.out) tellPerson(league, entrant.personId, { type: "removed" }, now);
  if (entrant.personId) league.barred = [...league.barred, markIn(league, entrant.personId)].slice(-MOST_ENTRANTS);
  return ok(dropOut(league, entrant, "removed"));
}
