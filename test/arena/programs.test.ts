import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { playAll } from "../../src/arena/threads.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { runFogbound } from "../support/process.ts";

const dir = mkdtempSync(join(tmpdir(), "fogbound test "));
afterAll(() => rmSync(dir, { recursive: true, force: true }));

const DUEL = { game: "territory", options: { fog: "standard", players: 2, length: 8 }, seed: "s", live: true };
const PASS = `echo '{"orders":[]}'`;
let files = 0;
const newFile = () => join(dir, `file ${++files}`);
const linesIn = (file) => readFileSync(file, "utf8").trim().split("\n");

/** A program in the shell's own language, which starts in no time. It runs `answer` for each turn. */
const shell = (answer, rest = "") =>
  `while read -r line; do case "$line" in '{"type":"turn"'*) ${answer};; ${rest} esac; done`;
const inTurn3 = (fault) => shell(`case "$line" in *'"playing","turn":3,'*) ${fault};; *) ${PASS};; esac`);

async function play(command, { count = 1, threads = 1, ...entry } = {}) {
  const told = [];
  const batch = {
    entry: { ...DUEL, agents: ["mine", "scripted"], programs: { mine: command }, ...entry },
    first: 0,
    count,
  };
  const results = await playAll(batch, threads, () => {}, { tell: (text) => told.push(text) });
  const conduct = results.map(({ conduct, entrants }) => conduct[entrants.indexOf(0)]);
  return { results, conduct, told: told.join("\n") };
}

test("a program is started once, hears each match's start, turns and end, and is told what was refused", async () => {
  const [heard, starts] = [newFile(), newFile()];
  const reply = { orders: ["develop Atlantis"], letters: [{ to: "nobody", text: "Hi" }], reason: "Why not?" };
  const save = newFile();
  const command = `echo >>"${starts}" once; tee "${heard}" | ${shell(`echo '${JSON.stringify(reply)}'`)}`;
  const { conduct, told } = await play(command, { count: 2, save });
  const messages = linesIn(heard).map((line) => JSON.parse(line));
  expect(linesIn(starts)).toEqual(["once"]);
  expect(messages.map(({ type }) => type).join(" ")).toMatch(/^start( turn)+ end start( turn)+ end$/);
  const [start, first, second] = messages;
  expect(start).toMatchObject({ game: "territory", seat: "red", rules: expect.stringContaining("ORDERS") });
  expect(first).toMatchObject({ view: { turn: 1, you: { colour: "red" } }, letters: [], refused: [], unsent: [] });
  expect(second.refused).toEqual([
    { order: "develop Atlantis", reason: expect.stringContaining("No region is called") },
  ]);
  expect(second.unsent).toEqual([{ letter: reply.letters[0], reason: "to: must be one of red, blue, everyone." }]);
  expect(messages.at(-1)).toMatchObject({ winners: ["red"], view: { ending: { winners: ["red"] } } });
  expect(conduct[0]).toMatchObject({ refused: conduct[0].decisions, timeouts: {} });
  expect(told).toContain('mine had an order refused as red in turn 1 of match 1: "develop Atlantis".');

  const replays = readdirSync(save).map((name) => parseReplay(readFileSync(join(save, name), "utf8")).value);
  expect(replays.map((replay) => verify(replay).ok)).toEqual([true, true]);
  expect(replays[1].players).toMatchObject([
    { kind: "computer", name: "scripted" },
    { kind: "program", name: "mine" },
  ]);
  expect(replays[0].turns[0].remarks.red).toEqual({ reason: "Why not?" });
  expect(readFileSync(heard, "utf8")).not.toContain(replays[0].seed);
});

test.each([
  ["crash", "exit 3", "exited with code 3"],
  ["crash", "kill -s SEGV $$", "killed by SIGSEGV"],
  ["nonsense", `echo thinking; ${PASS}`, 'printed "thinking", which is not JSON'],
  ["nonsense", `echo '{"orders":"hold"}'`, "orders: Invalid input"],
  ["nonsense", `echo '{"orders":[],"letters":${"[".repeat(20_000)}${"]".repeat(20_000)}}'`, "nested too deep"],
  ["nonsense", "yes", 'printed "y"'],
  ["flood", "cat /dev/zero", "over 250,000 characters"],
  ["flood", "yes ''", "over 250,000 characters"],
])("%s by `%s` loses that decision and no other, and is named", async (cause, fault, how) => {
  const { conduct, told } = await play(inTurn3(fault));
  expect(conduct[0].timeouts).toEqual({ [cause]: 1 });
  expect(conduct[0].decisions).toBeGreaterThan(3);
  expect(told).toContain(`mine lost a decision (${cause}) as red in turn 3 of match 1.`);
  expect(told).toContain(how);
});

