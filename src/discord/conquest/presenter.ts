import { RANGES } from "../../games/conquest/options.ts";
import { teamAt } from "../../games/conquest/seats.ts";
import type { ConquestTypes } from "../../games/conquest/types.ts";
import { SECOND } from "../../time/units.ts";
import type { Presenter } from "../presenter.ts";
import { card, pastStage } from "./card.ts";
import { topicsFor } from "./rules.ts";
import { scoreboard } from "./scoreboard.ts";
import { makeOptions, parseOptions, SETTINGS, scoringLines, sizeOf } from "./settings.ts";
import { parseSeat, seatLabel, stageLabel, TEAM_LABELS, TEAM_TINTS, verdict } from "./words.ts";

export const conquestPresenter: Presenter<ConquestTypes> = {
  pitch: () =>
    "Two teams fight in cells with hidden rules. Work the rules out, vote Attack or Hold, and outlive the others.",
  words: {
    turn: "stage",
    ready: "have voted",
    view: "card",
    seeded: "The cells' rules and the coins",
    hidden: "the cells' rules",
    exposed: () => "You see each cell's rule from the start.",
    insteadOfReady: "Press **Attack** or **Hold** on your card: your vote is what makes you ready.",
  },
  turnMs: 30 * SECOND,
  settings: SETTINGS,
  parseOptions,
  makeOptions,
  terms: ({ options, phase, unrated, terms }) => [
    `🗺️ \`${options.preset}\`: ${sizeOf(options)}.`,
    ...scoringLines(options, unrated),
    ...(options.grows && phase === "lobby" && !terms.startsWhenFull
      ? [`👥 Teams grow as people join, up to ${RANGES.teamSize[1]} each.`]
      : []),
    `🏁 Almost double the living players wins from stage ${options.checkFrom}. Stage ${options.lastStage} is the last.`,
  ],
  teams: () => TEAM_LABELS,
  crowded: true,
  verdict,
  seatLabel,
  seatColour: (seat) => TEAM_TINTS[teamAt(seat)],
  parseSeat,
  turnLabel: stageLabel,
  turns: { as: "cards" },
  sheet: card,
  notice: (snapshot) => card(snapshot),
  dispatch: scoreboard,
  past: pastStage,
  advice: ({ view: { vote } }) => [
    vote
      ? `You have voted to ${vote}, and a vote is final.`
      : "Attack if you think that the cell's rule favours your side, and hold if not. Your notebook has the clues.",
  ],
  rules: (match) => topicsFor(match?.options),
};
