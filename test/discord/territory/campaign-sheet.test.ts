import { expect, test } from "vitest";
import { breachLines } from "../../../src/discord/territory/orders/breaches.ts";
import { orderLine, withoutRemarks } from "../../../src/discord/territory/orders/lines.ts";
import { previewSections } from "../../../src/discord/territory/orders/preview.ts";
import { withAllAid } from "../../../src/discord/territory/orders/promises.ts";
import { answerRows } from "../../../src/discord/territory/pacts.ts";
import { enclose } from "../../../src/games/territory/diplomacy/proposals.ts";
import { readOrders } from "../../../src/games/territory/orders/read.ts";
import { ALL_COLOURS, WALL_GOLD } from "../../../src/games/territory/rules.ts";
import { winChance } from "../../../src/games/territory/views/odds.ts";
import { previewOf } from "../../../src/games/territory/views/preview.ts";
import { must, smallMatch, table } from "../../games/territory/table.ts";

/** Red's Ashford and Birch, blue's Crag and green's walled Dunmere all touch each other. */
function crossroads() {
  const names = ["Ashford", "Birch", "Crag", "Dunmere"];
  const state = smallMatch({
    rules: "campaign",
    regions: [
      { name: "Ashford", terrain: "plains", owner: "red", troops: 4 },
      { name: "Birch", terrain: "hills", owner: "red", troops: 7 },
      { name: "Crag", terrain: "plains", owner: "blue", troops: 7 },
      { name: "Dunmere", terrain: "plains", owner: "green", troops: 4, walls: 1 },
    ],
    borders: names.flatMap((one, place) => names.slice(place + 1).map((other) => [one, other])),
    players: { red: { gold: 30, iron: 3 }, blue: { gold: 5, iron: 0 }, green: { gold: 5, iron: 0 } },
  });
  return table(state);
}

function agree(match, from, to, terms) {
  const { state, enclosure } = must(enclose(match.state, { from, to, arrives: 1 }, terms));
  match.state = must(enclose(state, { from: to, to: from, arrives: 1 }, { type: "accept", id: enclosure.id })).state;
}

const aid = (troops) => ({ type: "support", region: "Dunmere", turn: 1, troops });
const remarks = (view) => previewSections(view, previewOf(view)).flatMap(({ lines }) => lines);

test.each([
  ["red", { type: "keep-out", region: "Dunmere", turns: 2 }, "move 1 A to D", "", "trespass"],
  [
    "red",
    { type: "keep-out", region: "Dunmere", turns: 2 },
    "support blue at D with 1 from A",
    "move 1 C D",
    "trespass",
  ],
  ["red", { type: "keep-out", region: "Dunmere", turns: 2 }, "support green at D with 1 from A", "move 1 C D", null],
  ["red", { type: "keep-out", region: "Birch", turns: 2 }, "move 1 A to B", "", null],
  ["red", { type: "peace", turns: 2 }, "support green at C with 1 from A", "", undefined],
  ["red", { type: "peace", turns: 2 }, "support blue at C with 1 from A", "", null],
  ["blue", aid(4), "spy D", "move 1 C D", "stayed-home"],
  ["blue", aid(4), "support blue at D with 3 from A", "move 1 C D", "stayed-home"],
  ["blue", aid(4), "support blue at D with 4 from B; move 1 A to D", "move 1 C D", "stayed-home"],
  ["blue", aid(4), "support green at D with 4 from B", "move 1 C D", "stayed-home"],
  ["blue", aid(4), "support blue at D with 2 from A; support blue at D with 2 from B", "move 1 C D", null],
  ["red", aid(4), "spy D", "support red at D with 4 from C", "lure"],
  ["red", aid(4), "move 1 A to D", "support red at D with 4 from C", null],
])("the sheet warns just when the turn finds a betrayal: %s's %o, then %s", (from, terms, reds, blues, how) => {
  const match = crossroads();
  agree(match, from, from === "red" ? "blue" : "red", terms);
  match.add("red", reds);
  if (blues) match.add("blue", blues);
  match.add("green", "move 1 D to C");
  const view = match.view("red");
  expect(breachLines(view, previewOf(view))).toHaveLength(how === null ? 0 : 1);
  match.resolve();
  const deeds = (match.view("red").betrayals ?? []).filter(({ by }) => by === "red");
  expect(deeds.map((deed) => deed.how)).toEqual(how === null ? [] : [how]);
});

