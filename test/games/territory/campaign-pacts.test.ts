import { expect, test } from "vitest";
import { territory } from "../../../src/games/territory/game.ts";
import { HOMES } from "../../../src/games/territory/rules.ts";
import { must, smallMatch, table } from "./table.ts";

const home = (name, owner, troops) => ({
  name,
  terrain: "plains",
  owner,
  troops,
  output: { gold: 0, iron: 0, food: 9 },
});
const purse = { gold: 0, iron: 0 };

/** Ashford (red) and Crag (green) both border Birch (blue). Dunmere (green) and Elm (yellow) lie beyond Crag. */
function crossroads(more = {}) {
  const match = table(
    smallMatch({
      rules: "campaign",
      regions: [
        home("Ashford", "red", 5),
        home("Birch", "blue", 5),
        home("Crag", "green", 6),
        home("Dunmere", "green", 2),
        home("Elm", "yellow", 7),
      ],
      borders: [
        ["Ashford", "Birch"],
        ["Birch", "Crag"],
        ["Crag", "Dunmere"],
        ["Dunmere", "Elm"],
      ],
      players: { red: purse, blue: purse, green: purse, yellow: purse },
      ...more,
    }),
  );
  const attempt = (from, to, enclosure, late = 0) =>
    territory.enclose(match.state, { from, to, enclosure, arrives: match.state.position.turn + late });
  function send(...letter) {
    const { state, enclosure } = must(attempt(...letter));
    match.state = state;
    return enclosure;
  }
  const agree = (from, to, terms) => send(to, from, { type: "accept", id: send(from, to, terms).id });
  return Object.assign(match, { propose: attempt, send, agree });
}

const ASK = { type: "support", region: "birch", turn: 1, troops: 3 };
const ATTACK = "move 4 Ashford to Birch";
const support = (troops, ally = "red") => `support ${ally} at Birch with ${troops} from Crag`;

test.each([
  ["both keep their word", ["red", "green", ASK], { red: ATTACK, green: support(3) }, []],
  ["the support stays home", ["red", "green", ASK], { red: ATTACK }, ["green stayed-home"]],
  ["too few come", ["red", "green", ASK], { red: ATTACK, green: support(2) }, ["green stayed-home"]],
  [
    "the backer attacks too, so its support cannot fight",
    ["red", "green", ASK],
    { red: ATTACK, green: `${support(3)}; move 1 Crag to Birch` },
    ["green stayed-home"],
  ],
  ["the attack never comes", ["red", "green", ASK], { green: support(3) }, ["red lure"]],
  ["neither comes, and so neither knows", ["red", "green", ASK], {}, []],
  ["a defence is not needed, and no support is sent", ["blue", "green", ASK], {}, []],
  ["a defence is not needed, and support is sent", ["blue", "green", ASK], { green: support(3, "blue") }, []],
  ["a defence is left alone", ["blue", "green", ASK], { red: ATTACK }, ["green stayed-home"]],
  ["the support is for a later turn", ["red", "green", { ...ASK, turn: 2 }], { red: ATTACK }, []],
  [
    "a partner in peace backs an attack",
    ["blue", "green", { type: "peace", turns: 2 }],
    { red: ATTACK, green: support(1) },
    ["green peace"],
  ],
  ["such support finds no attack", ["blue", "green", { type: "peace", turns: 2 }], { green: support(1) }, []],
  [
    "a closed region is entered",
    ["red", "green", { type: "keep-out", region: "B", turns: 2 }],
    { red: ATTACK },
    ["red trespass"],
  ],
  [
    "its holder is helped",
    ["red", "green", { type: "keep-out", region: "B", turns: 2 }],
    { green: support(2, "blue") },
    [],
  ],
])("when %s", (_, pact, orders, betrayals) => {
  const match = crossroads();
  match.agree(...pact);
  for (const [colour, text] of Object.entries(orders)) match.add(colour, text);
  const before = match.state;
  match.resolve();
  const revealed = territory.revealed(match.state);
  expect(revealed.betrayals.map(({ by, how = "peace" }) => `${by} ${how}`)).toEqual(betrayals);
  expect(territory.audit.checkRevealed(revealed, [before, match.state]).ok).toBe(true);
  expect(match.view("yellow").events.map(({ type }) => type)).not.toContain("betrayed");
});

