import { areAllied } from "../../../games/territory/teams.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { regionsWith } from "../race.ts";
import { type Effort, judge } from "./judge.ts";
import { type Moment, momentOf, type PlayedTurn } from "./moment.ts";

export interface Findings {
  /** In the order of their turns. */
  moments: Moment[];
  /** For a winner: the turn from which their side had the most land, to the end. */
  decisive?: number;
  /** How many turns had no orders. At most two of them are among the moments. */
  idle: number;
}

/** Every turn gets a glance and at most eight a close look, so the cost is bounded by the length of a match. */
const EFFORTS = {
  glance: { budget: 400, trials: 24, cunning: 0 },
  close: { budget: 4000, trials: 80, cunning: 0.75 },
};
const CLOSE_LOOKS = { mistake: 4, gain: 1, loss: 2 };
const MOST_MOMENTS = 3;
/** What a moment keeps of its weight for each of its family that has been picked, so that a review is not all blame. */
const SAMENESS = 0.6;

const FAMILIES: Record<Moment["kind"], keyof typeof CLOSE_LOOKS> = {
  mistake: "mistake",
  good: "gain",
  lucky: "gain",
  unlucky: "loss",
  outmatched: "loss",
};

const isIdle = ({ view }: PlayedTurn): boolean => view.draft.length === 0;

/** Two mistakes with one lesson need telling once. */
function lessonOf(moment: Moment): string {
  const [first] = moment.reasons;
  if (!first) return `turn ${moment.view.turn}`;
  if (!isIdle(moment)) return `${first.type} ${"region" in first ? first.region : ""}`;
  return moment.stakes.length > 0 ? "idle under attack" : "idle";
}

function heaviestFirst(moments: readonly (Moment | undefined)[]): Moment[] {
  const sorted = moments.filter((it) => it !== undefined).sort((a, b) => b.weight - a.weight);
  return sorted.filter((it, place) => sorted.findIndex((other) => lessonOf(other) === lessonOf(it)) === place);
}

const hasMostLand = (view: SeatView): boolean =>
  view.standings.every(
    ({ colour }) =>
      areAllied(view.rules, view.seat, colour) || regionsWith(view, colour) < regionsWith(view, view.seat),
  );

/** Undefined unless the player won, and played every turn from that one on. */
function decisiveIn(turns: readonly PlayedTurn[]): PlayedTurn | undefined {
  const end = turns.at(-1)?.after;
  if (!end?.ending?.winners.includes(end.seat) || !hasMostLand(end)) return undefined;
  const place = turns.findLastIndex(({ view }) => !hasMostLand(view));
  return turns[place]?.view.turn === end.turn - (turns.length - 1 - place) ? turns[place] : undefined;
}

function pickAmong(moments: readonly Moment[], sure: Moment | undefined): Moment[] {
  const picked = sure ? [sure] : [];
  const worth = ({ kind, weight }: Moment): number =>
    weight * SAMENESS ** picked.filter((other) => FAMILIES[other.kind] === FAMILIES[kind]).length;
  while (picked.length < MOST_MOMENTS) {
    const [next] = moments.filter((it) => !picked.includes(it)).sort((a, b) => worth(b) - worth(a));
    if (!next) break;
    picked.push(next);
  }
  return picked.sort((a, b) => a.view.turn - b.view.turn);
}

/** The turns that mattered most. A glance only says where to look: nothing that it found is reported. */
export function reviewOf(turns: readonly PlayedTurn[], key: string, efforts = EFFORTS): Findings {
  const look = (turn: PlayedTurn, effort: Effort): Moment | undefined =>
    momentOf(turn, judge(turn.view, turn.dealingsKnown, key, effort));
  const decisive = decisiveIn(turns);
  const glanced = heaviestFirst(turns.map((turn) => (turn === decisive ? undefined : look(turn, efforts.glance))));
  const shortlist = Object.entries(CLOSE_LOOKS).flatMap(([family, count]) =>
    glanced.filter(({ kind }) => FAMILIES[kind] === family).slice(0, count),
  );
  const moments = heaviestFirst(shortlist.map((turn) => look(turn, efforts.close)));
  const turning = decisive && look(decisive, efforts.close);
  return {
    moments: pickAmong(moments, turning),
    ...(turning && { decisive: turning.view.turn }),
    idle: turns.filter(isIdle).length,
  };
}
