import fc from "fast-check";
import { DateTime } from "luxon";
import { describe, expect, test } from "vitest";
import { allowedFrom, lengthFrom } from "../../src/time/schedule.ts";
import { makeTime, parseHours, parseTime } from "../../src/time/time-of-day.ts";
import { DAY, HOUR, MINUTE } from "../../src/time/units.ts";
import { parseWeekdays } from "../../src/time/weekdays.ts";
import { parseZone, zonesLike } from "../../src/time/zones.ts";
import { FOUR, ready, started, table } from "./table.ts";

const deadlineFrom = (start, terms) => allowedFrom(lengthFrom(start, terms), terms.schedule);
const zone = "Europe/Berlin";
const berlin = (time) => DateTime.fromISO(time, { zone }).toMillis();
const shown = (time) => DateTime.fromMillis(time, { zone, locale: "en" }).toFormat("ccc d HH:mm");
const NIGHT = { from: 23 * 60, to: 7 * 60 };
const NOW = berlin("2026-03-01T12:00");

function startedAt(time, terms) {
  const it = table(FOUR, { caretakerAfter: 9, ...terms });
  it.now = berlin(time);
  it.run({ type: "start", by: "ann" });
  return it;
}

/** Each turn is resolved a little late, as a job would. */
const deadlines = (it, turns) =>
  Array.from({ length: turns }, () => {
    const { deadline } = it.match;
    it.now = deadline + 150;
    it.pass(0);
    return shown(deadline);
  });

const zones = fc.constantFrom(zone, "America/New_York", "America/Santiago", "Australia/Lord_Howe", "UTC+5:45");
const minute = fc.oneof(fc.nat(24 * 60 - 1), fc.constantFrom(0, 30, 120, 135, 150, 180, 23 * 60 + 30));
const hours = fc.record({ from: minute, to: minute }).filter(({ from, to }) => from !== to);
// Each is a day or two before one of those zones changes its clocks.
const EVES = ["03-06", "03-27", "04-03", "09-04", "10-02", "10-23", "10-30"].map((day) => berlin(`2026-${day}`));
const moment = fc.tuple(fc.constantFrom(...EVES), fc.nat(3 * 24 * 60)).map(([eve, minutes]) => eve + minutes * MINUTE);
const within = (minute, { from, to }) => (minute - from + 1440) % 1440 < (to - from + 1440) % 1440;
const minuteOf = (time, zone) => {
  const local = DateTime.fromMillis(time, { zone });
  return local.hour * 60 + local.minute;
};

