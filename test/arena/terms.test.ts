import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { differences, filesNamedIn, modelTermsOf } from "../../src/arena/resume/terms.ts";

const dir = mkdtempSync(join(tmpdir(), "fogbound-test-"));
afterAll(() => rmSync(dir, { recursive: true, force: true }));
for (const name of ["my.py", "bot", "log.txt"]) writeFileSync(join(dir, name), name);
vi.mock("node:os", async (real) => ({ ...(await real()), homedir: () => dir }));

test.each([
  [`cd ${dir} && python3 my.py 2>> log.txt`, join(dir, "my.py")],
  ["python3 ~/my.py", join(dir, "my.py")],
  [`cd "${dir}"; ./bot`, join(dir, "bot")],
  [`${relative(".", dir)}/bot --fast`, `${relative(".", dir)}/bot`],
])("a run's terms hold the code of %s", (command, file) => {
  expect(Object.keys(filesNamedIn([command]))).toEqual([file]);
});

test("they tell one model server or budget from another, and hold neither address nor key", () => {
  const settings = { baseUrl: "http://127.0.0.1:1/secret", apiKey: "secret", timeoutMs: 1, perMatch: { calls: 9 } };
  const changed = (change) => differences(modelTermsOf(settings), modelTermsOf({ ...settings, ...change }));
  expect(changed({ perMatch: { calls: 5 } })).toEqual(["perMatch.calls was 9, and is now 5"]);
  expect(changed({ baseUrl: "http://127.0.0.1:2" })).toHaveLength(1);
  expect(changed({ apiKey: "another" })).toEqual([]);
  expect(JSON.stringify(modelTermsOf(settings))).not.toContain("secret");
});
