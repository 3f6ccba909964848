import type { Moment, Stake } from "../../../agents/territory/review/moment.ts";
import type { Reason } from "../../../agents/territory/review/reasons.ts";
import { at } from "../../../games/territory/position.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { wallsThatCount, weightOf } from "../../../games/territory/turn/battle.ts";
import { sideChances } from "../../../games/territory/views/odds.ts";
import { type BattleSide, backersOf } from "../../../games/territory/views/story.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { counted, listed } from "../../text/phrases.ts";
import { eventsOf, place, range, side } from "../words.ts";

/** To the nearest ten, and never near certainty, since it rests on guesses. */
export const percent = (chance: number): string => `${Math.min(9, Math.max(1, Math.round(chance * 10)))}0%`;

/** A chance so small that the orders cannot have been trying for it. */
const NONE = 0.02;

function troopsSeen({ regions }: SeatView, region: number): string {
  const { troops = 0 } = regions[region] ?? {};
  return typeof troops === "number" ? counted(troops, "troop") : `${range(troops)} troops`;
}

/** What the map showed of a target: "Crag (fortress, 1–3 troops)". */
function target(view: SeatView, region: number): string {
  const { name, terrain } = at(view.board, region);
  return view.regions[region]?.troops === undefined ? name : `${name} (${terrain}, ${troopsSeen(view, region)})`;
}

/** The largest rival garrison that the map showed beside a region. */
function threatTo(view: SeatView, region: number): string {
  const least = (id: number): number => Number.parseInt(troopsSeen(view, id), 10);
  const [worst] = at(view.board, region)
    .neighbours.filter((id) => view.regions[id]?.owner && !areAllied(view.rules, view.seat, view.regions[id]?.owner))
    .sort((a, b) => least(b) - least(a));
  if (worst === undefined || least(worst) === 0) return "";
  return ` (${side(view.regions[worst]?.owner ?? null)}'s ${troopsSeen(view, worst)} next door)`;
}

export function reasonLine(view: SeatView, reason: Reason): string {
  const name = (region: number): string => place(view.board, region);
  if (reason.type === "develop")
    return `You had the gold to develop ${listed(reason.regions.map(name))}, for points and output.`;
  if (reason.type === "futile")
    return `Your attack on ${target(view, reason.region)} was a long shot, at ${percent(reason.given)}.`;
  const { given, best } = reason;
  const chance = `${percent(best)}${given < NONE ? "" : `, up from ${percent(given)}`}`;
  switch (reason.type) {
    case "troops":
      return `You would have ended with about ${counted(Math.round(best - given), "more troop")}.`;
    case "win":
      return `The chance of winning the match at once would have been ${chance}.`;
    case "defeat":
      return `The risk of losing the match at once would have fallen from ${percent(given)} to ${percent(best)}.`;
    case "take":
      return `The chance of taking ${target(view, reason.region)} would have been ${chance}.`;
    case "keep":
      return `The risk of losing ${name(reason.region)}${threatTo(view, reason.region)} was ${percent(1 - given)}, and would have been ${percent(1 - best)}.`;
  }
}

const forceOf = (army: BattleSide): number =>
  weightOf(
    army.troops,
    backersOf(army).reduce((sum, { troops }) => sum + troops, 0),
  );

/** What went against a likely result: a broken word, the dice, or more troops than the view led one to expect. */
export function upset({ view, after }: Moment, { region }: Stake): string {
  const { rules, seat, board } = view;
  const betrayal = eventsOf(after, "betrayed").find((it) => it.victim === seat && it.region === region);
  if (betrayal) return `${side(betrayal.by)} broke a pact with you`;
  const battle = eventsOf(after, "battle").find((it) => it.region === region);
  const ours = battle?.sides.findIndex(({ owner }) => areAllied(rules, seat, owner)) ?? -1;
  const victor = battle?.sides.find(({ owner }) => owner === battle.winner);
  if (!battle || !victor || ours < 0) return "the attack was never made";
  const chances = sideChances(battle.sides.map(forceOf), at(board, region).terrain, wallsThatCount(battle));
  if (at(chances, ours) >= 0.5) return "the dice went against you";
  const who = victor.owner ? side(victor.owner) : "the neutrals";
  return `${who} turned out to have ${victor.troops} there, to your ${at(battle.sides, ours).troops}`;
}
