import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { adjudicateCommand } from "../../src/cli/adjudicate.ts";
import { Complaint } from "../../src/complaint.ts";

const folder = mkdtempSync(join(tmpdir(), "fogbound-"));
afterAll(() => rmSync(folder, { recursive: true }));

const page = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
const manual = page.slice(page.indexOf("## Scenario files"));
const example = JSON.parse(/```json\n(.*?)```/s.exec(manual)[1]);
const [ashford, birch] = example.regions;

async function run(content, ...flags) {
  const file = join(folder, "scenario.json");
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await adjudicateCommand().parseAsync([file, ...flags], { from: "user" });
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

test("the manual's example prints what the manual shows", async () => {
  expect(`${await run(example)}\n`).toBe(/```text\n(.*?)```/s.exec(manual)[1]);
});

test("one scenario gives one result, and an array gives an array", async () => {
  const result = JSON.parse(await run(example, "--json"));
  expect(result.regions.Birch.owner).toBe("red");
  expect(JSON.parse(await run([example, example], "--json"))).toEqual([result, result]);
});

test("the number of seats sets the initiative, and a teammate's troops are said to change hands", async () => {
  const home = (name, owner, troops = 6) => ({ name, terrain: "plains", owner, troops });
  const purse = { gold: 0, iron: 0 };
  const race = (rival) => ({
    turn: 4,
    regions: [home("Ash", "red"), home("Bay", null, 1), home("Cove", rival)],
    borders: ["Ash", "Cove"].map((name) => [name, "Bay"]),
    players: { red: purse, [rival]: purse },
    orders: { red: ["move 4 Ash to Bay"], [rival]: ["move 4 Cove to Bay"] },
  });
  expect(await run(race("blue"))).toContain("won by red");
  expect(await run({ ...race("blue"), seats: 2 })).toContain("won by blue");
  expect(await run({ ...race("green"), teams: "2v2" })).toContain("green hands 4 to red at Bay");
});

test("a file saved on Windows reads the same", async () => {
  expect(await run(`\ufeff${JSON.stringify(example, null, 2).replaceAll("\n", "\r\n")}`)).toBe(await run(example));
});

test.each([
  [{ borders: [["Ashford", "Brich"]] }, 'borders: no region is called "Brich"'],
  [{ borders: [["Ashford", "Ashford"]] }, "cannot border itself"],
  [{ regions: [ashford, { ...birch, name: "ASHFORD" }] }, "two are called"],
  [{ regions: [ashford, { ...birch, name: "Birch Hill" }] }, "regions[1].name: must be one word"],
  [{ regions: [ashford, { ...birch, owner: "green" }] }, "green, who is not among the players"],
  [{ regions: [ashford, { ...birch, troops: 0 }] }, "regions[1].troops: must be a whole number from 1"],
  [{ regions: [ashford, { ...birch, develped: true }] }, "develped"],
  [{ regions: Array(501).fill(ashford) }, "2 to 500 regions"],
  [{ rolls: { Birch: { red: 116 } } }, "rolls.Birch.red: must be a whole number from 85 to 115"],
  [{ rolls: { Brich: { red: 100 } } }, "rolls: no region"],
  [{ players: { red: { gold: 0.3, iron: 0 } } }, "in halves"],
  [{ players: { red: { gold: 0, iron: 0 } } }, "2 to 8 colours"],
  [{ orders: { green: ["spy a"] } }, "green is not among the players"],
  [{ orders: { red: Array(61).fill("spy a") } }, "at most 60 orders"],
  [{ turn: 11, length: 10 }, "turn: must be a whole number from 1 to 10"],
  [{ seats: 5, teams: "2v2" }, "2v2 is for 4, not 5"],
  [{ seats: 2, players: { ...example.players, cyan: { gold: 0, iron: 0 } } }, "a match of 2 has no seat for cyan"],
  [{ turn: 26 }, "turn: must be a whole number from 1 to 25"],
])("a bad scenario is refused with its place and cause (%#)", async (change, cause) => {
  const error = await run([example, { ...example, ...change }]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Complaint);
  expect(error.message).toContain("scenario 2 of");
  expect(error.message).toContain(cause);
});

test("a file that is missing, cut short or too large is refused", async () => {
  await expect(adjudicateCommand().parseAsync([join(folder, "none")], { from: "user" })).rejects.toThrow("Cannot read");
  await expect(run('{"regions": [')).rejects.toThrow("is not JSON");
  await expect(run("null")).rejects.toThrow("must be a JSON object");
  await expect(run(" ".repeat(10_000_001))).rejects.toThrow("larger than 10 MB");
});

test("a file that is too deep or has too many values is refused unparsed, and every border of the largest map is not", async () => {
  const wide = `[${"0,".repeat(200_000)}0]`;
  for (const text of ["[".repeat(1e6), `[${"{},".repeat(300_000)}`, `[${`${wide},`.repeat(11)}`])
    await expect(run(text)).rejects.toThrow("holds too much");
  const names = Array.from({ length: 500 }, (_, index) => `R${index}`);
  const regions = names.map((name) => ({ ...ashford, name }));
  const borders = names.flatMap((a) => names.flatMap((b) => (a === b ? [] : [[a, b]])));
  const result = JSON.parse(await run({ regions, borders, players: example.players }, "--json"));
  expect(Object.keys(result.regions)).toHaveLength(500);
});
