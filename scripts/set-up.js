// Readies a fresh clone for `npm start`, `npm test`, a benchmark or the soak. It runs before any package is
// installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { CHROMIUM, ensure, REDIS } from "./programs.js";

const OLDEST_NODE = "20.20";

function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

// Output goes to stderr, so that stdout holds only what the command itself prints.
const succeeds = (command) => spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, "utf8")).packages : {});

function packagesAreCurrent() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(([path, { version, optional }]) =>
    path in installed ? installed[path].version === version : path === "" || optional,
  );
}

async function startNeedsRedis() {
  const { loadSettings } = await import("../dist/src/settings.js");
  // The bot is about to report whatever is wrong with the settings itself.
  try {
    return !loadSettings(process.env, ".env", () => {}).redisUrl;
  } catch {
    return false;
  }
}

if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
  fail(`Fogbound needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
}
if (!packagesAreCurrent()) {
  console.error("Installing npm packages…");
  if (!succeeds("npm ci --include=dev --ignore-scripts --no-audit --no-fund")) fail("npm could not install packages.");
}

const purpose = process.argv[2];
if (purpose === "test:quick") process.exit(0);
if (!succeeds("npm run --silent build")) fail("The build failed.");

const needsRedis = purpose !== "start" || (await startNeedsRedis());
const needed = [...(needsRedis ? [REDIS] : []), ...(purpose === "test" ? [CHROMIUM] : [])];
for (const program of needed) {
  const problem = await ensure(program);
  if (problem) fail(problem);
}
