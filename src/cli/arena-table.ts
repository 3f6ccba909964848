import type { Command } from "commander";
import { rosterOf } from "../agents/registry.ts";
import { MODEL } from "../arena/batch.ts";
import { Complaint } from "../complaint.ts";
import { optionsSchema as conquestOptions, RANGES } from "../games/conquest/options.ts";
import { GAMES, type GameId, gameNamed, isGameId } from "../games/registry.ts";
import { LINE_UPS, playersIn, optionsSchema as territoryOptions } from "../games/territory/options.ts";
import {
  FAMILIES,
  FEWEST_PLAYERS,
  FEWEST_TURNS,
  FOGS,
  MOST_PLAYERS,
  MOST_TURNS,
  RULE_SETS,
} from "../games/territory/rules.ts";
import { readPrograms } from "./arena-entrants.ts";
import { readChoice, readCount } from "./flags.ts";

const TERRITORY_FLAGS = ["teams", "length", "rules", "family", "fog"] as const;

/** The flags that say what is played, and by whom. */
export type TableFlags = { game: string; agents: string[]; program?: string[] } & {
  [Flag in "players" | (typeof TERRITORY_FLAGS)[number]]?: string;
};

export interface Table {
  game: GameId;
  options: object;
  /** One for each seat, or more. */
  agents: string[];
  /** The commands of those that are programs. */
  programs?: Record<string, string>;
}

const namesIn = (game: string): string[] => rosterOf(game).agents.map(({ name }) => name);

export const withTableFlags = (command: Command): Command =>
  command
    .requiredOption(
      "--agents <names...>",
      `one for each seat, split by commas: a --program, llm:MODEL, or a built-in player. ${GAMES.map(({ id }) => `For ${id}: ${namesIn(id).join(", ")}`).join(". ")}`,
    )
    .option("--game <name>", GAMES.map(({ id }) => id).join(" or "), GAMES[0].id)
    .option("--players <count>", "how many seats; fewer names are repeated to fill them, and more take turns")
    .option("--teams <line-up>", `${LINE_UPS.join(", ")}; seats are dealt to the teams in turn`)
    .option("--length <turns>", `${FEWEST_TURNS} to ${MOST_TURNS}`)
    .option("--rules <name>", RULE_SETS.join(" or "))
    .option("--family <name>", `of maps: ${FAMILIES.join(", ")} (default: each match's seed chooses)`)
    .option("--fog <kind>", FOGS.join(" or "));

function checkNamed(named: number, fewest: number, most: number): number {
  if (named >= fewest && named <= most) return named;
  const remedy = named > most ? " Give --players, and they take turns." : "";
  throw new Complaint(`--agents needs ${fewest} to ${most} names, one for each seat, and got ${named}.${remedy}`);
}

function forTerritory(flags: TableFlags, named: number): object {
  const teams = readChoice("--teams", flags.teams, LINE_UPS);
  const seats = (): number => (teams ? playersIn(teams) : checkNamed(named, FEWEST_PLAYERS, MOST_PLAYERS));
  const read = territoryOptions.safeParse({
    fog: readChoice("--fog", flags.fog, FOGS),
    players:
      flags.players === undefined ? seats() : readCount("--players", flags.players, MOST_PLAYERS, FEWEST_PLAYERS),
    teams,
    length: flags.length === undefined ? undefined : readCount("--length", flags.length, MOST_TURNS, FEWEST_TURNS),
    rules: readChoice("--rules", flags.rules, RULE_SETS),
    family: readChoice("--family", flags.family, FAMILIES),
  });
  if (!read.success) throw new Complaint(`${read.error.issues[0]?.message}.`);
  return read.data;
}

function forConquest(flags: TableFlags, named: number): object {
  const stray = TERRITORY_FLAGS.find((flag) => flags[flag] !== undefined);
  if (stray) throw new Complaint(`--${stray} is for Territory, not The Conquest.`);
  const most = 2 * RANGES.teamSize[1];
  const seats =
    flags.players === undefined ? checkNamed(named, 2, most) : readCount("--players", flags.players, most, 2);
  if (seats % 2 === 1) throw new Complaint(`The Conquest has two equal teams, so it cannot seat ${seats}.`);
  return conquestOptions.parse({ teamSize: seats / 2 });
}

const OPTIONS: Record<GameId, (flags: TableFlags, named: number) => object> = {
  territory: forTerritory,
  conquest: forConquest,
};

/** A model's own name is kept as typed, since providers tell capitals apart. */
function nameAmong(known: readonly string[], typed: string): string {
  if (typed.toLowerCase().startsWith(MODEL)) {
    if (typed.length > MODEL.length) return MODEL + typed.slice(MODEL.length);
    throw new Complaint(`${MODEL} needs a model's name straight after it, with no space: ${MODEL}llama3.2.`);
  }
  const name = known.find((other) => other.toLowerCase() === typed.toLowerCase());
  if (name) return name;
  throw new Complaint(
    `There is no computer player ${JSON.stringify(typed)}: choose from ${known.join(", ")}, or bring your own with --program or ${MODEL}MODEL.`,
  );
}

export function readTable(flags: TableFlags): Table {
  const game = flags.game.trim().toLowerCase();
  if (!isGameId(game)) {
    throw new Complaint(`--game must be ${GAMES.map(({ id }) => id).join(" or ")}, not ${JSON.stringify(flags.game)}.`);
  }
  const offered = readPrograms(flags.program ?? [], namesIn(game));
  const known = [...namesIn(game), ...Object.keys(offered)];
  const names = (flags.agents.join().match(/[^\s,]+/g) ?? []).map((typed) => nameAmong(known, typed));
  const playing = Object.entries(offered).filter(([name]) => names.includes(name));
  if (flags.program && playing.length === 0)
    throw new Complaint(`No program would play: add ${Object.keys(offered).join(" or ")} to --agents.`);
  const programs = flags.program && Object.fromEntries(playing);
  const options = OPTIONS[game](flags, names.length);
  const seats = gameNamed(game).seats(options).length;
  if (names.length > seats) return { game, options, programs, agents: names };
  if (seats % names.length !== 0) {
    throw new Complaint(`--agents has ${names.length} names, which cannot share ${seats} seats equally.`);
  }
  return { game, options, programs, agents: Array.from({ length: seats / names.length }, () => names).flat() };
}
