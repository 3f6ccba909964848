import { expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { LETTER_LIFE } from "../../src/match/limits.ts";
import { DAY } from "../../src/time/units.ts";
import { passes, table } from "./table.ts";

const REASON = "Attacking Blue, as I agreed with Red";

/** Green is a built-in player and Yellow a language model. Both have just given a reason. */
function reasoned(terms) {
  const it = table(terms.exhibition ? [] : ["ann", "ben"], terms);
  it.match.hostId = "ann";
  it.run({ type: "seat-computer", by: "ann", computer: { agent: "scripted", model: "tiny" } });
  it.run({ type: "start", by: "ann" });
  const asked = passes(it.match, territory);
  it.run({ ...asked, moves: asked.moves.map((move) => ({ ...move, reason: REASON, memory: "Notes" })) });
  return it;
}

test.each([
  ["private letters", {}, []],
  ["private letters by the turn", { press: "turn" }, []],
  ["open letters", { openLetters: true }, ["green"]],
  ["no letters", { press: "none" }, ["green"]],
  ["an exhibition", { exhibition: true, fixed: true }, ["red", "blue", "green", "yellow"]],
])("with %s, the log keeps no reason that could tell of a secret or deleted letter", (_, terms, kept) => {
  const { remarks } = reasoned(terms)
    .pass(DAY)
    .find(({ entry }) => entry?.type === "turn").entry;
  expect(Object.keys(remarks).filter((seat) => remarks[seat].reason)).toEqual(kept);
});

test("the last turn's reasons are deleted with the letters", () => {
  const it = reasoned({});
  for (const by of ["ann", "ben"]) it.run({ type: "vote", by, motion: "draw", yes: true });
  it.pass(LETTER_LIFE);
  expect(JSON.stringify(it.match)).not.toMatch(/as I agreed|Notes/);
});

test("letters are deleted in time even if every player has deleted their data", () => {
  const it = reasoned({});
  for (const personId of ["ann", "ben"]) it.run({ type: "forget", personId });
  it.run({ type: "moderate", by: "mod", guildId: "g", motion: "cancel" });
  expect(it.pass(LETTER_LIFE)).toEqual([{ type: "burn", mailboxes: ["red", "blue", "green", "yellow"] }]);
});
