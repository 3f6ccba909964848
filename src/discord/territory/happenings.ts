import { makeGoods } from "../../games/territory/orders/order-text.ts";
import { defenceTenths } from "../../games/territory/turn/battle.ts";
import type { TurnEvent } from "../../games/territory/turn/events.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { escapeText } from "../text/escape.ts";
import { counted, listed } from "../text/phrases.ts";
import { betrayalReport } from "./breaches.ts";
import { isTeammate } from "./camps.ts";
import {
  battleOutcome,
  battleReport,
  DOERS,
  type Doer,
  fightersIn,
  howJoined,
  joinReport,
  supportReport,
} from "./fights.ts";
import { eventsOf, gold, orderText, place, side } from "./words.ts";

const losses = (view: SeatView, taken: readonly { region: number; troops: number }[]): string =>
  listed(taken.map(({ region, troops }) => `${troops} in ${place(view.board, region)}`));

/** It follows the count that the same spy made. */
function overheard(view: SeatView, spied: number): string {
  const heard = eventsOf(view, "overheard").find(({ region }) => region === spied);
  if (!heard) return "";
  const errands = heard.sent.map(({ to, troops, ally }) => {
    const aim = ally ? `support ${ally === view.seat ? "you" : side(ally)} at ` : "";
    return `${troops} to ${aim}${place(view.board, to)}`;
  });
  const sent = errands.length > 0 ? `From there it sent ${listed(errands)}.` : "It sent no troops from there.";
  return `\n👂 ${side(heard.owner)} now has ${gold(heard.halfGold)} and ${heard.iron} iron. ${sent}`;
}

function tell(view: SeatView, event: TurnEvent, by: Doer): string | undefined {
  const at = (region: number): string => place(view.board, region);
  switch (event.type) {
    case "refused":
      return `⚠️ ${orderText(view.board, event.order)} did not run. ${escapeText(event.reason)}`;
    case "developed":
      return `🏗️ ${DOERS[by]} developed **${at(event.region)}**.`;
    case "fortified": {
      const defence = defenceTenths(view.board[event.region]?.terrain ?? "plains", event.walls) / 10;
      return `🧱 ${DOERS[by]} built a wall at **${at(event.region)}**, which raised its defence to ×${defence}.`;
    }
    case "traded":
      return `🤝 ${DOERS[by]} gave ${side(event.trade.partner)} ${makeGoods(event.trade.give)} and got ${makeGoods(event.trade.get)}.`;
    case "trade-failed":
      return `🚫 ${side(event.trade.partner)} did not match your trade, so nothing was exchanged.`;
    case "spied": {
      const found = event.found.map(({ region, owner, troops }) => `${at(region)} ${troops} (${side(owner)})`);
      return `🕵️ Before anyone deployed or moved, your spy at **${at(event.region)}** counted: ${found.join(", ")}.${overheard(view, event.region)}`;
    }
    case "cut": {
      const fate = event.troops > 0 ? `ran with only ${event.troops}` : "could not run";
      return `✂️ Without that trade, ${orderText(view.board, event.order)} ${fate}.`;
    }
    case "battle":
      return battleReport(view, event, by);
    case "joined":
      return joinReport(view, event, by);
    case "supported":
      return supportReport(view, event, by);
    case "retreat": {
      const survivors = counted(event.troops, "survivor");
      if (event.to === null) return `☠️ ${survivors} of ${at(event.from)} had nowhere to retreat: lost.`;
      const host = view.regions[event.to]?.owner;
      return `↩️ ${survivors} fell back from ${at(event.from)} to ${at(event.to)}${isTeammate(view, host) ? `, and became ${side(host)}'s` : ""}.`;
    }
    case "attrition":
      return `🍂 Your army is above capacity, and hunger took ${losses(view, event.losses)}.`;
    case "income":
      return `💰 Income: ${event.gold} gold and ${event.iron} iron.`;
    case "upkeep":
      return `💸 Upkeep for troops above capacity: ${gold(event.halfGold)}.`;
    case "desertion":
      return `🏃 Unpaid troops deserted: ${losses(view, event.losses)}.`;
    case "eliminated":
      if (event.colour === view.seat) return "🏳️ You lost your last region.";
      return `🏳️ ${isTeammate(view, event.colour) ? "Your teammate " : ""}${side(event.colour)} is out.`;
    case "betrayed":
      return betrayalReport(view, event, DOERS[by]);
    case "maps-closed":
      // A caretaker writes no letters.
      return event.by === view.seat
        ? `🗺️ ${DOERS[by === "caretaker" ? "self" : by]} closed the maps that you shared with ${side(event.to)}.`
        : `🗺️ ${side(event.by)} closed the maps that you shared.`;
    case "denounced":
      return event.traitor === view.seat ? `📜 ${side(event.by)} has denounced your betrayal to everyone.` : undefined;
    case "overheard":
    case "marched":
    case "contested":
      return undefined;
  }
}

