import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BREAKAGES, broken } from "../../soak/breakages.ts";
import { checkPromises } from "../../soak/check.ts";
import { KINDS } from "../../soak/plan.ts";
import { soak } from "../../soak/run.ts";

test("a gateway and three workers, and then one process, lose nothing to a fault of each kind", async () => {
  const dir = mkdtempSync(join(tmpdir(), "fogbound-soak-"));
  const pace = { tables: 2, ponderMs: 300, stages: 3, patienceMs: 90_000 };
  const evidence = await soak({ dir, seed: "short", faults: KINDS.length, ...pace });
  expect(checkPromises(evidence), `see ${dir}`).toEqual([]);
  expect(evidence.faults).toEqual(Object.fromEntries(KINDS.map((kind) => [kind, 1])));
  expect(new Set(evidence.matches.map(({ game }) => game))).toEqual(new Set(["territory", "conquest"]));
  const acknowledged = evidence.deeds.filter((deed) => deed.acknowledged);
  expect(acknowledged.map(({ text }) => text).join()).toMatch(/^(?=.*deploy)(?=.*Letter)(?=.*(attack|hold))/);
  rmSync(dir, { recursive: true });
}, 300_000);

test.each(Object.entries(BREAKAGES))("the bug %s can still be put in the build", (_, breakage) => {
  const source = readFileSync(`dist/src/${breakage.file}`, "utf8");
  expect(broken(source, breakage)).not.toBe(source);
});
