import { ok, type Result, refuse } from "../../games/result.ts";
import { LINE_UPS, optionsSchema, playersIn, type Options as Values } from "../../games/territory/options.ts";
import {
  FAMILIES,
  type Family,
  FEWEST_PLAYERS,
  FEWEST_TURNS,
  FOGS,
  type Fog,
  LAST_TURN,
  MOST_PLAYERS,
  MOST_TURNS,
  RULE_SETS,
} from "../../games/territory/rules.ts";
import type { Options, Typed } from "../interactions/command.ts";
import { eitherOf } from "../text/phrases.ts";

export const FOG_TERMS: Record<Fog, string> = {
  standard: "Standard fog: flags are public, troops are not",
  deep: "Deep fog: even distant owners are hidden",
};

const MAP_TERMS: Record<Family, string> = {
  continent: "A continent",
  "twin-lands": "Twin lands, joined by bridges",
  ring: "A ring round a rich centre",
};

const named = (values: readonly string[]): { name: string; value: string }[] =>
  values.map((value) => ({ name: value, value }));

// Discord is told no range, since its own refusal would not say what the range is for.
export const SETTINGS: Options = {
  players: { description: `how many seats, ${FEWEST_PLAYERS} to ${MOST_PLAYERS}`, type: "integer" },
  teams: { description: "play in teams, which share sight and win together", choices: named(LINE_UPS) },
  length: { description: `how many turns, ${FEWEST_TURNS} to ${MOST_TURNS} (default: ${LAST_TURN})`, type: "integer" },
  map: {
    description: "the shape of the world",
    choices: FAMILIES.map((value) => ({ name: MAP_TERMS[value], value })),
  },
  fog: {
    description: "how much of the map is hidden from the players",
    choices: FOGS.map((value) => ({ name: FOG_TERMS[value], value })),
  },
  rules: { description: "the set of rules", choices: named(RULE_SETS) },
};

const RANGES = { players: [FEWEST_PLAYERS, MOST_PLAYERS], length: [FEWEST_TURNS, MOST_TURNS] } as const;

export function parseOptions(typed: Typed): Result<Values> {
  for (const [name, [low, high]] of Object.entries(RANGES)) {
    const number = Number(typed[name] ?? low);
    if (!Number.isInteger(number) || number < low || number > high)
      return refuse(`“${name}” can be from ${low} to ${high}, and you gave ${typed[name]}.`);
  }
  for (const [name, { choices }] of Object.entries(SETTINGS)) {
    const values = choices?.map(({ value }) => value);
    if (values && typed[name] !== undefined && !values.includes(typed[name]))
      return refuse(`The ${name} can be ${eitherOf(values)}.`);
  }
  const { fog, players, length, rules, map } = typed;
  const teams = LINE_UPS.find((lineUp) => lineUp === typed.teams);
  if (teams && players && Number(players) !== playersIn(teams))
    return refuse(`${teams} is for ${playersIn(teams)} players, not ${players}. Leave out “players” or “teams”.`);
  return ok(
    optionsSchema.parse({
      fog,
      ...(players && { players: Number(players) }),
      ...(teams && { teams }),
      ...(length && { length: Number(length) }),
      ...(rules && { rules }),
      ...(map && { family: map }),
    }),
  );
}
