import { type Options, PRESETS } from "../../games/conquest/options.ts";
import { PAYOFFS, VOTES, WINNING_RATIO_TENTHS } from "../../games/conquest/rules.ts";
import type { Topic } from "../presenter.ts";
import { RULE_WORDS, signed } from "./words.ts";

const { party, classic } = PRESETS;

export const LESSON = [
  "Each stage you land in a random cell. Each colour has a secret rule that favours one side: the larger, the smaller, even against odd, or odd against even.",
  "**Attack** if you think your side is favoured, and **Hold** if not. Your side does what most of it there votes for.",
  "Unless both sides hold, the favoured gain points and the others lose them, which is your clue to the rule. At 0 you are out.",
];

const payoffs = VOTES.flatMap((favoured) =>
  VOTES.map((other) => {
    const [won, lost] = PAYOFFS[favoured][other];
    return `- The favoured ${favoured}, the others ${other}: **${signed(won)}** and **${signed(lost)}**`;
  }),
);

const TEAM_LETTERS =
  "the living can write to their own team alone, with **Write** or `/send to:team`, and the match is not rated.";

function lettersLine(options: Options | undefined): string {
  if (!options) return `There are no letters, unless the host turns on team letters. Then ${TEAM_LETTERS}`;
  return options.teamLetters ? `This match has team letters: ${TEAM_LETTERS}` : "This match has no letters.";
}

/** Without `options`, they are for no match in particular. */
export const topicsFor = (options?: Options): readonly Topic[] => [
  {
    name: "conquest",
    title: "The Conquest in a minute",
    lines: [
      "Two teams, Sun and Moon, learn a world's hidden rules by fighting in it.",
      ...LESSON,
      "A stage ends at its deadline or, unless the match is `fixed`, once all the living have voted. Outlive the other team to win.",
      lettersLine(options),
    ],
  },
  {
    name: "conquest-cells",
    title: "Cells and their rules",
    lines: [
      "Each cell keeps one rule for the whole match. It favours one of these:",
      ...Object.values(RULE_WORDS).map((words) => `- ${words}`),
      "Your side's number includes you. If the rule favours neither side, or only one is there, nobody scores.",
      "In `party` each cell draws its own rule, so several may share one. In `classic` they are dealt evenly.",
    ],
  },
  {
    name: "conquest-votes",
    title: "Votes and points",
    lines: [
      "A vote is final. A tie is a coin flip, a missing vote abstains, and a side with no votes holds.",
      "Everyone in the cell gets their side's points:",
      ...payoffs,
    ],
  },
  {
    name: "conquest-winning",
    title: "Winning The Conquest",
    lines: [
      "A team that is wiped out loses at once.",
      `From a set stage on, a team with ${WINNING_RATIO_TENTHS / 10} times the other's living players wins.`,
      "After the last stage more living players win, then more points; otherwise it is a draw.",
      `Those stages are ${party.checkFrom} and ${party.lastStage} in \`party\`, and ${classic.checkFrom} and ${classic.lastStage} in \`classic\`. \`/match status\` has your match's.`,
    ],
  },
];
