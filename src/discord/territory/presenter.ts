import { rosters } from "../../agents/registry.ts";
import { parseColour } from "../../games/territory/orders/names.ts";
import { colourSchema } from "../../games/territory/rules.ts";
import { coloursOf } from "../../games/territory/teams.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import { hasLetters } from "../../match/terms.ts";
import type { MatchHeader } from "../../match/views.ts";
import { DAY } from "../../time/units.ts";
import type { Presenter } from "../presenter.ts";
import { advice } from "./advice.ts";
import { lessonLines, taught } from "./lesson/guidance.ts";
import { proposalsInLetter } from "./letter-proposals.ts";
import { offerNotice } from "./orders/offers.ts";
import { proposalChoices } from "./orders/proposal-menu.ts";
import { sheet } from "./orders/sheet.ts";
import { answerRows, enclosureButtons, enclosureLine } from "./pacts.ts";
import { pastTurn } from "./past/page.ts";
import { reviewWords } from "./past/review.ts";
import { dispatch } from "./recap/dispatch.ts";
import { retrospect } from "./recap/finale.ts";
import { stake, teamVerdict } from "./recap/result.ts";
import { report } from "./report.ts";
import { pitch, topics } from "./rules.ts";
import { makeOptions, optionLines, PRESETS, parseOptions, SETTINGS, teamLabels } from "./settings.ts";
import { isTold } from "./urgent.ts";
import { rulesOf, side, tint } from "./words.ts";

/** What an exhibition can promise of reasons and letters, which depends on who plays. */
function talkIn({ filler, players }: Pick<MatchHeader, "filler" | "players">): { shown: string; pacts: string } {
  if (rosters.territory.agents.some(({ name, talks }) => name === filler && talks)) {
    return {
      shown: ", their reasons and their best letters under **Full story**",
      pacts: "They write to each other and make pacts, which nothing forces them to keep",
    };
  }
  if (players.some(({ model }) => model)) {
    return {
      shown: ", and the language model's reasons and best letters under **Full story**",
      pacts: "Only the language model writes letters. The others never answer, so there are no pacts",
    };
  }
  return { shown: "", pacts: "They write no letters, make no pacts and give no reasons" };
}

export const territoryPresenter: Presenter<TerritoryTypes> = {
  pitch: (match) => pitch(rulesOf(match)),
  words: {
    turn: "turn",
    ready: "are ready",
    view: "map",
    seeded: "The map and dice",
    insteadOfReady: null,
    hidden: "what the fog hides",
    exposed: (match) => `Only they are in the fog. You see every troop and move${talkIn(match).shown}.`,
  },
  turnMs: DAY,
  settings: SETTINGS,
  parseOptions,
  makeOptions,
  presets: PRESETS,
  terms: (match) => [
    ...optionLines(match),
    match.terms.exhibition
      ? `🗡️ ${talkIn(match).pacts}.`
      : `🗡️ Broken pacts are revealed at the end${hasLetters(match.terms.press) ? "" : ", but with no private letters none can be made"}.`,
  ],
  teams: teamLabels,
  verdict: teamVerdict,
  stake,
  seatLabel: (seat) => side(colourSchema.parse(seat)),
  seatColour: (seat) => tint(colourSchema.parse(seat)),
  parseSeat: (typed, { players }) => parseColour(typed, coloursOf({ players: players.length })),
  turnLabel: (match, turn) => `Turn ${turn} of ${rulesOf(match).lastTurn}`,
  turns: {
    as: "messages",
    report: (snapshot) => (snapshot.match.terms.lesson ? taught(report(snapshot), snapshot) : report(snapshot)),
  },
  sheet,
  notice: offerNotice,
  enclosures: {
    line: enclosureLine,
    isTold,
    buttons: enclosureButtons,
    answers: answerRows,
    choices: proposalChoices,
    inWords: proposalsInLetter,
  },
  dispatch,
  retrospect,
  past: pastTurn,
  review: reviewWords,
  advice,
  lesson: lessonLines,
  rules: topics,
};
