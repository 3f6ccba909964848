import { z } from "zod";
import { ok, type Result, refuse } from "../../result.ts";
import { fold } from "../../spelling.ts";
import { MAX_AMOUNT, MAX_NAME_LENGTH, MAX_ORDERS, MAX_SCENARIO_REGIONS } from "../limits.ts";
import type { Board } from "../map/board.ts";
import { LINE_UPS, playersIn, rulesFor } from "../options.ts";
import { quote } from "../orders/words.ts";
import { at, ownerOf, type Position, sideOf } from "../position.ts";
import {
  ALL_COLOURS,
  COLOURS,
  type Colour,
  colourSchema,
  FEWEST_PLAYERS,
  FEWEST_TURNS,
  type Fog,
  fogSchema,
  HIGHEST_ROLL,
  LAST_TURN,
  LOWEST_ROLL,
  MOST_PLAYERS,
  MOST_TURNS,
  MOST_WALLS,
  RULE_SETS,
  type Rules,
  type Tuning,
  terrainSchema,
} from "../rules.ts";
import { coloursOf } from "../teams.ts";
import type { Rolls } from "../turn/rolls.ts";

/** Part of the file format, so that a saved scenario keeps its result when new matches are tuned. */
const DEFAULT_OUTPUTS: Tuning["outputs"] = {
  plains: { gold: 1, iron: 0, food: 3 },
  hills: { gold: 0, iron: 1, food: 1 },
  mountains: { gold: 0, iron: 2, food: 0 },
  fortress: { gold: 2, iron: 0, food: 0 },
};

const whole = (low: number, high: number): z.ZodInt =>
  z.int(`must be a whole number from ${low} to ${high}, without quotes`).min(low).max(high);
const amount = whole(0, MAX_AMOUNT);
const REGIONS = `must be a list of 2 to ${MAX_SCENARIO_REGIONS} regions`;

const regionSchema = z.strictObject({
  name: z
    .string(`must be one word that starts with a letter, of at most ${MAX_NAME_LENGTH} letters and digits`)
    .max(MAX_NAME_LENGTH)
    .regex(/^\p{L}[\p{L}\p{M}\d]*$/u),
  terrain: terrainSchema,
  owner: z.enum(ALL_COLOURS, `must be ${ALL_COLOURS.join(", ")} or null`).nullable(),
  troops: whole(1, MAX_AMOUNT),
  developed: z.boolean().default(false),
  walls: whole(0, MOST_WALLS).default(0),
  output: z.strictObject({ gold: amount, iron: amount, food: amount }).optional(),
});

const purseSchema = z.strictObject({
  gold: z.number(`must be from 0 to ${MAX_AMOUNT}, in halves`).min(0).max(MAX_AMOUNT).multipleOf(0.5),
  iron: amount,
});

const scenarioSchema = z.object({
  turn: whole(1, MOST_TURNS).default(1),
  length: whole(FEWEST_TURNS, MOST_TURNS).default(LAST_TURN),
  seats: whole(FEWEST_PLAYERS, MOST_PLAYERS).optional(),
  teams: z.enum(LINE_UPS).optional(),
  rules: z.enum(RULE_SETS).optional(),
  fog: fogSchema.default("standard"),
  regions: z.array(z.unknown(), REGIONS).min(2).max(MAX_SCENARIO_REGIONS).pipe(z.array(regionSchema)),
  borders: z.array(z.tuple([z.string(), z.string()], "must be a pair of region names")),
  players: z.partialRecord(colourSchema, purseSchema),
  orders: z
    .partialRecord(colourSchema, z.array(z.string(), `must be a list of at most ${MAX_ORDERS} orders`).max(MAX_ORDERS))
    .default({}),
  rolls: z
    .record(z.string(), z.partialRecord(z.enum([...ALL_COLOURS, "neutral"]), whole(LOWEST_ROLL, HIGHEST_ROLL)))
    .default({}),
});
type Written = z.infer<typeof scenarioSchema>;

/** One turn to play: a position, each player's orders as text, and the rolls. */
export interface Scenario {
  rules: Rules;
  fog: Fog;
  board: Board;
  position: Position;
  /** In seat order. */
  players: Colour[];
  orders: Partial<Record<Colour, string[]>>;
  rolls: Rolls;
}

