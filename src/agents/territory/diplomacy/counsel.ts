import type { Random } from "../../../games/random.ts";
import type { ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import type { Colour, Goods } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Acquaintance } from "../../agent.ts";
import { regionNamed } from "../promises.ts";
import { isLastRival, regionsWith } from "../race.ts";
import type { Role } from "./cast.ts";
import { DISTRUST, type Memory, trustIn } from "./memory.ts";
import type { Outlook, Rival } from "./outlook.ts";
import type { Temper } from "./temper.ts";

/** All that a player weighs when it deals with others. */
export interface Court extends Outlook {
  view: SeatView;
  memory: Memory;
  temper: Temper;
  role: Role;
  acquaintances: Readonly<Record<string, Acquaintance>>;
  random: Random;
  delayed: boolean;
  forbidden: string | undefined;
  /** The value of a quick plan for this turn that has these duties. */
  weigh(duties: readonly Order[], random: Random): number;
}

export const LONGEST_PEACE = 6;
/** The trust that it takes for a longer one. */
export const FRIENDSHIP = 1;
export const STRONGER = 1.3;
const MOST_TRIBUTE = 3;
/** A side that is so few regions from winning must be stopped, with anyone's help. */
const BRINK = 2;

export const rivalOf = ({ rivals }: Outlook, colour: Colour): Rival | undefined =>
  rivals.find((rival) => rival.colour === colour);

export const teammateOf = ({ teammates }: Outlook, colour: Colour): Rival | undefined =>
  teammates.find((teammate) => teammate.colour === colour);

export const isLeading = ({ view, leader }: Court, { colour }: Rival): boolean =>
  areAllied(view.rules, colour, leader?.colour);

export const isAtWar = ({ border, peaceUntil }: Rival): boolean => border && peaceUntil === undefined;

export const isDistrusted = ({ memory }: Court, { colour }: Rival): boolean =>
  trustIn(memory, colour) <= DISTRUST || memory.today.betraying === colour;

export const isOnTheBrink = ({ view }: Court, colour: Colour): boolean =>
  regionsWith(view, colour) >= view.rules.domination - BRINK;

const isWaryOf = ({ view, memory }: Court, { colour }: Rival): boolean =>
  areAllied(view.rules, colour, memory.wary?.of);

/** Someone on another side than theirs, of whom it has been rightly warned. */
function greaterDanger(court: Court, rival: Rival): Rival | undefined {
  const { wary } = court.memory;
  return wary && !isWaryOf(court, rival) ? rivalOf(court, wary.of) : undefined;
}

/** Whether it has a reason not to make peace with them. */
export function objectsToPeace(court: Court, rival: Rival): boolean {
  const danger = greaterDanger(court, rival);
  const forgives = danger && isOnTheBrink(court, danger.colour) && court.memory.today.betraying !== rival.colour;
  if (isDistrusted(court, rival) && !forgives) return true;
  if (isLeading(court, rival) || isLastRival(court.view, rival.colour)) return true;
  const hasOtherWork = court.frontier || court.rivals.some((other) => other !== rival && isAtWar(other));
  return !danger && rival.border && (!hasOtherWork || court.memory.feud?.with === rival.colour);
}

export function isWorthAttacking(court: Court, target: Rival | undefined): target is Rival {
  if (!target || !isAtWar(target)) return false;
  return isLeading(court, target) || isWaryOf(court, target) || trustIn(court.memory, target.colour) < -0.5;
}

/** There is one trade a turn with each player, and the payment would have to be it. */
const canPay = ({ view }: Court, { colour }: Rival, { gold, iron }: Omit<Goods, "food">, purse: Goods): boolean =>
  gold <= purse.gold && iron <= purse.iron && !view.offers.some(({ from, to }) => from === colour || to === colour);

/** It does all that a teammate asks, if it can. */
function obligesTeammate(court: Court, from: Rival, terms: ProposalTerms, purse: Goods): boolean {
  if (terms.type === "demand") return canPay(court, from, terms, purse);
  const target = terms.type === "attack" ? rivalOf(court, terms.target) : undefined;
  return target !== undefined && isAtWar(target);
}

function agreesToAttack(court: Court, from: Rival, target: Rival | undefined): boolean {
  if (!target) return false;
  // Against a leader of whom it was warned, it makes common cause even before it has a front.
  const isSummoned = isWaryOf(court, target) && isLeading(court, target) && target.peaceUntil === undefined;
  if (isDistrusted(court, from)) {
    const isUrgent = isSummoned || (target === court.leader && isWorthAttacking(court, target));
    return isUrgent && court.memory.today.betraying !== from.colour;
  }
  if (isLeading(court, from)) return false;
  const isOpportune = isAtWar(target) && !court.leader && court.random() < 0.5;
  return isSummoned || isOpportune || isWorthAttacking(court, target);
}

/**
 * A bare yes or no, since its grounds may be secret: `words/refusals.ts` finds those that can be told. `purse` is what
 * it could pay from.
 */
export function agreesTo(
  court: Court,
  from: Rival,
  terms: Exclude<ProposalTerms, { type: "support" }>,
  purse: Goods,
): boolean {
  const { memory, temper, random, view } = court;
  if (teammateOf(court, from.colour)) return obligesTeammate(court, from, terms, purse);
  switch (terms.type) {
    case "peace": {
      // Two offers that crossed in the post: it does not refuse what it has just asked for.
      const hasAsked = view.proposals?.some((own) => own.to === from.colour && own.terms.type === "peace");
      if (hasAsked && terms.turns <= LONGEST_PEACE && !isDistrusted(court, from)) return true;
      if (objectsToPeace(court, from)) return false;
      if (terms.turns > LONGEST_PEACE && trustIn(memory, from.colour) < FRIENDSHIP) return false;
      const isNeeded = from.pressure >= 1 || from.peaceUntil !== undefined || court.leader !== undefined;
      return isNeeded || !from.border || greaterDanger(court, from) !== undefined || random() < temper.mildness;
    }
    case "attack":
      return agreesToAttack(court, from, rivalOf(court, terms.target));
    case "keep-out": {
      if (isDistrusted(court, from)) return false;
      // It gives up nothing where it cannot go, or will not.
      const id = regionNamed(view, terms.region);
      const { owner } = view.regions[id] ?? {};
      const isCoveted =
        owner !== view.seat && view.board[id]?.neighbours.some((next) => view.regions[next]?.owner === view.seat);
      if (!isCoveted || (owner === from.colour && from.peaceUntil !== undefined)) return true;
      if (isLeading(court, from)) return false;
      return (
        owner !== from.colour && terms.turns <= LONGEST_PEACE && (from.pressure >= 1 || random() < temper.mildness)
      );
    }
    case "open-maps":
      return !isDistrusted(court, from) && !isLeading(court, from) && !isAtWar(from);
    case "demand": {
      const isCheap = terms.gold + 2 * terms.iron <= MOST_TRIBUTE && canPay(court, from, terms, purse);
      const isAfraid = isAtWar(from) && from.pressure >= STRONGER && !isDistrusted(court, from);
      return isCheap && isAfraid && random() < temper.meekness;
    }
  }
}
