import { z } from "zod";
import { keyFor, seedHash } from "../games/random.ts";
import type { Match } from "../match/match.ts";

/** What the queue, a league and the seasons all have. `owed` is the outbox, stored in one step with what it tells of. */
export const recordShape = <N extends z.ZodType>(notice: N) => ({
  guildId: z.string(),
  createdAt: z.number(),
  /** The nonces, match ids and entrants' numbers that it has given out. */
  counted: z.int(),
  owed: z.array(
    z.object({
      nonce: z.string(),
      at: z.number(),
      channelId: z.string(),
      /** It is a DM, and a mention in the channel only if that is refused. */
      personId: z.string().optional(),
      notice,
    }),
  ),
});

export interface Owed<N> {
  nonce: string;
  at: number;
  channelId: string;
  personId?: string;
  notice: N;
}

interface Counter {
  id: string;
  createdAt: number;
  counted: number;
}

export const newRecord = <I extends string>(id: I, guildId: string, now: number) => ({
  id,
  guildId,
  createdAt: now,
  counted: 0,
  owed: [],
});

const nextKey = (record: Counter): string => keyFor(`${record.id}/${record.createdAt}`, String(++record.counted));

export const nextNonce = (record: Counter): string => nextKey(record).slice(0, 25);

/** It is stored before its match is, so that a second try finds the match of the first. */
export const nextMatchId = (record: Counter): string => seedHash(nextKey(record)).slice(0, 12);

export function owe<N>(record: Counter & { owed: Owed<N>[] }, owed: Omit<Owed<NoInfer<N>>, "nonce">): void {
  record.owed.push({ ...owed, nonce: nextNonce(record) });
}

/** Why a table cannot be opened just now. */
export const hindranceSchema = z.enum(["server-limit", "bot-limit", "exhibitions", "openings", "threads", "channel"]);
export type Hindrance = z.infer<typeof hindranceSchema>;

/** The matches of a record's tables, by id. One that does not exist is absent. */
export type TableMatches = ReadonlyMap<string, Match | "unreadable">;

export const earliest = (times: readonly (number | undefined)[]): number | undefined =>
  times.reduce(
    (first, time) => (first === undefined || (time !== undefined && time < first) ? time : first),
    undefined,
  );
