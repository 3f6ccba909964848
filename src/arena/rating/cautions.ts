import type { Cause } from "../conduct.ts";
import type { Standing } from "./standings.ts";

const CAUSE_WORDS: Record<Cause, string> = {
  silence: "no answer in time",
  crash: "a crash",
  nonsense: "nonsense",
  flood: "a flood of output",
  budget: "a spent budget",
  endpoint: "its server's errors",
  context: "a full context",
  "cut-off": "a reply that was cut off",
};

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

/** A sentence for each name whose result is not all its own play. */
export const warningsOf = (standings: readonly Standing[]): string[] =>
  standings.flatMap(({ agent, decisions, timeouts, causes, standIns }) => {
    const why = Object.entries(causes).map(
      ([cause, lost]) => `${lost.toLocaleString("en")} to ${CAUSE_WORDS[cause as Cause]}`,
    );
    const sentences = [
      timeouts > 0 &&
        `${agent} lost ${timeouts.toLocaleString("en")} of ${counted(decisions, "decision")}: ${listed(why)}.`,
      standIns > 0 && `A built-in player took ${counted(standIns, "decision")} for ${agent}.`,
    ].filter(Boolean);
    return sentences.length > 0 ? sentences.join(" ") : [];
  });

/** Sentences on the ratings that the matches leave open. `teams` has the names of each team, if they never change. */
export function notesOf(standings: readonly Standing[], teams: readonly (readonly string[])[]): string[] {
  const extremes = standings.flatMap(({ agent, matches, against }) => {
    if (matches === 0) return `${agent} played no match, so no rating can be given for it or against it.`;
    if (against.length === 0) return [];
    const gap = "so the matches show only the least that the gap can be.";
    if (against.every(({ times, ahead }) => ahead === times)) return `${agent} always finished ahead, ${gap}`;
    const isNews = standings.length > 2 && against.every(({ ahead }) => ahead === 0);
    return isNews ? `${agent} always finished behind, ${gap}` : [];
  });
  const namesIn = (team: readonly string[]): string[] => [...new Set(team)].sort();
  const tied = new Set(
    teams.flatMap((team) => {
      const others = teams.filter((other) => `${namesIn(other)}` !== `${namesIn(team)}`).flat();
      const together = namesIn(team).filter((name) => !others.includes(name));
      return together.length > 1
        ? `${listed(together)} were always teammates, so the matches cannot tell them apart.`
        : [];
    }),
  );
  return [...extremes, ...tied];
}
