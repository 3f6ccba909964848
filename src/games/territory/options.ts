import { z } from "zod";
import { LESSON_RULES } from "./lesson.ts";
import {
  COLOURS,
  FAMILIES,
  FEWEST_PLAYERS,
  FEWEST_TURNS,
  fogSchema,
  LAST_TURN,
  MOST_PLAYERS,
  MOST_TURNS,
  REGION_COUNT,
  RULE_SETS,
  type Rules,
  regionsToDominate,
} from "./rules.ts";

export const LINE_UPS = ["2v2", "3v3", "4v4", "2v2v2", "2v2v2v2"] as const;
export type LineUp = (typeof LINE_UPS)[number];

const teamsIn = (lineUp: LineUp): number => lineUp.split("v").length;
export const playersIn = (lineUp: LineUp): number => teamsIn(lineUp) * Number(lineUp[0]);

const whole = (low: number, high: number): z.ZodInt =>
  z.int(`It must be a whole number from ${low} to ${high}`).min(low).max(high);

/** What is left out is as in the given game. */
export const optionsSchema = z
  .object({
    fog: fogSchema.default("standard"),
    players: whole(FEWEST_PLAYERS, MOST_PLAYERS).optional(),
    /** The host named no number: `players` is what the lobby has grown to. */
    grows: z.literal(true).optional(),
    teams: z.enum(LINE_UPS).optional(),
    length: whole(FEWEST_TURNS, MOST_TURNS).optional(),
    rules: z.enum(RULE_SETS).optional(),
    /** Without it, the seed chooses. */
    family: z.enum(FAMILIES).optional(),
    /** The lesson's fixed position and rules, in place of all the above but the fog. */
    lesson: z.literal(true).optional(),
  })
  .check(({ value: { players, teams }, issues }) => {
    if (!teams || !players || players === playersIn(teams)) return;
    const message = `${teams} is for ${playersIn(teams)} players, not ${players}`;
    issues.push({ code: "custom", path: ["players"], input: players, message });
  });
export type Options = z.infer<typeof optionsSchema>;

/** About 3¾ regions each, but so many for a few players that one battle does not decide the match. */
const REGIONS_FOR: Readonly<Record<number, number>> = { 2: 10, 3: 13, 4: REGION_COUNT, 5: 19, 6: 23, 7: 28, 8: 30 };

/** `regions` is for a map that was not made for its players, as a scenario's is not. */
export function rulesFor(options: Partial<Options>, regions?: number): Rules {
  if (options.lesson) return LESSON_RULES;
  const { teams: lineUp, length: lastTurn = LAST_TURN, rules: set = "classic" } = options;
  const players = lineUp ? playersIn(lineUp) : (options.players ?? COLOURS.length);
  const teams = lineUp && teamsIn(lineUp);
  const size = regions ?? REGIONS_FOR[players] ?? REGION_COUNT;
  const domination = regionsToDominate(size, teams ?? players);
  return { set, players, ...(teams && { teams }), regions: size, lastTurn, domination };
}

/** With a seat more, unless the host fixed the number. */
export function widen(options: Options): Options | undefined {
  const { players } = rulesFor(options);
  const isFixed = options.teams || (options.players && !options.grows);
  return isFixed || players === MOST_PLAYERS ? undefined : { ...options, players: players + 1, grows: true };
}

/** With a seat fewer, if the lobby has grown. */
export function narrow({ players, grows, ...chosen }: Options): Options | undefined {
  if (!grows || !players) return undefined;
  return players - 1 > COLOURS.length ? { ...chosen, players: players - 1, grows } : chosen;
}
