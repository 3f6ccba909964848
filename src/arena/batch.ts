import type { Agent } from "../agents/agent.ts";
import { rosterOf } from "../agents/registry.ts";
import type { GameTypes } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import type { Contest } from "./arena.ts";
import { handicapsOf, measuresOf } from "./measures.ts";

/** A contest by names alone, so that it can be sent to another thread. */
export interface Entry {
  game: string;
  options: object;
  /** Built-in players, programs, and models as `llm:NAME`. */
  agents: readonly string[];
  /** Each program's command, by its name. */
  programs?: Readonly<Record<string, string>>;
  /** For one decision of a program or a model. */
  timeoutMs?: number;
  seed: string;
  budget?: number;
  map?: string;
  sharedMaps?: boolean;
  live?: boolean;
  rounds?: number;
  /** The kind of order that the first agent must do without. */
  forbid?: string;
  /** The folder that gets a replay of each match. */
  save?: string;
}

/** Before a language model's name. */
export const MODEL = "llm:";

export const modelIn = (name: string): string | undefined =>
  name.startsWith(MODEL) ? name.slice(MODEL.length) : undefined;

export type Entrant = Agent | { name: string; command: string } | { name: string; model: string };

function outsiderNamed({ programs = {} }: Pick<Entry, "programs">, name: string): Entrant | undefined {
  const [command, model] = [Object.hasOwn(programs, name) ? programs[name] : undefined, modelIn(name)];
  if (command !== undefined) return { name, command };
  return model === undefined ? undefined : { name, model };
}

/** Whether any program or model plays. */
export const hasOutsiders = (entry: Pick<Entry, "agents" | "programs">): boolean =>
  entry.agents.some((name) => outsiderNamed(entry, name));

function agentNamed({ game }: Entry, wanted: string): Agent {
  const agent = rosterOf(game).agents.find(({ name }) => name === wanted);
  if (!agent) throw new Error(`${game} has no computer player called ${wanted}`);
  return agent;
}

export function contestFor(entry: Entry): Contest<GameTypes, Entrant> {
  const game = gameNamed(entry.game);
  const agents = entry.agents.map((name) => outsiderNamed(entry, name) ?? agentNamed(entry, name));
  const handicap = handicapsOf(game.id).find(({ kind }) => kind === entry.forbid);
  return { ...entry, game, agents, handicap, measures: measuresOf(game.id, entry.options) };
}

export interface Batch {
  entry: Entry;
  first: number;
  count: number;
}
