import { expect, test } from "vitest";
import { rosters } from "../../src/agents/registry.ts";
import { runArena } from "../../src/arena/arena.ts";
import { playMatch } from "../../src/arena/play.ts";
import { gameFor } from "../../src/games/registry.ts";
import { sampleJson } from "./released.ts";

test.each(sampleJson("arena.json").matches)("$game with seed $seed is played as it was at 8e6dad5", (then) => {
  const game = gameFor({ game: then.game, rulesVersion: 1 });
  const options = game.schemas.options.parse(then.options);
  const agents = then.agents.map((wanted) => rosters[game.id].agents.find(({ name }) => name === wanted));
  const turns = [];
  const { winners } = playMatch(game, options, then.seed, agents, {
    budget: then.budget,
    onTurn: (before, after) => turns.push({ orders: game.orders(before), result: game.summary(after) }),
  });
  expect({ turns, winners }).toEqual({ turns: then.turns, winners: then.winners });
  if (then.tally) expect(runArena(game, options, agents, then.games, then.seed)).toMatchObject(then.tally);
});
