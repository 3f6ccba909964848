import { mean, sum } from "simple-statistics";
import { territory } from "../../games/territory/game.ts";
import { type Options, rulesFor } from "../../games/territory/options.ts";
import { at, NEUTRAL, regionCounts, sideOf } from "../../games/territory/position.ts";
import type { Colour } from "../../games/territory/rules.ts";
import type { State } from "../../games/territory/state.ts";
import { campsOf } from "../../games/territory/teams.ts";
import type { TurnEvent } from "../../games/territory/turn/events.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { Ending } from "../../games/territory/views/view.ts";
import type { Measure } from "../tally.ts";

/** Of the match: turn 10 of 25. */
const TOO_SOON_FIFTHS = 2;
/** By this turn the neutral land is mostly gone. */
const SETTLED_TURN = 6;
const HOME_TURN = 8;

/** Half a gold is one point of score. */
const goldShare = ({ winners, scores }: Ending): number =>
  mean(scores.filter(({ colour }) => winners.includes(colour)).map(({ halfGold, score }) => halfGold / score));

const told = ({ events }: State, matches: (event: TurnEvent) => boolean): number =>
  events.filter(({ event }) => matches(event)).length;

const takenBetween = ({ position: before }: State, { position: after }: State): number =>
  before.owners.filter((owner, id) => owner !== NEUTRAL && owner !== after.owners[id]).length;

/** The share of the players whose first fortress was someone else's in any of these states. */
function homesLost(states: readonly State[]): number {
  const { board, position, rules } = at(states, 0);
  const lost = position.owners.filter(
    (owner, id) =>
      owner !== NEUTRAL &&
      at(board, id).terrain === "fortress" &&
      states.some((state) => state.position.owners[id] !== owner),
  );
  return new Set(lost).size / rules.players;
}

/** The share of the players or teams with the most regions who went on to win. */
function largestAmong(winners: readonly Colour[], { rules, position }: State): number {
  const counts = regionCounts(position);
  const camps = campsOf(rules).map((camp) => ({
    camp,
    regions: sum(camp.map((colour) => at(counts, sideOf(colour)))),
  }));
  const largest = camps.filter(({ regions }) => camps.every((other) => other.regions <= regions));
  return mean(largest.map(({ camp }) => Number(winners.includes(at(camp, 0)))));
}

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
      count: (_, after) => told(after, ({ type }) => type === "battle"),
    },
    {
      key: "goldShare",
      label: "gold in the winner's VP",
      kind: "fraction",
      count: (_, { ending }) => (ending ? goldShare(ending) : 0),
    },
    {
      key: "taken",
      label: `regions taken from a rival, a turn, from turn ${SETTLED_TURN}`,
      kind: "count",
      count: (_, after, states) => {
        const later = after.ending ? [...states, after].slice(SETTLED_TURN - 1) : [];
        return later.length > 1
          ? mean(later.slice(1).map((state, before) => takenBetween(at(later, before), state)))
          : 0;
      },
    },
    {
      key: "homesLost",
      label: `players who lose their home fortress by turn ${HOME_TURN}`,
      kind: "fraction",
      count: (_, after, states) => (after.ending ? homesLost([...states, after].slice(0, HOME_TURN + 1)) : 0),
    },
    {
      key: "leaderWins",
      label: `the largest at turn ${tooSoon} wins`,
      kind: "fraction",
      count: (_, after, states) =>
        after.ending ? largestAmong(after.ending.winners, states[tooSoon - 1] ?? after) : 0,
    },
    // Each side of a trade is told of it.
    {
      key: "trades",
      label: "trades made",
      kind: "count",
      count: (_, after) => told(after, ({ type }) => type === "traded") / 2,
    },
    {
      key: "spies",
      label: "spies sent",
      kind: "count",
      count: (_, after) => told(after, ({ type }) => type === "spied"),
    },
    {
      key: "walls",
      label: "walls built",
      kind: "count",
      count: (_, after) => told(after, ({ type }) => type === "fortified"),
    },
    {
      key: "supported",
      label: "battles with support",
      kind: "count",
      count: (_, after) =>
        told(after, (event) => event.type === "battle" && event.sides.some(({ backers }) => backers)),
    },
    {
      key: "betrayals",
      label: "betrayals",
      kind: "count",
      count: (_, after) => told(after, ({ type }) => type === "betrayed"),
    },
  ];
}
