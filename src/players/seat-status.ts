import { z } from "zod";
import { guideOf } from "../agents/guides.ts";
import { namedLetterSchema } from "../match/letters/letter.ts";
import { haltSchema, phaseSchema } from "../match/match.ts";
import { proclamationsIn } from "../match/seats/occupants.ts";
import { pressSchema } from "../match/terms.ts";
import { type MatchHeader, publicMatchSchema, type SeatSnapshot } from "../match/views.ts";

const playerSchema = publicMatchSchema.shape.players.element.pick({
  seat: true,
  kind: true,
  name: true,
  out: true,
  caretaker: true,
  offered: true,
  occupant: true,
});

export const seatStatusSchema = z.object({
  match: z.object({
    name: z.string(),
    game: z.string(),
    phase: phaseSchema,
    turn: z.int().describe("0 in the lobby"),
    deadline: z.iso.datetime().optional().describe("When this turn's draft counts, ready or not. Absent in a halt."),
    halt: z
      .object({ kind: haltSchema.shape.kind, until: z.iso.datetime() })
      .optional()
      .describe("The clock is stopped. By `until` a pause ends, and a match that is still asleep is closed."),
    press: pressSchema.describe("Letters arrive at once (live) or next turn (turn), or there are no private ones"),
    players: z.array(playerSchema),
    proclamations: z
      .array(namedLetterSchema.pick({ from: true, text: true, formerWriter: true }))
      .describe("Those of the last recap"),
    winners: z.array(z.string()),
  }),
  seat: z.string().describe("Yours"),
  out: z.boolean(),
  ready: z.boolean().describe("An offer can set it back to false: submit again"),
  missed: z.int().describe("Turns in a row. After enough of them a caretaker plays your seat, until you next act."),
  inherited: z.int().optional().describe("How many orders in your draft the seat's earlier player gave"),
  news: z.int().describe("Rises with each letter, offer and turn that reaches you. Pass it to wait."),
  view: z.looseObject({}).optional().describe("What your seat sees of the game. Absent until the start."),
});
export type SeatStatus = z.infer<typeof seatStatusSchema>;

/** All that a program may know. */
export interface ProgramSeat {
  seat: string;
  match: MatchHeader;
  /** Absent until the start. */
  snapshot?: SeatSnapshot;
  /** Rises whenever the seat is told of something. */
  news: number;
}

/** Spelt out, so that no Discord id reaches a program. */
export function seatStatusOf({ match, seat, snapshot, news }: ProgramSeat): SeatStatus {
  const { name, game, phase, turn, halt, winners } = match;
  return {
    match: {
      name,
      game,
      phase,
      turn,
      ...(phase === "playing" && !halt && { deadline: new Date(match.deadline).toISOString() }),
      ...(halt && { halt: { kind: halt.kind, until: new Date(halt.until).toISOString() } }),
      press: match.terms.press,
      players: match.players.map((player) => playerSchema.parse(player)),
      proclamations: proclamationsIn(match),
      winners,
    },
    seat,
    out: snapshot?.out ?? false,
    ready: snapshot?.ready ?? false,
    missed: snapshot?.missed ?? 0,
    ...(snapshot?.inherited && { inherited: snapshot.inherited }),
    news,
    ...(snapshot && { view: { ...guideOf(match).describe(snapshot.view) } }),
  };
}
