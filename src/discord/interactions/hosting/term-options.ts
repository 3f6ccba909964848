import type { Game } from "../../../games/game.ts";
import { ok, type Result, refuse } from "../../../games/result.ts";
import { CARETAKER_AFTER } from "../../../match/limits.ts";
import { DEFAULT_TERMS, pressSchema, type Terms } from "../../../match/terms.ts";
import { makeDuration, parseTurnLength } from "../../../time/duration.ts";
import { isQuiet, type Schedule } from "../../../time/schedule.ts";
import { makeHours, makeTime, parseHours, parseStamp, parseTime } from "../../../time/time-of-day.ts";
import { DAY, HOUR, MINUTE } from "../../../time/units.ts";
import { makeWeekday, parseWeekdays } from "../../../time/weekdays.ts";
import { presenterOf } from "../../presenters.ts";
import { listed } from "../../text/phrases.ts";
import type { Typed } from "../command.ts";
import { isNone, namedZone, WHOSE_CLOCK } from "./zone.ts";

export const PACES = new Map([
  ["live", { turnMs: 5 * MINUTE, label: "Live: one sitting, with turns of 5 minutes at most" }],
  ["daily", { turnMs: DAY, label: "Daily: a turn a day" }],
  ["relaxed", { turnMs: 3 * DAY, label: "Relaxed: a turn every 3 days" }],
]);

export const MOST_MISSED = 10;

const optional = <T>(typed: string | undefined, parse: (typed: string) => Result<T>): Result<T | undefined> =>
  typed === undefined || isNone(typed) ? ok(undefined) : parse(typed);

/** Undefined if neither `turn` nor `pace` gives one. */
function lengthFrom({ turn, pace }: Typed, usual: number): Result<number | undefined> {
  const preset = pace === undefined ? undefined : PACES.get(pace);
  if (pace !== undefined && !preset) return refuse(`The paces are ${[...PACES.keys()].join(", ")}.`);
  const paced = preset && (pace === "live" ? Math.min(preset.turnMs, usual) : preset.turnMs);
  if (turn === undefined) return ok(paced);
  const length = parseTurnLength(turn);
  if (!length.ok || !paced || paced === length.value) return length;
  return refuse(
    `The ${pace} pace means turns of ${makeDuration(paced)}, but “turn” says ${makeDuration(length.value)}. Give one or the other.`,
  );
}

function scheduleFrom(typed: Typed, now: number, usualZone?: string): Result<Schedule | undefined> {
  const stamp = parseStamp(typed.at ?? "");
  const at = optional(stamp ? undefined : typed.at, parseTime);
  if (!at.ok) return at;
  const quiet = optional(typed.quiet, parseHours);
  if (!quiet.ok) return quiet;
  const skip = optional(typed.skip, parseWeekdays);
  if (!skip.ok) return skip;
  const mentions = [typed.zone, at.value?.zone, quiet.value?.zone];
  const zone = namedZone(mentions.some(Boolean) ? mentions : [usualZone], now);
  if (!zone.ok) return zone;
  if (!stamp && !at.value && !quiet.value && !skip.value) return ok(undefined);
  // A moment is the same by every clock, so alone it needs nobody's.
  const clock = zone.value ?? (stamp && !quiet.value && !skip.value ? "UTC" : undefined);
  const local = clock === undefined ? undefined : stamp?.setZone(clock);
  const [time, hours] = [local ? local.hour * 60 + local.minute : at.value?.time, quiet.value?.hours];
  if (time !== undefined && hours && isQuiet(time, hours)) {
    return refuse(
      `Deadlines at ${makeTime(time)} would fall in the quiet hours, ${makeHours(hours)}. Change “at” or “quiet”.`,
    );
  }
  if (!clock) return refuse(WHOSE_CLOCK);
  return ok({ zone: clock, time, skip: skip.value, quiet: hours });
}

/** Those of a server's defaults that still make sense beside what the host typed. */
function fitting(defaults: Typed, typed: Typed, turnMs: number, now: number): Typed {
  const { at, quiet, skip, press, caretaker, fixed, zone = "UTC" } = defaults;
  // Nobody who sits down to play now wants the next deadline to be on Monday.
  if (turnMs < HOUR) return { press, caretaker, fixed };
  const daily = turnMs % DAY === 0;
  const clash = !scheduleFrom({ at: typed.at ?? at, quiet: typed.quiet ?? quiet, zone: typed.zone }, now, zone).ok;
  return { press, caretaker, fixed, skip, ...(!clash && { quiet }), ...(daily && !clash && { at }) };
}

/** `defaults` are a server's, as they were typed. They give way to the host wherever the two would contradict. */
export function termsFrom(typed: Typed, game: Game, now: number, defaults: Typed = {}): Result<Terms> {
  const usual = presenterOf({ game: game.id }).turnMs;
  const hostsLength = (typed.turn ?? typed.pace) !== undefined;
  const length = lengthFrom(hostsLength ? typed : defaults, usual);
  if (!length.ok) return length;
  const given = length.value ?? usual;
  const needsDays = !hostsLength && typed.at !== undefined && !isNone(typed.at);
  const turnMs = needsDays && given % DAY !== 0 ? DAY : given;
  const all = { ...fitting(defaults, typed, turnMs, now), ...typed };
  const schedule = scheduleFrom(all, now, defaults.zone);
  if (!schedule.ok) return schedule;
  if (schedule.value?.time !== undefined && turnMs % DAY !== 0) {
    return refuse(
      `Deadlines at ${makeTime(schedule.value.time)} need turns of whole days, not of ${makeDuration(turnMs)}. Leave out “at”: “quiet” keeps deadlines out of the night at any pace.`,
    );
  }
  const press = pressSchema.safeParse(all.press ?? DEFAULT_TERMS.press);
  if (!press.success) return refuse(`Press can be ${pressSchema.options.join(", ")}.`);
  const caretakerAfter = all.caretaker === undefined ? undefined : Number(all.caretaker);
  if (caretakerAfter !== undefined && !(caretakerAfter >= 1 && caretakerAfter <= MOST_MISSED))
    return refuse(`The caretaker can step in after 1 to ${MOST_MISSED} missed turns, not ${all.caretaker}.`);
  // People who sit down to a quick match are awake, and "quiet: none" asks for deadlines at any hour.
  const ownHours = turnMs >= HOUR && (typed.quiet === undefined || !isNone(typed.quiet));
  return ok({
    turnMs,
    press: press.data,
    fixed: all.fixed === "true",
    schedule: schedule.value,
    caretakerAfter: caretakerAfter === CARETAKER_AFTER ? undefined : caretakerAfter,
    ...(ownHours && { ownHours }),
  });
}

/** What `termsFrom` would read as these. */
export function makeTerms({ turnMs, press, fixed, schedule, caretakerAfter, ownHours }: Terms): Typed {
  const anyHour = turnMs >= HOUR && !ownHours ? "none" : undefined;
  return {
    turn: makeDuration(turnMs),
    at: schedule?.time === undefined ? undefined : makeTime(schedule.time),
    skip: schedule?.skip && listed(schedule.skip.map(makeWeekday)),
    quiet: schedule?.quiet ? makeHours(schedule.quiet) : anyHour,
    zone: schedule?.zone,
    press,
    caretaker: caretakerAfter?.toString(),
    fixed: String(fixed),
  };
}
