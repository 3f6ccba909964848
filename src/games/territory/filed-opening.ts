import { z } from "zod";
import { rulesFor } from "./options.ts";
import { NEUTRAL } from "./position.ts";

const openingSchema = z.looseObject({
  position: z.looseObject({ owners: z.array(z.unknown()), iron: z.array(z.unknown()) }),
});
type Opening = z.infer<typeof openingSchema>;

const isOpening = (value: unknown): value is Opening => openingSchema.safeParse(value).success;

function renumbered(opening: Opening, from: number, to: number): Opening {
  const owners = opening.position.owners.map((side) => (side === from ? to : side));
  return { ...opening, position: { ...opening.position, owners } };
}

/** In a replay file the neutrals come after the last seat: they are 4 among four players. */
export const filed = (state: unknown): unknown =>
  isOpening(state) ? renumbered(state, NEUTRAL, state.position.iron.length) : state;

export const unfiled = (opening: unknown): unknown =>
  isOpening(opening) ? renumbered(opening, opening.position.iron.length, NEUTRAL) : opening;

/** Files of version 1 of the rules state no `rules`, since there was only the given game. */
export function filedFirst(state: unknown): unknown {
  if (!isOpening(state)) return state;
  const { rules: _, ...rest } = state;
  return filed(rest);
}

export const unfiledFirst = (opening: unknown): unknown =>
  isOpening(opening) ? unfiled({ ...opening, rules: rulesFor({}) }) : opening;
