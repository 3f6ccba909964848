import { expect, test, vi } from "vitest";
import { arenaCommand } from "../../src/cli/arena.ts";
import { Complaint } from "../../src/complaint.ts";

function arena(line) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    arenaCommand().parse(line.split(" "), { from: "user" });
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}
const AGENTS = "--agents random,scripted,random,random";

test("the JSON lists the agents as given, and the wins add up to the games", () => {
  const { games, turns, results } = JSON.parse(arena(`${AGENTS} --games 8 --json`));
  expect(games).toBe(8);
  expect(turns).toBeGreaterThan(25);
  expect(results.map(({ agent }) => agent)).toEqual(["random", "scripted", "random", "random"]);
  expect(results.reduce((sum, { wins }) => sum + wins, 0)).toBeCloseTo(8);
  expect(results[1].wins).toBeGreaterThan(4);
});

test("the seed decides the matches", () => {
  const played = (seed) => arena(`${AGENTS} --games 8 --json --seed ${seed}`);
  expect(played("a")).toBe(played("a"));
  expect(played("a")).not.toBe(played("b"));
});

test("names may be typed with capitals and spaces", () => {
  const table = arena(`${AGENTS} --games 2`);
  expect(table).toMatch(/^2 matches, [\d.]+ turns on average\nrandom +[\d.]+% .*\nscripted +[\d.]+% /);
  expect(arena("--agents Random, SCRIPTED random, random, --games 2")).toBe(table);
});

test.each([
  ["--agents random,scripted --games 1", "needs 4 names, one for each seat, and got 2"],
  ["--agents random,clever,random,random --games 1", 'no computer player "clever": choose from random, scripted'],
  ...["0", "-3", "2.5", "ten", "1,000", "1000001"].map((games) => [`${AGENTS} --games ${games}`, "from 1 to 1000000"]),
])("%s is refused", (line, reason) => {
  expect(() => arena(line)).toThrow(Complaint);
  expect(() => arena(line)).toThrow(reason);
});
