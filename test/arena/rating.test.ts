import { expect, test } from "vitest";
import { blankConduct } from "../../src/arena/conduct.ts";
import { clustering } from "../../src/arena/estimate.ts";
import { anchorAmong } from "../../src/arena/rating/anchor.ts";
import { tally, timingOf } from "../../src/arena/tally.ts";
import { shuffled, streamFor } from "../../src/games/random.ts";

const match = (places, group, more = {}) => {
  const { entrants = [...places.keys()] } = more;
  const seats = [...places.keys()].filter((seat) => places[seat] === 0);
  return { turns: 1, counts: [], places, group, entrants, seats, agents: seats.map((seat) => entrants[seat]), ...more };
};
const duels = (won, lost, tied = 0) =>
  [...Array(won).fill([0, 1]), ...Array(lost).fill([1, 0]), ...Array(tied).fill([0, 0])].map((places, group) =>
    match(places, group),
  );
function tallied(outcomes, names = "ab", sides = [...outcomes[0].places.keys()].map(String)) {
  const result = tally(outcomes, { agents: [...names], seats: sides, sides, measures: [], anchor: "b" });
  return { ...result, ...Object.fromEntries(result.entrants.map((standing) => [standing.agent, standing])) };
}
const widthOf = ({ interval: [low, high] }) => high - low;

test("ten wins to one are 400 points above the anchor, and a tie is half a win", () => {
  const { a, b } = tallied(duels(1000, 100));
  expect(a.rating.value).toBeCloseTo(1400, 0);
  expect(b.rating).toEqual({ value: 1000 });
  expect(tallied(duels(950, 50, 100)).a.rating.value).toBe(a.rating.value);
});

test("an even duel's interval is the binomial one", () => {
  const reach = (1.96 * (400 / Math.LN10)) / Math.sqrt(400 / 4);
  expect(widthOf(tallied(duels(200, 200)).a.rating) / 2).toBeCloseTo(reach, 0);
});

test("whoever always wins has a finite rating, which may be far higher but not far lower", () => {
  const { a, notes } = tallied(duels(200, 0));
  const [low, high] = a.rating.interval;
  // A player that loses 1 in 100 has a fair chance of 200 wins in a row, and one that loses 1 in 40 has not.
  expect(low).toBeLessThan(1000 + 400 * Math.log10(99) + 30);
  expect(low).toBeGreaterThan(1000 + 400 * Math.log10(39));
  expect(high - a.rating.value).toBeGreaterThan(2 * (a.rating.value - low));
  expect(high).toBeLessThan(5000);
  expect(notes).toEqual([expect.stringContaining("a always finished ahead")]);
  expect(tallied(duels(0, 200)).a.rating.value).toBeCloseTo(2000 - a.rating.value, 0);
});

test("the order of the matches changes nothing, and a name with several seats has one rating", () => {
  const random = streamFor("order", "");
  const outcomes = Array.from({ length: 60 }, (_, number) => match(shuffled(random, [0, 1, 2, 3]), number >> 2));
  const ratings = (all) => tallied(all, "abcb").entrants.map(({ agent, rating }) => ({ agent, rating }));
  expect(ratings(shuffled(random, outcomes))).toEqual(ratings(outcomes));
  expect(ratings(outcomes)).toHaveLength(3);
});

test("matches that only repeat their map's result count as one", () => {
  const once = duels(60, 40);
  const [single, repeated] = [tallied(once), tallied([...once, ...once, ...once, ...once])];
  expect(widthOf(repeated.a.rating) / widthOf(single.a.rating)).toBeCloseTo(1, 1);
  expect(widthOf(repeated.seats[0].share) / widthOf(single.seats[0].share)).toBeCloseTo(1, 1);
  expect(clustering([0, 0, 1, 1], [1, 0, 0, 1])).toBe(1);
});

test("teammates each have their team's wins, and are not told apart if they never part", () => {
  const outcomes = Array.from({ length: 100 }, (_, group) => match(group % 4 ? [0, 2, 0, 2] : [2, 0, 2, 0], group));
  const { a, c, notes, results } = tallied(outcomes, "abcb", ["north", "south", "north", "south"]);
  expect([a.wins, results[0].wins]).toEqual([75, 37.5]);
  expect(a.rating).toEqual(c.rating);
  expect(widthOf(a.rating)).toBeGreaterThan(2000);
  expect(notes).toEqual(["a and c were always teammates, so the matches cannot tell them apart."]);
});

test("a share is of the matches played, and whoever played none has no rating", () => {
  const { results, d, notes } = tallied([match([0, 1], 0), match([0, 1], 1, { entrants: [2, 1] })], "abcd");
  expect(results.map(({ matches, share }) => `${share.value} of ${matches}`).join()).toBe(
    "1 of 1,0 of 2,1 of 1,0 of 0",
  );
  expect(d.rating).toBeUndefined();
  expect(notes).toContainEqual(expect.stringContaining("d played no match"));
});

test("conduct follows an entrant from seat to seat, and only its time stays out of the tally", () => {
  const clean = { ...blankConduct(), decisions: 10 };
  const run = (milliseconds) => {
    const poor = { ...clean, timeouts: { silence: 2, crash: 1 }, refused: 4, standIns: 1, tokens: 50, milliseconds };
    return [
      match([0, 1], 0, { conduct: [poor, clean] }),
      match([0, 1], 0, { entrants: [1, 0], conduct: [clean, poor] }),
    ];
  };
  const { results, a, warnings } = tallied(run(30));
  expect(results).toMatchObject([
    { timeouts: 6, refused: 8 },
    { timeouts: 0, refused: 0 },
  ]);
  expect(a).toMatchObject({ decisions: 20, causes: { silence: 4, crash: 2 }, standIns: 2, tokens: 100 });
  expect(warnings).toEqual([
    "a lost 6 of 20 decisions: 4 to no answer in time and 2 to a crash. A built-in player took 2 decisions for a.",
  ]);
  expect(tallied(run(99))).toEqual(tallied(run(30)));
  expect(timingOf(run(30), ["a", "b"])[0]).toEqual({ agent: "a", millisecondsPerDecision: 3 });
});

test.each([
  ["territory", "mine easy scripted", "scripted"],
  ["territory", "mine hard easy", "easy"],
  ["conquest", "sleuth dumb", "dumb"],
  ["territory", "yours mine", "mine"],
])("in %s, the anchor of %s is %s in either order", (game, names, anchor) => {
  expect([names.split(" "), names.split(" ").reverse()].map((all) => anchorAmong(game, all))).toEqual([anchor, anchor]);
});
