import { expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { redactPost } from "../../src/match/privacy/redaction.ts";
import { proclamationsIn, withLeavers } from "../../src/match/seats/occupants.ts";
import { headerOf } from "../../src/match/views.ts";
import { MINUTE } from "../../src/time/units.ts";
import { started } from "./table.ts";

const replaceIn = (it, leaver, newcomer) => {
  it.run({ type: "leave", by: leaver });
  it.run({ type: "take-seat", person: { id: newcomer, name: newcomer } });
};

function proclaimedThenReplaced() {
  const it = started();
  it.run({ type: "send", by: "ben", to: "everyone", text: "Farewell" });
  it.ready("ann", "ben", "cat", "dan");
  it.pass(MINUTE);
  replaceIn(it, "ben", "sub");
  return it;
}

test("the last recap's proclamation stays its writer's, and only their deletion takes it away", () => {
  const it = proclaimedThenReplaced();
  const said = () => proclamationsIn(headerOf(it.match, territory));
  it.run({ type: "forget", personId: "sub" });
  expect(said()).toEqual([{ from: "blue", text: "Farewell", formerWriter: "ben" }]);
  it.run({ type: "forget", personId: "ben" });
  expect(said()).toEqual([]);
});

test("a message that is still owed forgets a leaver who deletes their data", () => {
  const post = { type: "recap", match: headerOf(proclaimedThenReplaced().match, territory), mentions: [] };
  expect(JSON.stringify(post)).toMatch(/"ben".*Farewell|Farewell.*"ben"/);
  expect(JSON.stringify(redactPost(post, "ben", "blue"))).not.toMatch(/"ben"|Farewell/);
  expect(redactPost(post, "sub", "blue").match.proclamations).toHaveLength(1);
});

test("where a seat changed hands before occupants were numbered, a letter is known by its author", () => {
  const it = started();
  replaceIn(it, "ben", "sub");
  delete it.seat("blue").occupant;
  delete it.match.holders.sub.occupant;
  const writerOf = (author) =>
    withLeavers(headerOf(it.match, territory), { from: "blue", to: "red", author }).formerWriter;
  expect(["ben", "sub"].map(writerOf)).toEqual(["ben", undefined]);
});
