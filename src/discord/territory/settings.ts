import { ok, type Result, refuse } from "../../games/result.ts";
import {
  LINE_UPS,
  type LineUp,
  optionsSchema,
  playersIn,
  rulesFor,
  type Options as Values,
  widen,
} from "../../games/territory/options.ts";
import {
  COLOURS,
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
  type RuleSet,
} from "../../games/territory/rules.ts";
import { TEAMS } from "../../games/territory/teams.ts";
import type { Typed } from "../interactions/command.ts";
import { from, type Preset, type TermTable, without } from "../terms/term.ts";
import { eitherOf } from "../text/phrases.ts";
import { TEAM_LABELS } from "./camps.ts";
import type { TerritoryHeader } from "./words.ts";

const FOG_TERMS: Record<Fog, string> = {
  standard: "Standard fog: flags are public, troops are not",
  deep: "Deep fog: even distant owners are hidden",
};

const MAP_TERMS: Record<Family, string> = {
  continent: "A continent",
  "twin-lands": "Twin lands, joined by bridges",
  ring: "A ring round a rich centre",
};

const RULES_TERMS: Record<RuleSet, string> = {
  classic: "Classic: recruits march at once, and land changes hands fast",
  campaign: "Campaign: recruits wait a turn, gold builds walls, and allies lend troops",
};

const named = (values: readonly string[]): { name: string; value: string }[] =>
  values.map((value) => ({ name: value, value }));

const lineUpOf = ({ teams }: Typed): LineUp | undefined => LINE_UPS.find((lineUp) => lineUp === teams);

function usualSeats(others: Typed): string {
  const lineUp = lineUpOf(others);
  return lineUp
    ? `${playersIn(lineUp)}, as the teams need`
    : `as many as join, from ${COLOURS.length} to ${MOST_PLAYERS}`;
}

// Discord is told no range, since its own refusal would not say what the range is for.
export const SETTINGS: TermTable = {
  players: {
    label: "Players",
    description: `how many seats, ${FEWEST_PLAYERS} to ${MOST_PLAYERS} (default: ${usualSeats({})})`,
    type: "integer",
    taps: from(FEWEST_PLAYERS, MOST_PLAYERS),
    words: (count) => `${count} seats`,
    unset: { words: usualSeats },
  },
  teams: {
    label: "Teams",
    description: "play in teams, which share sight and win together",
    choices: named(LINE_UPS),
    unset: { words: () => "No teams" },
    resets: ["players"],
  },
  length: {
    label: "Length",
    description: `how many turns, ${FEWEST_TURNS} to ${MOST_TURNS} (default: ${LAST_TURN})`,
    type: "integer",
    taps: from(FEWEST_TURNS, MOST_TURNS),
    words: (count) => `${count} turns`,
    unset: { value: String(LAST_TURN) },
  },
  map: {
    label: "Map",
    description: "the shape of the world",
    choices: FAMILIES.map((value) => ({ name: MAP_TERMS[value], value })),
    unset: { words: () => "Any shape, by chance" },
  },
  fog: {
    label: "Fog",
    description: "how much of the map is hidden from the players",
    choices: FOGS.map((value) => ({ name: FOG_TERMS[value], value })),
    unset: { value: "standard" },
  },
  rules: {
    label: "Rules",
    description: "the fast classic game, or a campaign with walls and allies' support",
    choices: RULE_SETS.map((value) => ({ name: RULES_TERMS[value], value })),
    unset: { value: "classic" },
  },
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
  const [{ fog, players, length, rules, map }, teams] = [typed, lineUpOf(typed)];
  if (teams && players && Number(players) !== playersIn(teams))
    return refuse(`${teams} is for ${playersIn(teams)} players, not ${players}. Change “players” or “teams”.`);
  // A default is left out, so that the same terms are always the same options.
  return ok(
    optionsSchema.parse({
      fog,
      ...(players && { players: Number(players) }),
      ...(teams && { teams }),
      ...(length && Number(length) !== LAST_TURN && { length: Number(length) }),
      ...(rules && rules !== "classic" && { rules }),
      ...(map && { family: map }),
    }),
  );
}

export const makeOptions = ({ fog, players, teams, length, rules, family: map }: Values): Typed =>
  without({ fog, teams, rules, map, players: players?.toString(), length: length?.toString() });

const ALL_UNSET: Typed = Object.fromEntries(Object.keys(SETTINGS).map((name) => [name, undefined]));

/** But for Classic, each leaves alone what it is not about, so that Evening can be added to Duel or Teams. */
export const PRESETS: Record<string, Preset> = {
  classic: {
    label: "Classic",
    gist: `no teams, ${LAST_TURN} turns of a day`,
    terms: () => ({ ...ALL_UNSET, turn: "1d" }),
  },
  duel: { label: "Duel", gist: "one against one", terms: () => ({ players: "2", teams: undefined }) },
  evening: {
    label: "Evening",
    gist: "10 turns of 5 minutes",
    terms: () => ({ length: "10", turn: "5m", at: undefined, skip: undefined, quiet: undefined }),
  },
  teams: {
    label: "Teams",
    gist: "two teams, to fit who is seated",
    terms: (seated) => ({ teams: LINE_UPS.find((lineUp) => playersIn(lineUp) >= seated) }),
  },
};

export function teamLabels({ options }: TerritoryHeader): Record<string, string> | undefined {
  const { teams } = rulesFor(options);
  return teams ? Object.fromEntries(TEAMS.slice(0, teams).map((team) => [team, TEAM_LABELS[team]])) : undefined;
}

function seatsLines({ options, phase, terms }: TerritoryHeader): string[] {
  if (options.teams)
    return [`👥 Teams, ${options.teams}. Teammates share sight, see each other's moves and win together.`];
  if (phase !== "lobby" || terms.startsWhenFull || !(options.grows || widen(options))) return [];
  return [
    `👥 There is a seat for everyone who joins, from ${COLOURS.length} up to ${MOST_PLAYERS}, on a map to match.`,
  ];
}

/** For the card, where the pitch has the number of players and of turns. */
export const optionLines = (match: TerritoryHeader): string[] => [
  ...(match.options.rules === "campaign" ? [`🏰 ${RULES_TERMS.campaign}.`] : []),
  ...seatsLines(match),
  ...(match.options.family ? [`🗺️ ${MAP_TERMS[match.options.family]}.`] : []),
  `🌫️ ${FOG_TERMS[match.options.fog]}.`,
];
