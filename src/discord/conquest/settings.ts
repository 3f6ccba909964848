import { cellsFor, chanceOfScoring } from "../../games/conquest/chances.ts";
import { PRESET_NAMES, PRESETS, RANGES, type Options as Values } from "../../games/conquest/options.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { Options, Typed } from "../interactions/command.ts";
import { counted } from "../text/phrases.ts";

const NUMBERS = {
  team: { range: RANGES.teamSize, value: "teamSize", what: "players on each team" },
  points: { range: RANGES.points, value: "points", what: "points that each player starts with" },
  cells: { range: RANGES.cells, value: "cells", what: "cells, each with a hidden rule" },
  stages: { range: RANGES.stages, value: "lastStage", what: "stages at the most" },
} as const;

/** A chance of scoring above this needs no warning. */
const OFTEN = 0.5;

export const sizeOf = ({ teamSize, points, cells }: Values): string =>
  `${teamSize} a team, ${counted(points, "point")} each, ${counted(cells, "cell")}`;

/** What the players of a small or thinly spread match should know before they start. None for any other. */
export function scoringLines(options: Values, unrated = false): string[] {
  const { teamSize, cells } = options;
  const chance = chanceOfScoring(options);
  const rating = unrated ? " **This match is not rated.**" : "";
  if (chance === 0) {
    const cause = teamSize === 1 ? "every fight is 1 v 1" : "in a single cell the teams are always level";
    const remedy = `\`team:${Math.max(teamSize, 4)}\`${cells === 1 ? " with more cells" : ", where agents fill the seats,"}`;
    return [
      `⚠️ Nobody can score: ${cause}, and no rule favours either of two equal sides. It will be a draw.${rating} A new match of ${remedy} can be won.`,
    ];
  }
  if (chance > OFTEN) return [];
  const remedy = cells > cellsFor(teamSize) ? `\`cells:${cellsFor(teamSize)}\`` : "A larger `team`";
  return [
    `🎲 With so few players to a cell, each scores or loses in only about ${Math.round(100 * chance)}% of stages.${rating} ${remedy} makes it livelier.`,
  ];
}

// Discord is told no range, since its own refusal would not say what the range is for.
export const SETTINGS: Options = {
  preset: {
    description: "the size of the world (default: party)",
    choices: PRESET_NAMES.map((value) => ({
      name: `${value}: ${sizeOf(PRESETS[value])}, up to ${PRESETS[value].lastStage} stages`,
      value,
    })),
  },
  ...Object.fromEntries(
    Object.entries(NUMBERS).map(([name, { range, what }]) => [
      name,
      { description: `${what}, ${range.join(" to ")}`, type: "integer" as const },
    ]),
  ),
};

export function parseOptions(typed: Typed): Result<Values> {
  const name = PRESET_NAMES.find((candidate) => candidate === (typed.preset ?? "party"));
  if (!name) return refuse(`The preset can be ${PRESET_NAMES.join(" or ")}.`);
  const preset = PRESETS[name];
  const values = { ...preset, grows: preset.grows && typed.team === undefined };
  for (const [option, { range, value, what }] of Object.entries(NUMBERS)) {
    const number = Number(typed[option] ?? preset[value]);
    const [low, high] = range;
    if (!Number.isInteger(number) || number < low || number > high)
      return refuse(`“${option}”, the ${what}, can be from ${low} to ${high}, and you gave ${typed[option]}.`);
    values[value] = number;
  }
  if (typed.cells === undefined) values.cells = Math.min(preset.cells, cellsFor(values.teamSize));
  return ok({ ...values, checkFrom: Math.ceil((values.lastStage * preset.checkFrom) / preset.lastStage) });
}
