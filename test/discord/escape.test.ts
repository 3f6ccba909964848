import fc from "fast-check";
import { expect, test } from "vitest";
import { clip, escapeLine, escapeText, quoted } from "../../src/discord/text/escape.ts";

const PIECES = [
  ..."\\*_~`|[]()<>#-+@ \n\ra🦊\u2028\u202e",
  "1.",
  "-# ",
  "<@1>",
  "@everyone",
  "https://x.test",
  "<t:1:R>",
];
const markup = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(""));
const always = (check) => fc.assert(fc.property(markup, check), { seed: 8, numRuns: 1000 });

test("no markup, link, mention or heading is left live", () => {
  always((text) => {
    const live = escapeText(text).replace(/\\./g, "x");
    expect(live).not.toMatch(/[\\*_~`|[\]<\u202e]|:\/\/|@(?!\u200b)|^\s*([#>+-]|\d+\.)/m);
  });
});

test("escaped text shows as it was typed", () => {
  always((text) => {
    const shown = escapeText(text).replace(/\\(.)/g, "$1").replaceAll("\u200b", "");
    expect(shown).toBe(text.replace(/\r\n?|\u2028/g, "\n").replaceAll("\u202e", ""));
  });
});

test("no line of a letter or a nickname can pass for the bot's own", () => {
  always((text) => {
    for (const line of quoted(text)) expect(line).toMatch(/^> .+$/);
    expect(escapeLine(text)).toMatch(/^.*$/);
  });
});

test("a label is never clipped in half a character", () => {
  expect(clip("🦊🦊🦊", 4)).toBe("🦊…");
});

test("a time stamp in a letter shows as a time, and nothing else in angle brackets is live", () => {
  expect(quoted("At <t:1800000000:t>, or <t:1800000000>")).toEqual(["> At <t:1800000000:t>, or <t:1800000000>"]);
  expect(quoted("<t:1:x> <t:9999999999999> <@1>").join()).not.toMatch(/(?<!\\)</);
  always((text) => {
    for (const line of quoted(text))
      expect(line.slice(2).replace(/\\./g, "x").replaceAll("<t:1:R>", "x")).not.toMatch(/[\\*_~`|[\]<]/);
  });
});
