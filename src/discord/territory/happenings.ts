import { makeGoods } from "../../games/territory/orders/order-text.ts";
import { DEFENCE_TENTHS } from "../../games/territory/rules.ts";
import type { TurnEvent } from "../../games/territory/turn/events.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { escapeText } from "../text/escape.ts";
import { counted, listed } from "../text/phrases.ts";
import { gold, orderText, place, side } from "./words.ts";

/** Whose orders they were. What befell the seat is still the reader's. */
const DOERS = { self: "You", caretaker: "Your caretaker", predecessor: "Your side" };
type Doer = keyof typeof DOERS;

type Battle = Extract<TurnEvent, { type: "battle" }>;

function outcome({ board, seat }: SeatView, { region, winner, sides }: Battle, by: Doer): string {
  const name = `**${place(board, region)}**`;
  const holder = sides[0]?.owner ?? null;
  if (winner === seat)
    return holder === seat ? `🛡️ ${DOERS[by]} held ${name}.` : `⚔️ ${DOERS[by]} took ${name} from ${side(holder)}.`;
  if (holder === seat) return `💥 ${DOERS[by]} lost ${name} to ${side(winner)}.`;
  return `💥 ${by === "self" ? "Your" : `${DOERS[by]}'s`} attack on ${name} failed${winner === holder ? "" : `, and ${side(winner)} took it`}.`;
}

function battleReport(view: SeatView, battle: Battle, by: Doer): string {
  const terrain = view.board[battle.region]?.terrain ?? "plains";
  const bonus = terrain === "plains" ? "" : `, ${terrain} ×${DEFENCE_TENTHS[terrain] / 10}`;
  const sides = battle.sides.map(({ owner, troops, roll, lost }, index) => {
    const who = owner === view.seat ? (by === "self" ? "You" : "Your side") : owner ? side(owner) : "Neutrals";
    return `-# ${who}: ${counted(troops, "troop")}, luck ${roll}%${index === 0 ? bonus : ""}, lost ${lost}`;
  });
  return [outcome(view, battle, by), ...sides].join("\n");
}

const losses = (view: SeatView, taken: readonly { region: number; troops: number }[]): string =>
  listed(taken.map(({ region, troops }) => `${troops} in ${place(view.board, region)}`));

function tell(view: SeatView, event: TurnEvent, by: Doer): string | undefined {
  const at = (region: number): string => place(view.board, region);
  switch (event.type) {
    case "refused":
      return `⚠️ ${orderText(view.board, event.order)} did not run. ${escapeText(event.reason)}`;
    case "developed":
      return `🏗️ ${DOERS[by]} developed **${at(event.region)}**.`;
    case "traded":
      return `🤝 ${DOERS[by]} gave ${side(event.trade.partner)} ${makeGoods(event.trade.give)} and got ${makeGoods(event.trade.get)}.`;
    case "trade-failed":
      return `🚫 ${side(event.trade.partner)} did not match your trade, so nothing was exchanged.`;
    case "spied": {
      const found = event.found.map(({ region, owner, troops }) => `${at(region)} ${troops} (${side(owner)})`);
      return `🕵️ Before anyone deployed or moved, your spy at **${at(event.region)}** counted: ${found.join(", ")}.`;
    }
    case "cut": {
      const fate = event.troops > 0 ? `ran with only ${event.troops}` : "could not run";
      return `✂️ Without that trade, ${orderText(view.board, event.order)} ${fate}.`;
    }
    case "battle":
      return battleReport(view, event, by);
    case "retreat":
      return event.to === null
        ? `☠️ ${counted(event.troops, "survivor")} of ${at(event.from)} had nowhere to retreat: lost.`
        : `↩️ ${counted(event.troops, "survivor")} fell back from ${at(event.from)} to ${at(event.to)}.`;
    case "attrition":
      return `🍂 Your army is above capacity, and hunger took ${losses(view, event.losses)}.`;
    case "income":
      return `💰 Income: ${event.gold} gold and ${event.iron} iron.`;
    case "upkeep":
      return `💸 Upkeep for troops above capacity: ${gold(event.halfGold)}.`;
    case "desertion":
      return `🏃 Unpaid troops deserted: ${losses(view, event.losses)}.`;
    case "eliminated":
      return event.colour === view.seat ? "🏳️ You lost your last region." : `🏳️ ${side(event.colour)} is out.`;
    case "betrayed":
      return event.by === view.seat
        ? `🗡️ ${DOERS[by]} broke your peace with ${side(event.victim)} at **${at(event.region)}**. They may denounce you.`
        : `🗡️ **Betrayed!** ${side(event.by)} broke your peace by attacking **${at(event.region)}**. The peace is over.`;
    case "denounced":
      return event.traitor === view.seat ? `📜 ${side(event.by)} has denounced your betrayal to everyone.` : undefined;
    case "marched":
    case "contested":
      return undefined;
  }
}

/** What happened to a seat since its last orders. Others' battles are in the recap and on the map. */
export const happenings = (view: SeatView, by: Doer = "self"): string[] =>
  view.events.flatMap((event) => tell(view, event, by) ?? []);
