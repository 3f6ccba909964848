import { say, type Typed } from "../../src/discord/interactions/command.ts";
import { threadOption } from "../../src/discord/interactions/open-match.ts";
import { forModerators } from "../../src/discord/interactions/server-settings.ts";
import { termOptions, termsFrom } from "../../src/discord/interactions/term-options.ts";
import { namedZone, zoneNow } from "../../src/discord/interactions/zone.ts";
import { PRESS_TERMS } from "../../src/discord/messages/lobby-card.ts";
import { counted, listed } from "../../src/discord/text/phrases.ts";
import { GAMES } from "../../src/games/registry.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import { pressSchema } from "../../src/match/terms.ts";
import type { HouseRules } from "../../src/store/servers.ts";
import { makeDuration } from "../../src/time/duration.ts";
import { makeHours, makeTime } from "../../src/time/time-of-day.ts";
import { makeWeekday } from "../../src/time/weekdays.ts";

type Defaults = HouseRules["defaults"];

const OPTIONS = { ...termOptions, thread: threadOption };
const ALL = "all";

const without = (typed: Typed, names: (string | undefined)[]): Defaults =>
  Object.fromEntries(
    Object.entries(typed).flatMap(([name, value]) =>
      value === undefined || names.includes(name) ? [] : [[name, value]],
    ),
  );

/**
 * Checks them as a host's options would be, and spells each one out. A zone that followed a time is moved to `zone`,
 * where a host's own can take its place.
 */
function changed({ zone: usualZone, ...old }: Typed, typed: Typed, now: number): Result<Defaults> {
  const all = { ...without(old, (typed.turn ?? typed.pace) ? ["turn", "pace"] : []), ...typed };
  const terms = termsFrom(all, GAMES[0], now, { zone: usualZone });
  if (!terms.ok) return terms;
  const { turnMs, schedule } = terms.value;
  const zone = namedZone([schedule?.zone ?? typed.zone ?? usualZone], now);
  if (!zone.ok) return zone;
  const spelt = {
    turn: all.turn && makeDuration(turnMs),
    at: schedule?.time === undefined ? undefined : makeTime(schedule.time),
    quiet: schedule?.quiet && makeHours(schedule.quiet),
    skip: schedule?.skip && listed(schedule.skip.map(makeWeekday)),
    zone: zone.value,
  };
  return ok(without({ ...all, ...spelt }, []));
}

export function defaultLines(defaults: Defaults, now: number): string[] {
  const words: Record<keyof typeof OPTIONS, (value: string) => string> = {
    pace: (pace) => termOptions.pace.choices.find(({ value }) => value === pace)?.name ?? pace,
    turn: (length) => `Turns of ${length}`,
    at: (time) => `Deadlines at ${time}, if turns last whole days`,
    skip: (days) => `No deadline on ${days}, if turns last an hour or more`,
    quiet: (hours) => `No deadline from ${hours}, if turns last an hour or more`,
    zone: (zone) => zoneNow(zone, now),
    press: (press) => PRESS_TERMS[pressSchema.parse(press)],
    caretaker: (missed) => `A computer minds a seat after ${counted(Number(missed), "missed turn")}`,
    fixed: (fixed) => (fixed === "true" ? "Every turn runs to its deadline" : "A turn ends once all are ready"),
    thread: (thread) => (thread === "true" ? "Each match gets its own thread" : "A match runs in its channel"),
  };
  const lines = Object.entries(words).flatMap(([name, inWords]) =>
    defaults[name] === undefined ? [] : `- \`${name}\`: ${inWords(defaults[name])}`,
  );
  if (lines.length === 0) return ["This server has no defaults for `/match new`."];
  return ["Unless its host chooses otherwise, a new match has:", ...lines];
}

export const serverDefaults = forModerators({
  name: "server defaults",
  description: "Choose what /match new assumes in this server (needs Manage Server)",
  options: {
    ...OPTIONS,
    clear: {
      description: "Forget one default, or all of them",
      choices: [ALL, ...Object.keys(OPTIONS)].map((value) => ({ name: value, value })),
    },
  },
  async run({ service }, guild, { clear, ...typed }) {
    const now = service.now();
    const { defaults: old } = await service.servers.rules(guild.id);
    const kept = clear === ALL ? {} : without(old, [clear]);
    const next = changed(kept, typed, now);
    if (!next.ok) {
      const alone = changed({ zone: kept.zone }, typed, now);
      if (!alone.ok) return refuse(`${alone.reason} Nothing was changed.`);
      return refuse(
        `That does not fit the defaults that are already set, so nothing was changed. ${next.reason} /server show lists them, and “clear” forgets one.`,
      );
    }
    await service.servers.set(guild.id, "defaults", next.value);
    const lacking = typed.thread === "true" ? (guild.threads?.lacking ?? []) : [];
    const warning = `⚠️ In this channel I need ${listed(lacking)} before a match can have a thread.`;
    return say([...defaultLines(next.value, now), ...(lacking.length > 0 ? [warning] : [])].join("\n"));
  },
});
