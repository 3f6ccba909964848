import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { scriptedPlayer } from "../../../src/agents/territory/scripted.ts";
import campaign from "../../../src/agents/territory/search/fitted/campaign.json" with { type: "json" };
import classic from "../../../src/agents/territory/search/fitted/classic.json" with { type: "json" };
import { describe as described } from "../../../src/agents/territory/search/fitted/features.ts";
import { forecasterFor, isFittedFor } from "../../../src/agents/territory/search/fitted/forecast.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { copyPosition } from "../../../src/games/territory/position.ts";

describe.each(Object.entries({ classic, campaign }))("the evaluation fitted to %s", (rules, fit) => {
  const states = [];
  playMatch(territory, territory.schemas.options.parse({ rules }), "forecast", Array(4).fill(scriptedPlayer), {
    onTurn: (before) => states.push(before),
  });
  const forecastOf = (state, change = () => {}) => {
    const position = copyPosition(state.position);
    change(position);
    return forecasterFor(territory.view(state, "red"))(position);
  };

  test("has a weight for each of today's features", () => {
    const [{ board, position, rules }] = states;
    const { fronts, realms } = described(board, position, rules, () => false);
    for (const unit of fit.front) expect(unit).toHaveLength(fronts[0].features.length + 3);
    for (const unit of fit.realm) expect(unit).toHaveLength(realms[0].features.length + 2);
  });

  test.each(
    Object.entries({
      land: ({ owners }, side) =>
        owners.splice(
          owners.findIndex((owner) => owner !== side),
          1,
          side,
        ),
      gold: ({ halfGold }, side) => (halfGold[side] += 10),
    }),
  )("over a match, expects more of a side with more %s", (_, give) => {
    const gains = states.flatMap((state) =>
      [...new Set(state.position.owners)]
        .filter((side) => side >= 0)
        .map((side) => forecastOf(state, (position) => give(position, side))[side] - forecastOf(state)[side]),
    );
    expect(mean(gains)).toBeGreaterThan(0.1);
  });

  test("expects nothing of a side that is out", () => {
    const [red] = forecastOf(states[0], (position) => (position.owners = position.owners.map((side) => side || 1)));
    expect(red).toBe(0);
  });
});

test("the fit is used only at the tables where it was seen to help", () => {
  const suits = (options) => isFittedFor(territory.setUp(territory.schemas.options.parse(options), "forecast").rules);
  expect([{}, { players: 6 }, { rules: "campaign" }].map(suits)).toEqual([true, true, true]);
  expect([{ players: 2 }, { teams: "2v2" }].map(suits)).toEqual([false, false]);
});
