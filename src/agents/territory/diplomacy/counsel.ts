import type { Random } from "../../../games/random.ts";
import { isBetween, mapsOpenTo } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import type { Colour, Goods } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { regionNamed } from "../promises.ts";
import { isLastRival } from "../race.ts";
import type { Occasion } from "./lines.ts";
import { DISTRUST, type Memory, trustIn } from "./memory.ts";
import type { Outlook, Rival } from "./outlook.ts";
import type { Temper } from "./temper.ts";

/** All that a player weighs when it deals with others. */
export interface Court extends Outlook {
  view: SeatView;
  memory: Memory;
  temper: Temper;
  random: Random;
  delayed: boolean;
  forbidden: string | undefined;
  /** The value of a quick plan for this turn that has these duties. */
  weigh(duties: readonly Order[], random: Random): number;
}

const LONGEST_PEACE = 6;
const STRONGER = 1.3;
const WEAKER = 0.7;
const MOST_TRIBUTE = 3;

export const rivalOf = ({ rivals }: Outlook, colour: Colour): Rival | undefined =>
  rivals.find((rival) => rival.colour === colour);

export const teammateOf = ({ teammates }: Outlook, colour: Colour): Rival | undefined =>
  teammates.find((teammate) => teammate.colour === colour);

export const isLeading = ({ view, leader }: Court, { colour }: Rival): boolean =>
  areAllied(view.rules, colour, leader?.colour);

const isAtWar = ({ border, peaceUntil }: Rival): boolean => border !== undefined && peaceUntil === undefined;

export const isDistrusted = ({ memory }: Court, { colour }: Rival): boolean =>
  trustIn(memory, colour) <= DISTRUST || memory.today.betraying === colour;

/** Why it will not make peace with them, if there is a reason. */
export function objection(court: Court, rival: Rival): Occasion | undefined {
  if (isDistrusted(court, rival)) return "distrust";
  if (isLeading(court, rival)) return "spurnLeader";
  if (isLastRival(court.view, rival.colour)) return "declinePeace";
  const hasOtherWork = court.frontier || court.rivals.some((other) => other !== rival && isAtWar(other));
  return rival.border && (!hasOtherWork || court.memory.feud?.with === rival.colour) ? "declinePeace" : undefined;
}

function isWorthAttacking(court: Court, target: Rival | undefined): target is Rival {
  return (
    target !== undefined && isAtWar(target) && (isLeading(court, target) || trustIn(court.memory, target.colour) < -0.5)
  );
}

/** There is one trade a turn with each player, and the payment would have to be it. */
const canPay = ({ view }: Court, { colour }: Rival, { gold, iron }: Omit<Goods, "food">, purse: Goods): boolean =>
  gold <= purse.gold && iron <= purse.iron && !view.offers.some(({ from, to }) => from === colour || to === colour);

/** It does all that a teammate asks, if it can. */
function verdictForTeammate(court: Court, from: Rival, terms: ProposalTerms, purse: Goods): Occasion {
  if (terms.type === "demand") return canPay(court, from, terms, purse) ? "share" : "cannotShare";
  const target = terms.type === "attack" ? rivalOf(court, terms.target) : undefined;
  if (!target?.border) return "outOfReach";
  return isAtWar(target) ? "acceptAttack" : "sworn";
}

