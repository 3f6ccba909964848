import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { testFiles } from "./test/support/groups.ts";

const files = testFiles();

/**
 * Node itself loads the product, except for the tests that mock its modules. Vitest's loader makes each use of an
 * import a call to a getter, and the rules and the search then run at under half their speed.
 */
const PRODUCT = new RegExp(`^${import.meta.dirname.replace(/\W/g, "\\$&")}/(src|commands)/`);

const group = (name: string, needsProcess: boolean, mocksModules: boolean) => ({
  extends: true as const,
  test: {
    name,
    include: files
      .filter((file) => file.needsProcess === needsProcess && file.mocksModules === mocksModules)
      .map(({ path }) => path),
    setupFiles: [
      ...(mocksModules ? [] : ["test/support/load-typescript.ts"]),
      ...(needsProcess ? [] : ["test/support/forbid-processes.ts"]),
    ],
    server: { deps: { external: mocksModules ? [] : [PRODUCT] } },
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
    // Time-outs only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading discord.js and the bot anew for each file would take a quarter of the run.
    isolate: false,
    unstubEnvs: true,
    // A test with processes spends much of its time waiting for them. With one figure for all the groups, the quick
    // tests can start while the last of those finish.
    maxWorkers: Math.ceil(1.5 * availableParallelism()),
  },
});
