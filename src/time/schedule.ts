import { DateTime } from "luxon";
import { z } from "zod";
import { DAY, HOUR } from "./units.ts";

const minuteOfDay = z
  .int()
  .min(0)
  .max(24 * 60 - 1);

/** They may run over midnight. */
export const hoursSchema = z.object({ from: minuteOfDay, to: minuteOfDay }).refine(({ from, to }) => from !== to);
export type Hours = z.infer<typeof hoursSchema>;

/** When a deadline may fall, by the clocks of one zone. */
export const scheduleSchema = z.object({
  zone: z.string(),
  /** Only at this time of day. The turn is then a whole number of days. */
  time: minuteOfDay.optional(),
  /** Never on these weekdays, Monday being 1. */
  skip: z.array(z.int().min(1).max(7)).max(6).optional(),
  quiet: hoursSchema.optional(),
});
export type Schedule = z.infer<typeof scheduleSchema>;

const atMinute = (day: DateTime, minute: number): DateTime =>
  day.set({ hour: Math.floor(minute / 60), minute: minute % 60, second: 0, millisecond: 0 });

/** The first time, from `earliest` on, that the clock shows this minute of the day. */
function next(earliest: DateTime, minute: number): DateTime {
  const today = atMinute(earliest, minute);
  return today >= earliest ? today : atMinute(earliest.plus({ days: 1 }), minute);
}

export const isQuiet = (minute: number, { from, to }: Hours): boolean =>
  from < to ? minute >= from && minute < to : minute >= from || minute < to;

/** The stretch of quiet hours that a time lies in. Its end is no longer quiet. */
export function quietAround(
  time: number,
  zone: string,
  { from, to }: Hours,
): { start: number; end: number } | undefined {
  const local = DateTime.fromMillis(time, { zone });
  const minute = local.hour * 60 + local.minute;
  if (!isQuiet(minute, { from, to })) return undefined;
  const start = atMinute(minute >= from ? local : local.minus({ days: 1 }), from);
  // Strictly later: an end that the clocks jump over can land on this very time.
  return { start: start.toMillis(), end: next(local.plus(1), to).toMillis() };
}

/** The first time, from `earliest` on, at which the schedule lets a deadline fall. */
export function allowedFrom(earliest: number, schedule: Schedule | undefined): number {
  if (!schedule) return earliest;
  const { zone, time, skip = [], quiet } = schedule;
  let local: DateTime = DateTime.fromMillis(earliest, { zone });
  if (time !== undefined) local = next(local, time);
  for (;;) {
    // Even a fixed time can land in quiet hours, on the night that the clocks jump over it.
    const hush = quiet && quietAround(local.toMillis(), zone, quiet);
    if (hush) local = DateTime.fromMillis(hush.end, { zone });
    else if (!skip.includes(local.weekday)) return local.toMillis();
    else local = time === undefined ? local.plus({ days: 1 }) : atMinute(local.plus({ days: 1 }), time);
  }
}

/** A turn that begins just after 20:00, or on the night that clocks go forward, still ends at the next 20:00. */
const SLACK = 2 * HOUR;

/** The earliest that a turn may end, before the schedule moves that. */
export const lengthFrom = (start: number, { turnMs, schedule }: { turnMs: number; schedule?: Schedule }): number =>
  start + turnMs - (schedule?.time === undefined ? 0 : SLACK);

/** One person's quiet hours. */
export interface OwnHours {
  zone: string;
  hours: Hours;
}

/** As `allowedFrom`, and outside all these hours too. Undefined if no time of day is. */
export function allowedForAll(
  earliest: number,
  schedule: Schedule | undefined,
  all: readonly OwnHours[],
): number | undefined {
  let time = allowedFrom(earliest, schedule);
  for (let waited = 0; waited < DAY; ) {
    const ends = all.flatMap(({ zone, hours }) => quietAround(time, zone, hours)?.end ?? []);
    if (ends.length === 0) return time;
    if (schedule?.time !== undefined) return undefined;
    const end = Math.max(...ends);
    const next = allowedFrom(end, schedule);
    // A day that is skipped brings the same time of day, and so no nearer one that fits.
    waited += end - time + ((next - end) % DAY);
    time = next;
  }
  return undefined;
}
