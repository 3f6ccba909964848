import { expect, test } from "vitest";
import { readable } from "../../src/match/letters/letters.ts";
import { LETTER_LENGTH, LETTERS_A_MINUTE } from "../../src/match/limits.ts";
import { DAY } from "../../src/time/units.ts";
import { FOUR, posts, ready, started, TICK, table } from "./table.ts";

const letter = (text = "Hello") => ({ type: "send", by: "ann", to: "blue", text });

test("a lobby seats each person once, bars the removed, passes hosting on and closes when empty", () => {
  const it = table([...FOUR, "e", "f", "g", "h"]);
  const join = (id) => it.run({ type: "join", person: { id, name: id } });
  expect(join("ben")).toContain("already");
  expect(join("eve")).toContain("full");
  expect(it.run({ type: "start", by: "ben" })).toContain("Only the host");
  it.run({ type: "remove", by: "ann", personId: "dan" });
  expect(join("dan")).toContain("removed");
  it.run({ type: "leave", by: "ann" });
  expect(it.match.hostId).toBe("ben");
  for (const by of ["ben", "cat", "e", "f", "g", "h"]) it.run({ type: "leave", by });
  expect(it.match.phase).toBe("cancelled");
});

test("a turn ends once, when all are ready, with a message each and one recap", () => {
  const it = started();
  for (const by of FOUR) {
    expect(it.run(TICK)).toEqual([]);
    it.run(ready(by));
  }
  expect(posts(it.run(TICK))).toEqual([...FOUR, "c"]);
  expect(it.run(TICK)).toEqual([]);
  expect(it.run(ready("ann"))).toContain("was for turn 1");
  expect(it.run({ type: "ready", by: "ann", ready: true })).toContain("only just begun");
});

test("a fixed turn waits for its deadline, and a late one gives the next its full length", () => {
  const it = started({ fixed: true });
  for (const by of FOUR) it.run(ready(by));
  expect(it.run(TICK, DAY - 1)).toEqual([]);
  it.run(TICK, 5 * DAY);
  expect(it.match).toMatchObject({ turn: 2, deadline: 6 * DAY });
});

test("a computer's first move is waited for, and a doubled one counts once", () => {
  const it = started({}, FOUR.slice(0, 3));
  expect(it.run(TICK, DAY)).toEqual([]);
  const move = {
    seat: "yellow",
    asked: 1,
    answered: 0,
    lettersRead: 0,
    actions: [],
    letters: [{ to: "red", text: "Hi" }],
  };
  const moves = { type: "moves", turn: 1, moves: [move] };
  expect(posts(it.run(moves))).toEqual(["ann"]);
  expect(it.run(moves)).toEqual([]);
  it.run(TICK, DAY);
  expect(it.match.turn).toBe(2);
});

test("a running match is cancelled only by all its people, and never by an outsider", () => {
  const it = started();
  expect(it.run({ type: "cancel", by: "eve" })).toContain("not playing");
  for (const by of FOUR) {
    expect(it.match.phase).toBe("playing");
    it.run({ type: "cancel", by });
  }
  expect(it.run(ready("ann"))).toContain("cancelled");
});

test("each press mode lets through what it promises", () => {
  expect(posts(started({ press: "live" }).run(letter()))).toEqual(["ben"]);
  expect(started({ press: "public" }).run(letter())).toContain("no private letters");
  expect(started({ press: "none" }).run({ ...letter(), to: "everyone" })).toContain("without letters");
  const held = started({ press: "turn" }).run(letter());
  expect(posts(held)).toEqual([]);
  const read = (turn) => readable([held[1].letter], "blue", { turn, phase: "playing" }).length;
  expect([read(1), read(2)]).toEqual([0, 1]);
});

test("letters are limited in characters and in rate", () => {
  const it = started();
  expect(it.run(letter("a".repeat(LETTER_LENGTH + 1)))).toContain("Shorten");
  for (let n = 0; n < LETTERS_A_MINUTE; n++) expect(posts(it.run(letter("🦊".repeat(LETTER_LENGTH))))).toEqual(["ben"]);
  expect(it.run(letter())).toContain("in a minute");
  expect(posts(it.run(letter(), 60_000))).toEqual(["ben"]);
});
