import { sum } from "simple-statistics";
import { blankConduct, CAUSES, type Conduct } from "../conduct.ts";
import { clustering, type Estimate, shareOf } from "../estimate.ts";
import type { MatchResult, Pacts } from "../match-result.ts";
import { type LineUp, pairsOf, scoreOf, sidesIn } from "./meetings.ts";
import { ratingsOf } from "./rating.ts";

/** One name, over all the seats that it held. Nothing here depends on the clock, unless a time-out did. */
export interface Standing extends Omit<Conduct, "timeouts" | "milliseconds"> {
  agent: string;
  /** Absent if it played no match. */
  rating?: Estimate;
  matches: number;
  /** Of those matches. A team's win counts whole, and one that sides share is split. */
  wins: number;
  share: Estimate;
  /** Decisions lost, and the same by cause. */
  timeouts: number;
  causes: Conduct["timeouts"];
  /** In a game that has them. */
  pacts?: Pacts;
  /** Each other name that it faced: how often, seat against seat, and how often it finished ahead. A tie is a half. */
  against: { agent: string; times: number; ahead: number }[];
}

type Holds = (entrant: number) => boolean;

const heldIn = <T>(outcomes: readonly MatchResult[], holds: Holds, bySeat: (of: MatchResult) => T[] | undefined): T[] =>
  outcomes.flatMap((outcome) => bySeat(outcome)?.filter((_, seat) => holds(outcome.entrants[seat] ?? -1)) ?? []);

/** Summed over the seats of some entrants. */
export function conductOf(outcomes: readonly MatchResult[], holds: Holds): Conduct & { lost: number } {
  const seats = heldIn(outcomes, holds, ({ conduct }) => conduct);
  const total = blankConduct();
  for (const key of ["decisions", "refused", "standIns", "calls", "tokens", "milliseconds"] as const)
    total[key] = sum(seats.map((seat) => seat[key]));
  for (const cause of CAUSES) {
    const lost = sum(seats.map(({ timeouts }) => timeouts[cause] ?? 0));
    if (lost > 0) total.timeouts[cause] = lost;
  }
  return { ...total, lost: sum(Object.values(total.timeouts)) };
}

export const playedBy = (outcomes: readonly MatchResult[], holds: Holds): MatchResult[] =>
  outcomes.filter(({ entrants }) => entrants.some(holds));

/** Each match's win is split among its winners, and those that `isOwn` picks are summed. */
export function winsAmong<Winner>(
  played: readonly MatchResult[],
  winnersOf: (outcome: MatchResult) => Winner[],
  isOwn: (winner: Winner) => boolean,
): Pick<Standing, "wins" | "share"> {
  const each = played.map(winnersOf).map((winners) => winners.filter(isOwn).length / Math.max(1, winners.length));
  const groups = played.map(({ group }) => group);
  return { wins: sum(each), share: shareOf(sum(each), played.length, clustering(groups, each)) };
}

/** The entrants of each side that won. */
const winningSides = ({ seats, entrants }: MatchResult, sides: readonly string[]): number[][] =>
  [...new Set(seats.map((seat) => sides[seat]))].map((side) => entrants.filter((_, seat) => sides[seat] === side));

/** By player, then by rival. */
function facings(outcomes: readonly MatchResult[], lineUp: LineUp, names: readonly string[]): Standing["against"][] {
  const table = names.map(() => names.map((agent) => ({ agent, times: 0, ahead: 0 })));
  const add = (player: number, rival: number, score: number): void => {
    const cell = table[player]?.[rival];
    if (!cell || player === rival) return;
    cell.times++;
    cell.ahead += score;
  };
  for (const outcome of outcomes) {
    for (const [one, other] of pairsOf(sidesIn(outcome, lineUp))) {
      for (const player of one.members) {
        for (const rival of other.members) {
          add(player, rival, scoreOf(one, other));
          add(rival, player, scoreOf(other, one));
        }
      }
    }
  }
  return table.map((row) => row.filter(({ times }) => times > 0));
}

/** The best first. `agents` has a name for each entrant, and `sides` a team for each seat. */
export function standingsOf(
  outcomes: readonly MatchResult[],
  { agents, sides, anchor }: { agents: readonly string[]; sides: readonly string[]; anchor: string },
): Standing[] {
  const names = [...new Set(agents)];
  const lineUp = { players: agents.map((agent) => names.indexOf(agent)), sides };
  const ratings = ratingsOf(outcomes, lineUp, names.indexOf(anchor));
  const against = facings(outcomes, lineUp, names);
  const standings = names.map((agent, player): Standing => {
    const holds: Holds = (entrant) => agents[entrant] === agent;
    const played = playedBy(outcomes, holds);
    const wins = winsAmong(
      played,
      (outcome) => winningSides(outcome, sides),
      (side) => side.some(holds),
    );
    const { milliseconds: _, lost, timeouts: causes, ...conduct } = conductOf(outcomes, holds);
    const pacts = heldIn(outcomes, holds, (outcome) => outcome.pacts);
    const total = (key: keyof Pacts): number => sum(pacts.map((seat) => seat[key]));
    return {
      agent,
      rating: played.length > 0 ? ratings[player] : undefined,
      matches: played.length,
      ...wins,
      ...conduct,
      timeouts: lost,
      causes,
      pacts: pacts.length > 0 ? { kept: total("kept"), broken: total("broken") } : undefined,
      against: against[player] ?? [],
    };
  });
  const merit = ({ rating }: Standing): number => rating?.value ?? -Number.MAX_VALUE;
  return standings.sort((one, other) => merit(other) - merit(one));
}