/** Its answer, as the occasion for the letter that carries it. `purse` is what it could pay from. */
export function verdictOn(
  court: Court,
  from: Rival,
  terms: Exclude<ProposalTerms, { type: "support" }>,
  purse: Goods,
): Occasion {
  const { memory, temper, random, view } = court;
  if (teammateOf(court, from.colour)) return verdictForTeammate(court, from, terms, purse);
  switch (terms.type) {
    case "peace": {
      // Two offers that crossed in the post: it does not refuse what it has just asked for.
      const hasAsked = view.proposals?.some((own) => own.to === from.colour && own.terms.type === "peace");
      if (hasAsked && terms.turns <= LONGEST_PEACE && !isDistrusted(court, from)) return "acceptPeace";
      const refusal = objection(court, from);
      if (refusal) return refusal;
      if (terms.turns > LONGEST_PEACE && trustIn(memory, from.colour) < 1) return "tooLong";
      const isNeeded = from.pressure >= 1 || from.peaceUntil !== undefined || court.leader !== undefined;
      return isNeeded || !from.border || random() < temper.mildness ? "acceptPeace" : "declinePeace";
    }
    case "attack": {
      const target = rivalOf(court, terms.target);
      if (isDistrusted(court, from)) {
        const isUrgent =
          target === court.leader && isWorthAttacking(court, target) && memory.today.betraying !== from.colour;
        return isUrgent ? "grudgingAttack" : "distrust";
      }
      if (isLeading(court, from)) return "spurnLeader";
      if (!target?.border) return "outOfReach";
      const isOpportune = isAtWar(target) && !court.leader && random() < 0.5;
      return isOpportune || isWorthAttacking(court, target) ? "acceptAttack" : "declineAttack";
    }
    case "keep-out": {
      if (isDistrusted(court, from)) return "distrust";
      // It gives up nothing where it cannot go, or will not.
      const id = regionNamed(view, terms.region);
      const { owner } = view.regions[id] ?? {};
      const isCoveted =
        owner !== view.seat && view.board[id]?.neighbours.some((next) => view.regions[next]?.owner === view.seat);
      if (!isCoveted || (owner === from.colour && from.peaceUntil !== undefined)) return "acceptKeepOut";
      if (isLeading(court, from)) return "spurnLeader";
      const isFair =
        owner !== from.colour && terms.turns <= LONGEST_PEACE && (from.pressure >= 1 || random() < temper.mildness);
      return isFair ? "acceptKeepOut" : "declineKeepOut";
    }
    case "open-maps":
      if (isDistrusted(court, from)) return "distrust";
      if (isLeading(court, from)) return "spurnLeader";
      return isAtWar(from) ? "declineMaps" : "acceptMaps";
    case "demand": {
      const isCheap = terms.gold + 2 * terms.iron <= MOST_TRIBUTE && canPay(court, from, terms, purse);
      const isAfraid = isAtWar(from) && from.pressure >= STRONGER && !isDistrusted(court, from);
      return isCheap && isAfraid && random() < temper.meekness ? "pay" : "defy";
    }
  }
}

export interface Overture {
  to: Rival;
  terms: ProposalTerms;
  occasion: Occasion;
}

export const demandOf = (to: Rival, gold: number): Overture => ({
  to,
  terms: { type: "demand", gold, iron: 0 },
  occasion: "demand",
});

export function peaceOffer({ temper, view }: Court, to: Rival): Overture {
  const turns = Math.min(temper.peaceTurns, view.rules.lastTurn + 1 - view.turn);
  return { to, terms: { type: "peace", turns }, occasion: to.peaceUntil === undefined ? "peace" : "renew" };
}

/** What it would propose to one rival, the most pressing first. */
export function overturesTo(court: Court, to: Rival): Overture[] {
  const { view, memory, random, leader } = court;
  const found: Overture[] = [];
  const isPlotting = view.pacts?.some(
    ({ terms, from, to: other }) => terms.type === "attack" && [from, other].includes(to.colour),
  );
  const target = [leader, memory.feud && rivalOf(court, memory.feud.with)].find((enemy) =>
    isWorthAttacking(court, enemy),
  );
  if (
    target &&
    !areAllied(view.rules, to.colour, target.colour) &&
    !isLeading(court, to) &&
    !isPlotting &&
    !isDistrusted(court, to)
  ) {
    const isRevenge = target !== leader && memory.feud?.over === "betrayal";
    const occasion = target === leader ? "league" : isRevenge ? "revenge" : "raid";
    found.push({ to, terms: { type: "attack", target: target.colour }, occasion });
  }
  const isQuiet = (memory.bought[to.colour] ?? 0) >= view.turn;
  if (isAtWar(to) && to.pressure <= WEAKER && !memory.feud && !isQuiet && random() < court.temper.bullying) {
    found.push(demandOf(to, 2 + Number(to.regions > 3)));
  }
  const isDue = to.border && (to.peaceUntil ?? 0) <= view.turn + 1 && !memory.silent.includes(to.colour);
  if (isDue && !objection(court, to)) found.push(peaceOffer(court, to));
  const isConfidant = (to.peaceUntil ?? 0) > view.turn + 1 && trustIn(memory, to.colour) > 0 && !isLeading(court, to);
  const isOpen = view.pacts?.some((pact) => pact.terms.type === "open-maps" && isBetween(pact, view.seat, to.colour));
  if (view.rules.set === "campaign" && isConfidant && !isOpen)
    found.push({ to, terms: { type: "open-maps" }, occasion: "maps" });
  return found;
}

/** Those to whom its maps are open, and who could now use them against it. */
export const pryingEyes = (court: Court): Rival[] =>
  court.rivals.filter(
    (rival) => mapsOpenTo(court.view).includes(rival.colour) && (isAtWar(rival) || isDistrusted(court, rival)),
  );
