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

export const sizeOf = ({ teamSize, points, cells }: Values): string =>
  `${teamSize} a team, ${counted(points, "point")} each, ${counted(cells, "cell")}`;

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
  return ok({ ...values, checkFrom: Math.ceil((values.lastStage * preset.checkFrom) / preset.lastStage) });
}
