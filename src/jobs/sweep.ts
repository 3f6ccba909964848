import type { Alarms } from "../service/committer.ts";
import type { Service } from "../service/service.ts";
import type { Store } from "../store/store.ts";

const MOST_A_SWEEP = 500;

/** Puts back the jobs that the records call for. It reads only what is overdue, so its cost does not grow with the store. */
export async function sweep(service: Service, store: Store, alarms: Alarms, everyMs: number): Promise<void> {
  // The workers' beat also picks one of them to sweep.
  if (!(await store.heartbeat.beat("worker", everyMs))) return;
  const now = service.now();
  await alarms.redeliver(await store.outbox.claimOverdue(now, MOST_A_SWEEP));
  if ((await store.heartbeat.read()).up) await alarms.rouse(await store.matches.dueBy(now - everyMs, MOST_A_SWEEP));
  await service.ratings.settle();
}
