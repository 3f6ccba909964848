import { expect, test } from "vitest";
import { rosters } from "../../src/agents/registry.ts";
import { runArena } from "../../src/arena/arena.ts";
import { playMatch } from "../../src/arena/play.ts";
import { fixtureOf } from "../../src/arena/schedule/fixture.ts";
import { gameFor } from "../../src/games/registry.ts";
import { sampleJson } from "./released.ts";
import { asReleased } from "./released-dice.ts";

const { matches } = sampleJson("arena.json");
const isOfYardsticks = ({ game, agents }) =>
  game === "conquest" || agents.every((name) => ["random", "scripted"].includes(name));

// The players that search have got better since, so it is their orders that are played again.
test.each(matches.filter((then) => !isOfYardsticks(then)))(
  "the orders of $agents come to what they did at 8e6dad5",
  (then) => {
    const game = gameFor({ game: then.game, rulesVersion: 1 });
    let state = game.setUp(game.schemas.options.parse(then.options), then.seed);
    for (const { orders, result } of then.turns) {
      state = game.resolve(game.redraft(state, orders).value, then.seed);
      expect(game.summary(state)).toEqual(result);
    }
    expect(game.winners(state)).toEqual(then.winners);
  },
);

test.each(matches.filter(isOfYardsticks))("$game with seed $seed is played as it was at 8e6dad5", (then) => {
  const game = gameFor({ game: then.game, rulesVersion: 1 });
  const options = game.schemas.options.parse(then.options);
  const agents = then.agents.map((wanted) => rosters[game.id].agents.find(({ name }) => name === wanted));
  const turns = [];
  const seated = asReleased(game, options, agents, () => ({ seed: then.seed, entrants: [...agents.keys()] }));
  const { winners } = playMatch(game, options, then.seed, seated, {
    budget: then.budget,
    onTurn: (before, after) => turns.push({ orders: game.orders(before), result: game.summary(after) }),
  });
  expect({ turns, winners }).toEqual({ turns: then.turns, winners: then.winners });
  const rotated = asReleased(game, options, agents, (n) => fixtureOf({ game, options, agents, seed: then.seed }, n));
  if (then.tally) expect(runArena(game, options, rotated, then.games, then.seed)).toMatchObject(then.tally);
});
