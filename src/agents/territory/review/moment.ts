import type { RegionId } from "../../../games/territory/map/board.ts";
import { at } from "../../../games/territory/position.ts";
import { isFriendly } from "../../../games/territory/views/attacks.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Judgement } from "./judge.ts";
import { type Edge, pricesOf, type Reason, reasonsFor, targetsOf } from "./reasons.ts";

export interface PlayedTurn {
  /** With the player's orders on its sheet. */
  view: SeatView;
  /** What the seat saw next. It says what happened, and has no part in what would have been better. */
  after: SeatView;
  dealingsKnown: boolean;
}

/** A region that the seat fought for, with the chance that its orders gave of having it afterwards. */
export interface Stake {
  region: RegionId;
  fate: "taken" | "lost" | "repulsed";
  chance: number;
}

export interface Moment extends PlayedTurn {
  /** Only a `mistake` had clearly better orders. `outmatched` is a loss that was likely, and was not one. */
  kind: "mistake" | "unlucky" | "outmatched" | "good" | "lucky";
  judgement: Judgement;
  stakes: Stake[];
  reasons: Reason[];
  prices: Edge[];
  /** How much it mattered, in VP while the match was open. */
  weight: number;
}

/** In VP, with its output. */
const REGION_WORTH = 3;
/** A match that looks decided may not be. */
const LEAST_OPENNESS = 0.05;
/** From this chance up, to miss a region is bad luck. */
const LIKELY = 0.6;

function stakesIn({ view, after }: PlayedTurn, { given }: Judgement): Stake[] {
  const targets = targetsOf(view, given.orders);
  return view.regions.flatMap(({ owner }, region): Stake[] => {
    const [chance, isOurs] = [at(given.holds, region), isFriendly(after, region)];
    if (owner === view.seat) return isOurs ? [] : [{ region, fate: "lost", chance }];
    return targets.includes(region) ? [{ region, fate: isOurs ? "taken" : "repulsed", chance }] : [];
  });
}

/** Undefined for a turn of which there is nothing sure to say. */
export function momentOf(turn: PlayedTurn, judgement: Judgement): Moment | undefined {
  const { view } = turn;
  const stakes = stakesIn(turn, judgement);
  const sum = (worth: (stake: Stake) => number): number => stakes.reduce((total, it) => total + worth(it), 0);
  // Neutral land is nobody's loss.
  const size = ({ region }: Stake): number => REGION_WORTH * (view.regions[region]?.owner ? 1 : 0.5);
  const swing = sum((it) => size(it) * { taken: 1, lost: -1, repulsed: -it.chance }[it.fate]);
  const luck = sum((it) => size(it) * (Number(it.fate === "taken") - it.chance));
  const as = (kind: Moment["kind"], worth: number, reasons: Reason[] = []): Moment => ({
    ...turn,
    kind,
    judgement,
    stakes,
    reasons,
    prices: kind === "mistake" ? pricesOf(view, judgement) : [],
    weight: worth * Math.max(LEAST_OPENNESS, judgement.openness),
  });
  if (judgement.isClear) {
    const reasons = reasonsFor(view, judgement);
    return reasons.length > 0 ? as("mistake", judgement.gap + Math.max(0, -swing) / 2, reasons) : undefined;
  }
  if (swing > 0) {
    const isGamble = stakes.every(({ fate, chance }) => fate !== "taken" || chance < 1 - LIKELY);
    return as(isGamble ? "lucky" : "good", swing);
  }
  if (stakes.some(({ fate, chance }) => fate !== "taken" && chance >= LIKELY) && luck < 0 && swing < 0)
    return as("unlucky", -swing);
  return stakes.some(({ fate }) => fate === "lost") && swing < 0 ? as("outmatched", -swing / 2) : undefined;
}
