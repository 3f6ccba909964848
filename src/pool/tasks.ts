import type { Decision } from "../agents/agent.ts";
import type { GameTypes } from "../games/game.ts";
import type { Chart } from "../render/chart-data.ts";
import type { Recalled, SeatLog } from "../replay/recall.ts";
import type { Replay } from "../replay/replay.ts";
import type { Question } from "../service/reader.ts";
import type { ReplayFiles, ReplayFilesRequest } from "./replay-files.ts";

// These run on worker threads. Each imports its own part, so that a thread that thinks never loads the canvas.

export async function think(question: Question): Promise<Decision<GameTypes>> {
  return (await import("../players/think.ts")).think(question);
}

export async function replayFiles(request: ReplayFilesRequest): Promise<ReplayFiles> {
  return (await import("./replay-files.ts")).makeReplayFiles(request);
}

export async function recall({ log, turn }: { log: SeatLog; turn: number }): Promise<Recalled> {
  return (await import("../replay/recall.ts")).recall(log, turn);
}

export async function review(asked: { log: SeatLog; turns: readonly number[]; key: string }): Promise<unknown> {
  const { log, turns, key } = asked;
  const { turnsPlayed } = await import("../replay/recall.ts");
  const { reviewerOf } = await import("../agents/reviewers.ts");
  return reviewerOf(log.game)?.review(turnsPlayed(log, turns), key);
}

/** A game's own scene or a chart, which is a PNG, or the film of a match, which is a GIF. */
export type Sketch = { game: string; scene: unknown } | { chart: Chart } | { film: Replay };

export async function draw(sketch: Sketch): Promise<Uint8Array> {
  if ("chart" in sketch) return (await import("../render/chart.ts")).drawChart(sketch.chart);
  if ("film" in sketch) {
    const film = await (await import("./film.ts")).drawFilm(sketch.film);
    if (!film.ok) throw new Error(`A match of ${sketch.film.game} could not be filmed`);
    return film.value;
  }
  const { game, scene } = sketch;
  const { painterOf } = await import("../render/registry.ts");
  return painterOf(game).draw(scene);
}
