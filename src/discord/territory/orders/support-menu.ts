import type { RegionId } from "../../../games/territory/map/board.ts";
import { withoutRivals } from "../../../games/territory/orders/sheet.ts";
import { at } from "../../../games/territory/position.ts";
import { type Colour, SUPPORT_WEIGHT } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { isFriendly } from "../../../games/territory/views/attacks.ts";
import { mostFor, previewOf } from "../../../games/territory/views/preview.ts";
import { guardOf } from "../../../games/territory/views/threats.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { button, makeControlId } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { isTeammate } from "../camps.ts";
import { pactLine } from "../pacts.ts";
import { everyRegion, place, player, side, type TerritorySnapshot } from "../words.ts";
import { supportTerms } from "./defences.ts";
import { amounts, MUSTERING, musterLines, putButton } from "./menus.ts";
import { regionChoices } from "./region-choices.ts";

const most = (view: SeatView, ally: Colour, from: RegionId, to: RegionId): number =>
  mostFor(view, { type: "support", ally, from, to, troops: 1 });

const sources = (view: SeatView, ally: Colour, to: RegionId): RegionId[] =>
  at(view.board, to).neighbours.filter(
    (from) => view.regions[from]?.owner === view.seat && most(view, ally, from, to) > 0,
  );

/** Nobody fights their own side, so a teammate's region is no place to support a rival. */
const fronts = (view: SeatView, ally: Colour): RegionId[] =>
  everyRegion(view).filter(
    (to) => (isTeammate(view, ally) || !isFriendly(view, to)) && sources(view, ally, to).length > 0,
  );

const promiseLines = (view: SeatView, ally: Colour): string[] =>
  (view.pacts ?? [])
    .filter(({ terms, from, first }) => terms.type === "support" && from === ally && first === view.turn)
    .map((pact) => pactLine(view, pact));

function allies({ match, view }: TerritorySnapshot): Menu {
  const open = view.standings.flatMap(({ colour }) => (fronts(view, colour).length > 0 ? colour : []));
  const what = `Your troops join another player's battle next door, where each fights as ${SUPPORT_WEIGHT}. They share its losses, take no land and come home.`;
  if (open.length === 0)
    return {
      question: "No troops can support",
      lines: [what, "None is free beside such a region: 1 troop must stay in each of yours.", MUSTERING],
    };
  return {
    question: "Support whom?",
    lines: [what, ...open.map((ally) => `${player(match, ally)}${isTeammate(view, ally) ? ", your teammate" : ""}`)],
    buttons: open.map((ally) => button(side(ally), makeControlId("support", match, ally), "primary")),
  };
}

function places(snapshot: TerritorySnapshot, ally: Colour): Menu {
  const { match, view } = snapshot;
  const choices = fronts(view, ally).map((region) => {
    const owner = view.regions[region]?.owner ?? null;
    const note = areAllied(view.rules, ally, owner) ? "defend" : `attack ${side(owner)}`;
    return { region, note, value: `${ally}|${region}` };
  });
  return {
    question: `Support ${side(ally)} where?`,
    lines: ["If they have no battle there, your troops just come home.", ...promiseLines(view, ally)],
    ...regionChoices(snapshot, "support", choices),
    back: makeControlId("support", match),
  };
}

function origins(snapshot: TerritorySnapshot, ally: Colour, to: RegionId): Menu {
  const { match, view } = snapshot;
  const choices = sources(view, ally, to).map((region) => ({
    region,
    note: `${most(view, ally, region, to)} free`,
    value: `${ally}|${to}|${region}`,
  }));
  return {
    question: `Support ${side(ally)} at ${place(view.board, to)} from where?`,
    lines: ["While they are away, they do not guard it.", MUSTERING],
    ...regionChoices(snapshot, "support", choices),
    back: makeControlId("support", match, ally),
  };
}

function backers(snapshot: TerritorySnapshot, ally: Colour, to: RegionId, from: RegionId): Menu {
  const { match, view } = snapshot;
  const buttons = amounts(most(view, ally, from, to)).map((troops) => {
    const order = { type: "support", ally, from, to, troops } as const;
    const left = guardOf(view, previewOf(view, [...withoutRivals(view.draft, order), order]), from);
    return putButton(snapshot, `${troops} · leaves ${left}`, order);
  });
  return {
    question: `How many support ${side(ally)}?`,
    lines: [
      `They ${supportTerms(view, previewOf(view), ally, to)}.`,
      `Each button shows how many are left to guard ${place(view.board, from)} this turn.`,
      ...musterLines(view, from),
      ...promiseLines(view, ally),
    ],
    buttons,
    back: makeControlId("support", match, ally, ...(sources(view, ally, to).length > 1 ? [to] : [])),
  };
}

/** A step whose choice is no longer open gives way to the one before it. */
export function supportMenu(snapshot: TerritorySnapshot, ally?: Colour, to?: RegionId, from?: RegionId): Menu {
  const open = ally ? fronts(snapshot.view, ally) : [];
  if (!ally || open.length === 0) return allies(snapshot);
  if (to === undefined || !open.includes(to)) return places(snapshot, ally);
  const homes = sources(snapshot.view, ally, to);
  const home = homes.find((id) => id === from || homes.length === 1);
  return home === undefined ? origins(snapshot, ally, to) : backers(snapshot, ally, to, home);
}
