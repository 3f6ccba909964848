import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Threads count too, since they run from dist/ and so need a build. */
const STARTS_PROCESSES = ["node:child_process", "playwright-core", "piscina"];
const IMPORT = /^(?:import|export) (?!type )(?:[^;"]* from )?"([^"]+)"/gm;

/** Whether the file, or anything that it imports, can start a Redis, a browser, a thread or any other process. */
function needsProcess(file: string, seen = new Set<string>()): boolean {
  if (seen.has(file)) return false;
  seen.add(file);
  return [...readFileSync(file, "utf8").matchAll(IMPORT)].some(([, name]) =>
    name.startsWith(".") ? needsProcess(join(dirname(file), name), seen) : STARTS_PROCESSES.includes(name),
  );
}

const mocksModules = (file: string): boolean => /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(file, "utf8"));

/** Every test file, with what it needs. That is read from its source, so that there is no list to keep up. */
export const testFiles = () =>
  readdirSync("test", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .map((name) => join("test", name))
    .map((path) => ({ path, needsProcess: needsProcess(path), mocksModules: mocksModules(path) }));
