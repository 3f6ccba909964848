import { z } from "zod";
import type { ConquestTypes } from "../../games/conquest/types.ts";
import type { SeatView } from "../../games/conquest/view.ts";
import type { Agent, Decision, Oracle, Situation } from "../agent.ts";
import { intelli } from "./intelli.ts";
import { sleuth } from "./sleuth.ts";
import { type Strategy, voteOf } from "./strategy.ts";
import { dumb, GOD, godOf } from "./yardsticks.ts";

/** `upTo` is the last stage that it has learnt from. */
/** `mind` is the name of the strategy that wrote it. */
const memorySchema = z.object({ mind: z.string(), upTo: z.int(), lore: z.array(z.int()) });
type Memory = z.infer<typeof memorySchema>;

function recall(strategy: Strategy, stored: unknown, { options, last, notebook }: SeatView): Memory {
  const upTo = last?.stage ?? 0;
  const memory = memorySchema.safeParse(stored).data;
  if (memory?.mind === strategy.name) {
    if (last && last.stage > memory.upTo) strategy.learn(memory.lore, last);
    return { ...memory, upTo };
  }
  // New to the seat. The notebook already holds the last fight, if there was anything to learn from it.
  const lore = strategy.blank(options.cells);
  for (const [cell, page] of notebook.entries()) {
    for (const [friends, enemies, action, points] of page)
      strategy.learn(lore, { cell, friends, enemies, action, points });
  }
  return { mind: strategy.name, upTo, lore };
}

function decide(
  strategy: Strategy,
  { view, memory: stored, random }: Situation<ConquestTypes>,
): Decision<ConquestTypes> {
  const memory = recall(strategy, stored, view);
  const actions = view.here && !view.vote ? [{ vote: voteOf(strategy, memory.lore, view.here, random) }] : [];
  return memory.lore.length > 0 ? { actions, memory } : { actions };
}

const playerWith = (strategy: Strategy): Agent<ConquestTypes> => ({
  name: strategy.name,
  decide: (situation) => decide(strategy, situation),
});

export const dumbPlayer = playerWith(dumb);
export const intelliPlayer = playerWith(intelli);
export const sleuthPlayer = playerWith(sleuth);

export const godPlayer: Oracle<ConquestTypes> = {
  name: GOD,
  foresee: (situation, rules) => decide(godOf(rules), situation),
};
