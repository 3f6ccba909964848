import { describe, expect, test } from "vitest";
import { ADVISERS } from "../../../src/agents/territory/diplomacy/adviser.ts";
import { levelOf } from "../../../src/discord/territory/controls/suggest.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { must, smallMatch, table } from "../../games/territory/table.ts";

/** Red could take Crag, Blue's only region, with ease. */
function overwhelming() {
  const state = smallMatch();
  state.position.troops = [1, 14, 1, 2, 2];
  return table(state);
}

const write = (match, from, to, enclosure) => {
  const sent = must(territory.enclose(match.state, { from, to, enclosure, arrives: 1 }));
  match.state = sent.state;
  return sent.enclosure;
};

describe.each(ADVISERS)("$name", (adviser) => {
  const press = (match, key = "key") => {
    const situation = { view: match.view("red"), memory: undefined, letters: [], budget: 30 };
    const { actions, reason } = adviser.decide({ ...situation, random: streamFor(key, "decide") });
    for (const action of actions) expect(match.act("red", action).receipt.added.filter((it) => it.problem)).toEqual([]);
    return { sheet: match.sheet("red").join("\n"), reason };
  };
  const presses = (match) => ["a", "b", "c", "d"].map((key) => press(match, key));

  test("names the attack that it orders, and makes none once peace is offered or agreed", () => {
    const match = overwhelming();
    const attacks = presses(match).filter(({ sheet }) => sheet.includes("to Crag"));
    expect(attacks.length).toBeGreaterThan(0);
    for (const { reason } of attacks) expect(reason).toMatch(/^Attack Crag: /);
    const { id } = write(match, "red", "blue", { type: "peace", turns: 3 });
    const offered = presses(match);
    write(match, "blue", "red", { type: "accept", id });
    for (const { sheet, reason } of [...offered, ...presses(match)])
      expect(sheet + reason).not.toMatch(/(to|Attack) Crag/);
  });

  test("keeps an offer and the goods that it ties up, drops one that was declined, and answers none", () => {
    const match = overwhelming();
    match.add("red", "trade blue 7 gold 2 iron for 1 iron");
    match.add("green", "trade red 1 gold for 1 iron");
    const [trade] = match.sheet("red");
    const { sheet } = press(match);
    expect(sheet).toContain(trade);
    expect(sheet).not.toMatch(/deploy|develop|spy/);
    expect(match.state.offers.map(({ status }) => status)).toEqual(["open", "open"]);
    match.act("blue", { type: "answer", from: "red", number: 1, accept: false });
    expect(press(match).sheet).not.toContain("trade");
  });

  test("gives the same advice when it is pressed again, whatever is on the sheet", () => {
    const match = overwhelming();
    const first = press(match);
    expect(press(match)).toEqual(first);
    match.act("red", { type: "rewrite", text: "move 3 Birch to Ashford" });
    expect(press(match)).toEqual(first);
  });
});

describe("the peace that it advises", () => {
  const advice = (match, mayWrite = true) =>
    ADVISERS[2].decide({
      view: match.view("red"),
      letters: [],
      mayWrite,
      budget: 30,
      random: streamFor("key", "decide"),
    });

  function twoFronts() {
    const match = overwhelming();
    match.state.board[0].neighbours.push(3);
    match.state.board[3].neighbours.unshift(0);
    return match;
  }

  test("is never with the only enemy in reach", () => {
    const match = overwhelming();
    write(match, "blue", "red", { type: "peace", turns: 3 });
    expect(advice(match).letters).toEqual([]);
  });

  test("is one on offer, whose writer its orders then spare, and none where there are no letters", () => {
    const match = twoFronts();
    const { id } = write(match, "blue", "red", { type: "peace", turns: 3 });
    const { letters, reason } = advice(match);
    expect(letters).toMatchObject([{ to: "blue", enclosure: { type: "accept", id } }]);
    expect(reason).not.toMatch(/Attack Crag/);
    expect(advice(match, false).letters).toEqual([]);
  });

  test("is no offer from the leader, whom everyone would refuse", () => {
    const match = table(territory.setUp(territory.schemas.options.parse({}), "leader"));
    const { position } = match.state;
    position.turn = 2;
    position.owners = position.owners.map((side) => Math.max(side, 0));
    expect(advice(match).letters).toEqual([]);
    position.owners = position.owners.map((_, id) => id % 4);
    expect(advice(match).letters).toHaveLength(1);
  });

  test("is otherwise an offer of its own, in every other turn, and not twice to one player", () => {
    const match = twoFronts();
    expect(advice(match).letters).toEqual([]);
    match.state.position.turn = 2;
    const [{ to, enclosure }] = advice(match).letters;
    expect(enclosure).toEqual({ type: "peace", turns: 6 });
    write(match, "red", to, enclosure);
    expect(advice(match).letters.map((letter) => letter.to)).not.toContain(to);
  });
});

test("Suggest plays at the strongest computer's level, and at the usual one among people", () => {
  const computer = (name) => ({ kind: "computer", name });
  expect(levelOf({ players: [computer("casual"), computer("hard"), computer("easy")] })).toBe("hard");
  expect(levelOf({ players: [{ kind: "person", name: "expert" }, computer("easy")] })).toBe("easy");
  expect(levelOf({ players: [{ kind: "person", name: "expert" }, computer("scripted")] })).toBe("normal");
});
