import fc from "fast-check";
import { expect, test } from "vitest";
import { fitsLimits } from "../src/json-limits.ts";

function measure(value) {
  const inner = typeof value === "object" && value !== null ? Object.values(value).map(measure) : [];
  const sum = (key) => inner.reduce((total, it) => total + it[key], 0);
  return {
    depth: Math.max(0, ...inner.map(({ depth }) => depth + 1)),
    entries: Math.max(inner.length, ...inner.map(({ entries }) => entries)),
    values: 1 + sum("values"),
    nonStrings: (typeof value === "string" ? 0 : 1) + sum("nonStrings"),
  };
}

const awkward = fc.string({ unit: fc.constantFrom(...'[]{},:"\\ a\n') });
const { nest } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, awkward, fc.jsonValue({ maxDepth: 1 }), tie("nest")),
  nest: fc.oneof(fc.array(tie("value"), { maxLength: 5 }), fc.dictionary(awkward, tie("value"), { maxKeys: 5 })),
}));

test("a text fits exactly the limits that its parsed value does, however it is spaced", () => {
  fc.assert(
    fc.property(nest, fc.constantFrom("", "\t", " \r\n"), (inner, indent) => {
      const text = JSON.stringify([inner], null, indent);
      const limits = measure(JSON.parse(text));
      expect(fitsLimits(text, limits)).toBe(true);
      for (const [name, most] of Object.entries(limits))
        expect(fitsLimits(text, { ...limits, [name]: most - 1 }), name).toBe(false);
    }),
    { numRuns: 500 },
  );
});

test.each(["", "a,b,c,[[[[", '["never closed, [[[[', '["\\', "]]]]", "[] [[[["])("%j is left to the parser", (text) => {
  expect(fitsLimits(text, { depth: 2, entries: 2 })).toBe(true);
});
