import { ALL_COLOURS, type Colour, type Rules } from "./rules.ts";

export const TEAMS = ["lions", "eagles", "wolves", "bears"] as const;
export type Team = (typeof TEAMS)[number];

/** All that says who plays, and with whom. */
type Seating = Pick<Rules, "players" | "teams">;

const FIRST_COLOURS = Array.from({ length: ALL_COLOURS.length + 1 }, (_, count) => ALL_COLOURS.slice(0, count));

/** The match's seats, in order. */
export const coloursOf = ({ players }: Seating): readonly Colour[] => FIRST_COLOURS[players] ?? ALL_COLOURS;

/** Undefined where everyone plays alone. */
export const teamOf = ({ teams }: Seating, colour: Colour): Team | undefined =>
  teams ? TEAMS[ALL_COLOURS.indexOf(colour) % teams] : undefined;

/** The same player, or teammates. Neutrals and unseen owners are nobody's allies. */
export const areAllied = (rules: Seating, one: Colour, other: Colour | null | undefined): boolean =>
  one === other || (rules.teams !== undefined && !!other && teamOf(rules, one) === teamOf(rules, other));

export const teammatesOf = (rules: Seating, colour: Colour): Colour[] =>
  coloursOf(rules).filter((other) => other !== colour && areAllied(rules, colour, other));

/** Those who win or lose together: each team, or each player alone. */
export function campsOf(rules: Seating): Colour[][] {
  const count = rules.teams ?? rules.players;
  return Array.from({ length: count }, (_, camp) => coloursOf(rules).filter((_, side) => side % count === camp));
}

/** As `areAllied`, for a player's side and any other. The neutrals' is negative, so it matches no team. */
export const areSidesAllied = ({ teams }: Seating, side: number, other: number): boolean =>
  side === other || (teams !== undefined && side % teams === other % teams);
