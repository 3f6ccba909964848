import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";

// The quick group's guard, for a process that `groups.ts` cannot see: one behind `import()`, or inside a package.
for (const name of ["spawn", "spawnSync", "exec", "execSync", "execFile", "execFileSync", "fork"]) {
  childProcess[name] = (command) => {
    throw new Error(`A quick test may not start ${command}. To leave that group, import "node:child_process" in it.`);
  };
}
syncBuiltinESMExports();
