import { expect, test } from "vitest";
import { territory } from "../../../src/games/territory/game.ts";
import { TUNING } from "../../../src/games/territory/rules.ts";
import { rollsFor } from "../../../src/games/territory/turn/rolls.ts";
import { smallMatch, table } from "./table.ts";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("a match opens after the first income, under standard fog unless told", () => {
  const view = territory.view(territory.setUp(territory.schemas.options.parse({}), "seed"), "red");
  const income = (resource) => sum(TUNING.startTerrains.map((terrain) => TUNING.outputs[terrain][resource]));
  expect(view).toMatchObject({
    turn: 1,
    fog: "standard",
    halfGold: 2 * (TUNING.startGold + income("gold")),
    iron: TUNING.startIron + income("iron"),
  });
});

test.each([
  ["standard", ["contested"]],
  ["deep", []],
])(
  "under %s fog a battle is told to its sides, a march and a retreat to their owner, and the rest hear %j",
  (fog, flags) => {
    const match = table(smallMatch({ fog }));
    match.add("green", "move 3 d to c");
    match.add("blue", "deploy 2 c");
    match.resolve();
    const told = ({ events }) => events.map(({ type }) => type).filter((type) => type !== "income");
    expect(told(match.view("green"))).toEqual(["marched", "battle", ...flags, "retreat"]);
    expect(told(match.view("blue"))).toEqual(["battle", ...flags]);
    expect(told(match.view("red"))).toEqual(flags);
    expect(territory.publicView(match.state)).toMatchObject({ battles: 1, events: flags.map((type) => ({ type })) });
  },
);

test("a spy counts before deploys, shows the regions exactly for one turn, and then lapses", () => {
  const match = table();
  match.add("red", "spy d");
  match.add("blue", "deploy 2 c");
  match.resolve();
  expect(match.view("red").events[0].found).toContainEqual({ region: 2, owner: "blue", troops: 4 });
  expect(match.view("red").regions[2].troops).toBe(6);
  match.resolve();
  expect(match.view("red").regions[2].troops).toBe("some");
});

test("a roll is from 85 to 115, and does not depend on the rolls asked for before it", () => {
  const places = Array.from({ length: 75 }, (_, place) => [Math.floor(place / 5), place % 5]);
  const all = new Set();
  for (let turn = 1; turn <= 25; turn++) {
    const [forward, backward] = [rollsFor("seed", turn), rollsFor("seed", turn)];
    const rolls = places.map((place) => forward(...place));
    expect(places.toReversed().map((place) => backward(...place))).toEqual(rolls.toReversed());
    for (const roll of rolls) all.add(roll);
  }
  expect([...all].sort((a, b) => a - b)).toEqual(Array.from({ length: 31 }, (_, step) => 85 + step));
});
