import type { Agent } from "../agents/agent.ts";
import type { Game, GameTypes } from "../games/game.ts";
import { blankConduct, type Conduct } from "./conduct.ts";
import { askAgent } from "./loop/computers.ts";
import type { Conditions } from "./loop/conditions.ts";
import { openTable } from "./loop/table.ts";
import { type ArenaMatch, turnsAt } from "./loop/turns.ts";

export type { Conditions, Handicap, Talk } from "./loop/conditions.ts";
export type { ArenaMatch };

/** Plays a whole match between computer players, given in seat order. `conduct`, in that order too, is added to. */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  options: T["options"],
  seed: string,
  agents: readonly Agent<T>[],
  conditions: Conditions<T> = {},
  conduct: readonly Conduct[] = agents.map(blankConduct),
): ArenaMatch<T> {
  const sitters = agents.map(({ name }) => ({ name }));
  const table = openTable(game, options, seed, sitters, conditions);
  const turns = turnsAt(table);
  let round = turns.next();
  while (!round.done) {
    round = turns.next(
      round.value.map((seat) => {
        const place = table.match.seats.indexOf(seat);
        return askAgent(table, seat, agents[place] as Agent<T>, conduct[place] ?? blankConduct());
      }),
    );
  }
  return round.value as ArenaMatch<T>;
}