describe("deadlines", () => {
  test.each([
    ["forward", "2026-03-27T20:00", 20 * 60, ["Sat 28 20:00", "Sun 29 20:00", "Mon 30 20:00"]],
    ["back", "2026-10-23T20:00", 20 * 60, ["Sat 24 20:00", "Sun 25 20:00", "Mon 26 20:00"]],
    ["forward over it", "2026-03-27T02:30", 150, ["Sat 28 02:30", "Sun 29 03:30", "Mon 30 02:30"]],
    ["back over it", "2026-10-23T02:30", 150, ["Sat 24 02:30", "Sun 25 02:30", "Mon 26 02:30"]],
  ])("a fixed time comes once a day when the clocks go %s", (_, start, time, expected) => {
    expect(deadlines(startedAt(start, { schedule: { zone, time } }), 3)).toEqual(expected);
  });

  test("an extension of a day is a day when the clocks go forward", () => {
    const it = startedAt("2026-03-27T20:00", { schedule: { zone, time: 20 * 60 } });
    it.run({ type: "moderate", by: "mod", guildId: "g", motion: "extend" });
    expect(shown(it.match.deadline)).toBe("Sun 29 20:00");
  });

  test("a turn that would end on a skipped day ends on the next that is not", () => {
    const fixedTime = startedAt("2026-03-26T20:00", { schedule: { zone, time: 20 * 60, skip: [6, 7] } });
    expect(deadlines(fixedTime, 3)).toEqual(["Fri 27 20:00", "Mon 30 20:00", "Tue 31 20:00"]);
    const rolling = startedAt("2026-03-27T03:30", {
      turnMs: 10 * HOUR,
      schedule: { zone, skip: [6, 7], quiet: NIGHT },
    });
    expect(deadlines(rolling, 3)).toEqual(["Fri 27 13:30", "Mon 30 07:00", "Mon 30 17:00"]);
  });

  test("when the clocks jump over the only hour that is not quiet, the deadline waits for the next", () => {
    const schedule = { zone, quiet: { from: 3 * 60, to: 2 * 60 }, skip: [1, 2, 3, 4, 5, 6] };
    expect(deadlineFrom(berlin("2026-03-27T12:00"), { turnMs: HOUR, schedule })).toBe(berlin("2026-04-05T02:00"));
  });

  test("none falls in quiet hours or on a skipped day, and none cuts a turn short", () => {
    const skip = fc.subarray([1, 2, 3, 4, 5, 6, 7], { maxLength: 6 });
    const schedules = fc
      .record({ zone: zones, quiet: hours, skip, time: fc.option(minute, { nil: undefined }) })
      .filter(({ time, quiet }) => time === undefined || !within(time, quiet));
    const holds = (start, schedule, length) => {
      const turnMs = schedule.time === undefined ? length * MINUTE : DAY;
      const deadline = deadlineFrom(start, { turnMs, schedule });
      expect(within(minuteOf(deadline, schedule.zone), schedule.quiet)).toBe(false);
      expect(schedule.skip).not.toContain(DateTime.fromMillis(deadline, { zone: schedule.zone }).weekday);
      expect(deadline - start).toBeGreaterThanOrEqual(schedule.time === undefined ? turnMs : 22 * HOUR);
      expect(deadline - start).toBeLessThan(turnMs + 15 * DAY);
    };
    fc.assert(fc.property(moment, schedules, fc.integer({ min: 1, max: 1440 }), holds), { seed: 6, numRuns: 500 });
  });
});

describe("reminders", () => {
  const reminded = (effects) =>
    effects.flatMap(({ envelope }) => (envelope?.post.type === "reminder" ? envelope.to.id : []));
  const wish = (it, by, reminders) => it.run({ type: "reminders", by, reminders });

  test("go once a turn, and only to those who have not played", () => {
    const it = started();
    it.run(ready("ann"));
    it.run(ready("ben"));
    it.run({ ...ready("ben"), ready: false });
    expect(reminded(it.pass(18 * HOUR - 1))).toEqual([]);
    expect(reminded(it.pass(1))).toEqual(["cat", "dan"]);
    it.match.downtimeOwed = { ms: 5 * MINUTE, long: 1 };
    expect(reminded(it.pass(7 * HOUR))).toEqual([]);
    expect(reminded(it.pass(20 * HOUR))).toEqual(FOUR);
  });

  test("come again before a deadline that has been extended", () => {
    const it = started();
    it.pass(20 * HOUR);
    it.run({ type: "moderate", by: "mod", guildId: "g", motion: "extend" });
    expect(reminded(it.pass(22 * HOUR - 1))).toEqual([]);
    expect(reminded(it.pass(1))).toEqual(FOUR);
  });

  test("follow each person's own lead, or come halfway if the turn is too short for it", () => {
    const it = started();
    wish(it, "ann", { leadMs: 0 });
    wish(it, "ben", { leadMs: HOUR });
    wish(it, "cat", { leadMs: 2 * DAY });
    expect([12, 6, 5, 1].map((hours) => reminded(it.pass(hours * HOUR)))).toEqual([["cat"], ["dan"], ["ben"], []]);
  });

  test("in a turn under an hour go only to those who asked", () => {
    const it = started({ turnMs: 10 * MINUTE });
    wish(it, "ben", { leadMs: MINUTE });
    expect(reminded(it.pass(10 * MINUTE))).toEqual(["ben"]);
  });

  test.each([
    ["after them", "2026-06-01T09:00", "2026-06-02T07:00"],
    ["before them, if the deadline leaves no time after", "2026-06-01T06:00", "2026-06-01T22:45"],
  ])("that would fall in quiet hours come %s", (_, start, expected) => {
    const it = startedAt(start);
    wish(it, "ann", { quiet: { zone, hours: NIGHT } });
    expect(reminded(it.pass(berlin(expected) - it.now - 1))).not.toContain("ann");
    expect(reminded(it.pass(1))).toContain("ann");
  });

  test("never come in a person's quiet hours, however late the wake-up", () => {
    const it = table(["ann"]);
    const lobby = it.match;
    let sent = 0;
    const holds = (start, zone, hours, lead, late) => {
      it.match = lobby;
      it.run({ type: "start", by: "ann" }, start);
      it.run({ type: "reminders", by: "ann", reminders: { leadMs: lead * HOUR, quiet: { zone, hours } } }, start);
      const times = [];
      for (let now = start + late * MINUTE; now < start + DAY; now += 2 * HOUR)
        if (reminded(it.run({ type: "tick" }, now)).length > 0) times.push(now);
      expect(times.length).toBeLessThan(2);
      expect(times.filter((time) => within(minuteOf(time, zone), hours))).toEqual([]);
      sent += times.length;
    };
    const lead = fc.integer({ min: 1, max: 30 });
    fc.assert(fc.property(moment, zones, hours, lead, fc.nat(119), holds), { seed: 6, numRuns: 40 });
    expect(sent).toBeGreaterThan(10);
  });
});

