import { expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { decide } from "../../src/match/decide.ts";
import { HOUR, SECOND } from "../../src/time/units.ts";
import { FOUR, news, started, TICK } from "./table.ts";

test("a gap that counts from a beat just before the turn began does not hold up a turn that all have played", () => {
  const it = started();
  it.now = HOUR;
  it.ready(...FOUR);
  const { match, effects } = decide(it.match, territory, TICK, HOUR, { ms: HOUR + SECOND, long: 1 }).value;
  expect([match.turn, news(effects)]).toEqual([2, []]);
});

test("a turn that all have played ends with no notice of the time that it was owed", () => {
  const it = started();
  it.ready(...FOUR);
  it.match.downtimeOwed = { ms: 600_000, long: 1 };
  expect([news(it.pass(1)), it.match.turn, it.match.downtimeOwed]).toEqual([[], 2, undefined]);
});
