import type { Decision } from "../agents/agent.ts";
import type { GameTypes } from "../games/game.ts";
import { streamFor } from "../games/random.ts";
import type { Question } from "../service/reader.ts";

// These run on worker threads. Each imports its own part, so that a thread that thinks never loads the canvas.

export async function think({ game, agent, key, secrets, ...known }: Question): Promise<Decision<GameTypes>> {
  const { oracleNamed, rosters } = await import("../agents/registry.ts");
  const situation = { ...known, random: streamFor(key, "decide") };
  const oracle = oracleNamed(game, agent);
  if (oracle) return oracle.foresee(situation, secrets);
  const player = rosters[game]?.agents.find(({ name }) => name === agent);
  if (!player) throw new Error(`${game} has no computer player called ${agent}`);
  return player.decide(situation);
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
