import { mean } from "simple-statistics";
import { territory } from "../../games/territory/game.ts";
import { LAST_TURN } from "../../games/territory/rules.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { Ending } from "../../games/territory/views/view.ts";
import type { Measure } from "../tally.ts";

const TOO_SOON_TURN = 10;

/** Half a gold is one point of score. */
const goldShare = ({ winners, scores }: Ending): number =>
  mean(scores.filter(({ colour }) => winners.includes(colour)).map(({ halfGold, score }) => halfGold / score));

/** The figures that Territory's balance is judged by. */
export const territoryMeasures: readonly Measure<TerritoryTypes>[] = [
  {
    key: "endedEarly",
    label: `ended before turn ${LAST_TURN}`,
    kind: "happened",
    count: (before, after) => (after.ending && before.position.turn < LAST_TURN ? 1 : 0),
  },
  {
    key: "outEarly",
    label: `players out before turn ${TOO_SOON_TURN}`,
    kind: "count",
    count: (before, after) =>
      before.position.turn < TOO_SOON_TURN ? territory.living(before).length - territory.living(after).length : 0,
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
