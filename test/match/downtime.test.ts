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
