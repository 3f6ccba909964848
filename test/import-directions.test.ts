import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function objects(file, imported) {
  const project = mkdtempSync(join(tmpdir(), "fogbound-lint-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  copyFileSync("biome.json", join(project, "biome.json"));
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), `import type { A } from "${imported}";\nexport type B = A;\n`);
  const biome = resolve("node_modules/.bin/biome");
  const { status, stderr } = spawnSync(biome, ["lint", "--vcs-enabled=false", file], {
    cwd: project,
    encoding: "utf8",
  });
  if (status !== 0) expect(stderr).toContain("noRestrictedImports");
  return status !== 0;
}

test.each([
  ["src/games/a.ts", "../complaint.ts"],
  ["src/games/territory/a.ts", "../../match/match.ts"],
  ["src/agents/a.ts", "../store/connect.ts"],
  ["src/render/territory/a.ts", "../../discord/escape.ts"],
  ["src/match/a.ts", "../agents/agent.ts"],
  ["src/match/a.ts", "../games/territory/rules.ts"],
  ["src/service/a.ts", "../games/territory/rules.ts"],
  ["src/jobs/a.ts", "../agents/territory/scripted.ts"],
  ["src/store/a.ts", "../../commands/registry.ts"],
  ["src/cli/a.ts", "../../commands/registry.ts"],
])("the linter stops %s from importing %s", (file, imported) => {
  expect(objects(file, imported)).toBe(true);
});

test.each([
  ["src/games/territory/a.ts", "../game.ts"],
  ["src/agents/territory/a.ts", "../../games/territory/rules.ts"],
  ["src/agents/territory/a.ts", "../agent.ts"],
  ["src/match/a.ts", "../games/game.ts"],
  ["src/service/a.ts", "../games/game.ts"],
  ["src/main.ts", "../commands/registry.ts"],
])("the linter lets %s import %s", (file, imported) => {
  expect(objects(file, imported)).toBe(false);
});
