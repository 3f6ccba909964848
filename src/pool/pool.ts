import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Decision } from "../agents/agent.ts";
import type { GameTypes } from "../games/game.ts";
import type { Question } from "../service/reader.ts";
import type { Binding, Bound } from "./binding.ts";
import type { Sketch } from "./tasks.ts";

const MOST_THREADS = 4;
const IDLE_MS = 60_000;

const threadsFor = (name: string, most = MOST_THREADS): Piscina =>
  new Piscina({
    filename: createRequire(import.meta.url).resolve("#dist/src/pool/tasks.js"),
    name,
    minThreads: 0,
    maxThreads: Math.min(most, Math.max(1, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
    // By default a thread blocks between tasks, and the canvas frees its pixels only when the event loop turns.
    atomics: "disabled",
  });

/** Work too slow for the thread that answers. Pictures have threads of their own, so that none waits for a search. */
export class Pool {
  readonly #thinking = threadsFor("think");
  readonly #drawing = threadsFor("draw");
  /** A film takes as long as dozens of maps, and no answer should wait behind one. */
  readonly #filming = threadsFor("draw", 1);

  think(question: Question): Promise<Decision<GameTypes>> {
    return this.#thinking.run(question);
  }

  async draw(sketch: Sketch): Promise<Buffer> {
    return Buffer.from(await ("film" in sketch ? this.#filming : this.#drawing).run(sketch));
  }

  /** With the films, since the longest match takes as long as one. */
  bind(binding: Binding): Promise<Bound> {
    return this.#filming.run(binding, { name: "bind" });
  }

  async close(): Promise<void> {
    await Promise.all([this.#thinking.destroy(), this.#drawing.destroy(), this.#filming.destroy()]);
  }
}
