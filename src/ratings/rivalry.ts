import { z } from "zod";
import type { Game, SeatId } from "../games/game.ts";
import type { Entry } from "../match/effects.ts";
import type { Holder, Match } from "../match/match.ts";
import { hasHeld } from "../match/seats/tenure.ts";
import { teamOf } from "./placings.ts";

const acquaintanceSchema = z.object({
  matches: z.int(),
  won: z.int(),
  lost: z.int(),
  betrayed: z.int(),
  wronged: z.int(),
});

/** What has passed between one person and one game's computers, in every server and in the DM. */
export const rivalrySchema = z.object({
  /** By the weakest computer that they faced in a match. */
  levels: z.record(z.string(), z.object({ played: z.int(), won: z.int() })),
  /** The level to play next. */
  next: z.string(),
  /** In a row, at that level or below. */
  losses: z.int(),
  /** By character. */
  acquaintances: z.record(z.string(), acquaintanceSchema),
});
export type Rivalry = z.infer<typeof rivalrySchema>;

export const newRivalry = (next: string): Rivalry => ({ levels: {}, next, losses: 0, acquaintances: {} });

/** So many in a row, and the level below is suggested. */
export const MOST_LOSSES = 3;

/** A match that is over. */
export interface Ended {
  match: Match;
  game: Game;
  history: readonly Entry[];
  /** The game's, the weakest first. */
  levels: readonly string[];
}

const hasWon = ({ match, game }: Ended, seat: SeatId): boolean => game.winners(match.state)?.includes(seat) ?? false;

/** Of the turns that they held the seat for, those that no caretaker played. Only a computer leaves a remark. */
const ownTurns = ({ history }: Ended, holder: Holder): number[] =>
  history.flatMap((entry) =>
    entry.type === "turn" && hasHeld(holder, entry.turn) && !entry.remarks[holder.seat] ? entry.turn : [],
  );

function acquaintancesAfter(ended: Ended, holder: Holder, before: Rivalry["acquaintances"]): Rivalry["acquaintances"] {
  const { match, game } = ended;
  const betrayals = game.betrayals?.(match.state) ?? [];
  // The orders of a substitute's first turn may be those that they found on the sheet.
  const answerable = ownTurns(ended, holder).filter((turn) => !holder.substitute || turn !== holder.held[0]?.[0]);
  const after = { ...before };
  for (const { id: seat, computer } of holder.held.length > 0 ? match.seats : []) {
    if (!computer?.character) continue;
    const known = before[computer.character.id] ?? { matches: 0, won: 0, lost: 0, betrayed: 0, wronged: 0 };
    const done = betrayals.filter(({ by, victim }) => by === holder.seat && victim === seat);
    const suffered = betrayals.filter(({ by, victim }) => by === seat && victim === holder.seat);
    after[computer.character.id] = {
      matches: known.matches + 1,
      won: known.won + Number(!holder.left && hasWon(ended, holder.seat)),
      lost: known.lost + Number(hasWon(ended, seat)),
      betrayed: known.betrayed + Number(done.some(({ turn }) => answerable.includes(turn))),
      wronged: known.wronged + Number(suffered.some(({ turn }) => hasHeld(holder, turn))),
    };
  }
  return after;
}

/** Draws, and losses to other people, say nothing of a level. */
type Outcome = "won" | "lost" | "neither";

/** Undefined if the match is no part of their record. */
function resultOf(ended: Ended, holder: Holder): { level: string; outcome: Outcome } | undefined {
  const { match, game, levels } = ended;
  const side = teamOf(match, game, holder.seat);
  const rivals = match.seats.flatMap(({ id, computer }) =>
    computer && !computer.caretaker && !computer.model && teamOf(match, game, id) !== side
      ? { seat: id, level: computer.agent }
      : [],
  );
  // A player that is not on the ladder counts as below it.
  const [weakest] = rivals.toSorted((a, b) => levels.indexOf(a.level) - levels.indexOf(b.level));
  if (!weakest || holder.substitute) return undefined;
  const { level } = weakest;
  if (holder.left) return { level, outcome: "lost" };
  if (!hasWon(ended, holder.seat))
    return { level, outcome: rivals.some(({ seat }) => hasWon(ended, seat)) ? "lost" : "neither" };
  const held = holder.held.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  return 2 * ownTurns(ended, holder).length >= held ? { level, outcome: "won" } : undefined;
}

function suggestionAfter(
  { next, losses }: Rivalry,
  levels: readonly string[],
  level: string,
  outcome: Outcome,
): Pick<Rivalry, "next" | "losses"> {
  const [faced, suggested] = [levels.indexOf(level), levels.indexOf(next)];
  if (outcome === "won" && faced >= suggested) return { next: levels[faced + 1] ?? level, losses: 0 };
  if (outcome !== "lost" || faced > suggested) return { next, losses };
  return losses + 1 < MOST_LOSSES ? { next, losses: losses + 1 } : { next: levels[suggested - 1] ?? next, losses: 0 };
}

/** A cancelled match changes nothing. */
export function rivalryAfter(ended: Ended, holder: Holder, before: Rivalry): Rivalry {
  if (ended.match.phase !== "finished") return before;
  const acquaintances = acquaintancesAfter(ended, holder, before.acquaintances);
  const result = resultOf(ended, holder);
  if (!result) return { ...before, acquaintances };
  const { level, outcome } = result;
  const { played, won } = before.levels[level] ?? { played: 0, won: 0 };
  return {
    levels: { ...before.levels, [level]: { played: played + 1, won: won + Number(outcome === "won") } },
    ...suggestionAfter(before, ended.levels, level, outcome),
    acquaintances,
  };
}
