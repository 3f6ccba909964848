import type { Game, GameTypes } from "../games/game.ts";
import type { Entry } from "../match/effects.ts";
import type { Letter } from "../match/letters/letter.ts";
import type { Match, Remark } from "../match/match.ts";
import { relive, replayOf } from "./replay.ts";

/** What only an exhibition's audience is told, up to the turn that a recap is about. */
export interface Backstage<T extends GameTypes = GameTypes> {
  /** All that were written, oldest first. */
  letters: Letter[];
  /** By seat, of that turn. */
  remarks: Record<string, Remark>;
  /**
   * The open view as each turn began, from the first to that one. It plays the match's orders again, so ask once, and
   * expect nothing that letters made, such as pacts.
   */
  earlier(): T["publicView"][];
}

/** The turn that a recap is about. */
export const turnToldBy = ({ turn, phase }: Pick<Match, "turn" | "phase">): number =>
  turn - Number(phase !== "finished");

/** Undefined unless the match is an exhibition. `played` is the recap's turn, which a late recap's match has passed. */
export function backstageOf(
  match: Match,
  game: Game,
  history: readonly Entry[],
  letters: readonly Letter[],
  played: number,
): Backstage | undefined {
  if (!match.terms.exhibition) return undefined;
  return {
    letters: letters.filter(({ turn }) => turn <= played),
    remarks: history.filter((entry) => entry.type === "turn").find(({ turn }) => turn === played)?.remarks ?? {},
    earlier() {
      const before = history.filter((entry) => entry.type !== "turn" || entry.turn < played);
      const states = relive(game, replayOf(match, game, before, []));
      if (!states.ok) throw new Error(`The log of ${match.id} does not play again`);
      return states.value.map((state) => game.openView(state));
    },
  };
}
