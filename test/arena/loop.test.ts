import { expect, test } from "vitest";
import { playMatch } from "../../src/arena/play.ts";
import { territory } from "../../src/games/territory/game.ts";
import { LETTERS_A_MINUTE } from "../../src/match/limits.ts";

const options = { fog: "standard", players: 2, length: 8 };
const agent = (decide = () => ({})) => ({ name: "a", decide: (asked) => ({ actions: [], ...decide(asked) }) });

function lettersByTurn(agents, conditions) {
  const turns = [];
  playMatch(territory, options, "1", agents, { ...conditions, onTurn: (_, __, talk) => turns.push(talk.letters) });
  return turns;
}

test("two who answer every letter are asked as often as the rounds allow, and read the last letters next turn", () => {
  const asked = [];
  const chatter = (to) =>
    agent(({ view, letters }) => {
      if (to === "red") asked.push(`${view.turn}:${letters.length}`);
      return { letters: [{ to, text: "And you?" }] };
    });
  const turns = lettersByTurn([chatter("blue"), chatter("red")], { live: true, rounds: 3 });
  expect(turns.map(({ length }) => length)).toEqual(Array(8).fill(6));
  expect(asked.slice(0, 4)).toEqual(["1:0", "1:1", "1:1", "2:1"]);
});

test("letters have Discord's limits, on their number and their length", () => {
  const texts = ["x".repeat(1501), ...Array(30).fill("Hello")];
  const [first] = lettersByTurn([agent(() => ({ letters: texts.map((text) => ({ to: "blue", text })) })), agent()]);
  expect(first.map(({ text }) => text)).toEqual(Array(LETTERS_A_MINUTE).fill("Hello"));
});

test("a letter may be an enclosure with no text", () => {
  const letters = [{ to: "blue", text: "", enclosure: { type: "peace", turns: 2 } }];
  const [first] = lettersByTurn([agent(({ view }) => view.turn === 1 && { letters }), agent()]);
  expect(first).toMatchObject([{ from: "red", text: "", enclosure: { type: "peace", turns: 2 } }]);
});

test("an answer to an offer that was replaced in the same round is dropped, and stops nothing", () => {
  let offered = 0;
  const offer = () => ({ actions: [{ type: "submit", lines: [`trade blue ${++offered} gold for nothing`] }] });
  const fickle = agent(({ view }) => view.turn === 1 && offered < 2 && offer());
  const answered = [];
  const taker = agent(({ view }) => {
    const open = view.offers.find(({ status }) => status === "open");
    if (open) answered.push(open.give.gold);
    return {
      actions: open ? [{ type: "answer", from: "red", number: open.number, accept: true }] : [],
      letters: offered === 1 && !open ? [{ to: "red", text: "Offer again." }] : [],
    };
  });
  playMatch(territory, options, "1", [fickle, taker], { live: true });
  expect(answered).toEqual([1, 2]);
});

test("what onTurn changes in the next position is what the players are shown", () => {
  const seen = [];
  const onTurn = (_, after) => Object.assign(after, { position: { ...after.position, iron: [77, 77] } });
  playMatch(territory, options, "1", [agent(({ view }) => void seen.push(view.iron)), agent()], { onTurn });
  expect(seen.slice(1)).toEqual(Array(7).fill(77));
});
