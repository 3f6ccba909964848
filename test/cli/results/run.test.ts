import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { openJournal } from "../../../src/arena/resume/journal.ts";
import { differences, termsOf } from "../../../src/arena/resume/terms.ts";
import { arenaCommand } from "../../../src/cli/arena.ts";
import { makeReport } from "../../../src/cli/results/report/report.ts";
import { describe } from "../../../src/cli/results/text.ts";
import { verifyCommand } from "../../../src/cli/verify.ts";

const dir = mkdtempSync(join(tmpdir(), "fogbound-run-"));
afterAll(() => rmSync(dir, { recursive: true }));

async function run(command, ...args) {
  const [log, error] = ["log", "error"].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  try {
    await command().parseAsync(args, { from: "user" });
    return { out: log.mock.calls.join("\n"), err: error.mock.calls.join("\n") };
  } finally {
    vi.restoreAllMocks();
  }
}
const FLAGS = "--agents scripted,random,easy --players 2 --length 8 --games 6 --threads 1 --json".split(" ");
const arena = (folder, ...more) => run(arenaCommand, ...FLAGS, "--out", folder, ...more);
const read = (...path) => readFileSync(join(...path), "utf8");

const whole = join(dir, "whole");
const unbroken = (await arena(whole)).out;
const journal = read(whole, "journal.jsonl");

function copyWith(text = journal) {
  const folder = mkdtempSync(join(dir, "copy-"));
  cpSync(whole, folder, { recursive: true });
  writeFileSync(join(folder, "journal.jsonl"), text);
  return folder;
}
const lines = journal.split("\n");

test.each([
  ["its terms were torn", journal.slice(0, 30), /^\nReport/],
  ["its last line was torn", journal.slice(0, -30), /holds 5 of 6/],
  ["threads finished out of order", [0, 5, 2].map((line) => lines[line]).join("\n"), /holds 2 of 6/],
  ["Windows saved it", `\uFEFF${lines.join("\r\n")}`, /already holds all 6/],
])("a run resumes to the same result when %s", async (_, text, said) => {
  const folder = copyWith(text);
  expect(await arena(folder)).toEqual({ out: unbroken, err: expect.stringMatching(said) });
  const { played, close } = await openJournal(join(folder, "journal.jsonl"), JSON.parse(unbroken).terms);
  await close();
  expect(played.size).toBe(6);
});

test("a run can be made longer, and plays only what is new", async () => {
  const folder = join(dir, "longer");
  await arena(folder, "--games", "3");
  writeFileSync(join(folder, "replays/arena-0001.json"), "spoilt");
  expect((await arena(folder)).out).toBe(unbroken);
  expect(read(folder, "replays/arena-0001.json")).toBe("spoilt");
  expect(read(folder, "report.html")).not.toContain("arena-0001");
});

test("other terms, a second run at once and a folder of other things are refused, and nothing is lost", async () => {
  const folder = copyWith();
  await expect(arena(folder, "--seed", "2", "--length", "9")).rejects.toThrow(
    'options.length was 8, and is now 9\n- seed was "1", and is now "2"',
  );
  const held = await openJournal(join(folder, "journal.jsonl"), JSON.parse(unbroken).terms);
  await expect(arena(folder)).rejects.toThrow("Another run is writing");
  await held.close();
  expect(read(folder, "journal.jsonl")).toBe(journal);
  await expect(arena(copyWith(lines.slice(1).join("\n")))).rejects.toThrow("lost the line with its run's terms");
  rmSync(join(folder, "journal.jsonl"));
  await expect(arena(folder)).rejects.toThrow("no part of a run");
});

test("an edit to a program's code changes the terms, and one to its log does not", () => {
  const [code, log] = [join(dir, "my agent.py"), join(dir, "log.txt")];
  const termsWith = (...texts) => {
    for (const [place, file] of [code, log].entries()) writeFileSync(file, texts[place]);
    return termsOf({ game: "territory", options: {}, agents: [], seed: "" }, [`python3 "${code}" ${log}`]);
  };
  const first = termsWith("a", "a");
  expect(differences(first, termsWith("a", "b"))).toEqual([]);
  expect(differences(first, termsWith("b", "a"))).toEqual([`the file ${code} has changed`]);
});

test("the result's command repeats it", async () => {
  const [, , , ...flags] = JSON.parse(read(whole, "result.json")).command.split(" ");
  expect((await run(arenaCommand, ...flags, "--json", "--threads", "1")).out).toBe(unbroken);
});

test("the report links to a small page and a replay of each match", () => {
  const links = [...read(whole, "report.html").matchAll(/<a href="([^"]+)"/g)].map(([, link]) => link);
  expect(new Set(links).size).toBe(12);
  for (const link of links) expect(statSync(join(whole, link)).size).toBeLessThan(30_000);
});

test("a whole run verifies in one go, and each replay that does not is named", async () => {
  expect((await run(verifyCommand, whole)).out).toMatch(/^Verified: 6 replays/);
  const replays = join(copyWith(), "replays");
  writeFileSync(join(replays, "arena-0002.json"), read(replays, "arena-0002.json").replace('"seed": "', '"seed": "x'));
  writeFileSync(join(replays, "arena-0005.json"), "");
  await expect(run(verifyCommand, replays)).rejects.toThrow(/2 of 6 replays.\n.*arena-0002.*\n.*arena-0005.*empty/);
  mkdirSync(join(dir, "empty"));
  await expect(run(verifyCommand, join(dir, "empty"))).rejects.toThrow("Nothing was verified");
});

test("a name stays text, a long one fits the terminal, and a warning ends the table and opens the report", async () => {
  const name = "llm:<img src=x onerror=alert(1)>/a-model-with-a-very-long-name";
  const result = JSON.parse(read(whole, "result.json").replaceAll("easy", name));
  for (const standing of result.entrants) standing.calls = 1;
  result.warnings = [`${name} lost 3 of 9 decisions: 3 to a crash.`];
  const table = describe(result);
  expect(table.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(table).toMatch(/WARNING.*\n.*a crash\.$/);
  const report = await makeReport(result, []);
  expect(report).not.toContain("<img");
  expect(report).toMatch(/<main>\s*<div class="warning".*llm:&lt;img/);
});
