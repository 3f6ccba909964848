import { describe, expect, test } from "vitest";
import { randomPlayer } from "../../../src/agents/territory/random.ts";
import { scriptedPlayer } from "../../../src/agents/territory/scripted.ts";
import { runArena } from "../../../src/arena/arena.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { streamFor } from "../../../src/games/random.ts";
import { setUp, territory } from "../../../src/games/territory/game.ts";
import { checkDraft } from "../../../src/games/territory/orders/check.ts";
import { TUNING } from "../../../src/games/territory/rules.ts";

const standard = { fog: "standard" };
const four = (player) => [player, player, player, player];

/** The game, with a look at each turn's state just before it resolves. */
const watched = (look) => ({
  ...territory,
  resolve(state, seed) {
    look(state);
    return territory.resolve(state, seed);
  },
});

describe.each(["standard", "deep"])("under %s fog", (fog) => {
  test("no order is refused, no offer goes unanswered, and both ends keep a deal", () => {
    const kinds = new Set();
    const answers = new Set();
    const game = watched((state) => {
      for (const seat of territory.living(state)) {
        const view = territory.view(state, seat);
        expect(checkDraft(view).lines.filter(({ problem }) => problem)).toEqual([]);
        for (const { type } of view.draft) kinds.add(type);
        for (const { from, to, give, get, status } of view.offers) {
          answers.add(status);
          const trade = from === seat ? { partner: to, give, get } : { partner: from, give: get, get: give };
          if (status === "accepted") expect(view.draft).toContainEqual({ type: "trade", ...trade });
        }
      }
    });
    runArena(game, { fog }, [randomPlayer, scriptedPlayer, randomPlayer, scriptedPlayer], 60, "mixed");
    runArena(game, { fog }, four(randomPlayer), 20, "random");
    expect([...kinds].sort()).toEqual(["deploy", "develop", "move", "spy", "trade"]);
    expect([...answers].sort()).toEqual(["accepted", "declined"]);
  });
});

test("scripted wins nine matches in ten against three random players", () => {
  const { results } = runArena(territory, standard, [scriptedPlayer, ...four(randomPlayer).slice(1)], 400, "1");
  expect(results[0].wins).toBeGreaterThanOrEqual(360);
});

test("four scripted players keep fighting after the neutrals are gone, and are not done in a rush", () => {
  const late = [];
  const game = watched((state) => {
    if (state.position.turn > 12) late.push(territory.publicView(state).battles);
  });
  const { games, turns } = runArena(game, standard, four(scriptedPlayer), 60, "lively");
  expect(turns / games).toBeGreaterThan(14);
  expect(late.reduce((sum, battles) => sum + battles) / late.length).toBeGreaterThan(1.5);
});

test("the same seed plays the same match", () => {
  const play = (seed) =>
    playMatch(territory, standard, seed, [randomPlayer, scriptedPlayer, randomPlayer, scriptedPlayer]);
  expect(play("a")).toEqual(play("a"));
  expect(play("a")).not.toEqual(play("b"));
});

describe("scripted, as red on turn 1 with 6 gold and 1 iron", () => {
  const outputs = { ...TUNING.outputs, plains: { gold: 1, iron: 0, food: 3 }, hills: { gold: 0, iron: 1, food: 1 } };
  const farmers = { ...TUNING, outputs, startTerrains: ["plains", "hills"], startGold: 5, startIron: 0 };
  function act(state, seat, action) {
    const acted = territory.act(state, seat, action);
    expect(acted.reason).toBeUndefined();
    return acted.value.state;
  }
  function ask(state) {
    const situation = {
      view: territory.view(state, "red"),
      memory: undefined,
      letters: [],
      random: streamFor("a", "b"),
    };
    return scriptedPlayer.decide(situation).actions.reduce((now, action) => act(now, "red", action), state);
  }
  const offered = (state, from, terms) => ask(act(state, from, { type: "add", text: `trade red ${terms}` }));
  const opening = () => ask(setUp(standard, "trades", farmers));
  const trades = (state) => territory.view(state, "red").draft.filter(({ type }) => type === "trade");

  test.each([
    ["1 gold for nothing", "accepted"],
    ["4 gold for 1 iron", "accepted"],
    ["1 iron for 1 gold", "accepted"],
    ["nothing for 1 gold", "declined"],
    ["nothing for 1 food", "declined"],
    ["1 gold for 1 iron", "declined"],
    ["1 food for 1 gold", "declined"],
    ["6 gold for 2 iron", "declined"],
  ])("offered %s: %s", (terms, status) => {
    expect(offered(opening(), "blue", terms).offers).toMatchObject([{ status }]);
  });

  test("keeps its word, and the iron for it, when a better offer comes", () => {
    const state = offered(offered(opening(), "blue", "4 gold for 1 iron"), "green", "6 gold for 1 iron");
    expect(state.offers).toMatchObject([{ status: "accepted" }, { status: "declined" }]);
    expect(trades(state)).toMatchObject([{ partner: "blue" }]);
    expect(territory.view(state, "red").draft.map(({ type }) => type)).not.toContain("deploy");
  });

  test("takes a partner's new terms in place of the old", () => {
    const state = offered(offered(opening(), "blue", "4 gold for 1 iron"), "blue", "5 gold for 1 iron");
    expect(trades(state)).toMatchObject([{ partner: "blue", get: { gold: 5 } }]);
  });
});
