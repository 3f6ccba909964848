import { ok, refuse } from "../../games/result.ts";
import type { TerritoryTypes } from "../../games/territory/game.ts";
import { parseColour } from "../../games/territory/names.ts";
import { colourSchema, FOGS, type Fog, fogSchema, LAST_TURN, REGION_COUNT } from "../../games/territory/rules.ts";
import type { Presenter } from "../presenter.ts";
import { advice } from "./advice.ts";
import { dispatch } from "./dispatch.ts";
import { offerNotice } from "./offers.ts";
import { report } from "./report.ts";
import { DOMINATION_REGIONS, TOPICS } from "./rules.ts";
import { sheet } from "./sheet.ts";
import { side, tint } from "./words.ts";

export const FOG_TERMS: Record<Fog, string> = {
  standard: "Standard fog: flags are public, troops are not",
  deep: "Deep fog: even distant owners are hidden",
};

export const territoryPresenter: Presenter<TerritoryTypes> = {
  pitch: `Four players give secret orders at once, under fog. Take ${DOMINATION_REGIONS} of the ${REGION_COUNT} regions, or lead on points after ${LAST_TURN} turns.`,
  parseOptions({ fog: typed = "standard" }) {
    const fog = fogSchema.safeParse(typed);
    return fog.success ? ok({ fog: fog.data }) : refuse(`The fog can be ${FOGS.join(" or ")}.`);
  },
  terms: ({ options }) => [`🌫️ ${FOG_TERMS[options.fog]}.`],
  seatLabel: (seat) => side(colourSchema.parse(seat)),
  seatColour: (seat) => tint(colourSchema.parse(seat)),
  parseSeat: parseColour,
  turnLabel: (_, turn) => `Turn ${turn} of ${LAST_TURN}`,
  report,
  sheet,
  notice: offerNotice,
  dispatch,
  advice,
  rules: TOPICS,
};
