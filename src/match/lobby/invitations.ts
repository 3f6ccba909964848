import { ok, type Result, refuse } from "../../games/result.ts";
import { announce, type Change, postCard, tellPassersBy } from "../change.ts";
import { isDirect } from "../direct.ts";
import { MOST_INVITED } from "../limits.ts";
import { isBarred, type Joiner, type Match, seatOf } from "../match.ts";
import { hostedLobby, onlyInPerson, wrongPhase } from "../seats/guards.ts";
import { headerOf } from "../views.ts";

/** `reliability` is a percentage, and is absent for a newcomer, who is let in: otherwise nobody could earn a record. */
export function mayEnter(match: Match, { id, program }: Joiner, reliability: number | undefined): Result<void> {
  const { name, terms, invited, openedBy } = match;
  if (openedBy && !invited?.includes(id))
    return refuse(`${name} was opened for ${openedBy.label}, and keeps no seat for you. /queue join finds you one.`);
  if (openedBy && program) return onlyInPerson(match);
  if (id === match.hostId || invited?.includes(id)) return ok(undefined);
  if (terms.invitedOnly)
    return refuse(`${name} is only for those whom its host invites. /match find lists open tables.`);
  if (reliability === undefined || reliability >= (terms.leastReliability ?? 0)) return ok(undefined);
  return refuse(
    `${name} asks for a reliability of ${terms.leastReliability}%, and yours in this server is ${reliability}%. Its host can invite you all the same, and /match find lists other tables.`,
  );
}

/** Nobody is mentioned twice for one lobby. */
export function invite(change: Change, by: string, people: readonly string[]): Result<void> {
  const { match } = change;
  const hosted = hostedLobby(match);
  if (!hosted.ok) return hosted;
  if (by !== match.hostId) return refuse(`Only the host can invite people to ${match.name}.`);
  if (isDirect(match)) return refuse(`${match.name} is for its host and computers alone.`);
  if (people.some((id) => isBarred(match, id)))
    return refuse(`One of them was removed from ${match.name} for good, so nobody was invited.`);
  const { invited = [] } = match;
  const fresh = [...new Set(people)].filter((id) => !invited.includes(id) && !seatOf(match, id));
  if (invited.length + fresh.length > MOST_INVITED)
    return refuse(`A lobby can invite ${MOST_INVITED} people, and this one has invited ${invited.length}.`);
  if (fresh.length === 0) return ok(undefined);
  match.invited = [...invited, ...fresh];
  postCard(change);
  announce(change, { type: "invited", people: fresh });
  return ok(undefined);
}

export function askForPlayers(change: Change, roleId: string): Result<void> {
  const { match, game } = change;
  if (match.phase !== "lobby") return wrongPhase(match);
  tellPassersBy(change, { type: "news", match: headerOf(match, game), news: { type: "players-wanted", roleId } });
  return ok(undefined);
}
