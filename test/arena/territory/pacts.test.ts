import { expect, test } from "vitest";
import { territoryPacts } from "../../../src/arena/territory/pacts.ts";
import { territory } from "../../../src/games/territory/game.ts";

const opening = territory.setUp({ fog: "standard" }, "pacts");
const at = (turn, proposals, betrayals = []) => ({
  ...opening,
  position: { ...opening.position, turn },
  diplomacy: { proposals, betrayals },
});
const accepted = (to, terms, arrives = 1) => ({
  id: 1,
  from: "red",
  to,
  terms,
  turn: 1,
  answer: { accept: true, arrives },
});
const peace = { type: "peace", turns: 3 };
const counts = (proposals, betrayals) =>
  territoryPacts([at(1, proposals), at(2, proposals)], at(3, [], betrayals)).map(
    ({ kept, broken }) => `${kept}/${broken}`,
  );

test("a pact counts once for each party, and is broken only by the one who broke it", () => {
  const pacts = [accepted("blue", peace), accepted("green", peace)];
  expect(counts(pacts)).toEqual(["2/0", "1/0", "1/0", "0/0"]);
  expect(counts(pacts, [{ by: "red", victim: "blue", turn: 2 }])).toEqual(["1/1", "1/0", "1/0", "0/0"]);
});

test("a trespass breaks the keep-out, and not the peace", () => {
  const pacts = [accepted("blue", peace), { ...accepted("blue", { type: "keep-out", region: "A", turns: 3 }), id: 2 }];
  expect(counts(pacts, [{ by: "blue", victim: "red", turn: 1, how: "trespass" }]).slice(0, 2)).toEqual(["2/0", "1/1"]);
});

test("what was declined, never began or cannot be broken is no pact kept", () => {
  const declined = { ...accepted("blue", peace), answer: { accept: false, arrives: 1 } };
  const others = [declined, accepted("green", peace, 3), accepted("yellow", { type: "attack", target: "blue" })];
  expect(counts(others)).toEqual(Array(4).fill("0/0"));
});
