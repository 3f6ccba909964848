import { expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { endsAt } from "../../src/match/clock/ends-at.ts";
import { withDeliveries } from "../../src/match/clock/unshown.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time/units.ts";
import { news, ready, started, table } from "./table.ts";

/** Ann and Ben, with each event finding the deliveries as the service would. Ann's first view went out at once. */
function pair(terms = { turnMs: HOUR }) {
  const it = started(terms, ["ann", "ben"]);
  const marks = {};
  const mark = (seat, stage, owedSince = it.match.turnStartedAt) => {
    marks[seat] = { turn: it.match.turn, stage, owedSince, at: it.now };
  };
  const { run } = it;
  it.run = (event) => {
    it.match = withDeliveries(it.match, marks, it.now);
    return run(event);
  };
  mark("red", "out");
  mark("blue", "owed");
  return Object.assign(it, {
    mark,
    shown: () => endsAt(withDeliveries(it.match, marks, it.now), territory),
    deliver(stage = "out") {
      mark("blue", stage, 0);
      it.run({ type: "delivered" });
      return it.pass(0);
    },
  });
}

test("a turn waits for a view, says so once, and has its full time from when it goes out", () => {
  const it = pair();
  expect(news(it.pass(5.5 * HOUR))).toEqual([{ type: "late-views", waiting: true }]);
  expect([it.match.turn, it.shown()]).toEqual([1, 6.5 * HOUR]);
  expect(news(it.deliver())).toEqual([{ type: "late-views", waiting: false }]);
  expect(news(it.pass(HOUR - 1))).toEqual([]);
  expect([it.match.turn, it.shown()]).toEqual([1, 6.5 * HOUR]);
  it.pass(1);
  expect([it.match.turn, it.seat("blue").person.missed]).toEqual([2, 1]);
});

test("the end of the wait is told even if the view goes out just as the deadline was moved", () => {
  const it = pair();
  it.pass(HOUR + SECOND);
  expect(news(it.deliver())).toEqual([{ type: "late-views", waiting: false }]);
  expect(it.shown()).toBe(2 * HOUR + SECOND);
});

test.each([
  { what: "a tenth of the turn", late: 6 * MINUTE, ends: HOUR, notices: 0 },
  { what: "more than that", late: 7 * MINUTE, ends: HOUR + 7 * MINUTE, notices: 1 },
  {
    what: "an hour, before a fixed time of day",
    terms: { turnMs: DAY, schedule: { zone: "UTC", time: 0 } },
    late: HOUR,
    ends: DAY,
    notices: 0,
  },
])("a view that is late by $what brings $notices notices", ({ terms, late, ends, notices }) => {
  const it = pair(terms);
  it.pass(late);
  expect(news(it.deliver())).toHaveLength(notices);
  expect(it.shown()).toBe(ends);
});

test("a pause gives back its length on top of the wait", () => {
  const it = pair();
  it.pass(30 * MINUTE);
  it.run({ type: "moderate", by: "mod", guildId: "g", motion: "pause" });
  it.pass(2 * HOUR);
  it.deliver();
  it.run({ type: "moderate", by: "mod", guildId: "g", motion: "resume" });
  expect(it.shown() - it.now).toBe(HOUR);
});

test("nobody waits for the view of someone who has looked and is ready, or is away, or after a moderator's word", () => {
  const events = [
    ready("ben"),
    { type: "away", by: "ben", away: true },
    { type: "moderate", by: "mod", guildId: "g", motion: "resolve" },
  ];
  for (const event of events) {
    const it = pair();
    it.run(event);
    it.pass(HOUR);
    expect(it.match.turn).toBeGreaterThan(1);
    expect(it.match.holders.ben.turns - it.match.holders.ben.played).toBeLessThan(it.match.turn - 1);
  }
});

test("a view that Discord will never take stops no clock, and is no absence", () => {
  const it = pair();
  it.deliver("lost");
  it.pass(HOUR);
  expect([it.match.turn, it.seat("red").person.missed, it.seat("blue").person.missed]).toEqual([2, 1, 0]);
});

test("after the clock is set back two hours, a turn ends once all are ready, and letters can be sent", () => {
  const it = table(["ann", "ben"], { turnMs: DAY });
  it.now = DAY;
  it.run({ type: "start", by: "ann" });
  it.pass(0);
  const letter = { type: "send", by: "ann", to: "blue", text: "Hello" };
  for (let sent = 0; sent < 12; sent++) it.run(letter);
  it.now -= 2 * HOUR;
  it.ready("ann");
  it.now += MINUTE;
  expect(it.run(letter)).toBeInstanceOf(Array);
  it.ready("ben");
  it.pass(0);
  expect(it.match.turn).toBe(2);
});
