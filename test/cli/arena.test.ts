import { expect, test, vi } from "vitest";
import { FULL_BUDGET } from "../../src/agents/territory/search/plan.ts";
import { playBatch } from "../../src/arena/batch.ts";
import { playOnThreads } from "../../src/arena/threads.ts";
import { arenaCommand } from "../../src/cli/arena.ts";
import { Complaint } from "../../src/complaint.ts";

async function arena(line) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await arenaCommand().parseAsync(line.split(" "), { from: "user" });
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}
const AGENTS = "--agents random,scripted,random,random";

test("the JSON lists the agents as given, and the wins add up to the games", async () => {
  const { games, turns, results } = JSON.parse(await arena(`${AGENTS} --games 8 --json`));
  expect(games).toBe(8);
  expect(turns).toBeGreaterThan(25);
  expect(results.map(({ agent }) => agent)).toEqual(["random", "scripted", "random", "random"]);
  expect(results.reduce((sum, { wins }) => sum + wins, 0)).toBeCloseTo(8);
  expect(results[1].wins).toBeGreaterThan(4);
});

test("the seed decides the matches", async () => {
  const played = (seed) => arena(`${AGENTS} --games 8 --json --seed ${seed}`);
  expect(await played("a")).toBe(await played("a"));
  expect(await played("a")).not.toBe(await played("b"));
});

test("names may be typed with capitals and spaces", async () => {
  const table = await arena(`${AGENTS} --games 2`);
  expect(table).toMatch(/^2 matches, .*\n\nrandom +[\d.]+% +\([\d.]+% to [\d.]+%\) .*\nscripted +[\d.]+% /);
  expect(await arena("--agents Random, SCRIPTED random, random, --games 2")).toBe(table);
});

test("a budget may be a share of the full one", async () => {
  const played = (budget) => arena(`--agents search,random,random,random --games 2 --json --budget ${budget}`);
  const share = await played("0.2%");
  expect(share).toBe(await played(Math.round(FULL_BUDGET / 500)));
  expect(share).not.toBe(await played(5));
});

test.each([
  ...["0%", "%", "1,5%", "1.2.3%"].map((share) => [`${AGENTS} --games 1 --budget ${share}`, "must be a share of"]),
  ["--agents random,scripted --games 1", "needs 4 names, one for each seat, and got 2"],
  ["--agents random,clever,random,random --games 1", 'no computer player "clever": choose from random, scripted'],
  [`${AGENTS} --games 1 --budget 0`, "--budget must be a whole number"],
  [`${AGENTS} --games 1 --threads all`, "--threads must be a whole number"],
  ...["0", "-3", "2.5", "ten", "1,000", "1000001"].map((games) => [`${AGENTS} --games ${games}`, "from 1 to 1000000"]),
])("%s is refused", async (line, reason) => {
  await expect(arena(line)).rejects.toThrow(Complaint);
  await expect(arena(line)).rejects.toThrow(reason);
});

test("threads play the same matches as one thread, in the same order, and report each once", async () => {
  const entry = { game: "territory", options: { fog: "standard" }, agents: Array(4).fill("scripted"), seed: "s" };
  const batch = { entry, first: 3, count: 11 };
  const steps = [];
  expect(await playOnThreads(batch, 4, 2, (matches) => steps.push(matches))).toEqual(playBatch(batch));
  expect(steps.sort()).toEqual([3, 4, 4]);
});

test("one match is too few for the interval of a mean, and none is shown", async () => {
  expect(await arena(`${AGENTS} --games 1`)).toMatch(/^turns a match +\d+\.00$/m);
});