describe("as people type them", () => {
  const each = (cases) => test.each(cases.flatMap(([meant, ...typed]) => typed.map((text) => [text, meant])));
  const check = (result, meant) =>
    meant instanceof RegExp ? expect(result.reason).toMatch(meant) : expect(result.value).toEqual(meant);

  each([
    [
      { time: 1200 },
      "8pm",
      " 8 P.M. ",
      "8:00\u202fPM",
      "20:00",
      "20.00",
      "2000",
      "20h",
      "at 20",
      "20:00:00",
      "２０：００",
    ],
    [{ time: 1200 }, "8p", "8 o’clock in the evening", "every day at 8pm"],
    [{ time: 510 }, "08:30", "8.30am", "0830", "830am", "08h30"],
    [{ time: 720 }, "noon", "12pm", "12:00", "12 noon"],
    [{ time: 0 }, "midnight", "12am", "24:00", "0:00"],
    [{ time: 1200, zone: "est" }, "8pm EST", "20:00 (EST)"],
    [{ time: 1200, zone: "amsterdam" }, "20:00 Amsterdam", "8pm in Amsterdam"],
    [{ time: 1200, zone: "utc-5" }, "20:00 UTC−5"],
    [/8am or 8pm/, "at 8", "8:00", "8 o'clock"],
    [/midnight or noon/, "12"],
    [/can't read/, "25:00", "8:75pm", "20am", "evening", "8pm-9pm", "-8", "8:5", ""],
  ])("the time %j is %s", (typed, meant) => check(parseTime(typed), meant));

  test("every time is read back as it is echoed", () => {
    for (let time = 0; time < 24 * 60; time++) expect(parseTime(makeTime(time)).value).toEqual({ time });
  });

  each([
    [{ hours: NIGHT }, "11pm-7am", "23:00 to 07:00", "23-7", "23:00 – 7:00", "from 11 p.m. until 7 a.m.", "2300-0700"],
    [{ hours: NIGHT }, "between 11pm and 7am", "11pm to 07:00"],
    [{ hours: { from: 0, to: 480 } }, "midnight to 8am", "0-8"],
    [{ hours: NIGHT, zone: "cet" }, "11pm-7am CET"],
    [/11am or 11pm/, "11-7", "11-7am", "11-07", "11:00 to 07:00"],
    [/7am or 7pm/, "11pm-7"],
    [/ends when it begins/, "7am-7am", "0-24"],
    [/can't read/, "11pm", "night", "23-31"],
  ])("the hours %j are %s", (typed, meant) => check(parseHours(typed), meant));

  each([
    [[6, 7], "weekends", "the Week-end", "sat, sun", "Sat & Sun.", "Sundays and Saturdays", "sa/su", "sat sun sat"],
    [[5, 6, 7], "fri-sun", "Friday to Sunday", "fri – sun", "fri + weekends"],
    [[1, 6, 7], "sat through mon"],
    [[2, 3, 4], "tues, weds, thurs"],
    [/Saturday or Sunday/, "s"],
    [/whole week/, "mon-sun", "weekdays and weekends"],
    [/can't read/, "holidays", "6,7", "fri-", "not sunday", "mon-wed-fri", ","],
  ])("the days %j are %s", (typed, meant) => check(parseWeekdays(typed), meant));

  each([
    [zone, "Europe/Berlin", " europe/berlin", "Berlin time", "Germany", "Köln", "koln", "CEST"],
    ["America/New_York", "new york", "America/New_York", "EST", "US/Eastern", "Eastern Standard Time"],
    ["America/Sao_Paulo", "São Paulo"],
    ["Asia/Kolkata", "India", "Mumbai", "Asia/Calcutta", "Calcutta", "Bangalore"],
    ["Europe/London", "London", "U.K.", "BST"],
    ["UTC", "utc", "GMT", "Etc/UTC", "UTC+0"],
    ["UTC-5", "UTC-5", "gmt −5", "-05:00", "-0500"],
    ["UTC+5:30", "UTC+5:30", "+0530", "GMT+5.5"],
    [/Chicago, Shanghai/, "CST"],
    [/Kolkata, Dublin or Jerusalem/, "ist"],
    [/Brisbane or Sydney/, "AEST"],
    ["Europe/Amsterdam", "Netherlands", "the Netherlands", "Holland", "The Hague", "Eindhoven"],
    ["America/Los_Angeles", "Seattle", "Seattle, WA", "Portland", "California", "Washington State"],
    ["America/New_York", "Boston", "Portland, Maine", "Washington, D.C.", "Washington DC"],
    ["America/Chicago", "Texas", "Saint Louis, MO", "St. Louis USA", "Birmingham, Alabama"],
    ["Europe/London", "Newcastle, UK", "Newcastle England", "Manchester", "United Kingdom"],
    ["Australia/Sydney", "Newcastle, Australia", "Sydney", "Melbourne"],
    [/Sydney \(New South Wales\) or London \(United Kingdom\)\. Which\?/, "Newcastle"],
    [/Which\?/, "Birmingham", "Georgia", "Washington", "San Jose", "Springfield", "Valencia", "Córdoba", "Victoria"],
    [/don't know/, "Newcastle, France", "the"],
    [/Which\?/, "USA", "Australia", "Canada"],
    [/don't know/, "Narnia", "UTC+15", "UTC5", "2", "Etc/GMT+5", "local", "constructor", "time", " "],
  ])("the zone %j is %s", (typed, meant) => check(parseZone(typed, NOW), meant));

  test("a suggested zone is read as itself", () => {
    expect(zonesLike("berl", 25)).toEqual([zone]);
    expect(zonesLike("seatt", 25)).toEqual(["America/Los_Angeles"]);
    expect(zonesLike("cst", 25).slice(0, 2)).toEqual(["America/Chicago", "Asia/Shanghai"]);
    for (const name of ["", "utc+2", "s", "am"].flatMap((typing) => zonesLike(typing, 25)))
      expect(parseZone(name, NOW).value).toBe(name);
  });
});
