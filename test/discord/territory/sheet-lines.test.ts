import fc from "fast-check";
import { expect, test } from "vitest";
import { orderLine } from "../../../src/discord/territory/orders/lines.ts";
import { previewOf } from "../../../src/games/territory/views/preview.ts";
import { table } from "../../games/territory/table.ts";

const linesOf = (match, seat) => previewOf(match.view(seat)).lines.map((line) => orderLine(match.view(seat), line));
const answer = (match, seat, from, accept) => match.act(seat, { type: "answer", from, number: 1, accept });

test.each([
  [undefined, "⏳ `deploy 6 Birch` needs a trade: **2 troops** as things stand, and 6 troops if your offer", 4],
  [false, "⚠️ `deploy 6 Birch` needs a trade that is off: **2 troops**.", 4],
  [true, "⏳ `deploy 6 Birch` needs a trade: **6 troops** as things stand, but 2 troops if a partner backs out", 8],
])("troops and odds count a trade only if it is accepted (%s)", (accept, line, troops) => {
  const match = table();
  match.add("red", "trade blue 1 gold for 4 iron; deploy 6 B; move 8 B to C");
  if (accept !== undefined) answer(match, "blue", "red", accept);
  expect(linesOf(match, "red")[1]).toContain(line);
  expect(previewOf(match.view("red")).attacks).toMatchObject([{ troops }]);
});

test.each([undefined, false, true])("a cause says so if its figures count an unaccepted trade (%s)", (accept) => {
  const match = table();
  match.add("red", "trade blue 1 gold for 4 iron; deploy 9 B; develop C");
  if (accept !== undefined) answer(match, "blue", "red", accept);
  const [, deploy, develop] = linesOf(match, "red");
  expect(deploy).toContain("deploy at most 6.");
  expect(deploy.includes("has not been accepted")).toBe(!accept);
  expect(develop).toMatch(/develop a region that you hold\.$/);
});

test("a line hopes for no offer when none is open", () => {
  const match = table();
  match.add("red", "trade blue 1 gold for 4 iron; trade green 2 iron for 1 gold; deploy 4 B");
  answer(match, "blue", "red", false);
  answer(match, "green", "red", true);
  expect(linesOf(match, "red")[2]).toContain("**0 troops** as things stand, and 2 troops if a trade falls through.");
});

test("a line puts no hope in an open offer that would bring it nothing", () => {
  const { state } = table();
  const match = table({ ...state, position: { ...state.position, owners: state.position.owners.with(4, 3) } });
  match.add("red", "trade blue 1 gold for 4 iron; trade green 2 iron for 1 gold; trade yellow 1 gold for 1 food");
  match.add("red", "deploy 4 B");
  answer(match, "blue", "red", false);
  answer(match, "green", "red", true);
  expect(linesOf(match, "red").slice(2)).toEqual([
    expect.stringContaining("not answered yet"),
    expect.stringContaining("and 2 troops if a trade falls through."),
  ]);
});

test("each of two crossed offers shows its own status", () => {
  const crossed = () => {
    const match = table();
    match.add("red", "trade blue 1 gold for 2 iron");
    match.add("blue", "trade red 1 iron for 2 gold");
    return match;
  };
  const statuses = (match) => ["red", "blue"].map((seat) => /· ([a-z ]+)/.exec(linesOf(match, seat)[0])[1]);
  const [declined, accepted] = [crossed(), crossed()];
  answer(declined, "blue", "red", false);
  expect(statuses(declined)).toEqual(["declined", "not answered yet"]);
  answer(accepted, "red", "blue", true);
  expect(statuses(accepted)).toEqual(["accepted", "accepted"]);
  accepted.add("blue", "trade red 1 iron for 3 gold");
  expect(statuses(accepted)).toEqual(["withdrawn", "not answered yet"]);
});

test("whatever two traders do, what runs is in the range shown, and a trade that is off does not happen", () => {
  const other = { red: "blue", blue: "red" };
  const terms = { red: ["1 gold for 3 iron", "4 gold for 1 iron"], blue: ["3 iron for 1 gold", "1 iron for 4 gold"] };
  const orders = {
    red: ["deploy all B", "deploy 4 B", "move all B to C", "spy C", "develop A"],
    blue: ["deploy all C", "move 5 C to B", "spy A", "spy B"],
  };
  const steps = ["red", "blue"].flatMap((seat) =>
    [
      ...terms[seat].flatMap((text) =>
        ["add", "rewrite"].map((type) => ({ type, text: `trade ${other[seat]} ${text}` })),
      ),
      ...orders[seat].map((text) => ({ type: "add", text })),
      ...[1, 2].flatMap((number) =>
        [true, false].map((accept) => ({ type: "answer", from: other[seat], number, accept })),
      ),
      { type: "replace", orders: [] },
      { type: "undo" },
    ].map((action) => [seat, action]),
  );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...steps), { maxLength: 24, size: "max" }), (played) => {
      const match = table();
      for (const [seat, action] of played) if (match.attempt(seat, action).ok) match.act(seat, action);
      const sheets = ["red", "blue"].map((seat) => [seat, previewOf(match.view(seat)).lines, linesOf(match, seat)]);
      match.resolve();
      for (const [seat, lines, texts] of sheets) {
        const { events } = match.view(seat);
        for (const [index, { order, problem, full, least, most }] of lines.entries()) {
          if (problem) continue;
          const failure = events.find((event) => event.order === order || event.trade === order);
          const ran = failure?.type === "cut" ? failure.troops : failure?.type === "trade-failed" ? 0 : full;
          expect(ran, texts[index]).toBeGreaterThanOrEqual(texts[index].startsWith("✅") ? full : least);
          expect(ran, texts[index]).toBeLessThanOrEqual(most);
        }
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
