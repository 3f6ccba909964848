import { expect, test, vi } from "vitest";
import { FULL_BUDGET } from "../../src/agents/territory/search/plan.ts";
import { laneFor } from "../../src/arena/lane.ts";
import { playAll, playOnThreads } from "../../src/arena/threads.ts";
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

test("a name that holds several seats is rated once, against the anchor that was asked for", async () => {
  const table = await arena(`${AGENTS} --games 4 --length 8 --anchor Random`);
  expect(table).toMatch(/won\nscripted +\d+ +\d+ to \d+ +4 .*\nrandom ×3 +1000 +the anchor +4 /);
});

test("a budget may be a share of the full one", async () => {
  const played = (budget) => arena(`--agents search,random,random,random --games 2 --json --budget ${budget}`);
  const share = await played("0.2%");
  expect(share).toBe(await played(Math.round(FULL_BUDGET / 500)));
  expect(share).not.toBe(await played(5));
});

test.each([
  ...["0%", "%", "1,5%", "1.2.3%"].map((share) => [`${AGENTS} --games 1 --budget ${share}`, "must be a share of"]),
  ["--agents random --games 1", "needs 2 to 8 names, one for each seat, and got 1"],
  [`${AGENTS} --games 1 --players 6`, "4 names, which cannot share 6 seats equally"],
  [`${AGENTS} --games 1 --anchor easy`, "--anchor must be a name in --agents (random, scripted)"],
  [`${AGENTS} --games 1 --out a --save b`, "leave out --save"],
  [`${AGENTS} --games 1 --out report.html`, "--out takes a folder"],
  [`${AGENTS} --games 1 --players 9`, "--players must be a whole number from 2 to 8"],
  [`${AGENTS} --games 1 --players 4 --teams 3v3`, "3v3 is for 6 players, not 4"],
  [`${AGENTS} --games 1 --teams 3v1`, "--teams must be one of 2v2, 3v3"],
  [`${AGENTS} --games 1 --length 7`, "from 8 to 50"],
  [`${AGENTS} --games 1 --game chess`, "territory or conquest"],
  ["--game conquest --agents dumb,dumb --games 1 --length 9", "--length is for Territory"],
  ["--game conquest --agents dumb,dumb,dumb --games 1", "cannot seat 3"],
  ["--agents random,clever,random,random --games 1", 'no computer player "clever": choose from random, scripted'],
  [`${AGENTS} --games 1 --program my.py`, 'a name of one word and a command, as in --program mine="python3 my.py"'],
  [`${AGENTS} --games 1 --program mine=python3 my.py`, '"my.py" belongs to no flag. Quote'],
  [`${AGENTS} --games 1 --program mine=true`, "No program would play: add mine to --agents"],
  [`${AGENTS} --games 1 --program Scripted=true`, "Scripted is a built-in player"],
  ["--agents a,a --games 1 --program a=true --program A=false", "Two programs are called A"],
  [`${AGENTS} --games 1 --timeout 2m`, "--timeout must be a number of seconds"],
  [`${AGENTS} --games 1 --rounds 0`, "--rounds must be a whole number from 1 to 50"],
  [`${AGENTS} --games 1 --max-calls 5`, "--max-calls is for language models"],
  ["--agents llm:,random --games 1", "llm: needs a model's name"],
  [`${AGENTS} --games 1 --budget 0`, "--budget must be a whole number"],
  [`${AGENTS} --games 1 --threads all`, "--threads must be a whole number"],
  ...["0", "-3", "2.5", "ten", "1,000", "1000001"].map((games) => [`${AGENTS} --games ${games}`, "from 1 to 1000000"]),
])("%s is refused", async (line, reason) => {
  await expect(arena(line)).rejects.toThrow(Complaint);
  await expect(arena(line)).rejects.toThrow(reason);
});

test("threads play the same matches as one thread, and report each once", async () => {
  const entry = { game: "territory", options: { fog: "standard" }, agents: Array(4).fill("scripted"), seed: "s" };
  const batch = { entry, first: 3, count: 11 };
  const reports = [];
  await playOnThreads(laneFor(batch), 2, (report) => reports.push(report));
  const untimed = (value) => JSON.stringify(value, (key, part) => (key === "milliseconds" ? 0 : part));
  const alone = (await playAll(batch, 1, () => {})).map((result, index) => ({ number: 3 + index, result }));
  expect(alone).toHaveLength(11);
  expect(untimed(reports.sort((a, b) => a.number - b.number))).toBe(untimed(alone));
});

test("one match is too few for the interval of a mean, and none is shown", async () => {
  expect(await arena(`${AGENTS} --games 1`)).toMatch(/^turns a match +\d+\.00$/m);
});

test.each([
  ["--agents scripted,random", 2, 25],
  ["--agents scripted,random --players 8 --length 8 --family Twin_Lands --fog deep --rules classic", 8, 8],
  ["--agents scripted,random --teams 3V3 --length 10", 6, 10],
  ["--agents sleuth,dumb --players 6 --game Conquest", 6, 30],
])("%s seats %i, for at most %i turns", async (line, seats, longest) => {
  const { turns, results } = JSON.parse(await arena(`${line} --games 6 --json`));
  expect(results).toHaveLength(seats);
  expect(turns).toBeLessThanOrEqual(6 * longest);
  const won = (parity) => results.reduce((sum, { wins }, place) => sum + (place % 2 === parity ? wins : 0), 0);
  expect(won(0)).toBeGreaterThan(won(1));
});
