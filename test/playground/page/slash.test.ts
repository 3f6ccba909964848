import { expect, test } from "vitest";
import { matching, parseDraft, readDraft, slashesOf, spread } from "../../../src/playground/page/slash.ts";

const options = [
  { type: 3, name: "dish", required: true },
  { type: 4, name: "count" },
  { type: 5, name: "hot" },
  { type: 6, name: "for" },
  { type: 3, name: "size", choices: [{ name: "Very large", value: "xl" }] },
];
const commands = [
  { type: 1, name: "cook", options: [{ type: 1, name: "now", options }] },
  { type: 1, name: "now", contexts: [0] },
];
const setup = { people: [{ id: "7", name: "Ann" }], channels: [] };
const read = (line) => readDraft(parseDraft(line, slashesOf(commands, false)), setup);
const names = (slashes) => slashes.map(({ name }) => name);

test("the list has each subcommand, the best match first, and in a DM only what works there", () => {
  expect(names(matching(slashesOf(commands, false), "NOW"))).toEqual(["now", "cook now"]);
  expect(names(slashesOf(commands, true))).toEqual(["cook now"]);
});

test("a pasted command fills its options, each with its own type", () => {
  expect(read("/Cook now pea soup: thick count: 2 hot:false for:ann size:very large")).toEqual({
    values: { dish: "pea soup: thick", count: 2, hot: false, for: "7", size: "xl" },
  });
});

test.each([
  ["pea soup: thick count: 2 hot:false", { dish: "pea soup: thick", count: 2, hot: false }],
  ["count:2 dish:soup", { dish: "soup", count: 2 }],
  ["count:2 dish:soup, count: three", { dish: "soup, count: three", count: 2 }],
])("“%s” fills the same boxes key by key as when pasted", (line, values) => {
  let draft = { ...parseDraft("/cook now ", slashesOf(commands, false)), last: "dish" };
  for (const key of line) draft = spread(draft, draft.last, (draft.entries[draft.last]?.text ?? "") + key);
  expect([readDraft(draft, setup), read(`/cook now ${line}`)]).toEqual([{ values }, { values }]);
});

test.each([
  ["/cook now count:2", "“dish” is required."],
  ["/cook now soup count:two", "“count” must be a number."],
  ["/cook now soup size:tiny", "“size” must be one from the list."],
])("%s is held back, with the option named", (line, sentence) => {
  expect(read(line).fault.sentence).toBe(sentence);
});
