import { z } from "zod";
import type { SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { EXTENSIONS_A_TURN, VOTED_EXTENSIONS, VOTED_PAUSES } from "../limits.ts";
import type { Match } from "../match.ts";

/** Those that any player may vote for. The others must first be proposed by a moderator. */
export const PLAYERS_MOTIONS = ["extend", "pause", "resume", "draw", "cancel"] as const;

export const motionSchema = z.union([
  z.enum([...PLAYERS_MOTIONS, "resolve"]),
  z.templateLiteral(["replace:", z.string()]),
]);
export type Motion = z.infer<typeof motionSchema>;

export const seatToReplace = (motion: Motion): SeatId | undefined => motion.split(":")[1];

/** Whether it can be carried out at all, as a running match stands. */
export function possible({ name, halt, rulings, seats }: Match, motion: Motion): Result<void> {
  const target = seatToReplace(motion);
  if (target !== undefined) {
    const held = seats.some(({ id, person }) => id === target && person);
    return held ? ok(undefined) : refuse(`No person holds that seat of ${name}.`);
  }
  if (motion === "draw" || motion === "cancel") return ok(undefined);
  if (halt?.kind === "asleep")
    return refuse(`${name} is asleep, and has no deadline until one of its players returns.`);
  if (motion === "resume") return halt ? ok(undefined) : refuse(`${name} is not paused.`);
  if (halt) return refuse(`${name} is ${halt.kind}. It must be resumed first.`);
  if (motion === "extend" && rulings.extensions >= EXTENSIONS_A_TURN) {
    return refuse(`This turn has been extended ${EXTENSIONS_A_TURN} times, which is the most.`);
  }
  return ok(undefined);
}

/** Whether players may vote for it. Only public facts decide, so that a refusal gives no vote away. */
export function votable(match: Match, motion: Motion): Result<void> {
  const { name, rulings, granted } = match;
  if (!PLAYERS_MOTIONS.some((open) => open === motion) && !rulings.proposed.includes(motion)) {
    return refuse("That proposal has lapsed, so nothing was changed.");
  }
  if (motion === "extend" && rulings.extensions > 0) return refuse("This turn has already been extended.");
  if (motion === "extend" && granted.extend >= VOTED_EXTENSIONS) {
    return refuse(`${name} has had the ${VOTED_EXTENSIONS} extensions that players can vote for.`);
  }
  if (motion === "pause" && granted.pause >= VOTED_PAUSES) {
    return refuse(`${name} has had the ${VOTED_PAUSES} pauses that players can vote for.`);
  }
  return possible(match, motion);
}

export function openMotions(match: Match): Motion[] {
  if (match.phase !== "playing" || match.terms.exhibition) return [];
  const proposed = match.rulings.proposed.map((motion) => motionSchema.parse(motion));
  return [...new Set([...PLAYERS_MOTIONS, ...proposed])].filter((motion) => votable(match, motion).ok);
}
