import type { RESTOptions } from "discord.js";
import { Counter, Histogram, Registry } from "prom-client";
import type { Courier } from "../jobs/delivery.ts";
import { SECOND } from "../time/units.ts";

const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10, 60];

/** What this process has done since it started. Every label comes from a short fixed list, and none is an id. */
export class Meters {
  readonly registry = new Registry();
  readonly #interactions = new Histogram({
    name: "fogbound_interaction_seconds",
    help: "From an interaction's arrival until Discord took its whole answer",
    labelNames: ["kind", "outcome"],
    buckets: BUCKETS,
    registers: [this.registry],
  });
  readonly #lateness = new Histogram({
    name: "fogbound_deadline_lateness_seconds",
    help: "From a deadline until its turn was stored",
    buckets: BUCKETS,
    registers: [this.registry],
  });
  readonly #turns = new Counter({ name: "fogbound_turns_total", help: "Turns resolved", registers: [this.registry] });
  readonly #deliveries = new Counter({
    name: "fogbound_deliveries_total",
    help: "Attempts to deliver a message",
    labelNames: ["fate"],
    registers: [this.registry],
  });
  readonly #rateLimits = new Counter({
    name: "fogbound_rate_limits_total",
    help: "Requests that Discord answered with 429",
    registers: [this.registry],
  });

  async interaction(kind: string, answering: Promise<void>): Promise<void> {
    const end = this.#interactions.startTimer({ kind });
    try {
      await answering;
      end({ outcome: "answered" });
    } catch (error) {
      end({ outcome: "unanswered" });
      throw error;
    }
  }

  /** A turn that ended before its deadline has no lateness. */
  turn(pastDeadlineMs: number): void {
    this.#turns.inc();
    if (pastDeadlineMs >= 0) this.#lateness.observe(pastDeadlineMs / SECOND);
  }

  response({ status }: Awaited<ReturnType<RESTOptions["makeRequest"]>>): void {
    if (status === 429) this.#rateLimits.inc();
  }

  counting(courier: Courier): Courier {
    return {
      deliver: async (...delivery) => {
        const fate = await courier.deliver(...delivery);
        this.#deliveries.inc({ fate });
        return fate;
      },
    };
  }
}
