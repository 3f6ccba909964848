import { ok, type Result, refuse } from "../games/result.ts";

const NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export const makeWeekday = (day: number): string => `${NAMES[day - 1]}s`;

function parseWeekday(word: string): Result<number> {
  const stem = word.replace(/(?<=..)s$/, "");
  const [name, rival] = NAMES.filter((day) => stem && day.toLowerCase().startsWith(stem));
  if (!name) return refuse(`I can't read “${word}” as a day of the week. Try weekends, sat, sun or fri-sun.`);
  return rival ? refuse(`Is “${word}” ${name} or ${rival}? Type more of it.`) : ok(NAMES.indexOf(name) + 1);
}

/** Monday is 1. A range may run over the end of the week. */
export function parseWeekdays(typed: string): Result<number[]> {
  const items = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]s|\.|\b(?:and|or|on|the|every|from|skip)\b/g, " ")
    .replace(/\s*(?:[-−–—]|\b(?:to|through|thru|until|till)\b)\s*/g, "-")
    .replace(/\bweek[ -]?ends?\b/g, "sat-sun")
    .replace(/\bweek[ -]?days?\b/g, "mon-fri")
    .match(/[^\s,;/&+]+/g);
  const days = new Set<number>();
  for (const item of items ?? [typed]) {
    const [start = "", end = start, ...more] = item.split("-");
    const first = parseWeekday(more.length > 0 || !start || !end ? item : start);
    if (!first.ok) return first;
    const last = parseWeekday(end);
    if (!last.ok) return last;
    for (let step = 0; step <= (last.value - first.value + 7) % 7; step++) days.add(((first.value + step - 1) % 7) + 1);
  }
  if (days.size === 7) return refuse(`“${typed}” is the whole week, which leaves no day for a deadline.`);
  return ok([...days].sort());
}
