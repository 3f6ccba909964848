import type { CommunityRecord, RecordId } from "../../community/kinds.ts";
import { isLeagueSpent, isNextEditionDue } from "../../community/league/advance.ts";
import { earliest } from "../../community/record.ts";
import { ok } from "../../games/result.ts";
import { UnreadableRecord } from "../../store/records.ts";
import { DAY, HOUR, SECOND } from "../../time/units.ts";
import { type Pass, RETRY_CHANNEL, type Tending, Unavailable } from "./guilds.ts";
import { tendLeague } from "./league.ts";
import { keepCard, sendOwed } from "./messages.ts";
import { tendQueue } from "./queue.ts";

/** Well inside Discord's nonce window. */
const RETRY_MESSAGES = 15 * SECOND;

function isSpent(record: CommunityRecord, now: number): boolean {
  if (record.kind === "league") return isLeagueSpent(record, now);
  return record.kind === "queue" && record.entries.length + record.tables.length + record.owed.length === 0;
}

async function act(deps: Tending, record: CommunityRecord, downtimeMs: number, lost: AbortSignal): Promise<Pass> {
  if (record.kind === "queue") return tendQueue(deps, record, downtimeMs, lost);
  return record.kind === "league" ? tendLeague(deps, record, lost) : { progress: false };
}

/** A message that could not be shown is tried again for a week, since nothing else may ever wake its league. */
const awaitsChannel = (record: CommunityRecord, now: number): boolean =>
  record.kind === "league" && record.card.lost === true && now < record.movedAt + 7 * DAY;

/** Gives when the record is next due, if ever. */
async function work(deps: Tending, id: RecordId, downtimeMs: number, lost: AbortSignal): Promise<number | undefined> {
  const { service, store } = deps;
  const record = await store.community.load(id);
  if (!record) return undefined;
  const pass = await act(deps, record, downtimeMs, lost).catch((error: unknown): Pass => {
    if (!(error instanceof Unavailable)) throw error;
    return { progress: false, wakeAt: service.now() + RETRY_MESSAGES };
  });
  // Messages wait until the tables stand, so that a round costs one edit of the standings.
  if (pass.progress) return service.now();
  const isShown = record.kind !== "league" || (await keepCard(deps, record.id, lost));
  const isSent = await sendOwed(deps, id, lost);
  const now = service.now();
  const after = await store.community.edit(id, ok, { byJob: true, isSpent: (it) => isSpent(it, now) });
  if (!after?.ok || isSpent(after.value, now)) return undefined;
  if (after.value.kind === "league" && isNextEditionDue(after.value)) return now;
  return earliest([
    pass.wakeAt,
    awaitsChannel(after.value, now) ? now + RETRY_CHANNEL : undefined,
    isShown && isSent ? undefined : now + RETRY_MESSAGES,
  ]);
}

/** Does what is due for a queue, a league or a server's seasons, and otherwise nothing: any number of wake-ups is safe. */
export async function tend(deps: Tending, id: RecordId): Promise<void> {
  const { service, store, alarms } = deps;
  const { up, downtime } = await store.heartbeat.read();
  if (!up) return;
  let isDue = false;
  await store.outbox.leases.hold(id, async (lost) => {
    if (!(await store.community.take(id, service.now()))) return;
    try {
      const next = await work(deps, id, downtime.ms, lost);
      // Whoever has taken it over says when it is next due.
      if (lost.aborted) return;
      isDue = !(await store.community.rest(id, next)) || (next !== undefined && next <= service.now());
    } catch (error) {
      await store.community.rest(id, service.now() + (error instanceof UnreadableRecord ? HOUR : RETRY_MESSAGES));
      throw error;
    }
  });
  if (isDue) await alarms.tend([id]);
}