/** The first thing in a scenario that contradicts another. */
function contradiction(
  { turn, length, seats, teams, rules, regions, borders, players, orders, rolls }: Written,
  ids: Map<string, number>,
): string | undefined {
  const twin = regions.find(({ name }, id) => ids.get(fold(name)) !== id);
  if (twin) return `regions: two are called ${quote(twin.name)}; give each its own name`;
  if (turn > length) return `turn: must be a whole number from 1 to ${length}, unless "length" makes the match longer`;
  if (Object.keys(players).length < FEWEST_PLAYERS) return `players: name ${FEWEST_PLAYERS} to ${MOST_PLAYERS} colours`;
  if (teams && seats && seats !== playersIn(teams)) return `seats: ${teams} is for ${playersIn(teams)}, not ${seats}`;
  const spare = ALL_COLOURS.slice(teams ? playersIn(teams) : (seats ?? MOST_PLAYERS)).find((colour) => players[colour]);
  if (spare) return `players: ${teams ?? `a match of ${seats}`} has no seat for ${spare}`;
  const walled = rules !== "campaign" && regions.find(({ walls }) => walls > 0);
  if (walled) return `regions: ${walled.name} has walls, which need "rules": "campaign"`;
  const stray = regions.find(({ owner }) => owner !== null && !players[owner]);
  if (stray) return `regions: ${stray.name} belongs to ${stray.owner}, who is not among the players`;
  if (regions.every(({ owner }) => owner === null)) return "regions: all are neutral; give the players some";
  const outsider = ALL_COLOURS.find((colour) => orders[colour]?.length && !players[colour]);
  if (outsider) return `orders: ${outsider} is not among the players`;

  for (const [key, names] of Object.entries({ borders: borders.flat(), rolls: Object.keys(rolls) })) {
    const unknown = names.find((name) => !ids.has(fold(name)));
    if (unknown !== undefined) return `${key}: no region is called ${quote(unknown)}`;
  }
  const loop = borders.find(([a, b]) => fold(a) === fold(b));
  return loop && `borders: ${loop[0]} cannot border itself`;
}

export function readScenario(data: unknown): Result<Scenario> {
  const parsed = scenarioSchema.safeParse(data);
  if (!parsed.success) {
    const { path, message } = at(parsed.error.issues, 0);
    return refuse(path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : "a scenario must be a JSON object");
  }
  const { turn, fog, regions, borders, players, orders, rolls } = parsed.data;
  // A colour that is left out may have fallen, so there are at least the given game's seats unless the file says.
  const fewest = Math.max(COLOURS.length, ALL_COLOURS.findLastIndex((colour) => players[colour]) + 1);
  const { seats = fewest, length, teams, rules: set } = parsed.data;
  const rules = rulesFor({ players: seats, teams, length, rules: set }, regions.length);
  const colours = coloursOf(rules);
  const ids = new Map(regions.map(({ name }, id) => [fold(name), id]));
  const reason = contradiction(parsed.data, ids);
  if (reason) return refuse(reason);
  const idOf = (name: string): number => ids.get(fold(name)) ?? -1;

  const neighbours = regions.map(() => new Set<number>());
  for (const [a, b] of borders) {
    at(neighbours, idOf(a)).add(idOf(b));
    at(neighbours, idOf(b)).add(idOf(a));
  }
  const rolled = new Map<number, (typeof rolls)[string]>();
  for (const [name, sides] of Object.entries(rolls)) rolled.set(idOf(name), { ...rolled.get(idOf(name)), ...sides });
  return ok({
    rules,
    fog,
    board: regions.map(({ name, terrain, output = DEFAULT_OUTPUTS[terrain] }, id) => ({
      name,
      terrain,
      output,
      neighbours: [...at(neighbours, id)].sort((a, b) => a - b),
      site: [0, 0],
    })),
    position: {
      turn,
      owners: regions.map(({ owner }) => sideOf(owner)),
      troops: regions.map(({ troops }) => troops),
      developed: regions.map(({ developed }) => developed),
      ...(set === "campaign" && { walls: regions.map(({ walls }) => walls) }),
      halfGold: colours.map((colour) => 2 * (players[colour]?.gold ?? 0)),
      iron: colours.map((colour) => players[colour]?.iron ?? 0),
    },
    players: colours.filter((colour) => players[colour]),
    orders,
    rolls: (region, side) => rolled.get(region)?.[ownerOf(side) ?? "neutral"] ?? 100,
  });
}
