import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { newCap } from "../../src/arena/entrants/cap.ts";
import { playAll } from "../../src/arena/threads.ts";
import { parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { startModel } from "../support/model.ts";
import { runFogbound } from "../support/process.ts";

const dir = mkdtempSync(join(tmpdir(), "fogbound-test-"));
const model = await startModel();
const passes = model.answer;
beforeEach(() => void Object.assign(model, { requests: [], answer: passes }));
afterAll(() => {
  model.close();
  rmSync(dir, { recursive: true, force: true });
});

const AMPLE = { calls: 1000, tokens: 1e9 };
const replayIn = (folder) => parseReplay(readFileSync(join(folder, "arena-0001.json"), "utf8")).value;

async function play({ cap = AMPLE, settings, count = 1, onMatch = () => {}, ...rest } = {}) {
  const told = [];
  const options = { fog: "standard", players: 2, length: 8 };
  const entry = { game: "territory", options, agents: ["llm:tiny", "llm:big-one"], seed: "s", budget: 5, ...rest };
  const models = { settings: { ...model.settings, ...settings }, cap: newCap(cap) };
  const [first] = await playAll({ entry, first: 0, count }, 1, onMatch, { models, tell: (text) => told.push(text) });
  return { conduct: first.conduct, told };
}

test("the models of a round are called side by side, and their calls and tokens are counted", async () => {
  let release = () => {};
  // The first of each pair is answered only once the second has come.
  model.answer = async () => {
    if (model.requests.length % 2 === 1) await new Promise((resolve) => (release = resolve));
    else release();
    return passes();
  };
  const { conduct, told } = await play();
  expect(conduct).toMatchObject(Array(2).fill({ decisions: 8, calls: 8, tokens: 8000, standIns: 0, timeouts: {} }));
  expect(told).toEqual([]);
});

test("a built-in player that stands in is counted, named, and shown in the replay", async () => {
  model.answer = ({ model: name }) => (name === "tiny" ? { status: 404 } : passes());
  const save = join(dir, "stand-in");
  const { conduct, told } = await play({ save });
  const replay = replayIn(save);
  const { length } = replay.turns;
  expect(conduct[0]).toMatchObject({ decisions: length, standIns: length, timeouts: { endpoint: length } });
  expect(told).toEqual([expect.stringMatching(/^llm:tiny lost a decision \(endpoint\) .* 404 .*caretaker played/)]);
  expect(replay.turns[0].remarks).toMatchObject({ red: { fallback: "endpoint" }, blue: { reason: "I wait." } });
  expect(replay.turns[0].orders.red).not.toEqual([]);
  expect(replay.players.map(({ name }) => name)).toEqual(["llm:tiny", "llm:big-one"]);
  expect(verify(replay).ok).toBe(true);
});

test("a match has Discord's budget", async () => {
  const { conduct } = await play({ settings: { perMatch: { calls: 14, tokens: 1e9 } } });
  expect(conduct).toMatchObject(Array(2).fill({ calls: 7, standIns: 1, timeouts: { budget: 1 } }));
});

test.each([
  [{ calls: 20 }, "20 calls"],
  [{ tokens: 20_000 }, "20,000 tokens"],
])("the run stops at a cap of %o, and keeps only the matches that were played out", async (cap, words) => {
  const kept = [];
  const run = play({ cap: { ...AMPLE, ...cap }, count: 5, onMatch: (_, number) => kept.push(number) });
  await expect(run).rejects.toThrow(`Stopped at the cap of ${words}`);
  expect([kept, model.requests.length]).toEqual([[0], 20]);
});

test("the command needs only LLM_BASE_URL, shares its cap among threads, and logs each prompt and reply", async () => {
  const flags = "--agents llm:Org/Tiny-1:8b,llm:other --length 8 --games 4 --threads 2 --max-calls 40 --json --out run";
  const env = { LLM_BASE_URL: model.settings.baseUrl, LLM_API_KEY: "sk-secret" };
  // The second match, whose seats are swapped, waits for the first, which a slow thread could otherwise leave unfinished.
  let [firstMatch, release] = [0, undefined];
  const played = new Promise((resolve) => (release = resolve));
  model.answer = async (asked) => {
    if ((asked.model === "other") === (asked.seat === "red")) await played;
    else if (++firstMatch === 16) release();
    return passes();
  };
  const { code, stdout, stderr } = await runFogbound(["arena", ...flags.split(" ")], env, dir).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining("Stopped at the cap of 40 calls")]);
  expect(stderr).toContain(`The result covers ${JSON.parse(stdout).games} of the 4 matches.`);
  expect(model.requests).toHaveLength(40);
  const log = readFileSync(join(dir, "run", "models.jsonl"), "utf8");
  const lines = log.trim().split("\n");
  expect(lines).toHaveLength(40);
  expect(lines.map((line) => JSON.parse(line))).toContainEqual({
    match: 1,
    turn: 1,
    seat: "red",
    model: "Org/Tiny-1:8b",
    messages: expect.arrayContaining([{ role: "system", content: expect.stringContaining("Territory") }]),
    reply: expect.objectContaining({ text: JSON.stringify(passes()), tokens: 1000 }),
  });
  expect(log).not.toContain("sk-secret");
});
