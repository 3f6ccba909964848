import { z } from "zod";
import { rosterOf } from "../agents/registry.ts";
import type { Game, SeatId } from "../games/game.ts";
import { type Press, pressSchema } from "../match/terms.ts";

/** What an environment takes besides its game's own options. */
export interface Settings<Seat extends SeatId = SeatId> {
  /** Built-in players by seat, or one name for every seat but the first. The other seats are yours. */
  computers?: string | Partial<Record<Seat, string>>;
  /** Simulations a decision for those that search, in place of each one's own number. */
  budget?: number;
  /** Letters arrive at once (`live`, the default) or next `turn`, or there are only `public` ones, or `none`. */
  press?: Press;
}

const settingsSchema = z.looseObject({
  computers: z.union([z.string(), z.record(z.string(), z.string().optional())]).default({}),
  budget: z.int().min(1).optional(),
  press: pressSchema.optional(),
});

/** Settings and options, checked. */
export interface Plan {
  game: Game;
  options: unknown;
  computers: Partial<Record<SeatId, string>>;
  budget?: number;
  press: Press;
}

export function checkAmong(kind: string, name: string, names: readonly string[]): void {
  if (!names.includes(name)) throw new Error(`"${name}" is not ${kind}: choose from ${names.join(", ")}.`);
}

export function checkPlayer(game: Game, name: string): void {
  const { agents, oracles = [] } = rosterOf(game.id);
  const names = [...agents, ...oracles].map((player) => player.name);
  checkAmong(`a built-in player of ${game.title}`, name, names);
}

function parsed<T>(schema: z.ZodType<T>, given: unknown): T {
  const { success, data, error } = schema.safeParse(given);
  if (!success) throw new Error(z.prettifyError(error));
  return data;
}

export function planOf(game: Game, given: unknown): Plan {
  const { computers: named, budget, press, ...chosen } = parsed(settingsSchema, given);
  const options = parsed(game.schemas.options, chosen);
  // The game's schema drops what it does not know, and a slip of the pen would then play another game unnoticed.
  const stray = Object.keys(chosen).find((key) => chosen[key] !== undefined && !Object.hasOwn(Object(options), key));
  if (press && game.silent) throw new Error(`${game.title} has no option "press".`);
  if (stray) throw new Error(`${game.title} has no option "${stray}".`);
  const seats = game.seats(options);
  const computers = typeof named === "string" ? Object.fromEntries(seats.slice(1).map((id) => [id, named])) : named;
  for (const [seat, name] of Object.entries(computers)) {
    checkAmong("a seat of this match", seat, seats);
    if (name !== undefined) checkPlayer(game, name);
  }
  return { game, options, computers, budget, press: press ?? "live" };
}
