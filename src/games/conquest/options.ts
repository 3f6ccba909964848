import { z } from "zod";
import { CELL_COLOURS } from "./rules.ts";

export const RANGES = {
  teamSize: [1, 20],
  points: [1, 100],
  cells: [1, CELL_COLOURS.length],
  stages: [1, 2000],
} as const;

const within = ([low, high]: readonly [number, number]): z.ZodInt => z.int().min(low).max(high);

export const PRESET_NAMES = ["party", "classic"] as const;

const valuesSchema = z.object({
  /** `classic` deals the four rules evenly; in `party` each cell draws its own. */
  preset: z.enum(PRESET_NAMES),
  teamSize: within(RANGES.teamSize),
  /** A full lobby gains a seat on each team, up to the most. */
  grows: z.boolean(),
  points: within(RANGES.points),
  cells: within(RANGES.cells),
  /** The first stage after which a team with almost double the other's living players wins. */
  checkFrom: within(RANGES.stages),
  lastStage: within(RANGES.stages),
  /** Players may write to their own team. Absent, as in every match from before it, nobody may write. */
  teamLetters: z.boolean().optional(),
});
export type Options = z.infer<typeof valuesSchema>;

export const PRESETS: Readonly<Record<Options["preset"], Options>> = {
  party: { preset: "party", teamSize: 8, grows: true, points: 6, cells: 4, checkFrom: 15, lastStage: 30 },
  classic: { preset: "classic", teamSize: 20, grows: false, points: 20, cells: 8, checkFrom: 400, lastStage: 2000 },
};

/** What is left out comes from the preset. */
export const optionsSchema: z.ZodType<Options> = valuesSchema.partial().transform((given) => ({
  ...PRESETS[given.preset ?? "party"],
  ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
}));
