import { expect, test } from "vitest";
import { territoryGuide } from "../../../src/agents/territory/guide.ts";
import { happenings } from "../../../src/discord/territory/happenings.ts";
import { assaults } from "../../../src/discord/territory/recap/assaults.ts";
import { betrayals, denunciations, fighting } from "../../../src/discord/territory/recap/front.ts";
import { topics } from "../../../src/discord/territory/rules.ts";
import { campaignBrief } from "../../../src/discord/territory/rules-campaign.ts";
import { enclose } from "../../../src/games/territory/diplomacy/proposals.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { DEFENCE_TENTHS, HOMES, RESOURCES, WALL_GOLD, WALL_TENTHS } from "../../../src/games/territory/rules.ts";
import { must, smallMatch, table } from "../../games/territory/table.ts";

/** Blue's Crag lies between red's Birch and green's Dunmere, behind which is yellow's Elm. */
function front(changes = {}) {
  const regions = [
    ["Ashford", "red", 3],
    ["Birch", "red", 41],
    ["Crag", "blue", 4],
    ["Dunmere", "green", 11],
    ["Elm", "yellow", 21],
  ].map(([name, owner, troops]) => ({ name, owner, troops, terrain: "plains" }));
  const players = Object.fromEntries(regions.map(({ owner }) => [owner, { gold: 50, iron: 2 }]));
  return table(smallMatch({ rules: "campaign", regions, players, ...changes }));
}

function agree(game, from, to, terms) {
  const { turn } = game.state.position;
  const sent = must(enclose(game.state, { from, to, arrives: turn }, terms));
  const answer = { type: "accept", id: sent.enclosure.id };
  game.state = must(enclose(sent.state, { from: to, to: from, arrives: turn }, answer)).state;
}

function play(game, orders) {
  for (const [colour, text] of Object.entries(orders)) game.add(colour, text);
  game.resolve();
  return game;
}

const bare = (lines) => lines.join("\n").replace(/\p{Extended_Pictographic}\ufe0f? |\*\*|^-# /gmu, "");
const told = (game, colour, by) => bare(happenings(game.view(colour), by));
const news = (game) => bare(fighting(territory.publicView(game.state), (first) => first));

const RELIEF = { red: "move 40 Birch to Crag", green: "support blue at Crag with 10 from Dunmere" };

test("each who fought is told whose troops were whose, and the channel only under standard fog", () => {
  const game = play(front(), RELIEF);
  expect(told(game, "blue")).toContain(
    "You lost Crag to Red, despite support from Green.\nYou, supported by Green: 4 + 10",
  );
  expect(told(game, "green")).toContain(
    "Blue lost Crag to Red, despite support from you.\nBlue, supported by you: 4 + 10",
  );
  expect(told(game, "green", "caretaker")).toMatch(/Your caretaker sent 10 troops from Dunmere .* the rest came home/);
  expect(told(game, "red")).toContain("You took Crag from Blue.\nBlue, supported by Green: 4 + 10 troops");
  expect(news(game)).toContain("Green fought in support of Blue at Crag.");
  expect(news(play(front({ fog: "deep" }), RELIEF))).not.toMatch(/Green|support/);
});

test("the figures of a battle say why fewer troops were the stronger", () => {
  const game = front();
  const before = territory.openView(game.state);
  play(game, { ...RELIEF, red: "move 16 Birch to Crag" });
  expect(told(game, "red")).toContain("Each troop lent fought as 2.");
  const account = assaults(territory.openView(game.state), before, "red", (first) => first);
  expect(bare(account)).toContain("Green. With support, 14 fight like 24.");
});

test("a support that did not fight reads the same whether or not there was a battle, and says if its home fell", () => {
  const green = "support red at Crag with 10 from Dunmere";
  const line = (game) => told(game, "green").match(/^You sent.*/m)[0];
  expect(line(play(front(), { green }))).toMatch(/support Red at Crag\. They did not fight, and came home\.$/);
  const other = "support yellow at Crag with 10 from Dunmere";
  expect(line(play(front(), { green: other, red: RELIEF.red }))).toBe(line(play(front(), { green: other })));
  const fallen = play(front(), { green, yellow: "move 20 Elm to Dunmere" });
  expect(told(fallen, "green")).toMatch(/found that Dunmere had fallen\.\n10 survivors of Dunmere had nowhere/);
});

test("a spy's report has the purse and the marches, and a battle's the walls that it opened", () => {
  const orders = { red: "spy Crag; move 40 Birch to Crag", blue: "fortify Crag; move 1 Crag to Dunmere" };
  const game = play(front(), orders);
  expect(told(game, "red")).toContain(
    `Blue now has ${50 - WALL_GOLD} gold and 2 iron. From there it sent 1 to Dunmere.`,
  );
  expect(told(game, "red")).toContain(
    "lowered the defence to ×1.\nThe capture knocked a wall down, which leaves none.",
  );
  expect(territoryGuide.describe(game.view("red")).lastTurn.events).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        region: "Crag",
        goldNow: 50 - WALL_GOLD,
        sentFromThere: [{ to: "Dunmere", troops: 1 }],
      }),
      expect.objectContaining({ type: "battle", walls: 1, gatesOpened: true }),
    ]),
  );
});

