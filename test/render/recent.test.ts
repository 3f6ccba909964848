import { expect, it } from "vitest";
import { recent } from "../../src/render/recent.ts";

it("a full cache drops what has gone longest unused", () => {
  const cache = recent(2);
  const made = [];
  for (const key of "abacab") cache(key, () => made.push(key));
  expect(made.join("")).toBe("abcb");
});
