const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** Each unit, its length in seconds, and the count at which the next unit takes over. */
const UNITS = [
  ["second", 1, 60],
  ["minute", 60, 60],
  ["hour", 3600, 24],
  ["day", 86_400, 30],
  ["month", 2_629_800, 12],
  ["year", 31_557_600, Infinity],
] as const;

/** A moment in one of the styles of `<t:…>`, in the reader's own language and zone unless a locale is given. */
export function stampText(at: number, style: string, now: number, locale?: string): string {
  if (style !== "R") return new Intl.DateTimeFormat(locale, STYLES[style]).format(at);
  const count = (length: number): number => Math.round((at - now) / 1000 / length);
  const [unit, length] = UNITS.find(([, length, limit]) => Math.abs(count(length)) < limit) ?? UNITS[0];
  return new Intl.RelativeTimeFormat(locale).format(count(length), unit);
}
