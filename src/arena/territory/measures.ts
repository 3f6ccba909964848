import { mean } from "simple-statistics";
import { territory } from "../../games/territory/game.ts";
import { type Options, rulesFor } from "../../games/territory/options.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { Ending } from "../../games/territory/views/view.ts";
import type { Measure } from "../tally.ts";

/** Of the match: turn 10 of 25. */
const TOO_SOON_FIFTHS = 2;

/** Half a gold is one point of score. */
const goldShare = ({ winners, scores }: Ending): number =>
  mean(scores.filter(({ colour }) => winners.includes(colour)).map(({ halfGold, score }) => halfGold / score));

/** The figures that Territory's balance is judged by. */
export function territoryMeasuresFor(options: Partial<Options>): readonly Measure<TerritoryTypes>[] {
  const { lastTurn } = rulesFor(options);
  const tooSoon = Math.ceil((lastTurn * TOO_SOON_FIFTHS) / 5);
  return [
    {
      key: "endedEarly",
      label: `ended before turn ${lastTurn}`,
      kind: "happened",
      count: (before, after) => (after.ending && before.position.turn < lastTurn ? 1 : 0),
    },
    {
      key: "outEarly",
      label: `players out before turn ${tooSoon}`,
      kind: "count",
      count: (before, after) =>
        before.position.turn < tooSoon ? territory.living(before).length - territory.living(after).length : 0,
    },
    {
      key: "battles",
      label: "battles a turn",
      kind: "rate",
      count: (_, { events }) => events.filter(({ event }) => event.type === "battle").length,
    },
    {
      key: "goldShare",
      label: "gold in the winner's VP",
      kind: "fraction",
      count: (_, { ending }) => (ending ? goldShare(ending) : 0),
    },
  ];
}
