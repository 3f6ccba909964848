import type { Hindrance } from "../record.ts";
import type { Pace } from "./paces.ts";
import { type Entry, lapsesAt, offerAt, pacesOf, type Queue, tableOf } from "./queue.ts";

/** All that someone in the queue may know of it. The others are only counted. */
export interface Place extends Pick<Entry, "channelId" | "sizes" | "computers"> {
  guildId: string;
  paces: { pace: Pace; until: number }[];
  offerAt: number;
  /** Those without a table who share a channel, a pace and a size with them. */
  others: number;
  table?: { matchId: string; threadId?: string; confirmed: boolean; withComputers: boolean; waitingFor?: Hindrance };
}

export function placeOf(queue: Queue, entry: Entry, now: number): Place {
  const [paces, table] = [pacesOf(entry, now), tableOf(queue, entry)];
  const isAlike = (other: Entry): boolean =>
    (other.sees.includes(entry.channelId) || entry.sees.includes(other.channelId)) &&
    other.sizes.some((size) => entry.sizes.includes(size)) &&
    pacesOf(other, now).some((pace) => paces.includes(pace));
  return {
    guildId: queue.guildId,
    paces: paces.map((pace) => ({ pace, until: lapsesAt(entry, pace) })),
    channelId: entry.channelId,
    sizes: entry.sizes,
    computers: entry.computers,
    offerAt: offerAt(entry, now),
    others: queue.entries.filter((other) => other !== entry && !other.seat && isAlike(other)).length,
    table: table && {
      matchId: table.matchId,
      threadId: table.threadId,
      confirmed: Boolean(entry.seat?.confirmed),
      withComputers: Boolean(table.withComputers),
      waitingFor: queue.waitingFor,
    },
  };
}
