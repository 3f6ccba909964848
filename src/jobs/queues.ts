import { createHash } from "node:crypto";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Log } from "../log.ts";
import type { Alarms } from "../service/committer.ts";
import { type Lane, QUEUE_PREFIX } from "../store/keys.ts";

export const QUEUE_NAMES = ["deadlines", "thinking", "models", "deliveries", "community"] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

/** The id of a match, a lane, a queue or a league: all that a job ever holds. */
export interface Wake {
  id: string;
}

/** While ticks are queuing, an overdue match is most likely among them. One whose job was lost soon becomes the oldest. */
const ROUSED_IN_A_BURST = 20;

const alarmId = (matchId: string, at: number): string => `${matchId}-${at}`;

/** One job at work on a thing, and at most one more waiting behind it. */
const oneAtATime = (id: string): { deduplication: { id: string; keepLastIfActive: true } } => ({
  deduplication: { id, keepLastIfActive: true },
});

/** BullMQ's event stream keeps deduplication ids after their jobs are gone, and a lane holds a person's id. */
const digestOf = (lane: Lane): string => createHash("sha256").update(lane).digest("hex");

export class Queues implements Alarms {
  readonly #queues: Record<QueueName, Queue<Wake>>;
  readonly #log: Log;
  readonly #now: () => number;

  constructor(connection: Redis, log: Log, now: () => number) {
    const open = (name: QueueName): Queue<Wake> =>
      new Queue<Wake>(name, {
        connection,
        prefix: QUEUE_PREFIX,
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        streams: { events: { maxLen: 100 } },
      }).on("error", (err) => log.debug({ err, queue: name }, "queue error"));
    this.#queues = {
      deadlines: open("deadlines"),
      thinking: open("thinking"),
      models: open("models"),
      deliveries: open("deliveries"),
      community: open("community"),
    };
    this.#log = log;
    this.#now = now;
  }

  tick(id: string, at: number | undefined, instead?: number): Promise<void> {
    const { deadlines } = this.#queues;
    return this.#attempt(async () => {
      if (at !== undefined) {
        const delay = at - this.#now();
        await deadlines.add("tick", { id }, delay > 0 ? { jobId: alarmId(id, at), delay } : oneAtATime(id));
      }
      if (instead !== undefined) await deadlines.remove(alarmId(id, instead));
    });
  }

  think(id: string, unattended = false): Promise<void> {
    return this.#attempt(() =>
      this.#queues.thinking.add("think", { id }, { ...oneAtATime(id), priority: Number(unattended) }),
    );
  }

  consult(id: string, unattended = false): Promise<void> {
    return this.#attempt(() =>
      this.#queues.models.add("consult", { id }, { ...oneAtATime(id), priority: Number(unattended) }),
    );
  }

  async rouse(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const { deadlines } = this.#queues;
    await this.#attempt(async () => {
      const some = (await deadlines.getWaitingCount()) > 0 ? ids.slice(0, ROUSED_IN_A_BURST) : ids;
      await deadlines.addBulk(some.map((id) => ({ name: "tick", data: { id }, opts: oneAtATime(id) })));
    });
  }

  async tend(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.#attempt(() =>
      this.#queues.community.addBulk(ids.map((id) => ({ name: "tend", data: { id }, opts: oneAtATime(id) }))),
    );
  }

  async redeliver(lanes: readonly Lane[]): Promise<void> {
    if (lanes.length === 0) return;
    await this.#attempt(async () => {
      // In a burst nearly every overdue lane is only waiting its turn.
      const { deliveries } = this.#queues;
      const jobs = await Promise.all(lanes.map((lane) => deliveries.getDeduplicationJobId(digestOf(lane))));
      await this.deliver(lanes.filter((_, index) => jobs[index] === null));
    });
  }

  async deliver(lanes: readonly Lane[], urgent = false): Promise<void> {
    if (lanes.length === 0) return;
    // BullMQ takes a job with no priority before any that has one.
    const priority = urgent ? 0 : 1;
    const jobs = lanes.map((id) => ({
      name: "deliver",
      data: { id },
      opts: { ...oneAtATime(digestOf(id)), priority },
    }));
    await this.#attempt(async () => {
      const added = await this.#queues.deliveries.addBulk(jobs);
      // A lane that was waiting already keeps its old job, which is moved up. One that has finished is missing.
      if (urgent) await Promise.allSettled(added.map((job) => job.changePriority({ priority })));
    });
  }

  async depths(): Promise<{ queue: QueueName; state: string; count: number }[]> {
    const counted = QUEUE_NAMES.map(async (queue) => {
      const { waiting = 0, prioritized = 0, active = 0, delayed = 0 } = await this.#queues[queue].getJobCounts();
      const states = Object.entries({ waiting: waiting + prioritized, active, delayed });
      return states.map(([state, count]) => ({ queue, state, count }));
    });
    return (await Promise.all(counted)).flat();
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#queues).map((queue) => queue.close()));
  }

  async #attempt(add: () => Promise<unknown>): Promise<void> {
    await add().catch((err: unknown) => this.#log.warn({ err }, "a job was not queued; the sweep will add it"));
  }
}
