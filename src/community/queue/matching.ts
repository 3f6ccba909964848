import { type OwnHours, quietAround } from "../../time/schedule.ts";
import { DAY, HOUR } from "../../time/units.ts";
import { type Pace, TIMINGS } from "./paces.ts";
import { type Entry, pacesOf, type Table } from "./queue.ts";

/** Each holds until the longest wait at the table is that share of its pace's patience. After the last, anyone fits. */
export const STAGES = [
  { until: 1 / 4, ratingGap: 200 },
  { until: 1 / 2, ratingGap: 400 },
];

/** Quiet hours are compatible if they leave so many hours of the day to everyone. */
const HOURS_IN_COMMON = 8;

/** By UTC. An hour is quiet if its middle is. */
export function quietHours(own: OwnHours | undefined, now: number): number[] {
  const midnight = now - (now % DAY);
  const hours = Array.from({ length: 24 }, (_, hour) => hour);
  return own ? hours.filter((hour) => quietAround(midnight + (hour + 0.5) * HOUR, own.zone, own.hours)) : [];
}

export type Terms = Pick<Table, "channelId" | "pace" | "size" | "withComputers">;

export const suits = (entry: Entry, { channelId, pace, size, withComputers }: Terms, now: number): boolean =>
  entry.sizes.includes(size) &&
  entry.sees.includes(channelId) &&
  !(withComputers && entry.computers === "declined") &&
  pacesOf(entry, now).includes(pace);

function ratingGap(group: readonly Entry[]): number {
  const points = group.map((entry) => entry.points);
  return Math.max(...points) - Math.min(...points);
}

/** Those that the others add to the longest of anyone's own. People who want to play live are awake. */
function hoursClash(group: readonly Entry[], pace: Pace): boolean {
  const all = new Set(group.flatMap(({ quiet }) => quiet)).size;
  return pace !== "live" && all > Math.max(24 - HOURS_IN_COMMON, ...group.map(({ quiet }) => quiet.length));
}

function isCloseEnough(group: readonly Entry[], pace: Pace, now: number): boolean {
  const waited = (now - Math.min(...group.map(({ since }) => since))) / TIMINGS[pace].patienceMs;
  const stage = STAGES.find(({ until }) => waited < until);
  return !stage || (ratingGap(group) <= stage.ratingGap && !hoursClash(group, pace));
}

/** Ratings this near count as equal, so that a few points do not pass over someone who has waited longer. */
const RATING_STEP = 100;

/** Who of the waiting should join a table's people, up to its size: best hours, then nearest rating, then longest wait. */
export function recruit(seated: readonly Entry[], terms: Terms, waiting: readonly Entry[], now: number): Entry[] {
  const group = [...seated];
  let rest = waiting.filter((entry) => !seated.includes(entry) && suits(entry, terms, now));
  while (group.length < terms.size) {
    rest = rest.filter((entry) => !group.includes(entry) && isCloseEnough([...group, entry], terms.pace, now));
    const [best] = rest
      .map((entry) => ({
        entry,
        clash: Number(hoursClash([...group, entry], terms.pace)),
        gap: Math.floor(ratingGap([...group, entry]) / RATING_STEP),
      }))
      .sort((a, b) => a.clash - b.clash || a.gap - b.gap);
    if (!best) break;
    group.push(best.entry);
  }
  return group.slice(seated.length);
}

export interface Found {
  terms: Terms;
  people: Entry[];
}

/** The quickest and then the largest that can be filled. Failing that, if they asked for computers, the one that needs fewest. */
export function tableFor(first: Entry, waiting: readonly Entry[], now: number): Found | undefined {
  const { channelId } = first;
  const all = pacesOf(first, now).flatMap((pace) =>
    first.sizes.toSorted((a, b) => b - a).map((size): Terms => ({ channelId, pace, size })),
  );
  const gather = (terms: Terms): Found => ({ terms, people: [first, ...recruit([first], terms, waiting, now)] });
  const gaps = ({ terms, people }: Found): number => terms.size - people.length;
  for (const terms of all) {
    const found = gather(terms);
    if (gaps(found) === 0) return found;
  }
  if (first.computers !== "accepted") return undefined;
  return all.map((terms) => gather({ ...terms, withComputers: true })).sort((a, b) => gaps(a) - gaps(b))[0];
}
