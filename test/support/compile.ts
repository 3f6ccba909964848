import { execSync } from "node:child_process";

/** Before every run, so that the tests never load a build that is older than the source. */
export function setup() {
  execSync("npx --no tsc -- --noCheck && node scripts/released-paths.js", { stdio: "inherit" });
}
