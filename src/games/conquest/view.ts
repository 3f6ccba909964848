import { z } from "zod";
import type { SeatId } from "../game.ts";
import { optionsSchema } from "./options.ts";
import { ruleSchema, teamSchema, voteSchema } from "./rules.ts";
import { playerAt, seatAt, teamAt } from "./seats.ts";
import { fightSchema, momentSchema, noteSchema, outcomeSchema, type State } from "./state.ts";
import { headCounts, sideOf } from "./world.ts";

/** What the channel may see: team totals, and nothing of any cell. */
export const publicViewSchema = z.object({
  options: optionsSchema,
  /** The one being voted on, or the last one played once there is an `ending`. */
  stage: z.int(),
  /** The last moment is how things stand. */
  timeline: z.array(momentSchema),
  /** Seats that died in the last stage. */
  fallen: z.array(z.string()),
  /** By cell. Only at the end, or in a match that no person plays. */
  rules: z.array(ruleSchema).optional(),
  ending: outcomeSchema
    .extend({ players: z.array(z.object({ seat: z.string(), points: z.int(), decisive: z.int(), right: z.int() })) })
    .optional(),
});
export type PublicView = z.infer<typeof publicViewSchema>;

export const seatViewSchema = publicViewSchema.extend({
  seat: z.string(),
  team: teamSchema,
  points: z.int(),
  /** Absent for the dead, and after the end. `friends` counts the player too. */
  here: z.object({ cell: z.int(), friends: z.int(), enemies: z.int() }).optional(),
  vote: voteSchema.nullable(),
  last: fightSchema.optional(),
  /** By cell: some of their own past fights there, oldest first. */
  notebook: z.array(z.array(noteSchema)),
});
export type SeatView = z.infer<typeof seatViewSchema>;

export function publicView({ options, stage, timeline, players, rules, outcome }: State): PublicView {
  const played = timeline.at(-1)?.stage;
  const fallen = players.flatMap(({ points, last }, index) =>
    points <= 0 && last?.stage === played ? seatAt(index) : [],
  );
  if (!outcome) return { options, stage, timeline, fallen };
  const records = players.map(({ points, decisive, right }, index) => ({
    seat: seatAt(index),
    points,
    decisive,
    right,
  }));
  return { options, stage, timeline, fallen, rules, ending: { ...outcome, players: records } };
}

export function seatView(state: State, seat: SeatId): SeatView {
  const index = playerAt(seat);
  const player = state.players[index];
  if (!player) throw new Error(`The Conquest has no seat "${seat}"`);
  const { points, cell, vote, last, notebook } = player;
  const counts = headCounts(
    state.players.map((other) => other.cell),
    state.options.cells,
  )[cell];
  return {
    ...publicView(state),
    seat,
    team: teamAt(seat),
    points,
    ...(counts && { here: { cell, friends: counts[sideOf(index)], enemies: counts[sideOf(index + 1)] } }),
    vote,
    ...(last && { last }),
    notebook,
  };
}
