import { z } from "zod";
import type { Game } from "../../games/game.ts";
import { termsSchema } from "../terms.ts";

/** All that a host chooses. A match and its header each hold one, under the same keys. */
export const setupSchema = z.object({ game: z.string(), options: z.unknown(), terms: termsSchema, filler: z.string() });
export type Setup = z.infer<typeof setupSchema>;

/** The options as the host chose them, without the seats that a lobby has grown by. */
export function ungrown(game: Game, options: unknown): unknown {
  const fewer = game.narrow?.(options);
  return fewer === undefined ? options : ungrown(game, fewer);
}

export const setupOf = ({ options, terms, filler }: Setup, game: Game): Setup => ({
  game: game.id,
  options: ungrown(game, options),
  terms,
  filler,
});