test.each(["trespass", "stayed-home", "lure"])("a replay that claims a %s in a quiet turn is refused", (how) => {
  const { state } = crossroads();
  const betrayals = [{ by: "red", victim: "green", turn: 1, region: 1, how }];
  expect(territory.audit.checkRevealed({ betrayals }, [state, territory.resolve(state, "seed")]).ok).toBe(false);
});

test.each(["standard", "deep"])(
  "in %s fog, a support that does not fight shows to nobody else, and learns nothing of why",
  (fog) => {
    const after = (orders) => {
      const match = crossroads({ fog });
      for (const [colour, text] of Object.entries(orders)) match.add(colour, text);
      match.resolve();
      return match;
    };
    const [quiet, idle] = [after({}), after({ green: support(4) })];
    for (const colour of ["red", "blue", "yellow"]) expect(idle.view(colour)).toEqual(quiet.view(colour));
    const told = (match) => match.view("green").events.filter(({ type }) => type !== "contested");
    expect(told(after({ green: support(4, "yellow"), red: ATTACK }))).toEqual(
      told(after({ green: support(4, "yellow") })),
    );
  },
);

test("open maps show each what the other's land sees, are not passed on, and last to the end of the turn that closes them", () => {
  const match = crossroads({ fog: "deep" });
  const sight = (colour) => match.view(colour).regions.map(({ troops }) => troops);
  const alone = sight("red");
  match.agree("green", "yellow", { type: "open-maps" });
  match.agree("red", "green", { type: "open-maps" });
  expect(sight("red")).toEqual([5, "some", 6, 2, "some"]);
  expect(sight("green")).toEqual([5, "some", 6, 2, 7]);
  match.resolve();
  const open = match.view("red");
  match.send("green", "red", { type: "close-maps" }, 1);
  expect(match.view("red")).toEqual(open);
  expect(match.propose("green", "red", { type: "close-maps" }).reason).toContain("already closed");
  match.resolve();
  expect(sight("red")).toEqual(alone);
  for (const colour of ["red", "green"])
    expect(match.view(colour).events).toContainEqual({ type: "maps-closed", by: "green", to: "red" });
  expect(match.view("yellow").events.map(({ type }) => type)).toEqual(["income"]);
});

test("maps open only when the acceptance arrives", () => {
  const match = crossroads();
  const { id } = match.send("red", "green", { type: "open-maps" });
  match.send("green", "red", { type: "accept", id }, 1);
  expect([match.view("red").regions[2].troops, match.view("green").regions[0].troops]).toEqual([undefined, undefined]);
  match.resolve();
  expect([match.view("red").regions[2].troops, match.view("green").regions[0].troops]).toEqual([6, 5]);
});

test.each([
  [{ rules: "classic" }, ASK, 0, "this match is classic"],
  [{ rules: "classic" }, { type: "open-maps" }, 0, "this match is classic"],
  [{}, { ...ASK, region: "Brich" }, 0, "did you mean Birch"],
  [{}, { ...ASK, turn: 9 }, 0, "turn 1 to 4, not 9"],
  [{}, { ...ASK, turn: 2 }, 1, "turn 3 to 6, not 2"],
  [{ turn: 24 }, { ...ASK, turn: 25 }, 1, "too late"],
  [{}, { type: "close-maps" }, 0, "not open"],
  [{ teams: "2v2" }, { type: "open-maps" }, 0, "teammate"],
])("in %o, %o is refused", (more, enclosure, late, reason) => {
  expect(crossroads(more).propose("red", "green", enclosure, late).reason).toContain(reason);
});

test("a classic match saves no campaign order, and says why", () => {
  const match = crossroads({ rules: "classic" });
  const { receipt } = match.add("green", `fortify Crag; ${support(2)}`);
  expect(receipt.unread.map(({ reason }) => reason)).toEqual(
    Array(2).fill(expect.stringContaining("this match is classic")),
  );
  expect(match.sheet("green")).toEqual([]);
});

test.each([2, 3, 4, 5, 6, 7, 8])(
  "among %i, the homes are as varied as they can be, on the map that classic has",
  (players) => {
    const [classic, campaign] = ["classic", "campaign"].map((rules) =>
      territory.setUp({ fog: "standard", players, rules }, "homes"),
    );
    const changed = campaign.board.filter((region, id) => JSON.stringify(region) !== JSON.stringify(classic.board[id]));
    expect(changed).toHaveLength(players);
    const counts = Object.values(HOMES).map(
      (kind) => changed.filter(({ output }) => JSON.stringify(output) === JSON.stringify(kind)).length,
    );
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
  },
);
