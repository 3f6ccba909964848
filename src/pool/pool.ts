import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { SeatLog } from "../replay/recall.ts";
import type { Historian } from "../service/past.ts";
import type { AgentRunner } from "../service/reader.ts";
import type { ReplayFiles, ReplayFilesRequest } from "./replay-files.ts";
import type { Sketch } from "./tasks.ts";
import { SPARE_THREADS, Thinking, type ThinkingPlan } from "./thinking.ts";

const MOST_THREADS = 4;
const IDLE_MS = 60_000;

const THREADS = Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1));

type Options = ConstructorParameters<typeof Piscina>[0];

const threadsFor = (name: string, options: Options = {}): Piscina =>
  new Piscina({
    filename: createRequire(import.meta.url).resolve("#dist/src/pool/tasks.js"),
    name,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    // When cores are short, the thread that answers goes first. Elsewhere, nice would slow the whole process.
    niceIncrement: process.platform === "linux" ? 5 : 0,
    // By default a thread blocks between tasks, and the canvas frees its pixels only when the event loop turns.
    atomics: "disabled",
    ...options,
  });

/** Each thread would otherwise take 48 MB for new objects. */
const SMALL_NURSERY = { maxYoungGenerationSizeMb: 6 };

const bufferOver = ({ buffer, byteOffset, length }: Uint8Array): Buffer => Buffer.from(buffer, byteOffset, length);

/** Work too slow for the thread that answers. Pictures have threads of their own, so that none waits for a search. */
export class Pool implements Historian {
  readonly #thinking = threadsFor("think", { maxThreads: THREADS + SPARE_THREADS, resourceLimits: SMALL_NURSERY });
  /** It lives in about 20 MB. The lower its limits, the sooner the collector frees each picture's buffers. */
  readonly #drawing = threadsFor("draw", {
    resourceLimits: { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 192 },
    // A new thread's first map costs as much as thirty later ones.
    idleTimeout: 15 * IDLE_MS,
  });
  /** A film takes as long as dozens of maps, and no answer should wait behind one. Its thread holds 100 MB, so it ends at once. */
  readonly #filming = threadsFor("draw", { maxThreads: 1, idleTimeout: 500, resourceLimits: SMALL_NURSERY });
  /** A review takes seconds, which neither a match's computers nor a picture should wait for. */
  readonly #reviewing = threadsFor("review", { maxThreads: 1, idleTimeout: 500, resourceLimits: SMALL_NURSERY });

  /** Pictures that can wait join the pool's own queue only two for each thread at a time, so others soon pass them. */
  readonly #lines: Promise<unknown>[] = Array(2 * this.#drawing.maxThreads).fill(Promise.resolve());

  readonly think: AgentRunner["think"];

  constructor(plan: Pick<ThinkingPlan, "timeoutMs" | "log"> = {}) {
    const run: ThinkingPlan["run"] = (question, signal) => this.#thinking.run(question, { signal });
    const thinking = new Thinking({ ...plan, slots: THREADS, run });
    this.think = (question, asker) => thinking.think(question, asker);
  }

  async draw(sketch: Sketch, canWait = false): Promise<Buffer> {
    if ("film" in sketch) return bufferOver(await this.#filming.run(sketch));
    const run = async (): Promise<Buffer> => bufferOver(await this.#drawing.run(sketch));
    if (!canWait) return run();
    const drawn = this.#lines.shift()?.then(run) ?? run();
    this.#lines.push(drawn.then(Boolean, Boolean));
    return drawn;
  }

  /** With the films, since the longest match takes as long as one. */
  replayFiles(request: ReplayFilesRequest): Promise<ReplayFiles> {
    return this.#filming.run(request, { name: "replayFiles" });
  }

  /** With the pictures, since it costs about as much as one, and its map is drawn next. */
  recall(log: SeatLog, turn: number): ReturnType<Historian["recall"]> {
    return this.#drawing.run({ log, turn }, { name: "recall" });
  }

  review(log: SeatLog, turns: readonly number[], key: string): Promise<unknown> {
    return this.#reviewing.run({ log, turns, key });
  }

  async close(): Promise<void> {
    await Promise.all([this.#thinking, this.#drawing, this.#filming, this.#reviewing].map((it) => it.destroy()));
  }
}
