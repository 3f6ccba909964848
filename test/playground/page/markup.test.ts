import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeText } from "../../../src/discord/text/escape.ts";
import { isWebAddress, parseMarkup } from "../../../src/playground/page/message/markup.ts";
import { stampText } from "../../../src/playground/page/message/stamps.ts";

const outline = (nodes) =>
  nodes
    .map(({ type, content, items, id, format }) => {
      if (type === "text" || type === "br") return content ?? "\n";
      const inner = items?.map((it) => `${it.depth}/${it.number ?? "-"} ${outline(it.content)}`).join(", ");
      return `${type}(${inner ?? id ?? format ?? (Array.isArray(content) ? outline(content) : content)})`;
    })
    .join("");

test.each([
  ["**a** *b* __c__ ~~d~~ ||e||", "strong(a) em(b) underline(c) strikethrough(d) spoiler(e)"],
  ["`**a**` ```js\n*b*\n```", "inlineCode(**a**) codeBlock(*b*)"],
  ["> a\n## b\n-# c\n-# d\ne # f", "blockQuote(a\n)heading(b)subtext(c)subtext(d)e # f"],
  ["- **a**\n  - b\n3. c\nd - e", "list(0/- strong(a), 1/- b, 0/3 c)d - e"],
  ["[a](https://example.com) snake_case_name", "link(a) snake_case_name"],
  ["<@100000000000000000> <t:1:S> ⚔️ @here", "user(100000000000000000) timestamp(S) ⚔️ @here"],
])("%j is read as Discord reads it", (text, expected) => {
  expect(outline(parseMarkup(text))).toBe(expected);
});

test("whatever the bot escapes shows just as it was typed", () => {
  const pieces = [..."*_~`|\\[]()<>#-. \na1", "**", "```", "-# ", "1. ", "<t:1:R>", "https://a.b", "<b>"];
  const typed = fc.array(fc.constantFrom(...pieces)).map((list) => list.join(""));
  fc.assert(
    fc.property(typed, (text) => outline(parseMarkup(escapeText(text))) === text),
    { seed: 1, numRuns: 1000 },
  );
});

test("only a web address becomes a link", () => {
  expect(["https://a.b", "javascript:alert(1)", "data:text/html,a"].map(isWebAddress)).toEqual([true, false, false]);
});

test("a time stamp has each of its styles, and a relative one takes the nearest unit", () => {
  const at = new Date(2030, 0, 2, 15, 4, 5).getTime();
  const styled = (style) => stampText(at, style, at, "en-GB");
  expect([..."tTdDsS"].map(styled)).toEqual([
    "15:04",
    "15:04:05",
    "02/01/2030",
    "2 January 2030",
    "02/01/2030, 15:04",
    "02/01/2030, 15:04:05",
  ]);
  expect(styled("f")).toBe("2 January 2030 at 15:04");
  expect(styled("F")).toMatch(/^Wednesday,? 2 January 2030 at 15:04$/);
  const relative = (seconds) => stampText(at + seconds * 1000, "R", at, "en-GB");
  expect([15, 59.7, -7200, 86_390].map(relative)).toEqual(["in 15 seconds", "in 1 minute", "2 hours ago", "in 1 day"]);
});
