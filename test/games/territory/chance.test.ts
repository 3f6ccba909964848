import { expect, test } from "vitest";
import { scriptedPlayer } from "../../../src/agents/territory/scripted.ts";
import { attackMenu } from "../../../src/discord/territory/orders/attack-menu.ts";
import { previewSections } from "../../../src/discord/territory/orders/preview.ts";
import { enclose } from "../../../src/games/territory/diplomacy/proposals.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { prospectOf } from "../../../src/games/territory/views/chance.ts";
import { winChance } from "../../../src/games/territory/views/odds.ts";
import { previewOf } from "../../../src/games/territory/views/preview.ts";
import { recruitsOf } from "../../../src/games/territory/views/rivals.ts";
import { threatsOf } from "../../../src/games/territory/views/threats.ts";
import { attacksIn, fifthsOf, tapper } from "./calibration.ts";
import { must, smallMatch, table } from "./table.ts";

test("attacks win within 10 points of the chance shown in each fifth, which the odds as seen do not", () => {
  const attacks = ["classic", "campaign"].flatMap((rules) =>
    ["standard", "deep"].flatMap((fog) =>
      [0, 1, 2, 3, 4, 5, 6, 7].flatMap((number) =>
        attacksIn(
          { rules, fog },
          `calibration ${number}`,
          [tapper, tapper, tapper, tapper].with(number % 4, scriptedPlayer),
        ),
      ),
    ),
  );
  const misses = (figure) => fifthsOf(attacks, figure).map(({ shown, won }) => Math.abs(shown - won));
  expect(Math.min(...fifthsOf(attacks).map(({ count }) => count))).toBeGreaterThan(50);
  expect(Math.max(...misses("chance"))).toBeLessThan(0.1);
  expect(Math.max(...misses("asSeen"))).toBeGreaterThan(0.15);
});

/** Red's Ashford touches Birch, which Crag touches too. Blue's Dunmere lies beyond Crag. */
function front({ birch = {}, crag = {}, ashford = {}, ...changes } = {}) {
  return table(
    smallMatch({
      regions: [
        { name: "Ashford", terrain: "plains", owner: "red", troops: 12, ...ashford },
        { name: "Birch", terrain: "plains", owner: "blue", troops: 4, ...birch },
        { name: "Crag", terrain: "plains", owner: null, troops: 2, ...crag },
        { name: "Dunmere", terrain: "mountains", owner: "blue", troops: 1 },
        { name: "Elm", terrain: "mountains", owner: "green", troops: 1 },
      ],
      borders: [
        ["Ashford", "Birch"],
        ["Birch", "Crag"],
        ["Crag", "Dunmere"],
        ["Dunmere", "Elm"],
      ],
      players: { red: { gold: 9, iron: 2 }, blue: { gold: 0, iron: 7 }, green: { gold: 0, iron: 0 } },
      ...changes,
    }),
  );
}

function prospect(match, troops) {
  const view = match.view("red");
  return prospectOf(view, previewOf(view, [{ type: "move", from: 0, to: 1, troops }]).attacks[0]);
}

test.each(["classic", "campaign"])("in %s more troops never lower the chance, and no rival is a certainty", (rules) => {
  const match = front({ rules, ashford: { troops: 200 }, crag: { owner: "green" } });
  const chances = Array.from({ length: 199 }, (_, step) => prospect(match, step + 1).chance);
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  expect(chances.at(-1)).toBe(0.99);
});

test("neutrals are a certainty only where nobody else could come", () => {
  const birch = { owner: null, troops: 2 };
  expect(prospect(front({ birch }), 4)).toEqual({ chance: 1, asSeen: [1, 1] });
  expect(prospect(front({ birch, crag: { owner: "green" } }), 4).chance).toBeLessThan(0.9);
  expect(prospect(front({ birch, fog: "deep" }), 11).chance).toBe(0.99);
});

test("the odds if reinforced add the iron of the owner's land, or what a spy reported", () => {
  const match = front({ rules: "campaign" });
  const odds = (extra) => [winChance(6, 4 + extra, "plains"), winChance(6, 3 + extra, "plains")];
  const guessed = prospect(match, 6);
  expect(guessed).toMatchObject({ asSeen: odds(0), reinforced: { by: "blue", troops: 2, odds: odds(2) } });
  match.add("red", "spy Birch");
  match.resolve();
  expect(recruitsOf(match.view("red"), "blue")).toBe(7 + 2);
  expect(prospect(match, 6).reinforced).toMatchObject({ troops: 9, odds: [0, 0] });
});

test("the sheet gives the chance first, and says so if all of it rests on the garrison leaving", () => {
  const line = (troops) => lineFor(front().view("red"), troops);
  const first = Math.round(100 * prospect(front(), 6).chance);
  expect(line(6)).toContain(`**${first}%** to win · 100% as seen, 48–91% if`);
  expect(line(2)).toMatch(/\*\*[1-9]\d%\*\* to win · 0% as seen, so it needs them to march out$/);
});

const lineFor = (view, troops) =>
  previewSections(view, previewOf(view, [{ type: "move", from: 0, to: 1, troops }]))[0].lines[0];

