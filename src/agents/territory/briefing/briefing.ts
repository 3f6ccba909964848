import { MAX_ORDERS } from "../../../games/territory/limits.ts";
import { rulesFor } from "../../../games/territory/options.ts";
import { RESOURCES } from "../../../games/territory/rules.ts";
import { coloursOf } from "../../../games/territory/teams.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Briefing } from "../../guide.ts";
import { briefRules } from "./rules.ts";
import { briefMap, briefView } from "./view.ts";

const oneOf = (choices: readonly string[]): string => `(${choices.join("|")})`;

/** Each order as `makeOrder` writes it. It keeps to the plain expressions that servers can turn into a grammar. */
function orderPattern({ board, rules }: SeatView): string {
  const isCampaign = rules.set === "campaign";
  const [region, colour] = [oneOf(board.map(({ name }) => name)), oneOf(coloursOf(rules))];
  const amount = "[1-9][0-9]{0,2}";
  const good = `${amount} ${oneOf(RESOURCES)}`;
  const goods = `(nothing|${good}( ${good}){0,2})`;
  const endingInRegion = ["develop", "spy", `deploy ${amount}`, `move ${amount} ${region} to`];
  if (isCampaign) endingInRegion.push("fortify", `support ${colour} at ${region} with ${amount} from`);
  return `^${oneOf([`${oneOf(endingInRegion)} ${region}`, `trade ${colour} ${goods} for ${goods}`, `denounce ${colour}`])}$`;
}

export const territoryBriefing: Briefing<TerritoryTypes> = {
  rules: (options, hasLetters) => briefRules(options.fog, rulesFor(options), hasLetters),
  board: briefMap,
  describe: briefView,
  orders: (view) => ({ pattern: orderPattern(view), least: 0, most: MAX_ORDERS }),
  notices: ({ seat, offers }) =>
    offers.flatMap(({ from, to, number, status }) => {
      if (from !== seat) return { from, id: `${from} offer ${number}` };
      return status === "accepted" || status === "declined" ? { from: to, id: `${to} ${status} ${number}` } : [];
    }),
};
