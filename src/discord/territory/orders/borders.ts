import { peaceWith } from "../../../games/territory/diplomacy/diplomacy.ts";
import { type Preview, previewOf } from "../../../games/territory/views/preview.ts";
import { type Reach, type Threat, threatsOf } from "../../../games/territory/views/threats.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Button, button, makeControlId, nextPage } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { paginate } from "../../text/pages.ts";
import { listed } from "../../text/phrases.ts";
import { place, side, type TerritorySnapshot } from "../words.ts";

const MOST_ON_SHEET = 3;
const PAGE_LENGTH = 1500;

const isOutmatched = ({ pressure }: Threat): boolean => pressure > 1;

const reachText = ({ troops, orMore }: Reach): string => `${troops}${orMore ? "+" : ""}`;

/** For the sheet: the worst few. */
export function threatLines(view: SeatView, preview: Preview): string[] {
  const weak = threatsOf(view, preview).filter(isOutmatched);
  if (weak.length === 0) return [];
  const worst = weak
    .slice(0, MOST_ON_SHEET)
    .map(
      ({ region, guard, reaches }) =>
        `**${place(view.board, region)}** (${reachText(reaches[0])} against your ${guard})`,
    );
  const rest = weak.length > worst.length ? [`${weak.length - worst.length} more`] : [];
  return [`🚨 Enough could come to take ${listed([...worst, ...rest])}.`];
}

export const borderButtons = ({ match, view }: TerritorySnapshot, preview: Preview): Button[] =>
  threatsOf(view, preview).length > 0 ? [button("Borders", makeControlId("borders", match))] : [];

function borderLine(view: SeatView, threat: Threat): string {
  const { region, guard, defence, reaches } = threat;
  const comers = reaches.map((reach) => {
    const peace = reach.by.every((rival) => peaceWith(view, rival)) ? " (at peace)" : "";
    return `**${reachText(reach)}** from ${listed(reach.by.map(side))}${peace}`;
  });
  const ground = defence > 1 ? ` ×${defence}` : "";
  return `${isOutmatched(threat) ? "🚨" : "🛡️"} **${place(view.board, region)}**: your **${guard}**${ground} against ${comers.join(", or ")}`;
}

export function bordersMenu({ match, view }: TerritorySnapshot, wanted = 0): Menu {
  const lines = threatsOf(view, previewOf(view)).map((threat) => borderLine(view, threat));
  if (lines.length === 0) return { question: "No rival's land touches yours" };
  const pages = paginate([{ lines }], PAGE_LENGTH);
  const number = Math.min(wanted || 0, pages.length - 1);
  const unknown =
    view.rules.set === "campaign"
      ? "Others' support could add more."
      : "It includes one turn's recruits from their land, and saved or traded iron could add more.";
  return {
    question: "How many could reach your borders",
    lines: [
      pages[number] ?? "",
      `-# Yours is the guard that your orders leave. Theirs takes each estimate at its top. ${unknown}`,
    ],
    buttons: [
      button("Deploy", makeControlId("deploy", match), "primary"),
      ...nextPage({ number, count: pages.length }, (next) => makeControlId("borders", match, next)),
    ],
  };
}
