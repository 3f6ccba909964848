import type { Game } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { Match } from "../match.ts";
import { livingSeats } from "../seats/living.ts";
import type { Motion } from "./motions.ts";

/** Computers do not vote, so whoever was losing to them could otherwise share first place by a vote of one. */
export function mayEndByVote(match: Match, game: Game, motion: Motion): Result<void> {
  if (!match.openedBy?.scored || (motion !== "draw" && motion !== "cancel")) return ok(undefined);
  const living = livingSeats(match, game);
  const sides = living.flatMap(({ id, person, offered }) =>
    person && !offered ? (game.teamOf?.(id, match.options) ?? id) : [],
  );
  if (new Set(sides).size > 1 && !living.some(({ computer }) => computer?.model)) return ok(undefined);
  return refuse(
    `${match.name} is played for points, so a vote can end it only between rival people, with no language model still in. Play it out, or /match leave.`,
  );
}