test("a program that hangs or is missing loses every decision, and nobody plays for it", async () => {
  const save = newFile();
  const entry = { timeoutMs: 10 };
  const [hung, missing] = await Promise.all([
    play("sleep 1000", { ...entry, save }),
    play("./no-such-program", { ...entry, timeoutMs: 60_000 }),
  ]);
  const { decisions } = hung.conduct[0];
  expect(hung.conduct).toMatchObject([{ timeouts: { silence: decisions }, standIns: 0 }]);
  expect(missing.conduct).toMatchObject([{ timeouts: { crash: decisions }, standIns: 0 }]);
  expect(missing.told.match(/command was not found/g)).toHaveLength(1);
  const { turns } = JSON.parse(readFileSync(join(save, "arena-0001.json"), "utf8"));
  expect(turns.flatMap(({ orders }) => orders.red ?? [])).toEqual([]);
});

test("a program may leave after each match, and its standard error is logged up to a limit", async () => {
  const command = `yes chatter | head -n 20000 >&2; ${shell(PASS, `'{"type":"end"'*) exit;;`)}`;
  const { conduct, told } = await play(command, { count: 3 });
  expect(conduct.map(({ timeouts }) => timeouts)).toEqual([{}, {}, {}]);
  expect(told).toMatch(/^\[mine\] chatter\n/);
  expect(told).toMatch(/The rest is left out.*$/);
});

const STARTERS = {
  js: `"${process.execPath}" "${resolve("examples/agent.js")}"`,
  py: `python3 "${resolve("examples/agent.py")}"`,
};
const hasPython = spawnSync("python3", ["-V"]).status === 0;
const untimed = ({ results }) => JSON.stringify(results, (key, value) => (key === "milliseconds" ? 0 : value));

test("a starter beats three scripted players more often than chance, alike on one thread and on two", async () => {
  const entry = { options: { fog: "standard" }, agents: ["mine", "scripted", "scripted", "scripted"], count: 16 };
  const timeoutMs = 60_000;
  const [one, two] = await Promise.all([
    play(STARTERS.js, { ...entry, timeoutMs }),
    play(STARTERS.js, { ...entry, timeoutMs, threads: 2 }),
  ]);
  expect(untimed(two)).toBe(untimed(one));
  expect(one.told).toBe("");
  expect(one.results.filter(({ agents }) => agents.includes(0)).length).toBeGreaterThan(4);
});

test.runIf(hasPython).each([
  { options: { fog: "deep", teams: "2v2", rules: "campaign", length: 10 }, rival: "scripted" },
  { options: { fog: "standard", players: 4, length: 12 }, rival: "random" },
  { game: "conquest", options: conquest.schemas.options.parse({ teamSize: 2 }), rival: "dumb" },
])("the two starters play $options alike, and have nothing refused", async ({ rival, ...table }) => {
  const entry = { ...table, agents: ["mine", rival, rival, rival], timeoutMs: 60_000 };
  const [js, py] = await Promise.all([play(STARTERS.js, entry), play(STARTERS.py, entry)]);
  expect(untimed(py)).toBe(untimed(js));
  expect(py.told + js.told).toBe("");
});

/** A zombie is dead, though nobody has reaped it yet. */
const isRunning = (pid) =>
  /^[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

test.each([
  ["its end", "1", undefined],
  ["Ctrl-C", "2", "SIGINT"],
  ["SIGTERM", "1", "SIGTERM"],
  ["SIGKILL", "1", "SIGKILL"],
])("no child or grandchild outlives the arena at %s", async (_, threads, signal) => {
  const pids = newFile();
  const escapee = process.platform === "linux" ? "setsid" : "";
  writeFileSync(
    `${pids}.sh`,
    `trap '' INT TERM HUP; sleep 1000 & first=$!; ${escapee} sleep 1000 & printf '%s\\n' $$ $first $! >>"$1"
    ${signal ? "sleep 1000" : shell(PASS)}`,
  );
  const flags = ["--agents", "Mine,scripted", "--games", "2", "--length", "8", "--threads", threads];
  const arena = runFogbound(
    ["arena", ...flags, "--timeout", "99", "--program", `mine=sh '${pids}.sh' "${pids}"`],
    {},
    dir,
  );
  await vi.waitFor(() => expect(linesIn(pids)).toHaveLength(3 * threads), 60_000);
  if (signal) expect(linesIn(pids).every(isRunning)).toBe(true);
  await (signal ? arena.kill(signal) : arena.ended);
  await vi.waitFor(() => expect(linesIn(pids).filter(isRunning)).toEqual([]), 20_000);
});

test("a program is not dealt The Conquest's hidden rules twice", async () => {
  const flags = ["--game", "conquest", "--program", "mine=true", "--agents", "mine,dumb", "--games", "2", "--map", "x"];
  const { code, stderr } = await runFogbound(["arena", ...flags]).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining("the same hidden rules")]);
});
