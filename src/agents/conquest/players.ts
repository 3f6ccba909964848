import { z } from "zod";
import type { ConquestTypes } from "../../games/conquest/game.ts";
import type { SeatView } from "../../games/conquest/view.ts";
import type { Agent, Decision, Oracle, Situation } from "../agent.ts";
import { intelli } from "./intelli.ts";
import { type Mind, voteOf } from "./mind.ts";
import { sleuth } from "./sleuth.ts";
import { dumb, GOD, godOf } from "./yardsticks.ts";

/** `upTo` is the last stage that it has learnt from. */
const memorySchema = z.object({ mind: z.string(), upTo: z.int(), lore: z.array(z.int()) });
type Memory = z.infer<typeof memorySchema>;

function recall(mind: Mind, stored: unknown, { options, last, notebook }: SeatView): Memory {
  const upTo = last?.stage ?? 0;
  const memory = memorySchema.safeParse(stored).data;
  if (memory?.mind === mind.name) {
    if (last && last.stage > memory.upTo) mind.learn(memory.lore, last);
    return { ...memory, upTo };
  }
  // New to the seat. The notebook already holds the last fight, if there was anything to learn from it.
  const lore = mind.blank(options.cells);
  for (const [cell, page] of notebook.entries()) {
    for (const [friends, enemies, action, points] of page) mind.learn(lore, { cell, friends, enemies, action, points });
  }
  return { mind: mind.name, upTo, lore };
}

function decide(mind: Mind, { view, memory: stored, random }: Situation<ConquestTypes>): Decision<ConquestTypes> {
  const memory = recall(mind, stored, view);
  const actions = view.here && !view.vote ? [{ vote: voteOf(mind, memory.lore, view.here, random) }] : [];
  return memory.lore.length > 0 ? { actions, memory } : { actions };
}

const playerWith = (mind: Mind): Agent<ConquestTypes> => ({
  name: mind.name,
  decide: (situation) => decide(mind, situation),
});

export const dumbPlayer = playerWith(dumb);
export const intelliPlayer = playerWith(intelli);
export const sleuthPlayer = playerWith(sleuth);

export const godPlayer: Oracle<ConquestTypes> = {
  name: GOD,
  foresee: (situation, rules) => decide(godOf(rules), situation),
};
