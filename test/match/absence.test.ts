import { expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { LOBBY_LIFE, OFFERED_AFTER } from "../../src/match/limits.ts";
import { thinkers } from "../../src/match/turn.ts";
import { DAY, HOUR } from "../../src/time/units.ts";
import { FOUR, news, posts, started, TICK, table } from "./table.ts";

const OTHERS = FOUR.slice(0, 3);
const take = (id, seat) => ({ type: "take-seat", person: { id, name: id }, seat });
const snapshotIn = (effects, id) =>
  effects.findLast(({ envelope }) => envelope?.to.id === id && envelope.post.brief).envelope.post.brief;

/** All but Dan play, until the turn ends. */
function withoutDan(it) {
  it.ready(...OTHERS);
  const { turn } = it.match;
  const effects = [];
  while (it.match.turn === turn) effects.push(...it.pass(HOUR));
  return effects;
}

test("one missed turn is told, and a second in a row brings the caretaker", () => {
  const it = started();
  const once = snapshotIn(withoutDan(it), "dan");
  expect([once.missed, once.away]).toEqual([1, undefined]);
  expect(snapshotIn(withoutDan(it), "dan")).toMatchObject({ missed: 2, away: "absent" });
  expect(it.seat("yellow").computer.agent).toBe("caretaker");
  expect(it.match.holders).toMatchObject({ ann: { turns: 2, played: 2 }, dan: { turns: 2, played: 0 } });
});

test("the number of missed turns is a setting", () => {
  expect(snapshotIn(withoutDan(started({ caretakerAfter: 1 })), "dan").away).toBe("absent");
});

test("ready with no orders is a played turn, and so are orders with no ready", () => {
  const it = started();
  it.ready("ann");
  it.run({ type: "act", by: "ben", action: { type: "add", text: `spy ${it.match.state.board[0].name}` } });
  it.pass(DAY);
  expect(it.match.seats.map(({ person }) => person.missed)).toEqual([0, 0, 1, 1]);
});

test("a caretaker is asked only when the turn is due, which is no sooner than half its length", () => {
  const it = started();
  it.run({ type: "away", by: "dan", away: true });
  it.ready(...OTHERS);
  it.run(TICK, DAY / 2 - 1);
  expect(thinkers(it.match, territory)).toEqual([]);
  it.run(TICK, DAY / 2);
  expect(thinkers(it.match, territory).map(({ id }) => id)).toEqual(["yellow"]);
  it.pass(DAY / 2);
  expect(it.match.turn).toBe(2);
  expect(it.match.holders.dan.turns).toBe(0);
});

test("a first action takes the seat back, with no extra time", () => {
  const it = started({ caretakerAfter: 1 });
  withoutDan(it);
  const { deadline } = it.match;
  it.pass(23 * HOUR);
  it.run({ type: "send", by: "dan", to: "red", text: "Back" });
  expect(it.seat("yellow").computer).toBeUndefined();
  expect(it.match.deadline).toBe(deadline);
});

test("a match that all have left alone sleeps, wakes with a whole turn, and is closed in the end", () => {
  const it = started();
  it.pass(20 * DAY);
  expect(it.match).toMatchObject({ turn: 3, halt: { kind: "asleep", until: 32 * DAY } });
  expect(news(it.ready("ann"))).toEqual([{ type: "awake" }]);
  expect(it.match).toMatchObject({ turn: 3, deadline: 21 * DAY });
  expect(news(it.pass(40 * DAY))).toEqual([{ type: "cancelled", by: "time" }]);
  expect(it.match.phase).toBe("cancelled");
});

test("a lobby that never starts is closed, and says so", () => {
  const it = table(["ann"]);
  expect(it.pass(LOBBY_LIFE - 1)).toEqual([]);
  expect(news(it.pass(1))).toEqual([{ type: "cancelled", by: "time" }]);
});

test("a leaver's seat is offered and delays nobody, and a newcomer gets a whole turn", () => {
  const it = started();
  it.run({ type: "leave", by: "dan" });
  it.ready(...OTHERS);
  it.pass(23 * HOUR);
  expect(it.match).toMatchObject({ turn: 2, turnStartedAt: 0 });
  expect(posts(it.run(take("eve", "yellow")))).toEqual(["c", "ann", "ben", "cat", "eve"]);
  expect(it.match.deadline).toBe(47 * HOUR);
  expect(it.run(take("fay", "yellow"))).toContain("no longer on offer");
});

test("someone who left may retake only their own seat, and gains no time by it", () => {
  const it = started();
  for (const by of ["cat", "dan"]) it.run({ type: "leave", by });
  it.pass(23 * HOUR);
  expect(it.run(take("dan", "green"))).toContain("seen another seat");
  it.run(take("dan"));
  expect(it.seat("yellow").person.id).toBe("dan");
  expect(it.match.deadline).toBe(DAY);
});

test("deleting one's data is no way into a second seat", () => {
  const it = started();
  it.run({ type: "leave", by: "cat" });
  it.run({ type: "forget", personId: "dan" });
  expect(JSON.stringify(it.match)).not.toContain('"dan"');
  expect(it.run(take("dan", "green"))).toContain("can't take a seat");
});

test("a substitute's letters go to a mailbox of their own", () => {
  const it = started();
  const write = () => it.run({ type: "send", by: "ann", to: "yellow", text: "Psst" });
  const filed = () => write().flatMap(({ mailbox }) => mailbox ?? []);
  expect(filed()).toEqual(["ann", "dan"]);
  it.run({ type: "leave", by: "dan" });
  expect(write()).toContain("reads no letters");
  it.run(take("eve"));
  expect(filed()).toEqual(["ann", "eve"]);
});

test("the seat of someone long gone is offered too, and they are told when it is taken", () => {
  const it = started();
  for (let turn = 0; turn < 2 + OFFERED_AFTER; turn++) {
    expect(it.run(take("eve"))).toContain("no longer on offer");
    withoutDan(it);
  }
  expect(posts(it.run(take("eve")))).toEqual(["dan", "c", "ann", "ben", "cat", "eve"]);
});

test("a muted sender's letter is filed for the sender alone", () => {
  const it = started();
  it.run({ type: "mute", by: "ben", seat: "red", muted: true });
  const letter = { type: "send", by: "ann", to: "blue", text: "Hey" };
  expect(it.run(letter)).toMatchObject([{ type: "file", mailbox: "ann" }]);
  it.run({ type: "mute", by: "ben", seat: "red", muted: false });
  expect(posts(it.run(letter))).toEqual(["ben"]);
});

test("coming and going cannot flood the others with notices", () => {
  const alone = started({}, ["ann"]);
  const away = (yes) => alone.run({ type: "away", by: "ann", away: yes });
  for (let count = 0; count < 3; count++) {
    expect([away(true), away(true), away(false)].flatMap(news)).toEqual([{ type: "asleep" }, { type: "awake" }]);
  }
  expect(away(true)).toContain("3 times this turn");
  alone.pass(DAY);
  expect(news(away(true))).toEqual([{ type: "asleep" }]);

  const it = started();
  const returns = [1, 2, 3, 4].map(() => it.run({ type: "leave", by: "dan" }) && it.run(take("dan")));
  expect(returns.map(Array.isArray)).toEqual([true, true, true, false]);
  expect(news(it.run(take("eve")))).toEqual([{ type: "seated", seat: "yellow" }]);
});

test("a persona goes with its writer's data, though hosting has passed on", () => {
  const it = table(["ann", "ben", "cat"]);
  it.run({ type: "seat-computer", by: "ann", computer: { agent: "llm", model: "big", persona: "A duke" } });
  it.run({ type: "leave", by: "ann" });
  it.run({ type: "forget", personId: "ben" });
  expect(it.seat("yellow").computer.persona).toBe("A duke");
  it.run({ type: "forget", personId: "ann" });
  expect(JSON.stringify(it.match)).not.toMatch(/A duke|"ann"/);
});