/** A teammate's doing, in which the seat had no troops. */
function isTeammates(view: SeatView, event: TurnEvent): boolean {
  const { seat } = view;
  if (event.type === "joined" && howJoined(view, event) !== "attack")
    return event.colour !== seat && event.host !== seat;
  if (event.type === "supported") return event.colour !== seat;
  if (event.type !== "joined" && event.type !== "battle") return false;
  const isThere = ({ region }: { region: number }): boolean => region === event.region;
  const fought = eventsOf(view, "battle")
    .find(isThere)
    ?.sides.some((army) => fightersIn(army).includes(seat));
  return !fought && !eventsOf(view, "marched").some(({ colour, to }) => colour === seat && to === event.region);
}

/** What happened to a seat since its last orders. Its rivals' battles are in the recap and on the map. */
export const happenings = (view: SeatView, by: Doer = "self"): string[] =>
  view.events.flatMap((event) => (isTeammates(view, event) ? [] : (tell(view, event, by) ?? [])));

const isBetrayalOf = ({ seat }: SeatView, event: TurnEvent): boolean =>
  event.type === "betrayed" && event.victim === seat;

export const betrayalsSuffered = (view: SeatView): string[] =>
  view.events.flatMap((event) => (isBetrayalOf(view, event) ? (tell(view, event, "self") ?? []) : []));

/** What the map or the seat's holdings show, or what follows from a battle that has its line. */
const isRoutine = (event: TurnEvent): boolean =>
  event.type === "income" || event.type === "upkeep" || (event.type === "retreat" && event.to !== null);

/** As `happenings`, in a line each, and with its team's battles. A betrayal that it suffered is told ahead of these. */
export function changes(view: SeatView, by: Doer = "self"): string[] {
  const lines = view.events.flatMap((event) => {
    if (event.type === "battle") return battleOutcome(view, event, by);
    if (event.type === "fortified") return `🧱 ${DOERS[by]} built a wall at **${place(view.board, event.region)}**.`;
    if (event.type === "trade-failed") return `🚫 ${side(event.trade.partner)} did not match your trade.`;
    if (isRoutine(event) || isBetrayalOf(view, event) || isTeammates(view, event)) return [];
    return tell(view, event, by) ?? [];
  });
  return lines.length > 0 ? lines : ["Your side fought no battle."];
}

/** What its teammates did without it. An attack or a hand-over speaks for its own march. */
export function teamHappenings(view: SeatView): string[] {
  const shifts = eventsOf(view, "marched").flatMap(({ colour, from, to, troops }) => {
    const battle = eventsOf(view, "battle").find(({ region }) => region === to);
    const holder = battle ? battle.sides[0]?.owner : view.regions[to]?.owner;
    if (colour === view.seat || holder !== colour) return [];
    return `👣 ${side(colour)} moved ${troops} from ${place(view.board, from)} to ${place(view.board, to)}.`;
  });
  const deeds = view.events.flatMap((event) => (isTeammates(view, event) ? (tell(view, event, "self") ?? []) : []));
  return [...shifts, ...deeds];
}
