import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { clausesOf } from "../../../src/games/territory/letters/clauses.ts";
import { understandingSchema } from "../../../src/games/territory/letters/reading.ts";
import { wordsOf } from "../../../src/games/territory/letters/words/words.ts";
import { readLetter, understand } from "../../../src/territory.ts";

const FOLDER = "test/cases/letters";
const load = (file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"));
const sorted = (readings) =>
  readings.toSorted((a, b) => `${a.type}${a.target}${a.region}`.localeCompare(`${b.type}${b.target}${b.region}`));
const { context } = load("peace.json");

test.each(readdirSync(FOLDER).filter((file) => file !== "missed.json"))(
  "the letters in %s are read as labelled",
  (file) => {
    const { context, cases } = load(file);
    for (const { text, means, ...chat } of cases) {
      const { readings, ...rest } = understand(text, context);
      expect.soft(sorted(readings), text).toEqual(sorted(means));
      expect.soft(rest, text).toMatchObject(chat);
    }
  },
);

test("a letter that is not understood in full is not misread", () => {
  for (const { text, means } of load("missed.json").cases)
    expect.soft(means, text).toEqual(expect.arrayContaining(readLetter(text, context)));
});

test("of 500 letters that it was never fitted to, it reads no fewer rightly than the manual says, and misreads no more", () => {
  const { context, cases } = load("../unseen-letters.json");
  const read = cases.map(({ text, means }) => ({ means, readings: readLetter(text, context) }));
  const bearsOut = (meant, reading) => Object.entries(reading).every(([key, it]) => isDeepStrictEqual(meant[key], it));
  const right = read.filter(({ means, readings }) => isDeepStrictEqual(sorted(readings), sorted(means)));
  const misread = read.filter(({ means, readings }) => readings.some((it) => !means.some((one) => bearsOut(one, it))));
  expect(right.length).toBeGreaterThanOrEqual(455);
  expect(misread.length).toBeLessThanOrEqual(8);
});

test("what may be business is no small talk, so that it gets a question", () => {
  for (const text of ["asdfgh", "hey, please don't attack green", "hmm, 7?", "", "Frieden für drei Runden"])
    expect.soft(understand(text, context), text).toEqual({ readings: [] });
});

test("a name that is also a word of the game changes no meaning, and a shared name means nobody", () => {
  const names = { green: "Peace", yellow: "Green", purple: "Old Tom", orange: "Young Tom" };
  const read = (text) => readLetter(text, { ...context, names });
  expect(read("peace for 3?")).toEqual([{ type: "peace", turns: 3 }]);
  expect(read("lets hit green")).toEqual([{ type: "attack", target: "green" }]);
  expect(read("lets hit old tom")).toEqual([{ type: "attack", target: "purple" }]);
  expect(read("lets hit tom")).toEqual([]);
});

test("a colour's nickname gives way to a player of that name", () => {
  const read = (names) => readLetter("lets hit jade", { ...context, names });
  expect(read({})).toEqual([{ type: "attack", target: "green" }]);
  expect(read({ yellow: "Jade" })).toEqual([{ type: "attack", target: "yellow" }]);
});

test("a real word is not taken for a typo, and a colour outside the match for no target", () => {
  for (const text of ["a trace of them?", "place?", "attach green?", "lets hit fellow players"])
    expect.soft(readLetter(text, context), text).toEqual([]);
  expect(readLetter("lets hit cyan", { ...context, colours: ["red", "blue", "green"] })).toEqual([]);
});

test("whatever is written, the work is bounded and the readings name only what exists", () => {
  const words = load("several.json").cases.flatMap(({ text }) => text.split(" "));
  const piece = fc.oneof(
    fc.constantFrom(...words, "%green", "@0", "constructor", "ﷺ", '"'),
    fc.string({ unit: "binary" }),
  );
  const letters = fc.oneof(
    fc.array(piece, { size: "max", maxLength: 400 }).map((pieces) => pieces.join(" ")),
    fc.tuple(piece, piece).map((pair) => pair.join(" ").repeat(3000)),
  );
  const check = (text) => {
    const read = wordsOf(text, context);
    expect(read.length).toBeLessThanOrEqual(4000);
    // Patterns have no open-ended gap, so short clauses bound their cost.
    expect(Math.max(0, ...clausesOf(read, context).map((it) => it.text.split(" ").length))).toBeLessThan(40);
    const { readings } = understandingSchema.parse(understand(text, context));
    for (const { target, region = "Birch" } of readings) {
      expect(["red", "blue"]).not.toContain(target);
      expect(context.regions).toContain(region);
    }
  };
  fc.assert(fc.property(letters, check), { seed: 16, numRuns: 30 });
});
