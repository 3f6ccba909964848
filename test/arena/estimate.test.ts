import { expect, test } from "vitest";
import { meanOf, rateOf, shareOf } from "../../src/arena/estimate.ts";

const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 3));

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])("%i of %i has Wilson's interval", (hits, tries, low, high) => {
  expect(shareOf(hits, tries)).toEqual({ value: hits / tries, interval: near(low, high) });
});

test("a mean's interval is 1.96 standard errors each way", () => {
  expect(meanOf([8, 8, 8, 12])).toEqual({ value: 9, interval: near(7.04, 10.96) });
});

test("a rate weighs long matches more, and is certain when every match has the same pace", () => {
  expect(rateOf([10, 90], [10, 30]).value).toBe(2.5);
  expect(rateOf([20, 50], [10, 25])).toEqual({ value: 2, interval: [2, 2] });
});
