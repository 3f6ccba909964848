import { ordinal, type Rating, rate, rating } from "openskill";
import type { Game } from "../games/game.ts";
import type { Match } from "../match/match.ts";
import { type Contender, contenderKey, inSeason, type LadderEntry, NEWCOMER_POINTS } from "./ladder.ts";
import { contenderOf, type Placing, placingsOf, teamOf } from "./placings.ts";

/** By `contenderKey`. */
export type LadderEntries = ReadonlyMap<string, LadderEntry>;

const NEWCOMER = rating();

const pointsOf = (skill: Rating): number => Math.round(ordinal(skill, { alpha: 40, target: NEWCOMER_POINTS }));

const isPerson = ({ who }: Placing): boolean => !who || who.kind === "person";

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each one's new rating, or none if they are all on one side. Newcomers make up a side's numbers. */
function contest(field: readonly Placing[], teamSize: number, before: LadderEntries): Map<Placing, Rating> {
  const sides = [...new Set(field.map(({ side }) => side))].map((side) => field.filter((one) => one.side === side));
  if (sides.length < 2) return new Map();
  const skillOf = (who?: Contender): Rating => {
    const { mu, sigma } = (who && before.get(contenderKey(who))?.rating) ?? NEWCOMER;
    return { mu, sigma };
  };
  const teams = sides.map((side) => Array.from({ length: teamSize }, (_, index) => skillOf(side[index]?.who)));
  const after = rate(teams, { rank: sides.map(([first]) => first?.place ?? 0) });
  return new Map(sides.flatMap((side, at) => side.map((one, index) => [one, after[at]?.[index] ?? NEWCOMER])));
}

/** People are rated against people alone. The rest are rated against the whole table, which moves no person. */
function newSkills(match: Match, game: Game, before: LadderEntries): [Placing, Rating][] {
  const placings = placingsOf(match, game);
  const teamSize = match.seats.length / new Set(match.seats.map(({ id }) => teamOf(match, game, id))).size;
  const people = placings.filter(isPerson);
  const machines = new Set(placings.flatMap((one) => (one.who && !isPerson(one) ? contenderKey(one.who) : [])));
  // One kind of computer learns nothing from itself, and one person could feed it any results they liked.
  const whole = people.length > 1 || machines.size > 1 ? [...contest(placings, teamSize, before)] : [];
  return [...contest(people, teamSize, before), ...whole.filter(([one]) => !isPerson(one))];
}

/** All whose standing a match that is over may change. */
export const contendersIn = (match: Match, game: Game): Contender[] => [
  ...Object.entries(match.holders).map(([id, holder]) => contenderOf(id, holder)),
  ...placingsOf(match, game).flatMap(({ who }) => who ?? []),
];

/** The standings that a finished or cancelled match changes, as they are after it. */
export function standingsAfter(match: Match, game: Game, stored: LadderEntries, season = 1): LadderEntry[] {
  const before = new Map([...stored].map(([key, entry]) => [key, inSeason(entry, season)]));
  const after = new Map<string, LadderEntry>();
  const entryOf = (who: Contender): LadderEntry => {
    const key = contenderKey(who);
    const entry = after.get(key) ?? {
      ...(before.get(key) ?? { rated: 0, wins: 0, left: 0, turns: 0, played: 0, ...(season > 1 && { season }) }),
      ...who,
      channelId: match.channelId,
      at: match.endedAt ?? match.createdAt,
    };
    after.set(key, entry);
    return entry;
  };
  for (const [id, holder] of Object.entries(match.holders)) {
    if (holder.turns === 0 && !holder.left) continue;
    const entry = entryOf(contenderOf(id, holder));
    entry.turns += holder.turns;
    entry.played += holder.played;
    entry.left += Number(holder.left ?? false);
  }
  // A kind of computer may hold several seats, and takes their mean.
  const seatsOf = new Map<LadderEntry, (Rating & { won: boolean })[]>();
  for (const [{ who, won }, skill] of newSkills(match, game, before)) {
    const entry = who && entryOf(who);
    if (entry) seatsOf.set(entry, [...(seatsOf.get(entry) ?? []), { ...skill, won }]);
  }
  for (const [entry, seats] of seatsOf) {
    const skill = { mu: mean(seats.map(({ mu }) => mu)), sigma: mean(seats.map(({ sigma }) => sigma)) };
    const points = pointsOf(skill);
    entry.rating = { ...skill, points, change: points - pointsOf(entry.rating ?? NEWCOMER) };
    entry.rated++;
    entry.wins += Number(seats.some(({ won }) => won));
  }
  return [...after.values()];
}
