import { expect, test } from "vitest";
import { proposalsInLetter } from "../../src/discord/territory/letter-proposals.ts";
import { streamFor } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { INTERPRETERS } from "../../src/llm/interpreter.ts";
import { snapshotOf } from "../../src/match/views.ts";
import { playedMatch, withOtherSecrets } from "./twins.ts";

const match = playedMatch({ seed: "readings", fog: "deep", table: { rules: "campaign" }, turns: 3 });
const seats = territory.living(match.state);

test("the buttons under a letter follow from what its writer may see", () => {
  const letters = match.state.board.map(({ name }) => `peace for 3? stay out of ${name}, and support me at ${name}`);
  const buttons = (seat, secrets) => {
    const twin = { ...match, state: withOtherSecrets(match.state, seat.id, streamFor(secrets, "secrets")) };
    const to = seats.find((other) => other !== seat.id);
    const snapshot = snapshotOf(twin, territory, seat);
    return [...letters, "give me 9 food", "1 gold for 30 iron"].flatMap((text) =>
      proposalsInLetter(snapshot, to, text),
    );
  };
  for (const seat of match.seats.filter(({ id }) => seats.includes(id))) {
    const one = buttons(seat, "one");
    expect(one.length).toBeGreaterThan(2 * letters.length);
    // Enough draws for the reader to have secret pacts in some, and none in others.
    for (const secrets of ["two", "three", "four", "five"]) expect(buttons(seat, secrets)).toEqual(one);
  }
});

test("a model that reads a letter is told the same of the match, whichever seat's view it comes from", () => {
  const route = { from: "red", to: "blue", names: {} };
  const told = seats.map((seat) =>
    JSON.stringify(INTERPRETERS.territory.context(territory.view(match.state, seat), route)),
  );
  expect(told.length).toBeGreaterThan(1);
  expect(new Set(told).size).toBe(1);
});
