import type { Options } from "../../games/conquest/options.ts";
import { CELL_COLOURS, PAYOFFS, TEAMS, VOTES, WINNING_RATIO_TENTHS } from "../../games/conquest/rules.ts";
import type { ConquestTypes } from "../../games/conquest/types.ts";
import type { SeatView } from "../../games/conquest/view.ts";
import type { Guide } from "../guide.ts";

const PAYOFF_LINES = VOTES.flatMap((favoured) =>
  VOTES.map((other) => {
    const [gain, loss] = PAYOFFS[favoured][other];
    return `Favoured team: ${favoured}. Other team: ${other}. Each favoured player gets ${gain}, each other ${loss}.`;
  }),
);

const rules = ({ teamSize, points, cells, checkFrom, lastStage, teamLetters }: Options): string => `THE CONQUEST
Two teams of ${teamSize}, ${TEAMS.join(" and ")}, fight in ${cells} coloured cells. Each cell has one hidden rule, which never changes and says which team is favoured there:
EVENODD: an even number against an odd one. ODDEVEN: an odd number against an even one. MINMAX: fewer. MAXMIN: more.

A STAGE (a turn)
Every living player is sent to a random cell, and sees only its colour, their own team's number there (themselves included) and the enemy's. ${teamLetters ? 'The living may write letters to their own team, as "team" or by seat, and to nobody else.' : "There are no letters."}
Each votes. A team's action in a cell is the majority of its votes there; a tie is a coin, and with no votes it holds.
${PAYOFF_LINES.join("\n")}
Nobody scores where the rule favours neither team, or only one is present. You start with ${points} points, and are dead at 0.

ORDERS
Submit exactly one: "attack" or "hold". A vote is final for its stage.

WINNING
A team that is wiped out loses. From stage ${checkFrom}, a team with ${WINNING_RATIO_TENTHS / 10} times the other's living players wins. After stage ${lastStage}, more living players win, then more points.`;

const byTeam = <T>([sun, moon]: readonly T[] = []): object => ({ [TEAMS[0]]: sun, [TEAMS[1]]: moon });

const coloured = <T extends { cell: number }>({ cell, ...rest }: T): object => ({
  colour: CELL_COLOURS[cell],
  ...rest,
});

const describe = ({
  stage,
  options,
  team,
  points,
  here,
  vote,
  last,
  notebook,
  timeline,
  rules,
  ending,
}: SeatView): object => ({
  stage,
  finalStage: options.lastStage,
  you: { team, points, vote },
  here: here && coloured(here),
  lastFight: last && coloured(last),
  notebook: notebook.flatMap((page, cell) =>
    page.map(([friends, enemies, action, points]) => coloured({ cell, friends, enemies, action, points })),
  ),
  living: byTeam(timeline.at(-1)?.living),
  teamPoints: byTeam(timeline.at(-1)?.points),
  ending: ending && {
    by: ending.by,
    winner: ending.side === null ? null : TEAMS[ending.side],
    rules: rules?.map((rule, cell) => coloured({ cell, rule })),
  },
});

/** A line for each cell, in place of an object for each fight. */
const briefNotebook = ({ notebook }: SeatView): string[] =>
  notebook.flatMap((page, cell) => {
    const fights = page.map(([friends, enemies, action, points]) => `${friends}v${enemies} ${action} got ${points}`);
    return fights.length > 0 ? `${CELL_COLOURS[cell]}: ${fights.join(", ")}` : [];
  });

export const conquestGuide: Guide<ConquestTypes> = {
  rules,
  describe,
  submit: (orders) => ({ vote: orders.join(" ") }),
  // A vote is taken or refused whole.
  refusals: () => [],
  briefing: {
    rules: (options) =>
      `${rules(options)}\nYour notebook has past fights by cell: your number v theirs, your team's action, and your points.`,
    describe: (view) => ({ ...describe(view), notebook: briefNotebook(view) }),
    orders: () => ({ pattern: `^(${VOTES.join("|")})$`, least: 1, most: 1 }),
  },
};
