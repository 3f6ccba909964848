import type { Game, GameTypes } from "../../games/game.ts";
import { keyFor } from "../../games/random.ts";
import { tableAt } from "./tables.ts";

/** What the schedule follows from. */
export interface Field<T extends GameTypes = GameTypes> {
  game: Game<T>;
  options: T["options"];
  /** One for each seat, or more. */
  agents: { length: number };
  seed: string;
  /** Every match starts from the opening that this seed sets up. */
  map?: string;
  /** A map is kept until each of its players has had every seat. Otherwise each match has its own. */
  sharedMaps?: boolean;
}

/** One match, before it is played. */
export interface Fixture {
  seed: string;
  /** What sets up the opening, if `seed` does not. */
  openingSeed: string | undefined;
  /** By seat: its player's place among the agents. */
  entrants: number[];
  /** Matches with the same number were given one map to share, so their results are not independent. */
  group: number;
}

/** Each seat's team, or its own name. */
export const sidesOf = <T extends GameTypes>({ game, options }: Pick<Field<T>, "game" | "options">): string[] =>
  game.seats(options).map((seat) => game.teamOf?.(seat, options) ?? seat);

/** An opening that holds the game's secrets is never dealt twice: a program could carry them to its next match. */
export const sharesMaps = <T extends GameTypes>({ game, map, sharedMaps }: Field<T>): boolean =>
  Boolean(sharedMaps) && map === undefined && !game.secrets;

/** How many matches the same players stay together for, moving one seat on each time. */
export function roundLength<T extends GameTypes>(field: Field<T>): number {
  const sides = sidesOf(field);
  // With no map, seats differ only by their team.
  return field.game.secrets ? new Set(sides).size : sides.length;
}

/** A match depends only on the field and its number, so any thread may play it, in any order. */
export function fixtureOf<T extends GameTypes>(field: Field<T>, number: number): Fixture {
  const sides = sidesOf(field);
  const seats = sides.length;
  const round = Math.floor(number / roundLength(field));
  const table = field.agents.length > seats ? tableAt(field.agents.length, sides, round) : [...sides.keys()];
  const cut = seats - (number % seats);
  const isShared = sharesMaps(field);
  return {
    seed: keyFor(field.seed, `arena/${number}`),
    openingSeed: isShared ? keyFor(field.seed, `arena/map/${round}`) : field.map,
    entrants: [...table.slice(cut), ...table.slice(0, cut)],
    group: isShared ? round : number,
  };
}
