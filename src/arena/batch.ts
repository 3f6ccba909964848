import { rosterOf } from "../agents/registry.ts";
import { gameNamed } from "../games/registry.ts";
import { type Contest, playNumbered } from "./arena.ts";
import { handicapsOf, measuresOf } from "./measures.ts";
import { saveMatch } from "./save.ts";
import type { MatchResult } from "./tally.ts";

/** A contest by names alone, so that it can be sent to another thread. */
export interface Entry {
  game: string;
  options: object;
  agents: readonly string[];
  seed: string;
  budget?: number;
  map?: string;
  sharedMaps?: boolean;
  live?: boolean;
  /** The kind of order that the first agent must do without. */
  forbid?: string;
  /** The folder that gets a replay of each match. */
  save?: string;
}

export function contestFor(entry: Entry): Contest {
  const game = gameNamed(entry.game);
  const agents = entry.agents.map((wanted) => {
    const agent = rosterOf(game.id).agents.find(({ name }) => name === wanted);
    if (!agent) throw new Error(`${game.id} has no computer player called ${wanted}`);
    return agent;
  });
  const handicap = handicapsOf(game.id).find(({ kind }) => kind === entry.forbid);
  return { ...entry, game, agents, handicap, measures: measuresOf(game.id, entry.options) };
}

export interface Batch {
  entry: Entry;
  first: number;
  count: number;
}

export function playBatch({ entry, first, count }: Batch): MatchResult[] {
  const contest = contestFor(entry);
  const { save } = entry;
  return Array.from({ length: count }, (_, offset) => {
    const number = first + offset;
    return playNumbered(
      contest,
      number,
      save === undefined ? undefined : (played) => saveMatch(save, contest, number, played),
    );
  });
}
