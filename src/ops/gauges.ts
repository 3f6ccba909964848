import { Counter, Gauge, Registry } from "prom-client";
import type { Queues } from "../jobs/queues.ts";
import type { Store } from "../store/store.ts";
import { SECOND } from "../time/units.ts";

/**
 * What stands in Redis now, the same from every process. Each figure is a length that Redis keeps, so a scrape's cost
 * does not grow with the store. While Redis is away they are left out, since an old figure would pass for a new one.
 */
export async function gauges({ outbox, faults, heartbeat }: Store, queues: Queues): Promise<Registry> {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `fogbound_${name}`, help, labelNames, registers });
  const read = await Promise.all([
    outbox.lanesOwing(),
    outbox.lanesFailing(),
    faults.counts(),
    heartbeat.read(),
    queues.depths(),
  ]).catch(() => undefined);
  gauge("redis_up", "1 if Redis answered this scrape").set(Number(read !== undefined));
  if (!read) return registry;

  const [owing, failing, { held, shelved, parked }, { up, downtime }, depths] = read;
  gauge("lanes_owing", "Recipients who are owed a message, once for each match").set(owing);
  gauge("lanes_failing", "Lanes whose next message has failed, and is tried again").set(failing);
  gauge("lanes_parked", "Lanes that wait for a release that can read their records").set(parked);
  gauge("matches_held", "Matches that are held after a fault").set(held);
  gauge("matches_shelved", "Matches that failed and could not even be held").set(shelved);
  gauge("playable", "1 while a gateway and a worker both beat").set(Number(up));
  new Counter({ name: "fogbound_downtime_seconds_total", help: "All downtime so far", registers }).inc(
    downtime.ms / SECOND,
  );
  const jobs = gauge("queue_jobs", "Jobs in each queue", ["queue", "state"]);
  for (const { count, ...labels } of depths) jobs.set(labels, count);
  return registry;
}
