import { expect, test } from "vitest";
import { table } from "./table.ts";

const answer = (number, accept) => ({ type: "answer", from: "red", number, accept });
const statuses = (match, colour) => match.view(colour).offers.map(({ status }) => status);

function offered() {
  const match = table();
  match.add("red", "trade blue 2g for 1i");
  return match;
}

test("only a first offer unlocks the partner, and a new one replaces the old", () => {
  const match = table();
  expect(match.add("red", "trade blue 2g for 1i").ready).toEqual({ red: false, blue: false });
  const { ready, notices } = match.add("red", "trade blue 3g for 1i");
  expect(ready).toEqual({ red: false });
  expect(notices).toMatchObject([{ to: "blue", notice: { number: 2, status: "open", give: { gold: 3 } } }]);
  expect(match.sheet("red")).toEqual(["trade blue 3 gold for 1 iron"]);
  expect(match.attempt("blue", answer(1, true)).reason).toContain("no longer stands");
  expect(statuses(match, "green")).toEqual([]);
});

test("accepting adds the mirror order, tells the offerer once, and the goods change hands", () => {
  const match = offered();
  expect(match.act("blue", answer(1, true)).notices).toMatchObject([{ to: "red", notice: { status: "accepted" } }]);
  expect(match.sheet("blue")).toEqual(["trade red 1 iron for 2 gold"]);
  expect(match.attempt("blue", answer(1, false)).reason).toContain("already accepted");
  match.resolve();
  expect(match.view("blue")).toMatchObject({ halfGold: 16, iron: 3, offers: [], draft: [] });
});

test("typing the mirror order accepts, and withdraws one's own offer", () => {
  const match = offered();
  match.add("blue", "trade red 1i for 3g");
  const { notices, ready } = match.add("blue", "trade red 1i for 2g");
  expect(notices).toMatchObject([{ to: "red", notice: { from: "red", status: "accepted" } }]);
  expect(ready).toEqual({ blue: false });
  expect(statuses(match, "red")).toEqual(["accepted", "replaced"]);
});

test("declining tells the offerer, alters no draft, and is not followed by the same offer at the next edit", () => {
  const match = offered();
  const { notices, ready } = match.act("blue", answer(1, false));
  expect([notices[0].to, notices[0].notice.status, ready]).toEqual(["red", "declined", {}]);
  expect(match.sheet("red")).toHaveLength(1);
  expect(match.add("red", "spy c").notices).toEqual([]);
});

test("an offer that cannot be covered cannot be accepted", () => {
  const match = table();
  match.add("red", "trade blue 1g for 9i");
  expect(match.attempt("blue", answer(1, true)).reason).toContain("have 4 left");
  expect(match.attempt("green", answer(1, true)).reason).toContain("no such offer");
});

test("a trade is offered only once it fits", () => {
  const match = table();
  expect(match.add("red", "develop a; trade blue 4g for 1i").notices).toEqual([]);
  expect(match.act("red", { type: "remove", order: { type: "develop", region: 0 } }).notices).toHaveLength(1);
});

test.each([false, true])("taking a trade off the sheet and putting it back tells nobody (accepted: %s)", (accepted) => {
  const match = offered();
  if (accepted) match.act("blue", answer(1, true));
  const seen = match.view("blue");
  expect(match.act("red", { type: "set", orders: [] }).notices).toEqual([]);
  expect(match.view("blue")).toEqual(seen);
  expect(match.add("red", "trade blue 2g for 1i").notices).toEqual([]);
});

test("a sixth offer to one partner is turned away, and the rest of the edit stands", () => {
  const match = table();
  for (let gold = 1; gold <= 5; gold++) match.add("red", `trade blue ${gold}g for 1i`);
  const { receipt, notices } = match.add("red", "trade blue 6g for 1i; trade green 1g for nothing");
  expect(receipt.unread[0].reason).toContain("5 offers");
  expect(notices.map(({ to }) => to)).toEqual(["green"]);
  expect(match.sheet("red")[0]).toBe("trade blue 5 gold for 1 iron");
});
