import { cellsFor, chanceOfScoring } from "../../games/conquest/chances.ts";
import { PRESET_NAMES, PRESETS, RANGES, type Options as Values } from "../../games/conquest/options.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { Typed } from "../interactions/command.ts";
import { from, type Term, type TermTable, toggle, without } from "../terms/term.ts";
import { counted } from "../text/phrases.ts";

const NUMBERS = {
  team: { label: "Team size", range: RANGES.teamSize, value: "teamSize", what: "players on each team" },
  points: { label: "Points", range: RANGES.points, value: "points", what: "points that each player starts with" },
  cells: { label: "Cells", range: RANGES.cells, value: "cells", what: "cells, each with a hidden rule" },
  stages: { label: "Stages", range: RANGES.stages, value: "lastStage", what: "stages at the most" },
} as const;

/** For a range that no menu holds. */
const ROUND_NUMBERS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500, 1000, 2000];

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
  if (chance > OFTEN)
    return unrated && options.teamLetters ? ["📊 With team letters, **this match is not rated.**"] : [];
  const remedy = cells > cellsFor(teamSize) ? `\`cells:${cellsFor(teamSize)}\`` : "A larger `team`";
  return [
    `🎲 With so few players to a cell, each scores or loses in only about ${Math.round(100 * chance)}% of stages.${rating} ${remedy} makes it livelier.`,
  ];
}

/** What a number comes to when it is left out. */
function usual(name: keyof typeof NUMBERS, others: Typed): string {
  const values = parseOptions(without(others, [name]));
  const number = values.ok ? values.value[NUMBERS[name].value] : "";
  return name === "team" && values.ok && values.value.grows
    ? `${number}, or up to ${RANGES.teamSize[1]} as people join`
    : `${number}, as is usual`;
}

function numberTerm(name: keyof typeof NUMBERS): Term {
  const { label, range, what } = NUMBERS[name];
  const [low, high] = range;
  return {
    label,
    // Discord is told no range, since its own refusal would not say what the range is for.
    description: `${what}, ${low} to ${high}`,
    type: "integer",
    unset: { words: (others) => usual(name, others) },
    ...(high > ROUND_NUMBERS.length
      ? { taps: ROUND_NUMBERS.filter((number) => number <= high).map(String), example: `7, from ${low} to ${high}` }
      : { taps: from(low, high) }),
  };
}

export const SETTINGS: TermTable = {
  preset: {
    label: "World",
    description: "the size of the world (default: party)",
    choices: PRESET_NAMES.map((value) => ({
      name: `${value}: ${sizeOf(PRESETS[value])}, up to ${PRESETS[value].lastStage} stages`,
      value,
    })),
    words: (name) => name,
    unset: { value: "party" },
    resets: Object.keys(NUMBERS),
  },
  team: numberTerm("team"),
  points: numberTerm("points"),
  cells: numberTerm("cells"),
  stages: numberTerm("stages"),
  "team-letters": {
    label: "Team letters",
    description: "let players write to their own team",
    ...toggle("Nobody may write", "Players may write to their own team"),
    onlyInSettings: true,
  },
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
  if (typed["team-letters"] === "true") values.teamLetters = true;
  return ok({ ...values, checkFrom: Math.ceil((values.lastStage * preset.checkFrom) / preset.lastStage) });
}

/** Only what differs from the preset, so that a number which follows from another goes on following it. */
export function makeOptions({ preset, teamSize, grows, points, cells, lastStage, teamLetters }: Values): Typed {
  const base = PRESETS[preset];
  const unless = (isUsual: boolean, number: number): string | undefined => (isUsual ? undefined : String(number));
  return without({
    preset,
    team: unless(teamSize === base.teamSize && grows === base.grows, teamSize),
    points: unless(points === base.points, points),
    cells: unless(cells === Math.min(base.cells, cellsFor(teamSize)), cells),
    stages: unless(lastStage === base.lastStage, lastStage),
    "team-letters": teamLetters ? "true" : undefined,
  });
}
