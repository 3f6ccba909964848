import type { Decision } from "../agents/agent.ts";
import type { GameTypes } from "../games/game.ts";
import { streamFor } from "../games/random.ts";
import type { Question } from "../service/reader.ts";

// These run on worker threads. Each imports its own part, so that a thread that thinks never loads the canvas.

export async function think({ game, agent, key, ...situation }: Question): Promise<Decision<GameTypes>> {
  const { rosters } = await import("../agents/registry.ts");
  const player = rosters[game]?.agents.find(({ name }) => name === agent);
  if (!player) throw new Error(`${game} has no computer player called ${agent}`);
  return player.decide({ ...situation, random: streamFor(key, "decide") });
}

export interface Sketch {
  game: string;
  scene: unknown;
}

export async function draw({ game, scene }: Sketch): Promise<Uint8Array> {
  const { painters } = await import("../render/registry.ts");
  const painter = painters[game];
  if (!painter) throw new Error(`${game} has no pictures`);
  return painter.draw(scene);
}
