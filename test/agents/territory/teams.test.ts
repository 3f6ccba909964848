import { expect, test } from "vitest";
import { rosters } from "../../../src/agents/registry.ts";
import { normalPlayer } from "../../../src/agents/territory/diplomacy/players.ts";
import { territoryGuide } from "../../../src/agents/territory/guide.ts";
import { scriptedPlayer } from "../../../src/agents/territory/scripted.ts";
import { searchPlayer } from "../../../src/agents/territory/search/player.ts";
import { runArena } from "../../../src/arena/arena.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { must, smallMatch, table } from "../../games/territory/table.ts";

const optionsOf = (given) => territory.schemas.options.parse(given);

test.each([
  { players: 2 },
  { players: 3, fog: "deep" },
  { players: 8 },
  { teams: "2v2" },
  { rules: "campaign" },
  { rules: "campaign", teams: "2v2v2", fog: "deep" },
  { teams: "2v2v2", fog: "deep" },
])("every computer plays %o with no order or letter refused", (given) => {
  const options = optionsOf({ ...given, length: 8 });
  // On one budget, the advisers that search are all the same player.
  const distinct = rosters.territory.agents.filter(({ name }) => !/^suggest-(?!easy|normal)/.test(name));
  for (const agent of [...distinct, rosters.territory.reserve]) {
    const agents = territory.seats(options).map(() => agent);
    const onTurn = (_, after) => expect(after.events.filter(({ event }) => event.type === "refused")).toEqual([]);
    expect(
      playMatch(territory, options, agent.name, agents, { budget: 20, onTurn, live: given.fog === undefined }).turns,
    ).toBeLessThanOrEqual(8);
  }
});

test("a team that searches beats one that plays by rote", () => {
  const agents = [searchPlayer, scriptedPlayer, searchPlayer, scriptedPlayer];
  const { results } = runArena(territory, optionsOf({ teams: "2v2", length: 12 }), agents, 12, "1", { budget: 200 });
  expect(results[0].wins + results[2].wins).toBeGreaterThan(8);
});

/** Ashford (red) - Birch (green, its teammate) - Crag (blue) - Dunmere (yellow). */
const behindTheLines = () =>
  smallMatch({
    teams: "2v2",
    regions: [
      { name: "Ashford", terrain: "plains", owner: "red", troops: 6 },
      { name: "Birch", terrain: "plains", owner: "green", troops: 3 },
      { name: "Crag", terrain: "plains", owner: "blue", troops: 7 },
      { name: "Dunmere", terrain: "plains", owner: "yellow", troops: 1 },
    ],
    borders: [
      ["Ashford", "Birch"],
      ["Birch", "Crag"],
      ["Crag", "Dunmere"],
    ],
    players: Object.fromEntries(["red", "blue", "green", "yellow"].map((colour) => [colour, { gold: 4, iron: 0 }])),
  });

const ask = (player, state, seat, letters = []) =>
  player.decide({
    view: territory.view(state, seat),
    letters,
    mayWrite: true,
    random: streamFor("a", "b"),
    budget: 300,
  });

test.each([scriptedPlayer, normalPlayer])(
  "$name, with no front, hands its troops to a teammate who has one",
  (player) => {
    const [{ orders }] = ask(player, behindTheLines(), "red").actions;
    expect(orders).toContainEqual(expect.objectContaining({ type: "move", from: 0, to: 1 }));
  },
);

test("a computer gives a teammate what it can, and answers their prose with no demand of its own", () => {
  const asked = (gold) => {
    const route = { from: "green", to: "red", arrives: 1, enclosure: { type: "demand", gold, iron: 0 } };
    return ask(normalPlayer, must(territory.enclose(behindTheLines(), route)).state, "red");
  };
  expect(asked(4).actions[0].orders[0]).toMatchObject({ type: "trade", partner: "green", give: { gold: 4 } });
  expect(asked(5).letters[0].enclosure.type).toBe("decline");
  const { letters } = ask(normalPlayer, behindTheLines(), "red", [{ from: "green", text: "Help!" }]);
  expect(letters.filter(({ to }) => to === "green")).toEqual([
    { to: "green", text: expect.stringContaining("how much gold or iron do you need?") },
  ]);
});

test("an agent is told its match's rules, its team and its teammates' marches", () => {
  expect(territoryGuide.rules(optionsOf({ teams: "3v3", length: 10 }))).toMatch(
    /orange share a map of 2\d regions for at most 10 turns.*red \+ green \+ purple against blue \+ yellow \+ orange/s,
  );
  expect(territoryGuide.rules(optionsOf({}))).not.toContain("TEAMS");
  const match = table(behindTheLines());
  match.add("green", "move all Birch to Crag");
  expect(territoryGuide.describe(match.view("red")).team).toEqual({
    name: "lions",
    teammates: ["green"],
    plannedMoves: [{ colour: "green", from: "Birch", to: "Crag", troops: 2 }],
  });
  expect(territoryGuide.describe(match.view("blue")).team.plannedMoves).toEqual([]);
});
