import { expect, test, vi } from "vitest";

const ENGINE = "../../../src/games/territory/rules.ts";

async function rulesWith(values) {
  vi.resetModules();
  vi.doMock(ENGINE, async (original) => ({ ...(await original()), ...values }));
  const { TOPICS } = await import("../../../src/discord/territory/rules.ts");
  return TOPICS.flatMap(({ lines }) => lines).join("\n");
}

test.each([
  [
    { REGION_COUNT: 70, regionsToDominate: (regions) => regions * 0.9 },
    /share 70 regions.*Hold 63 regions.*63 of the 70/s,
  ],
  [{ LAST_TURN: 71 }, /at most 71 turns.*after turn 71/s],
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