const ASK = { type: "support", region: "Crag", turn: 1, troops: 5 };

test.each([
  {
    pact: ["blue", "green", { type: "peace", turns: 2 }],
    orders: { red: "move 1 Birch to Crag", green: "support red at Crag with 1 from Dunmere" },
    words: [
      "broke your peace by supporting an attack on Crag",
      "broke its peace with Blue",
      "breaking a peace at Crag",
    ],
  },
  {
    pact: ["red", "green", { type: "keep-out", region: "Crag", turns: 2 }],
    orders: { green: "move 1 Dunmere to Crag" },
    words: ["sent troops into Crag", "broke its pact with Red to keep out of Crag", "a pact to keep out of Crag"],
  },
  {
    pact: ["red", "green", ASK],
    orders: { red: "move 1 Birch to Crag", green: "support red at Crag with 1 from Dunmere" },
    words: ["broke its promise to support you", "support at Crag, and gave only 1", "a promise of support at Crag"],
  },
  {
    pact: ["green", "red", ASK],
    orders: { red: "support green at Crag with 5 from Birch" },
    words: ["got it, and did not attack", "got Red's support for an attack on Crag", "on Crag that it did not make"],
  },
])("a betrayal has its own words for victim, audience and channel: $words.0", ({ pact, orders, words }) => {
  const game = front();
  const victim = pact.find((colour) => colour !== "green");
  agree(game, ...pact);
  play(game, orders);
  expect(told(game, victim)).toContain(words[0]);
  expect(bare(betrayals(territory.openView(game.state)))).toContain(words[1]);
  game.act(victim, { type: "denounce", traitor: "green" });
  game.resolve();
  expect(bare(denunciations(territory.publicView(game.state)))).toContain(words[2]);
});

test.each(RESOURCES)("a newcomer is told that their home is rich in %s", (kind) => {
  const view = front().view("red");
  const board = view.board.with(0, { ...view.board[0], terrain: "fortress", output: HOMES[kind] });
  expect(bare(campaignBrief({ ...view, board }).lines)).toContain(`Your home, Ashford, is rich in ${kind},`);
  expect(campaignBrief(table().view("red")).lines).toEqual([]);
});

test("an agent's view has the walls that it sees, and offers no way to accept a request whose turn has gone", () => {
  const game = front();
  game.state = must(enclose(game.state, { from: "blue", to: "red", arrives: 1 }, ASK)).state;
  const seen = () => territoryGuide.describe(game.view("red"));
  expect(seen().proposals[0].acceptWith).toMatchObject({ to: "blue", enclosure: { type: "accept" } });
  play(game, { blue: "fortify Crag", yellow: "fortify Elm" });
  expect(seen().proposals).toEqual([]);
  const [plain, walled] = [DEFENCE_TENTHS.plains / 10, (DEFENCE_TENTHS.plains + WALL_TENTHS) / 10];
  expect([1, 2, 4].map((id) => seen().regions[id]).map(({ walls, defence }) => [walls, defence])).toEqual([
    [0, plain],
    [1, walled],
    [undefined, plain],
  ]);
});

test.each([
  [
    "/rules",
    (options) =>
      topics({ game: "territory", phase: "lobby", terms: {}, options })
        .flatMap(({ lines }) => lines)
        .join("\n"),
  ],
  ["The agents' guide", (options) => territoryGuide.rules({ fog: "standard", ...options })],
])("%s follows the rule set, and has the keep-out pact in both", (_, textOf) => {
  const [classic, campaign] = [textOf({}), textOf({ rules: "campaign" })];
  for (const text of [classic, campaign]) expect(text).toMatch(/keep.out/);
  for (const word of [/fortify/, /support/, /open.maps/, /gates/, /from the next turn/])
    expect([word.test(classic), word.test(campaign)]).toEqual([false, true]);
  expect(campaign).not.toMatch(/move at once|move in the same turn|count for nothing/);
});