test("promised support takes spare troops first, and cuts other marches only as far as it must", () => {
  const kept = (orders, troops) => {
    const match = crossroads();
    agree(match, "blue", "red", aid(troops));
    match.add("red", orders);
    match.act("red", { type: "replace", orders: withAllAid(match.view("red")) });
    return match.sheet("red");
  };
  expect(kept("move 6 B to C; support blue at D with 1 from A", 3)).toEqual([
    "move 6 Birch to Crag",
    "support blue at Dunmere with 3 from Ashford",
  ]);
  expect(kept("move all B to C", 4)).toEqual(["support blue at Dunmere with 4 from Birch", "move 2 Birch to Crag"]);
  expect(kept("deploy 3 A", 11)).toEqual(["deploy 3 Ashford"]);
});

test("odds count walls unless a spy opens the gates, and a promise only as a promise", () => {
  const match = crossroads();
  agree(match, "red", "blue", aid(2));
  match.add("red", "move 4 B to D");
  const worst = (troops, walls) => winChance(troops, 4, "plains", walls);
  const [walled] = previewOf(match.view("red")).attacks;
  expect([walled.odds[0], walled.promised.odds[0]]).toEqual([worst(4, 1), worst(4 + 2 * 2, 1)]);
  expect(remarks(match.view("red")).join("\n")).toMatch(/behind 1 wall.*\n🛡️ If .*Blue sends the 2 promised/);
  match.add("red", "spy D");
  expect(previewOf(match.view("red")).attacks[0].odds[0]).toBe(worst(4, 0));
  expect(remarks(match.view("red"))[0]).toContain("your spy opens");
});

test("a teammate's support counts in the odds, and is not counted again as a promise", () => {
  const match = crossroads();
  match.state.rules = { ...match.state.rules, teams: 2 };
  agree(match, "red", "green", { ...aid(3), region: "Crag" });
  match.add("green", "support red at C with 2 from D");
  match.add("red", "move 5 B to C");
  const [attack] = previewOf(match.view("red")).attacks;
  expect(attack).toMatchObject({ backed: 2, promised: { troops: 1 } });
  expect(attack.odds[0]).toBe(winChance(5 + 2 * 2, 7, "plains"));
  expect(remarks(match.view("red")).join()).toContain("Green plans to support you at **Crag** with 2 from Dunmere.");
});

test("the odds do not double support in an attack that its owner leads", () => {
  const match = crossroads();
  match.state.rules = { ...match.state.rules, teams: 2 };
  match.add("red", "move 1 B to C; support green at C with 4 from B");
  expect(previewOf(match.view("red")).attacks[0].odds[0]).toBe(winChance(5, 7, "plains"));
});

test("a campaign's sheet says what supports and walls come to, and can be pasted back", () => {
  const match = crossroads();
  agree(match, "red", "blue", aid(2));
  agree(match, "green", "red", { ...aid(2), region: "Crag" });
  agree(match, "red", "green", { type: "peace", turns: 2 });
  match.add("red", "fortify A; deploy 1 A; support blue at C with 4 from A; move 3 B to D");
  const view = match.view("red");
  const text = [
    ...previewOf(view).lines.map((line) => orderLine(view, line)),
    ...breachLines(view, previewOf(view)),
    ...remarks(view),
  ].join("\n");
  expect(text).toMatch(/Your 4 will help .*Blue defend \*\*Crag\*\*.*leaves \*\*1\*\* to guard Ashford/);
  expect(text).toContain(`Spent ${WALL_GOLD} gold`);
  const plain = text.replace(/[*`]|-# /g, "");
  for (const pasted of [plain, plain.replaceAll("\n", " ")])
    expect(readOrders(withoutRemarks(pasted), view.board, "campaign")).toEqual({ orders: view.draft, unread: [] });
});

test("more proposals than a menu holds are listed by their writers", () => {
  const kinds = [{ type: "peace", turns: 2 }, { type: "open-maps" }, aid(2), { type: "demand", gold: 1, iron: 0 }];
  const writers = ALL_COLOURS.slice(1);
  const proposals = writers.flatMap((from) => kinds.map((terms, id) => ({ id, from, to: "red", terms, turn: 1 })));
  const [{ components }] = answerRows({ match: { id: "m", turn: 1 }, view: { seat: "red", proposals } }, 1);
  expect(components[0].placeholder).toBe("Answer 28 proposals");
  expect(components[0].options.map(({ value }) => value)).toEqual(writers);
});
