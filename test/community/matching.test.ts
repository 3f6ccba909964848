import fc from "fast-check";
import { expect, test } from "vitest";
import { advanceQueue, queueWakeAt } from "../../src/community/queue/advance.ts";
import { quietHours } from "../../src/community/queue/matching.ts";
import { QUEUE_PACES } from "../../src/community/queue/paces.ts";
import { enter, MOST_QUEUED, newQueue } from "../../src/community/queue/queue.ts";
import { parsePaces, parseSizes } from "../../src/discord/community/queue-terms.ts";
import { ok } from "../../src/games/result.ts";
import { HOUR } from "../../src/time/units.ts";

function queueOf(people) {
  const queue = newQueue("guild", 0);
  for (const [personId, { points = 1000, quiet = [], paces = ["daily"], sizes = [2], at = 0 }] of Object.entries(
    people,
  ))
    enter(
      queue,
      { personId, channelId: "hall", points, quiet, sees: () => true, wish: () => ok({ paces, sizes }) },
      at,
    );
  return queue;
}

const tablesAt = (queue, now) => advanceQueue(queue, new Map(), now, 0).map(({ people }) => people);

const nightIn = (zone) => quietHours({ zone, hours: { from: 22 * 60, to: 8 * 60 } }, Date.UTC(2026, 0, 15));

test("the nearest rating is taken, and among near equals the longest wait", () => {
  expect(
    tablesAt(queueOf({ a: {}, far: { points: 1190 }, near: { points: 1040 }, nearer: { points: 1010 } }), 0)[0],
  ).toEqual(["a", "near"]);
});

test.each([
  [200, 0],
  [201, 6],
  [400, 6],
  [401, 12],
])("a gap of %i points is bridged after %i hours, and the queue wakes then", (gap, hours) => {
  const queue = queueOf({ a: {}, b: { points: 1000 + gap } });
  let now = 0;
  while (tablesAt(queue, now).length === 0) now = queueWakeAt(queue, now);
  expect(now).toBe(hours * HOUR);
});

test("quiet hours that clash are passed over, borne after a long wait, and ignored for a live match", () => {
  const [london, tokyo, paris] = ["Europe/London", "Asia/Tokyo", "Europe/Paris"].map((zone) => ({
    quiet: nightIn(zone),
  }));
  expect(tokyo.quiet).toEqual([13, 14, 15, 16, 17, 18, 19, 20, 21, 22]);
  expect(tablesAt(queueOf({ london, tokyo, paris }), 12 * HOUR)).toEqual([["london", "paris"]]);
  expect(tablesAt(queueOf({ london, tokyo }), 11 * HOUR)).toEqual([]);
  expect(tablesAt(queueOf({ london, tokyo }), 12 * HOUR)).toHaveLength(1);
  const live = { paces: ["live"] };
  expect(tablesAt(queueOf({ london: { ...london, ...live }, tokyo: { ...tokyo, ...live } }), 0)).toHaveLength(1);
});

test("a wish for a live match lapses in an hour, and the rest of the entry stays", () => {
  const queue = queueOf({ a: { paces: ["live", "daily"] }, b: { paces: ["live"], at: HOUR } });
  expect([tablesAt(queue, HOUR), queue.entries.length]).toEqual([[], 2]);
});

test("whatever people wish for, each has at most one table, of a pace and size that they named, and none is left to make", () => {
  const person = fc.record({
    points: fc.integer({ min: 500, max: 2000 }),
    paces: fc.subarray(["daily", "relaxed"], { minLength: 1 }),
    sizes: fc.subarray([2, 3, 4, 5, 6, 7, 8], { minLength: 1 }),
  });
  const holds = (people) => {
    const queue = queueOf({ ...people });
    const tasks = advanceQueue(queue, new Map(), 24 * HOUR, 0);
    const seated = tasks.flatMap((task) => task.people);
    expect(new Set(seated).size).toBe(seated.length);
    const suits = ({ paces, sizes }, pace, size) => paces.includes(pace) && sizes.includes(size);
    for (const { table, people: ids } of tasks)
      expect(ids.filter((id) => suits(people[id], table.pace, table.size))).toHaveLength(table.size);
    const left = people.filter((_, id) => !seated.includes(String(id)));
    for (const pace of QUEUE_PACES)
      for (let size = 2; size <= 8; size++)
        expect(left.filter((it) => suits(it, pace, size)).length).toBeLessThan(size);
  };
  fc.assert(fc.property(fc.array(person, { maxLength: 60, size: "max" }), holds), { seed: 18, numRuns: 60 });
});

test("a full queue takes nobody more", () => {
  const queue = queueOf({ ...Array(MOST_QUEUED + 1).fill({}) });
  expect(queue.entries).toHaveLength(MOST_QUEUED);
});

test.each([
  ["4", [4]],
  [" ４ players ", [4]],
  ["3-5", [3, 4, 5]],
  ["5 – 3", [3, 4, 5]],
  ["three to five", [3, 4, 5]],
  ["2, 4 or 6", [2, 4, 6]],
  ["2/4", [2, 4]],
  ["6+", [6, 7, 8]],
  ["6 or more", [6, 7, 8]],
  ["2 + 4", [2, 4]],
  ["duel", [2]],
  ["1v1", [2]],
  ["at least 7", [7, 8]],
  ["Any size", [2, 3, 4, 5, 6, 7, 8]],
  ...["9", "1-4", "-3", "3.5", "2v2", "", "lots", "any but 2"].map((typed) => [typed, undefined]),
])("the sizes “%s” are %j", (typed, sizes) => expect(parseSizes(typed).value).toEqual(sizes));

test.each([
  ["Daily", ["daily"]],
  ["relaxed, live", ["live", "relaxed"]],
  ["daily or relaxed pace.", ["daily", "relaxed"]],
  ["live to relaxed", QUEUE_PACES],
  ["24h", ["daily"]],
  ["3 days a turn", ["relaxed"]],
  ["ALL", QUEUE_PACES],
  ...["12h", "not live", "", "any but live"].map((typed) => [typed, undefined]),
])("the paces “%s” are %j", (typed, paces) => expect(parsePaces(typed).value).toEqual(paces));
