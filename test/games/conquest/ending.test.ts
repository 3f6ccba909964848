import { expect, test } from "vitest";
import { conquest } from "../../../src/games/conquest/game.ts";
import { PRESETS } from "../../../src/games/conquest/options.ts";
import { verdictAfter } from "../../../src/games/conquest/world.ts";
import { played, world } from "./scenario.ts";

test.each([
  [1, [3, 0], [9, 0], { by: "wipe-out", side: 0 }],
  [1, [0, 0], [0, 0], { by: "draw", side: null }],
  [399, [20, 1], [9, 9], undefined],
  [400, [9, 5], [9, 90], { by: "almost-double", side: 0 }],
  [401, [10, 18], [90, 20], { by: "almost-double", side: 1 }],
  [1999, [16, 9], [90, 9], undefined],
  [2000, [9, 10], [90, 10], { by: "survivors", side: 1 }],
  [2000, [9, 9], [11, 10], { by: "points", side: 0 }],
  [2000, [9, 9], [10, 10], { by: "draw", side: null }],
])("after classic's stage %i, %j living with %j points give %j", (stage, living, points, verdict) => {
  expect(verdictAfter(stage, { living, points }, PRESETS.classic)).toEqual(verdict);
});

test("a wipe-out ends the match at once: the whole team wins, its dead too, and the rules are shown", () => {
  const state = world(["MINMAX"], 2, { sun2: { points: 0 }, moon1: { points: 1 }, moon2: { points: 1 } });
  expect(conquest.winners(state)).toBeUndefined();
  const after = played(state, { sun1: "attack", moon1: "hold" });
  expect(conquest.winners(after)).toEqual(["sun1", "sun2"]);
  expect(conquest.publicView(after)).toMatchObject({ stage: 1, rules: ["MINMAX"], ending: { by: "wipe-out" } });
  expect(conquest.act(after, "sun1", { vote: "hold" }).reason).toContain("over");
  expect(conquest.resolve(after, "seed")).toEqual(after);
});

test("a drawn match is over, and has no winners", () => {
  expect(conquest.winners(played(world(["MINMAX"], 2, {}, { lastStage: 1 })))).toEqual([]);
});

test("the ending judges each player's own vote, where it mattered", () => {
  const state = world(["MINMAX", "MINMAX"], 3, { sun3: { cell: 1 } }, { lastStage: 1 });
  const after = played(state, { sun1: "attack", sun3: "attack", moon1: "attack", moon2: "hold" });
  const records = conquest
    .publicView(after)
    .ending.players.map(({ seat, right, decisive }) => `${seat} ${right}/${decisive}`);
  expect(records).toEqual(["sun1 1/1", "moon1 0/1", "sun2 0/0", "moon2 1/1", "sun3 0/0", "moon3 0/0"]);
});
