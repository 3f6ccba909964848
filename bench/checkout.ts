import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { ROOT } from "../soak/breakages.ts";

/** A commit, installed and built with its own lock file. It is kept for the next run. Undefined if git does not know it. */
export function checkoutOf(commit: string): string | undefined {
  const found = spawnSync("git", ["rev-parse", "--verify", "--end-of-options", `${commit}^{commit}`], { cwd: ROOT });
  if (found.status !== 0) return undefined;
  const hash = found.stdout.toString().trim();
  const dir = join(tmpdir(), `fogbound-bench-${userInfo().username}`, hash);
  if (existsSync(join(dir, "built"))) return dir;
  console.error(`Building ${commit} in ${dir}…`);
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const input = execFileSync("git", ["archive", hash], { cwd: ROOT, maxBuffer: 2 ** 30 });
  execFileSync("tar", ["-x"], { cwd: dir, input });
  for (const args of ["ci --include=dev --ignore-scripts --no-audit --no-fund", "run --silent build"]) {
    execFileSync("npm", args.split(" "), { cwd: dir, stdio: ["ignore", 2, 2] });
  }
  writeFileSync(join(dir, "built"), "");
  return dir;
}