test("against neutrals, the sheet names whatever parts the chance from the odds as seen", () => {
  const birch = { owner: null, troops: 5 };
  expect(lineFor(front({ birch }).view("red"), 11)).toMatch(/\*\*100%\*\* to win$/);
  expect(lineFor(front({ birch, crag: { owner: "green", troops: 9 } }).view("red"), 11)).toMatch(
    /\*\*\d\d%\*\* to win · 100% as seen, but a rival may attack it too$/,
  );
  const sightings = [{ region: 1, turn: 0, owner: null, troops: 7 }];
  expect(lineFor({ ...front({ birch }).view("red"), sightings }, 4)).toMatch(
    /0%\*\* to win · 0% against the 7 counted$/,
  );
  const terms = { type: "support", region: "Birch", turn: 1, troops: 9 };
  const pacts = [{ from: "red", to: "green", terms, first: 1, last: 1 }];
  expect(lineFor({ ...front({ birch, rules: "campaign" }).view("red"), pacts }, 2)).toMatch(
    /\*\*[1-9]\d%\*\* to win · that hopes for the promised support. Without it, 0% as seen$/,
  );
});

test("the menus say why too few troops show one chance against a horde, and enough troops do better", () => {
  const menu = (troops, to) => {
    const view = front({ ashford: { troops }, birch: { troops: 20 } }).view("red");
    return attackMenu({ match: { id: "m", turn: 1 }, view }, to);
  };
  expect(JSON.stringify(menu(6))).toMatch(/🎲 marks a garrison that you can't beat.*% with 7 🎲/);
  expect(JSON.stringify(menu(40))).not.toContain("🎲");
  const limit = Number(/🎲 With (\d+) or fewer you can't beat/.exec(menu(14, 1).lines.join())[1]);
  expect([limit, limit + 1].map((troops) => winChance(troops, 17, "plains") > 0)).toEqual([false, true]);
  const match = front({ ashford: { troops: 60 }, birch: { troops: 20 } });
  const [three, five, many] = [3, 5, 50].map((troops) => prospect(match, troops).chance);
  expect(five).toBe(three);
  expect(many).toBeGreaterThan(0.9);
});

test("a neighbour that could march in lowers the chance, and a campaign's peace raises it", () => {
  const plain = prospect(front({ rules: "campaign" }), 9).chance;
  expect(prospect(front({ rules: "campaign", crag: { owner: "blue" } }), 9).chance).toBeLessThan(plain);
  const match = front({ rules: "campaign" });
  const { state, enclosure } = must(
    enclose(match.state, { from: "red", to: "blue", arrives: 1 }, { type: "peace", turns: 3 }),
  );
  match.state = must(
    enclose(state, { from: "blue", to: "red", arrives: 1 }, { type: "accept", id: enclosure.id }),
  ).state;
  expect(prospect(match, 9).chance).toBeGreaterThan(plain);
});

test("a border's threat is the top of the estimate and the recruits, against the guard that the draft leaves", () => {
  const threats = (match) => threatsOf(match.view("red"), previewOf(match.view("red")));
  const classic = front();
  classic.add("red", "deploy 1 Ashford; move 9 Ashford to Birch");
  expect(threats(classic)).toEqual([
    { region: 0, guard: 4, defence: 1, reaches: [{ by: ["blue"], troops: 3 + 2, recruits: 2 }], pressure: 5 / 4 },
  ]);
  const campaign = front({ rules: "campaign", birch: { troops: 40 } });
  campaign.add("red", "fortify Ashford");
  expect(threats(campaign)).toMatchObject([{ guard: 12, defence: 2, reaches: [{ troops: 25, orMore: true }] }]);
  expect(threats(front({ birch: { owner: null } }))).toEqual([]);
});

/** Red's Ashford and Crag both touch Birch. */
const pincer = (changes) => front({ ashford: { troops: 3 }, crag: { owner: "red", troops: 4 }, ...changes });
const attack = (troops) => ({ type: "attack", region: 1, troops });

test("an attack takes free troops from the largest garrison down, then recruits, and a second tap adds nothing", () => {
  const match = pincer();
  match.act("red", attack(2));
  expect(match.sheet("red")).toEqual(["move 2 Crag to Birch"]);
  match.add("red", "deploy 1 Crag");
  for (const _ of [1, 2]) {
    match.act("red", attack(7));
    expect(match.sheet("red")).toEqual(["deploy 2 Crag", "move 5 Crag to Birch", "move 2 Ashford to Birch"]);
  }
  expect(match.attempt("red", attack(8)).reason).toContain("at most 7");
  for (const region of [0, 4, 99]) expect(match.attempt("red", { ...attack(1), region }).ok).toBe(false);
});

test("an attack leaves other orders whole, and raises no recruit that one of them would take", () => {
  const match = pincer();
  match.add("red", "move all Crag to Dunmere");
  match.act("red", attack(4));
  expect(match.sheet("red")).toEqual(["move all Crag to Dunmere", "deploy 2 Ashford", "move 4 Ashford to Birch"]);
});

test("a campaign's attack raises only the recruits that stay behind in a veteran's place", () => {
  const match = pincer({
    rules: "campaign",
    players: { red: { gold: 0, iron: 9 }, blue: { gold: 0, iron: 0 }, green: { gold: 0, iron: 0 } },
  });
  expect(match.attempt("red", attack(8)).reason).toContain("at most 7");
  match.act("red", attack(7));
  expect(match.sheet("red")).toEqual([
    "deploy 1 Crag",
    "deploy 1 Ashford",
    "move 4 Crag to Birch",
    "move 3 Ashford to Birch",
  ]);
  match.resolve();
  expect(territory.view(match.state, "red").events.find(({ type }) => type === "battle").sides[1].troops).toBe(7);
});
