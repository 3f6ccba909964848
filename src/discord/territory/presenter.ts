import { ok, refuse } from "../../games/result.ts";
import { parseColour } from "../../games/territory/orders/names.ts";
import { colourSchema, FOGS, type Fog, fogSchema, LAST_TURN, REGION_COUNT } from "../../games/territory/rules.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import { hasLetters } from "../../match/terms.ts";
import { DAY } from "../../time/units.ts";
import type { Presenter } from "../presenter.ts";
import { advice } from "./advice.ts";
import { offerNotice } from "./orders/offers.ts";
import { proposalChoices } from "./orders/proposal-menu.ts";
import { sheet } from "./orders/sheet.ts";
import { answerRows, enclosureButtons, enclosureLine } from "./pacts.ts";
import { dispatch } from "./recap/dispatch.ts";
import { retrospect } from "./recap/finale.ts";
import { report } from "./report.ts";
import { DOMINATION_REGIONS, TOPICS } from "./rules.ts";
import { side, tint } from "./words.ts";

const FOG_TERMS: Record<Fog, string> = {
  standard: "Standard fog: flags are public, troops are not",
  deep: "Deep fog: even distant owners are hidden",
};

export const territoryPresenter: Presenter<TerritoryTypes> = {
  pitch: `Four players give secret orders at once, under fog. Take ${DOMINATION_REGIONS} of the ${REGION_COUNT} regions, or lead on points after ${LAST_TURN} turns.`,
  words: {
    turn: "turn",
    ready: "are ready",
    view: "map",
    seeded: "The map and dice",
    insteadOfReady: null,
    hidden: "what the fog hides",
    exposed: () => "Only they are in the fog. You see every troop and move, their reasons and their best letters.",
  },
  turnMs: DAY,
  settings: {
    fog: {
      description: "how much of the map is hidden from the players",
      choices: FOGS.map((value) => ({ name: FOG_TERMS[value], value })),
    },
  },
  parseOptions({ fog: typed = "standard" }) {
    const fog = fogSchema.safeParse(typed);
    return fog.success ? ok({ fog: fog.data }) : refuse(`The fog can be ${FOGS.join(" or ")}.`);
  },
  terms: ({ options, terms: { press, exhibition } }) => [
    `🌫️ ${FOG_TERMS[options.fog]}.`,
    exhibition
      ? "🗡️ They write to each other and make pacts, which nothing forces them to keep."
      : `🗡️ Broken pacts are revealed at the end${hasLetters(press) ? "" : ", but with no private letters none can be made"}.`,
  ],
  seatLabel: (seat) => side(colourSchema.parse(seat)),
  seatColour: (seat) => tint(colourSchema.parse(seat)),
  parseSeat: parseColour,
  turnLabel: (_, turn) => `Turn ${turn} of ${LAST_TURN}`,
  turns: { as: "messages", report },
  sheet,
  notice: offerNotice,
  enclosures: { line: enclosureLine, buttons: enclosureButtons, answers: answerRows, choices: proposalChoices },
  dispatch,
  retrospect,
  advice,
  rules: TOPICS,
};
