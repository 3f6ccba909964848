import { ok, type Result, refuse } from "../../games/result.ts";
import { activeIn, type Entrant, entrantOf, type League, MOST_ENTRANTS, markIn } from "./league.ts";

const hasHadTable = ({ rounds }: League, { number }: Entrant): boolean =>
  rounds.some(({ tables }) => tables.some(({ seats }) => seats.some(({ entrant }) => entrant === number)));

/** Latecomers are taken while a round before the final has yet to be seated. */
export const takesEntrants = ({ phase, rounds, roundCount }: League): boolean =>
  phase !== "over" && rounds.length < roundCount;

function mayEnter(league: League, kind: Entrant["kind"], old?: Entrant): Result<void> {
  const { name, admits, phase, entrants } = league;
  if (phase === "over") return refuse(`${name} is over. /league new opens another.`);
  if (admits === "people" && kind !== "person") return refuse(`${name} is for people alone.`);
  if (admits === "agents" && kind === "person")
    return refuse(`${name} is for agents and language models. /league agent enters your own program.`);
  if (old && old.kind !== kind && hasHadTable(league, old))
    return refuse(
      `You have played in ${name} ${old.kind === "agent" ? "by your agent" : "yourself"}, and can't change that now.`,
    );
  if (old) return league.rounds.at(-1)?.final && old.out ? refuse(`${name} has seated its final.`) : ok(undefined);
  if (!takesEntrants(league)) return refuse(`${name} has seated its last round, so it takes nobody new.`);
  return entrants.length < MOST_ENTRANTS
    ? ok(undefined)
    : refuse(`${name} has ${MOST_ENTRANTS} entrants, which is the most.`);
}

/** A person has one entry, for themselves or, with a token's hash, for their agent. One who dropped out keeps their points. */
export function signUp(league: League, { id, name }: { id: string; name: string }, tokenHash?: string): Result<void> {
  const [old, kind] = [entrantOf(league, id), tokenHash ? ("agent" as const) : ("person" as const)];
  if (league.barred.includes(markIn(league, id)))
    return refuse(`You were taken out of ${league.name}, so you can't enter it again.`);
  if (old?.kind === "person" && kind === "person" && !old.out) return refuse(`You are in ${league.name} already.`);
  // An agent's token is replaced even after the end, since a table may outlast a league that was called off.
  const may = old?.kind === "agent" && tokenHash && !old.out ? ok(undefined) : mayEnter(league, kind, old);
  if (!may.ok) return may;
  const entrant = old ?? { number: ++league.counted, kind, name, personId: id };
  if (!old) league.entrants.push(entrant);
  delete entrant.out;
  delete entrant.tokenHash;
  Object.assign(entrant, { kind, name, ...(tokenHash && { tokenHash }) });
  return ok(undefined);
}

export function enterModel(league: League, by: string, name: string, persona: string | undefined): Result<void> {
  if (activeIn(league).some((it) => it.kind === "model" && it.name === name && it.persona === persona))
    return refuse(`${name} is in ${league.name} already. To enter it again, give it another persona.`);
  const may = mayEnter(league, "model");
  if (may.ok)
    league.entrants.push({ number: ++league.counted, kind: "model", name, ...(persona && { persona, enteredBy: by }) });
  return may;
}

/** Someone who never had a table leaves no trace. */
export function dropOut(league: League, entrant: Entrant, why: NonNullable<Entrant["out"]>): void {
  entrant.out = why;
  if (!hasHadTable(league, entrant)) league.entrants = league.entrants.filter((other) => other !== entrant);
}

export function withdraw(league: League, personId: string): Result<void> {
  const entrant = entrantOf(league, personId);
  if (league.phase === "over") return refuse(`${league.name} is over, so nothing was changed.`);
  if (!entrant || entrant.out) return refuse(`You are not in ${league.name}, so nothing was changed.`);
  return ok(dropOut(league, entrant, "withdrew"));
}

export function revokeToken(league: League, personId: string): Result<void> {
  const entrant = entrantOf(league, personId);
  if (entrant?.kind !== "agent") return refuse(`You have no agent in ${league.name}.`);
  delete entrant.tokenHash;
  return ok(undefined);
}

/** Their points stay, without their name, since others' ties are broken by them. */
export function forgetEntrant(league: League, personId: string): void {
  if (league.organiserId === personId) league.organiserId = "";
  for (const entrant of league.entrants) {
    if (entrant.enteredBy === personId) {
      delete entrant.enteredBy;
      delete entrant.persona;
    }
    if (entrant.personId !== personId) continue;
    entrant.name = "";
    delete entrant.personId;
    delete entrant.tokenHash;
    dropOut(league, entrant, "withdrew");
  }
}

export function leagueDossier(league: League, personId: string): object {
  const entrant = entrantOf(league, personId);
  const scores = league.rounds.map(({ tables }) =>
    tables.flatMap(({ result }) => result?.scores ?? []).find((score) => score.entrant === entrant?.number),
  );
  return {
    name: league.name,
    organiser: league.organiserId === personId,
    personas: league.entrants.flatMap(({ enteredBy, persona }) => (enteredBy === personId ? [persona] : [])),
    entry: entrant && { kind: entrant.kind, name: entrant.name, out: entrant.out, scores },
  };
}
