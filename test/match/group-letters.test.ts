import { expect, test } from "vitest";
import { LETTERS_A_TURN } from "../../src/match/limits.ts";
import { MINUTE } from "../../src/time/units.ts";
import { posts, started } from "./table.ts";

const letter = (to, ...others) => ({
  type: "send",
  by: "ann",
  to,
  alsoTo: others.map((seat) => ({ seat })),
  text: "Hello",
});
const TO_THREE = letter("blue", "green", "yellow");

test("a letter counts once for each reader, and one that the turn has no room for goes to nobody", () => {
  const it = started();
  for (let sent = 0; sent < 4; sent++) expect(posts(it.run(TO_THREE))).toEqual(["ben", "cat", "dan"]);
  expect(it.run(letter("blue"))).toContain("in a minute");
  while (it.seat("red").lettersSent.length < LETTERS_A_TURN - 2) {
    it.now += MINUTE;
    it.run(letter("blue"));
  }
  expect(it.run(TO_THREE)).toMatch(/This one has 3, and you have 2 .* left/);
  expect(posts(it.run(letter("green", "blue", "blue", "red")))).toEqual(["ben", "cat"]);
  expect(it.run(letter("blue"))).toContain("next turn");
});

test("a proposal goes to one reader, and a proclamation is in no list", () => {
  const it = started();
  const enclosure = { type: "peace", turns: 3 };
  expect(it.run({ ...TO_THREE, enclosure })).toContain("goes to one reader");
  for (const event of [letter("everyone", "blue"), letter("blue", "everyone")])
    expect(it.run(event)).toContain("public proclamation");
  expect(posts(it.run({ ...letter("blue", "blue"), enclosure }))).toEqual(["ben"]);
});

test("one reader who has fallen, or is not the one meant, stops the letter for all", () => {
  const it = started();
  expect(it.run({ ...letter("blue"), alsoTo: [{ seat: "green", occupant: 1 }] })).toContain("changed hands");
  const { position } = it.match.state;
  position.owners = position.owners.map((side) => (side === 2 ? 1 : side));
  expect(it.run(TO_THREE)).toMatch(/green is out .* Nobody was sent/);
});

test("only a person's letter to several wakes a computer", () => {
  const it = started({}, ["ann"]);
  it.pass(0);
  it.seat("yellow").computer.model = "tiny";
  const waiting = () => it.match.seats.flatMap(({ id, computer }) => (computer?.asked > computer?.answered ? id : []));
  it.run(letter("blue", "green"));
  expect(waiting()).toEqual(["blue", "green"]);
  const move = { ...it.seat("green").computer, seat: "green", actions: [], letters: [letter("red", "yellow")] };
  expect(posts(it.run({ type: "moves", turn: 1, moves: [move] }))).toEqual(["ann"]);
  expect(waiting()).toEqual(["blue"]);
});
