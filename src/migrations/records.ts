import { recordAttendance } from "./attendance.ts";
import { type Chain, unchanged } from "./chain.ts";
import { renumberNeutral } from "./neutral-side.ts";
import { showRules, storeRules } from "./stored-rules.ts";
import { recordTenure } from "./tenure.ts";

/** Each kind of record in Redis. */
export const RECORD_MIGRATIONS = {
  match: [renumberNeutral, recordAttendance, recordTenure, storeRules, unchanged, unchanged],
  /** Of a match's log. */
  entry: [renumberNeutral, storeRules, unchanged],
  letter: [unchanged, unchanged],
  /** An owed message. */
  envelope: [unchanged, showRules, unchanged, unchanged],
  rating: [unchanged],
  rivalry: [],
  reminders: [],
  serverDefaults: [unchanged],
  serverHosts: [],
  serverPing: [],
  /** The Lua in store/servers.ts reads this one's data as a number, unmigrated. */
  serverLimit: [],
  sender: [unchanged],
  /** A command that waits for "which match?" or "whom?". */
  kept: [],
  queue: [],
  /** It holds a match's terms and options, so a step that changes those needs one here too. */
  league: [],
  seasons: [],
} satisfies Record<string, Chain>;

export type RecordKind = keyof typeof RECORD_MIGRATIONS;
