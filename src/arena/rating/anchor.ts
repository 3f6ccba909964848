import { rosterOf } from "../../agents/registry.ts";
import { type GameId, isGameId } from "../../games/registry.ts";

/** These neither search nor learn, so their strength is the same under any budget. */
const YARDSTICKS: Record<GameId, string> = { territory: "scripted", conquest: "dumb" };

/** The name that the others are rated against: a built-in player if there is one, whatever order they were given in. */
export function anchorAmong(game: string, names: readonly string[]): string {
  const builtIn = isGameId(game)
    ? [YARDSTICKS[game], rosterOf(game).standard, ...rosterOf(game).agents.map(({ name }) => name)]
    : [];
  return [...builtIn, ...[...names].sort()].find((name) => names.includes(name)) ?? "";
}
