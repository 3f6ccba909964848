import type { CommunityRecord } from "../../community/kinds.ts";
import type { League } from "../../community/league/league.ts";
import type { Table } from "../../community/queue/queue.ts";
import type { Result } from "../../games/result.ts";
import type { Setup } from "../../match/lobby/setup.ts";
import type { Alarms } from "../../service/committer.ts";
import type { Room } from "../../service/community/hostless.ts";
import type { Service } from "../../service/service.ts";
import type { Store } from "../../store/store.ts";
import { MINUTE } from "../../time/units.ts";
import type { DeliveryResult } from "../delivery.ts";

/** Nothing says when a server has room again. */
export const RETRY_TABLES = MINUTE;
/** Nor when a channel has its permissions back, and each refusal counts towards a ban of the bot's address. */
export const RETRY_CHANNEL = 15 * MINUTE;

/** Discord could not be asked just now. */
export class Unavailable extends Error {
  override name = "Unavailable";
}

/** What queues and leagues need of the servers that they run in. */
export interface Guilds {
  /** Those of the people who are known to have left it. */
  goneFrom(guildId: string, people: readonly string[]): Promise<string[]>;
  /** Whether a thread is known to be deleted, or hidden from the bot. */
  isLost(threadId: string): Promise<boolean>;
  /** An unused thread of that name, which a try that was cut short left behind, or else a new one. */
  threadFor(guildId: string, channelId: string, name: string): Promise<Room>;
  /** A queue's table's terms, under its server's defaults. */
  setupFor(guildId: string, table: Pick<Table, "pace" | "size">): Promise<Result<Setup>>;
  /** Sends the record's owed message at that place. */
  send(record: CommunityRecord, index: number, lost: AbortSignal): Promise<DeliveryResult>;
  /** Rewrites a league's message, or posts it and gives its id. */
  showCard(league: League, lost: AbortSignal): Promise<{ result: DeliveryResult; posted?: string }>;
}

export interface Tending {
  service: Service;
  store: Store;
  alarms: Alarms;
  guilds: Guilds;
}

/** What a job did in one go. After `progress` there is more to look at straight away. */
export interface Pass {
  progress: boolean;
  wakeAt?: number;
}
