import { expect, test } from "vitest";
import { scriptedPlayer } from "../../../src/agents/territory/scripted.ts";
import { streamFor } from "../../../src/games/random.ts";
import { smallMatch, table } from "../../games/territory/table.ts";

// Strength is measured against `scripted`, so a change to how it plays would void every figure. The outputs are spelt
// out, so that tuning the game does not touch these positions.
const OUTPUTS = {
  plains: { gold: 1, iron: 0, food: 3 },
  hills: { gold: 0, iron: 1, food: 1 },
  mountains: { gold: 0, iron: 2, food: 0 },
  fortress: { gold: 2, iron: 0, food: 0 },
};
const LAND = {
  Ashford: "plains",
  Birch: "hills",
  Crag: "plains",
  Dunmere: "fortress",
  Elm: "mountains",
  Fen: "plains",
  Glen: "hills",
  Heath: "plains",
};
const BORDERS =
  "Ashford-Birch Birch-Crag Birch-Elm Crag-Dunmere Dunmere-Elm Ashford-Fen Crag-Glen Glen-Heath Dunmere-Heath";

/** `garrisons` is in map order. */
function redOrders(turn, gold, iron, garrisons) {
  const regions = Object.entries(LAND).map(([name, terrain], id) => {
    const [owner, troops] = garrisons.split(", ")[id].split(" ");
    return {
      name,
      terrain,
      output: OUTPUTS[terrain],
      owner: owner === "neutral" ? null : owner,
      troops: Number(troops),
    };
  });
  const empty = { gold: 0, iron: 0 };
  const borders = BORDERS.split(" ").map((border) => border.split("-"));
  const match = table(
    smallMatch({ turn, regions, borders, players: { red: { gold, iron }, blue: empty, green: empty } }),
  );
  const situation = { view: match.view("red"), memory: undefined, letters: [], random: streamFor("yard", "stick") };
  for (const action of scriptedPlayer.decide(situation).actions) match.act("red", action);
  return match.sheet("red").join("; ");
}

test("scripted develops, and takes a neutral that it can hold", () => {
  expect(redOrders(1, 6, 1, "red 3, red 3, neutral 3, neutral 3, neutral 1, neutral 2, blue 3, green 3")).toBe(
    "develop Birch; deploy 1 Ashford; move 3 Ashford to Fen",
  );
});

test("scripted shores up a region in danger", () => {
  expect(redOrders(8, 4, 3, "red 6, red 2, blue 6, blue 2, neutral 3, red 4, green 2, green 2")).toBe(
    "deploy 3 Birch; move 5 Ashford to Birch; move 3 Fen to Ashford",
  );
});

test("scripted goes for a runaway leader, and spares the other rival", () => {
  expect(redOrders(14, 11, 4, "red 7, red 12, blue 3, blue 2, blue 4, green 1, blue 2, blue 2")).toBe(
    "develop Birch; develop Ashford; move 10 Birch to Crag; move 6 Ashford to Birch",
  );
});

test("scripted throws in everything on the last turn", () => {
  expect(redOrders(25, 5, 5, "red 4, red 5, blue 4, blue 2, green 3, green 2, blue 2, green 2")).toBe(
    "develop Birch; deploy 1 Ashford; deploy 4 Birch; move 5 Birch to Crag; move 4 Ashford to Fen",
  );
});
