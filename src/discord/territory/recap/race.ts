import { at } from "../../../games/territory/position.ts";
import { type Colour, SCORE_A_VP } from "../../../games/territory/rules.ts";
import type { State } from "../../../games/territory/state.ts";
import { campsOf, teamOf } from "../../../games/territory/teams.ts";
import { scoreAt, troopsAt } from "../../../games/territory/views/story.ts";
import { altTextOf, type Chart, type Reading } from "../../../render/chart-data.ts";
import { SIDES } from "../../../render/territory/sides.ts";
import type { Picture } from "../../message.ts";
import { capitalised } from "../../text/phrases.ts";
import { playerName } from "../../text/who.ts";
import type { TerritoryHeader } from "../words.ts";

/** With more lines than this, their players' names could crowd the last of them out of a chart's alt text. */
const MOST_NAMED = 4;

function raceOf({ name, players }: TerritoryHeader, states: readonly State[]): Chart {
  const { rules } = at(states, 0);
  const lines = (read: (state: State, camp: readonly Colour[]) => number): Reading[][] =>
    campsOf(rules).map((camp) => states.map((state, turn) => [turn, read(state, camp)]));
  return {
    title: name,
    step: "turn",
    series: campsOf(rules).map((camp) => {
      const colour = at(camp, 0);
      const { name: fallback, hex, emblem } = SIDES[colour];
      const team = teamOf(rules, colour);
      if (team) return { name: capitalised(team), hex, emblem };
      // A line runs through the whole match, so it bears no name if the seat was not in the same hands throughout.
      const holder = players.find(
        ({ seat, kind, model, shared }) => seat === colour && !shared && (kind !== "computer" || model),
      );
      return { name: holder ? `${fallback} (${playerName(holder)})` : fallback, fallback, hex, emblem };
    }),
    panels: [
      { title: "Victory points", lines: lines((state, camp) => scoreAt(state, camp) / SCORE_A_VP) },
      { title: "Troops", lines: lines(troopsAt) },
    ],
  };
}

const unnamed = (chart: Chart): Chart => ({
  ...chart,
  series: chart.series.map((line) => ({ ...line, name: line.fallback ?? line.name })),
});

/** Each player's points and troops, or each team's, turn by turn. */
export function raceFigure(match: TerritoryHeader, states: readonly State[]): Picture {
  const chart = raceOf(match, states);
  return { name: "race.png", alt: altTextOf(chart.series.length > MOST_NAMED ? unnamed(chart) : chart), chart };
}
