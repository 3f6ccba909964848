import type { Alarms } from "../service/committer.ts";
import type { Service } from "../service/service.ts";
import type { Store } from "../store/store.ts";

export const SWEEP_EVERY = 1000;
const MOST_A_SWEEP = 500;

/** Puts back the jobs that the records call for. It reads only what is overdue, so its cost does not grow with the store. */
export async function sweep(service: Service, store: Store, alarms: Alarms): Promise<void> {
  const now = service.now();
  await alarms.deliver(await store.outbox.claimOverdue(now, MOST_A_SWEEP));
  const overdue = await store.matches.dueBy(now - SWEEP_EVERY, MOST_A_SWEEP);
  const roused = await Promise.allSettled(overdue.map((matchId) => service.rouse(matchId)));
  for (const result of roused) if (result.status === "rejected") throw result.reason;
}
