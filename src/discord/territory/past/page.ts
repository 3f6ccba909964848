import type { TerritoryTypes } from "../../../games/territory/types.ts";
import { hasLetters } from "../../../match/terms.ts";
import type { PastTurn } from "../../../service/past.ts";
import type { Presenter } from "../../presenter.ts";
import type { Section } from "../../text/pages.ts";
import { betrayalsSuffered, changes, happenings, teamHappenings } from "../happenings.ts";
import { pactSection } from "../pacts.ts";
import { wholePicture } from "../picture.ts";
import { finalScores } from "../recap/result.ts";
import { holdings, mapInWords } from "../report.ts";
import { orderText, ownRegions } from "../words.ts";

const LOST = "-# Pacts were not yet recorded in this turn, so any that you had, and their news, are missing here.";

function ordersGiven({ view, by, turn }: PastTurn<TerritoryTypes>): Section {
  const orders = view.draft.map((order) => orderText(view.board, order));
  return {
    heading: `${by === "caretaker" ? "Your caretaker's" : "Your"} orders in turn ${turn}`,
    lines: !by ? [] : orders.length > 0 ? orders : ["None."],
  };
}

/** The report that opened the turn, and the orders that closed it. What they came to is on the next page. */
export const pastTurn: Presenter<TerritoryTypes>["past"] = (past) => {
  const { match, view, turn, lastTurnBy } = past;
  const heading = `What happened in turn ${turn - 1}${lastTurnBy === "predecessor" ? ", before you took the seat" : ""}`;
  const isIn = !view.ending && ownRegions(view).length > 0;
  return {
    news: [
      { heading, lines: turn > 1 ? [...betrayalsSuffered(view), ...changes(view, lastTurnBy)] : [] },
      view.ending
        ? finalScores(match, view.rules, view.ending)
        : { heading: "You had", lines: isIn ? holdings(view) : [] },
      pactSection(view, true),
      ...(isIn ? [ordersGiven(past)] : []),
      { lines: past.dealingsLost && hasLetters(match.terms.press) ? [LOST] : [] },
    ],
    details: [
      { heading, lines: happenings(view, lastTurnBy) },
      { heading: "Elsewhere in your team", lines: teamHappenings(view) },
      ...mapInWords(view),
    ],
    picture: wholePicture(past),
  };
};
