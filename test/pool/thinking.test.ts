import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Thinking } from "../../src/pool/thinking.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** One thread, on which a decision takes until `finish` is called for its key. */
function oneThread() {
  const [begun, ends, errors] = [[], new Map(), []];
  const run = ({ key, agent }, signal) => {
    if (agent === "reserve") return Promise.resolve({ actions: ["by rote"], memory: "its own" });
    begun.push(key);
    return new Promise((resolve, reject) => {
      ends.set(key, () => resolve({ actions: [key] }));
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  };
  const log = { error: (facts) => errors.push(facts) };
  const thinking = new Thinking({ slots: 1, run, timeoutMs: 30_000, log });
  return {
    begun,
    errors,
    ask: (key, asker) => thinking.think({ game: "territory", agent: "hard", key, memory: "grudges" }, asker),
    async finish(key) {
      await vi.advanceTimersByTimeAsync(0);
      ends.get(key)();
      await vi.advanceTimersByTimeAsync(0);
    },
  };
}

const show = (guildId) => ({ guildId, unattended: true });
const people = (guildId) => ({ guildId, unattended: false });

test("advice waits for nothing, people's matches pass exhibitions, and servers take turns", async () => {
  const { ask, begun, finish } = oneThread();
  for (const key of ["a1", "a2", "a3", "a4"]) ask(key, show("a"));
  ask("b1", show("b"));
  ask("played", people("c"));
  await vi.advanceTimersByTimeAsync(0);
  ask("advice");
  await vi.advanceTimersByTimeAsync(0);
  expect(begun).toEqual(["a1", "advice"]);
  for (const key of ["a1", "played", "a2", "b1", "a3"]) await finish(key);
  expect(begun).toEqual(["a1", "advice", "played", "a2", "b1", "a3", "a4"]);
});

test("advice keeps to one thread, so that it can never crowd out a match's computers", async () => {
  const { ask, begun, finish } = oneThread();
  for (const key of ["ann", "ben"]) ask(key);
  ask("played", people("a"));
  await vi.advanceTimersByTimeAsync(0);
  expect(begun).toEqual(["ann", "played"]);
  await finish("ann");
  expect(begun).toEqual(["ann", "played", "ben"]);
});

test("a stuck computer soon lets others by, and in the end the reserve plays for it, with its memory kept", async () => {
  const { ask, begun, finish, errors } = oneThread();
  const stuck = ask("stuck", people("a"));
  const next = ask("next", people("b"));
  await vi.advanceTimersByTimeAsync(2999);
  expect(begun).toEqual(["stuck"]);
  await vi.advanceTimersByTimeAsync(1);
  await finish("next");
  expect(await next).toEqual({ actions: ["next"] });
  await vi.advanceTimersByTimeAsync(27_000);
  expect(await stuck).toMatchObject({ actions: ["by rote"], memory: "grudges" });
  expect(errors).toEqual([{ game: "territory", agent: "hard", reserve: "reserve" }]);

  for (const key of ["one", "two"]) ask(key, people("a"));
  await vi.advanceTimersByTimeAsync(0);
  expect(begun).toEqual(["stuck", "next", "one"]);
});

test("a match of stuck computers holds others up for a tenth of the time each", async () => {
  const { ask, begun } = oneThread();
  const stuck = ["red", "blue", "green"].map((key) => ask(key, people("a")));
  await vi.advanceTimersByTimeAsync(4000);
  ask("other", people("b"));
  await vi.advanceTimersByTimeAsync(5000);
  expect(begun).toEqual(["red", "blue", "green", "other"]);
  expect(await stuck[1]).toMatchObject({ actions: ["by rote"] });
});

test("a question that is still in line when the bot stops is not begun, and frees its place", async () => {
  const { ask, begun, finish } = oneThread();
  const stopping = new AbortController();
  ask("first", people("a"));
  const dropped = ask("dropped", { ...people("a"), stopping: stopping.signal }).catch(({ name }) => name);
  ask("last", people("a"));
  stopping.abort();
  await finish("first");
  expect(await dropped).toBe("AbortError");
  expect(begun).toEqual(["first", "last"]);
});
