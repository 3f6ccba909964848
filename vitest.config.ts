import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";
import { testFiles } from "./test/support/groups.ts";

const files = testFiles();

const ROOT = import.meta.dirname.replace(/\W/g, "\\$&");
const [SOURCE, BUILD] = [new RegExp(`^${ROOT}/((?:src|commands)/.*)\\.ts$`), new RegExp(`^${ROOT}/dist/`)];

/**
 * Node itself loads the product, as compiled, except for the tests that mock its modules. Vitest's loader makes each use
 * of an import a call to a getter, and the rules and the search then run at under half their speed.
 */
const compiled: Plugin = {
  name: "compiled",
  enforce: "pre",
  resolveId(name, importer = "") {
    const [, path] = SOURCE.exec(resolve(dirname(importer), name)) ?? [];
    const file = path && join(import.meta.dirname, "dist", `${path}.js`);
    return file && existsSync(file) ? file : undefined;
  },
};

const SHARED = {
  // Time-outs only catch hangs. Speed is measured by `npm run bench`.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Loading discord.js and the bot anew for each file would take a quarter of the run.
  isolate: false,
  unstubEnvs: true,
};

const group = (name: string, needsProcess: boolean, mocksModules: boolean) => ({
  plugins: mocksModules ? [] : [compiled],
  test: {
    name,
    include: files
      .filter((file) => file.needsProcess === needsProcess && file.mocksModules === mocksModules)
      .map(({ path }) => path),
    ...SHARED,
    setupFiles: needsProcess ? [] : ["test/support/forbid-processes.ts"],
    server: { deps: { external: [BUILD] } },
  },
});

export default defineConfig({
  test: {
    projects: [
      group("process", true, false),
      group("process-mocked", true, true),
      group("quick", false, false),
      group("quick-mocked", false, true),
    ],
    globalSetup: "test/support/compile.ts",
    // A test with processes spends much of its time waiting for them. With one figure for all the groups, the quick
    // tests can start while the last of those finish.
    maxWorkers: Math.ceil(1.5 * availableParallelism()),
  },
});
