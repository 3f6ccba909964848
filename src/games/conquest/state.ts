import { z } from "zod";
import { type Options, optionsSchema } from "./options.ts";
import { bestVote, ruleSchema, voteSchema } from "./rules.ts";
import { clashes, dealRules, dice, NOWHERE, scatter, sideOf, strengthOf, verdictAfter } from "./world.ts";

const count = z.int().min(0);
const pair = z.tuple([z.int(), z.int()]);

/** One stage as one player lived it. `action` is the team's. */
export const fightSchema = z.object({
  stage: count,
  cell: count,
  friends: count,
  enemies: count,
  vote: voteSchema.nullable(),
  action: voteSchema,
  points: z.int(),
});
export type Fight = z.infer<typeof fightSchema>;

/** A fight in a notebook. A tuple, since forty notebooks lie in the hot record. */
export const noteSchema = z.tuple([count, count, voteSchema, z.int()]);
export type Note = [friends: number, enemies: number, action: Fight["action"], points: number];
export const NOTES_A_CELL = 5;

export const momentSchema = z.object({ stage: count, living: pair, points: pair });
export type Moment = z.infer<typeof momentSchema>;
const MOST_MOMENTS = 64;

const playerSchema = z.object({
  points: z.int(),
  cell: z.int().min(NOWHERE),
  vote: voteSchema.nullable(),
  last: fightSchema.optional(),
  /** By cell, oldest first. */
  notebook: z.array(z.array(noteSchema)),
  /** Votes cast where the rule favoured someone, and how many of those were the better one. */
  decisive: count,
  right: count,
});
export type Player = z.infer<typeof playerSchema>;

export const outcomeSchema = z.object({
  by: z.enum(["wipe-out", "almost-double", "survivors", "points", "draw", "agreement"]),
  side: z.literal([0, 1]).nullable(),
});

export const stateSchema = z.object({
  options: optionsSchema,
  /** By cell. The game's one secret. */
  rules: z.array(ruleSchema),
  /** The one being voted on, or the last one played once there is an `outcome`. */
  stage: count,
  players: z.array(playerSchema),
  /** Thinned as the game goes on, so that the record does not grow. The last is always the latest. */
  timeline: z.array(momentSchema),
  outcome: outcomeSchema.optional(),
});
export type State = z.infer<typeof stateSchema>;

export function setUp(options: Options, seed: string): State {
  const points = new Array<number>(2 * options.teamSize).fill(options.points);
  const rules = dealRules(options, dice.rules(seed));
  const players = scatter(points, options.cells, dice.cells(seed, 1)).map((cell) => ({
    points: options.points,
    cell,
    vote: null,
    notebook: rules.map(() => []),
    decisive: 0,
    right: 0,
  }));
  return { options, rules, stage: 1, players, timeline: [{ stage: 0, ...strengthOf(points) }] };
}

/** A full page forgets its oldest fight that scored nothing, since those teach the least. */
function noted(page: readonly Note[], note: Note): Note[] {
  const notes = [...page, note];
  if (notes.length <= NOTES_A_CELL) return notes;
  const dull = notes.findIndex(([, , , points]) => points === 0);
  return notes.toSpliced(Math.max(0, dull), 1);
}

function withMoment(timeline: readonly Moment[], moment: Moment): Moment[] {
  const every = 2 ** Math.max(0, Math.ceil(Math.log2(moment.stage / MOST_MOMENTS)));
  return [...timeline.filter(({ stage }) => stage % every === 0), moment];
}

/** Plays the votes as they stand, and sends the survivors to their next cells. */
export function playStage({ options, rules, stage, players: before, timeline }: State, seed: string): State {
  const [places, votes] = [before.map(({ cell }) => cell), before.map(({ vote }) => vote)];
  const fought = clashes(rules, places, votes, dice.coins(seed, stage));
  const players = before.map((player, index): Player => {
    const { cell, vote, notebook } = player;
    const [clash, rule] = [fought[cell], rules[cell]];
    if (!clash || !rule) return player;
    const side = sideOf(index);
    const [friends, enemies] = [clash.counts[side], clash.counts[sideOf(index + 1)]];
    const [action, points] = [clash.actions[side], clash.points[side]];
    const best = vote && bestVote(rule, friends, enemies);
    return {
      points: player.points + points,
      cell: NOWHERE,
      vote: null,
      last: { stage, cell, friends, enemies, vote, action, points },
      notebook:
        enemies > 0 ? notebook.with(cell, noted(notebook[cell] ?? [], [friends, enemies, action, points])) : notebook,
      decisive: player.decisive + Number(Boolean(best)),
      right: player.right + Number(Boolean(best) && best === vote),
    };
  });
  const points = players.map((player) => player.points);
  const strength = strengthOf(points);
  const played = { options, rules, stage, players, timeline: withMoment(timeline, { stage, ...strength }) };
  const outcome = verdictAfter(stage, strength, options);
  if (outcome) return { ...played, outcome };
  const next = scatter(points, options.cells, dice.cells(seed, stage + 1));
  return {
    ...played,
    stage: stage + 1,
    players: players.map((player, index) => ({ ...player, cell: next[index] ?? NOWHERE })),
  };
}
