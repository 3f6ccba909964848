import type { Alarms } from "../service/committer.ts";
import type { Service } from "../service/service.ts";
import type { Store } from "../store/store.ts";

const MOST_A_SWEEP = 500;
/** Refusals count towards a ban of the bot's address, at 10,000 in ten minutes. One success ends the stall. */
const RETRIED_IN_A_STALL = 5;

/** Has every match say at once where its deadline has moved to. One whose job is lost says so at its old deadline. */
async function wakeAfterOutage({ heartbeat, matches }: Store, alarms: Alarms, gaps: number): Promise<void> {
  if ((await heartbeat.gapsTold()) === gaps) return;
  await Promise.all((await matches.awaiting()).map((id) => alarms.tick(id, 0)));
  await heartbeat.setGapsTold(gaps);
}

/** Puts back the jobs that the records call for. It reads only what is overdue, so its cost does not grow with the store. */
export async function sweep(service: Service, store: Store, alarms: Alarms, everyMs: number): Promise<void> {
  // The workers' beat also picks one of them to sweep.
  if (!(await store.heartbeat.beat("worker", everyMs))) return;
  const now = service.now();
  const lanes = (await store.outbox.isStalled()) ? RETRIED_IN_A_STALL : MOST_A_SWEEP;
  await alarms.redeliver(await store.outbox.claimOverdue(now, lanes));
  const { up, downtime } = await store.heartbeat.read();
  if (up) await alarms.rouse(await store.matches.dueBy(now - everyMs, MOST_A_SWEEP));
  if (up) await alarms.tend(await store.community.dueBy(now, MOST_A_SWEEP));
  if (up && downtime.long > 0) await wakeAfterOutage(store, alarms, downtime.long);
  await service.ratings.settle();
}
