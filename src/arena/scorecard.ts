import type { Game, GameTypes } from "../games/game.ts";
import { placesIn } from "../ratings/placings.ts";
import type { Conduct } from "./conduct.ts";
import { pactsIn } from "./measures.ts";
import type { Fixture } from "./schedule/fixture.ts";
import type { MatchResult, Measure } from "./tally.ts";

export interface Scorecard<T extends GameTypes> {
  /** `before` holds the turn's drafts. */
  onTurn(before: T["state"], after: T["state"]): void;
  /** Once the match is over. `conduct` is by seat. */
  result(conduct?: Conduct[]): MatchResult;
}

/** Follows one match, and gives all that the arena keeps of it. */
export function scorecard<T extends GameTypes>(
  { game, options, measures = [] }: { game: Game<T>; options: T["options"]; measures?: readonly Measure<T>[] },
  { entrants, group }: Fixture,
): Scorecard<T> {
  const states: T["state"][] = [];
  let counts = measures.map(() => 0);
  let end: T["state"];
  return {
    onTurn(before, after) {
      states.push(before);
      end = after;
      counts = measures.map((measure, index) => (counts[index] ?? 0) + measure.count(before, after, states));
    },
    result(conduct) {
      const all = game.seats(options);
      const seats = (game.winners(end) ?? []).map((winner) => all.indexOf(winner));
      return {
        turns: states.length,
        seats,
        agents: seats.flatMap((seat) => entrants[seat] ?? []),
        counts,
        entrants,
        group,
        places: all.map(placesIn(game, options, end)),
        pacts: pactsIn(game.id, states, end),
        conduct,
      };
    },
  };
}
