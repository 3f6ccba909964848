import { expect, test, vi } from "vitest";
import { pitch, topics } from "../../../src/discord/territory/rules.ts";
import { rulesFor } from "../../../src/games/territory/options.ts";

const ENGINE = "../../../src/games/territory/rules.ts";

async function rulesWith(values) {
  vi.resetModules();
  vi.doMock(ENGINE, async (original) => ({ ...(await original()), ...values }));
  const fresh = await import("../../../src/discord/territory/rules.ts");
  return fresh
    .topics()
    .flatMap(({ lines }) => lines)
    .join("\n");
}

test.each([
  [{ DEVELOP_GOLD: 72, SPY_GOLD: 73, DEPLOY_IRON: 74 }, /develop.*72 gold.*spy.*73 gold.*deploy.*74 iron/s],
  [{ LOWEST_ROLL: 75, HIGHEST_ROLL: 176 }, /75 to 176%/],
  [{ LOSER_LOSS_PERCENT: 77, WINNER_LOSS_PERCENT: 78 }, /beaten side loses 77%.*winner loses up to 78%/s],
  [
    { DEFENCE_TENTHS: { plains: 11, hills: 22, mountains: 33, fortress: 44 } },
    /plains ×1.1, hills ×2.2, mountains ×3.3, fortress ×4.4/,
  ],
  [
    { CAPACITY_A_FOOD: 3, MIN_CAPACITY: 9, ATTRITION_PERCENT: 50 },
    /3 troops for each food, and at least 9.*50%.*capacity is 18, so an army of 20 loses 1 /s,
  ],
  [{ SCORE_A_VP: 8 }, /0.25 for each gold/],
])("/rules follows the engine to %j", async (values, words) => {
  expect(await rulesWith(values)).toMatch(words);
  expect(await rulesWith({})).not.toMatch(words);
});

const textOf = (match) =>
  topics(match)
    .flatMap(({ lines }) => lines)
    .join("\n");

test("a match's rules are those that it stores, and with no match they are the given game's, with what can be chosen", () => {
  const rules = { set: "classic", players: 7, regions: 70, lastTurn: 71, domination: 63 };
  const own = textOf({ phase: "playing", options: {}, view: { rules } });
  expect(own).toMatch(/7 players share 70 regions for at most 71 turns.*Hold 63 regions.*63 of the 70.*after turn 71/s);
  expect(own).not.toMatch(/team|can choose/i);
  expect(pitch(rules)).toMatch(/^Seven players.*63 of the 70.*71 turns/);
  expect(textOf()).toMatch(
    /4 players share 15 regions for at most 25 turns.*can choose 2 to 8 players, teams, and 8 to 50/s,
  );
});

test("a lobby's rules name its teams, offer no pact that it cannot have, and say whether it may grow", () => {
  const lobby = (options) => textOf({ game: "territory", phase: "lobby", terms: {}, options });
  expect(lobby({ teams: "2v2" })).toMatch(/4 players in 2 teams.*Lions: \S+ Red and \S+ Green/s);
  expect(pitch(rulesFor({ teams: "2v2v2" }))).toMatch(/^Three teams of two/);
  for (const options of [{ players: 2 }, { teams: "4v4" }]) expect(lobby(options)).not.toMatch(/joint attack|grow/);
  expect(lobby({ length: 8 })).toMatch(/the map grow.*for up to 8 turns.*joint attack/s);
});
