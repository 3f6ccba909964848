import { expect, test } from "vitest";
import { conquest } from "../../../src/games/conquest/game.ts";
import { RULES } from "../../../src/games/conquest/rules.ts";
import { pick, streamFor } from "../../../src/games/random.ts";
import { optionsOf, played, voted } from "./scenario.ts";

const votesOf = (state, vote) => Object.fromEntries(conquest.living(state).map((seat) => [seat, vote()]));
const seatViews = (state) => conquest.seats(state.options).map((seat) => conquest.view(state, seat));
const shown = (state) => [conquest.publicView(state), ...seatViews(state)];

test("the hot record does not grow, and survives a trip through JSON", () => {
  let state = conquest.setUp(optionsOf({ teamSize: 4, cells: 2, checkFrom: 2000, lastStage: 2000 }), "seed");
  const sizes = [];
  while (!conquest.winners(state)) {
    state = played(state);
    sizes.push(JSON.stringify(state).length);
  }
  expect(sizes).toHaveLength(2000);
  // Stage numbers gain a digit or two.
  expect(Math.max(...sizes)).toBeLessThan(1.05 * Math.max(...sizes.slice(0, 128)));
  expect([state.timeline[0].stage, state.timeline.at(-1).stage]).toEqual([0, 2000]);
  expect(conquest.schemas.state.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
});

test("hidden rules change no view before a result does", () => {
  const results = (state) => state.players.map(({ points }) => points).join();
  let [quietStages, parted] = [0, 0];
  for (let game = 0; game < 40; game++) {
    const random = streamFor(`${game}`, "test");
    const opening = conquest.setUp(optionsOf({ teamSize: 4 }), `${game}`);
    let twins = [opening, { ...opening, rules: opening.rules.map(() => pick(random, RULES)) }];
    while (results(twins[0]) === results(twins[1]) && !conquest.winners(twins[0])) {
      expect(shown(twins[0])).toEqual(shown(twins[1]));
      const votes = votesOf(twins[0], () => (random() < 0.15 ? "attack" : "hold"));
      twins = twins.map((state) => voted(state, votes));
      expect(shown(twins[0])).toEqual(shown(twins[1]));
      twins = twins.map((state) => conquest.resolve(state, `${game}`));
      quietStages++;
    }
    parted += Number(results(twins[0]) !== results(twins[1]));
  }
  expect(quietStages).toBeGreaterThan(80);
  expect(parted).toBeGreaterThan(30);
});

test("a vote changes no view but the voter's", () => {
  const state = conquest.setUp(optionsOf(), "seed");
  const [before, after] = [shown(state), shown(voted(state, { sun1: "attack" }))];
  expect(after).toEqual(before.with(1, { ...before[1], vote: "attack" }));
});
