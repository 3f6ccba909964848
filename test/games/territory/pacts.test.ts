import { expect, test } from "vitest";
import { z } from "zod";
import { territory } from "../../../src/games/territory/game.ts";
import { MAX_PROPOSALS } from "../../../src/games/territory/limits.ts";
import { must, smallMatch, table } from "./table.ts";

const PEACE = { type: "peace", turns: 3 };

/** `delay` is 0 for live press, and 1 for letters that come with the next turn. */
function talks({ delay = 0, ...changes } = {}) {
  const match = table(smallMatch(changes));
  const attempt = (from, to, enclosure) =>
    territory.enclose(match.state, { from, to, enclosure, arrives: match.state.position.turn + delay });
  function send(from, to, terms) {
    const { state, enclosure } = must(attempt(from, to, terms));
    match.state = territory.schemas.state.parse(JSON.parse(JSON.stringify(state)));
    return enclosure;
  }
  const agree = (from, to, terms = PEACE) => send(to, from, { type: "accept", id: send(from, to, terms).id });
  const seen = (...colours) => JSON.stringify([...colours.map(match.view), territory.publicView(match.state)]);
  return { match, attempt, send, agree, seen };
}

test("proposals, pacts and betrayals change nothing that a third player or the channel sees", () => {
  const [loud, quiet] = [talks(), talks()];
  loud.agree("red", "blue");
  loud.send("blue", "red", { type: "demand", gold: 2 });
  expect(loud.seen("green")).toBe(quiet.seen("green"));
  for (const { match } of [loud, quiet]) {
    match.add("red", "move 2 Birch to Crag");
    match.resolve();
  }
  expect(loud.match.view("blue").betrayals).toEqual([{ by: "red", victim: "blue", turn: 1, region: 2 }]);
  expect(loud.seen("green")).toBe(quiet.seen("green"));
});

test("a proposal and its answer are unseen and unusable until they arrive, and the peace begins then", () => {
  const { match, send, attempt, seen } = talks({ delay: 1 });
  const before = [seen("blue"), attempt("blue", "red", { type: "accept", id: 11 })];
  const { id } = send("red", "blue", PEACE);
  expect([seen("blue"), attempt("blue", "red", { type: "accept", id })]).toEqual(before);
  match.resolve();
  const waiting = seen("red");
  send("blue", "red", { type: "accept", id });
  expect(seen("red")).toBe(waiting);
  match.add("red", "move 1 Birch to Crag");
  match.resolve();
  expect(match.view("red").pacts).toMatchObject([{ first: 3, last: 5 }]);
  expect(match.view("red").betrayals).toBeUndefined();
});

test("a doubled, replaced or lapsed answer is refused with its cause", () => {
  const { match, send, attempt } = talks();
  const answer = ({ id }) => attempt("blue", "red", { type: "accept", id }).reason;
  const [old, fresh] = [send("red", "blue", PEACE), send("red", "blue", { ...PEACE, turns: 2 })];
  const demand = send("red", "blue", { type: "demand", iron: 1 });
  send("blue", "red", { type: "decline", id: fresh.id });
  expect(answer(old)).toContain("other terms");
  expect(answer(fresh)).toContain("already declined");
  match.resolve();
  expect(answer(demand)).toBeUndefined();
  match.resolve();
  expect(answer(demand)).toContain("lapses");
});

test.each([
  [{ type: "attack", target: "blue" }, "third player"],
  [{ type: "attack", target: "yellow" }, "out already"],
  [{ type: "demand" }, "some gold or iron"],
  [{ type: "peace", turns: 99 }, "turns"],
  ["peace", "no proposal"],
])("%j is refused", (terms, cause) => expect(talks().attempt("red", "blue", terms).reason).toContain(cause));

test("meeting a partner in a third party's region is no betrayal", () => {
  const { match, agree } = talks();
  agree("red", "green");
  match.add("red", "move 2 Birch to Crag");
  match.add("green", "move 4 Dunmere to Crag");
  match.resolve();
  expect(match.view("red").events.find(({ type }) => type === "battle").sides).toHaveLength(3);
  expect(match.state.diplomacy.betrayals).toEqual([]);
  expect(match.view("red").pacts).toHaveLength(1);
});

test.each([
  [2, 1],
  [3, 0],
])("after %i turns of a peace of three, an attack makes %i betrayals", (turns, betrayals) => {
  const { match, agree } = talks();
  agree("red", "blue");
  for (let turn = 0; turn < turns; turn++) match.resolve();
  match.add("red", "move 1 Birch to Crag");
  match.resolve();
  expect(match.state.diplomacy.betrayals).toHaveLength(betrayals);
  expect(match.view("blue").pacts).toBeUndefined();
});

test.each(["standard", "deep"])("in %s fog the victim can denounce once, and the end reveals the betrayal", (fog) => {
  const { match, agree, seen } = talks({ fog });
  agree("red", "blue");
  match.add("red", "move 1 Birch to Crag");
  match.resolve();
  expect(match.attempt("green", { type: "denounce", traitor: "red" }).reason).toContain("nothing to denounce");
  const before = seen("red");
  match.act("blue", { type: "denounce", traitor: "red" });
  expect(seen("red")).toBe(before);
  expect(match.attempt("blue", { type: "denounce", traitor: "red" }).reason).toContain("already");
  match.resolve();
  const region = fog === "standard" ? 2 : undefined;
  expect(territory.publicView(match.state).events).toEqual([{ type: "denounced", by: "blue", traitor: "red", region }]);
  expect(territory.openView(match.state).betrayals).toHaveLength(1);
  while (!match.state.ending) match.resolve();
  for (const view of [territory.publicView(match.state), match.view("green")]) {
    expect(view.betrayals).toEqual([{ by: "red", victim: "blue", turn: 1, region: 2, denounced: true }]);
  }
});

test("the record keeps two turns of proposals, however many are made and accepted", () => {
  const { match, agree, attempt } = talks();
  for (let turn = 1; turn < 20; turn++) {
    for (let made = 0; made < MAX_PROPOSALS; made++) agree("red", "blue", { type: "peace", turns: 10 - made });
    expect(attempt("red", "blue", PEACE).reason).toContain("the most in a turn");
    expect(match.state.diplomacy.proposals.length).toBeLessThanOrEqual(2 * MAX_PROPOSALS + 1);
    expect(match.view("red").pacts).toHaveLength(1);
    match.resolve();
  }
});

test("the enclosure's JSON Schema explains each kind", () => {
  const { oneOf } = z.toJSONSchema(territory.schemas.enclosure);
  expect(oneOf.map(({ description }) => typeof description)).toEqual(Array(9).fill("string"));
});
