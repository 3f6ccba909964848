import { forgetEntrant, leagueDossier } from "./league/entrants.ts";
import type { League } from "./league/league.ts";
import type { Queue } from "./queue/queue.ts";
import type { Seasons } from "./seasons.ts";

export interface Records {
  queue: Queue;
  league: League;
  seasons: Seasons;
}
export type Kind = keyof Records;
export type CommunityRecord = Records[Kind];
export type RecordId<K extends Kind = Kind> = `${K}-${string}`;

export const kindOf = (id: RecordId): Kind => id.slice(0, id.indexOf("-")) as Kind;

/** Everyone whose id is anywhere in the record. */
export function namedBy(record: CommunityRecord): string[] {
  const ids = record.owed.map(({ personId }) => personId);
  if (record.kind === "queue") ids.push(...record.entries.map(({ personId }) => personId));
  if (record.kind === "league")
    ids.push(record.organiserId, ...record.entrants.flatMap(({ personId, enteredBy }) => [personId, enteredBy]));
  return [...new Set(ids.flatMap((id) => id || []))];
}

export function forgetIn(record: CommunityRecord, personId: string): void {
  Object.assign(record, { owed: record.owed.filter((owed) => owed.personId !== personId) });
  if (record.kind === "queue") record.entries = record.entries.filter((entry) => entry.personId !== personId);
  if (record.kind === "league") forgetEntrant(record, personId);
}

/** A record's part of a person's export. */
export const dossierIn = (record: CommunityRecord, personId: string): object => ({
  kind: record.kind,
  guildId: record.guildId,
  ...(record.kind === "queue" && { entry: record.entries.find((entry) => entry.personId === personId) }),
  ...(record.kind === "league" && leagueDossier(record, personId)),
});
