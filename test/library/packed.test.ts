import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "fogbound-packed-"));
const [checkout, project] = [join(folder, "checkout"), join(folder, "project")];
const installed = join(project, "node_modules/fogbound");
afterAll(() => rmSync(folder, { recursive: true }));

const run = async (program, args, cwd = project) => (await promisify(execFile)(program, args, { cwd })).stdout;
const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
let packed: string[];

/** Someone else's project, with the packed file unpacked in it, and of other packages only those that it declares. */
beforeAll(async () => {
  // From a copy with no scripts, since npm 10 runs `prepare` whatever it is told, and other tests are using dist/.
  const isLeftOut = (name) => ["node_modules", ".git", ".env", "data", "test"].includes(name);
  for (const name of readdirSync(".")) if (!isLeftOut(name)) cpSync(name, join(checkout, name), { recursive: true });
  writeFileSync(join(checkout, "package.json"), JSON.stringify(manifest));
  for (const stray of [".env", "data/dump.rdb", "test/a.test.ts", "examples/__pycache__/a.pyc"]) {
    mkdirSync(dirname(join(checkout, stray)), { recursive: true });
    writeFileSync(join(checkout, stray), "");
  }
  const flags = ["--json", "--offline", "--no-update-notifier", `--cache=${join(folder, "cache")}`];
  const [{ filename, files }] = JSON.parse(await run("npm", ["pack", ...flags], checkout));
  packed = files.map(({ path }) => path);
  mkdirSync(installed, { recursive: true });
  await run("tar", ["-xzf", join(checkout, filename), "--strip-components=1"], installed);
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(resolve("node_modules", name), join(project, "node_modules", name));
  }
});

const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];
const examples = PAGES.flatMap((page) => [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)])
  .map(([, code]) => code)
  .filter((code) => / from "fogbound\b/.test(code));

/** An example ends with what it prints, as comments. */
const promisedBy = (code) => /(?:^\/\/ .*\n)+$(?!\n|.)/m.exec(code)?.[0].replaceAll(/^\/\/ /gm, "");
const squeezed = (text) => text?.replaceAll(/\s/g, "").replaceAll("'", '"');

test("each example in the docs prints what it says", async () => {
  expect(examples.length).toBeGreaterThanOrEqual(4);
  for (const [place, code] of examples.entries()) {
    writeFileSync(join(project, `${place}.mjs`), code);
    expect(squeezed(await run(process.execPath, [`${place}.mjs`])), code).toBe(squeezed(promisedBy(code)));
  }
});

const MISUSE = `
  import * as conquest from "fogbound/conquest";
  import { type Action, createEnv, type Env, legalOrders, type View } from "fogbound/territory";
  const env: Env = createEnv({ teams: "2v2", computers: { blue: "easy" } });
  const view: View = env.reset(1).observations.red.view;
  const action: Action = { orders: legalOrders(view), letters: [{ to: "blue", enclosure: { type: "peace", turns: 2 } }] };
  export const reward: number = env.step({ red: action }).rewards.red;
  // @ts-expect-error
  createEnv({ rules: "modern" });
  // @ts-expect-error
  env.step({ pink: [] });
  // @ts-expect-error
  env.act("red", [{ type: "move", from: 1 }]);
  // @ts-expect-error
  view.position;
  // @ts-expect-error
  conquest.createEnv().observe("sun1").view.board;`;

test("TypeScript accepts the examples and the package's declarations, and refuses their misuse", async () => {
  const files = [...examples, MISUSE].map((code, place) => {
    writeFileSync(join(project, `typed-${place}.mts`), code);
    return `typed-${place}.mts`;
  });
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"];
  const checked = run(resolve("node_modules/.bin/tsc"), [...flags, ...files]);
  expect(await checked.catch(({ stdout, message }) => stdout || message)).toBe("");
});

const ALLOWED = ["fogbound", "klona", "luxon", "parse-duration", "seedrandom", "simple-statistics", "zod"];

/** The debugger hears of every script that is compiled, whether it is imported or required. */
const LOADED = `
  import { Session } from "node:inspector";
  const session = new Session();
  const urls = [];
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => urls.push(params.url));
  for (const name of ["territory", "conquest"]) {
    const env = (await import("fogbound/" + name)).createEnv({ computers: name === "territory" ? "easy" : "sleuth" });
    env.reset(1);
    env.step();
  }
  session.post("Debugger.enable");
  console.log(JSON.stringify(urls));`;

test("importing and playing both games loads no Discord, Redis or canvas", async () => {
  const urls = JSON.parse(await run(process.execPath, ["--input-type=module", "--eval", LOADED]));
  const found = (pattern) => [...new Set(urls.flatMap((url) => pattern.exec(url)?.[1] ?? []))].sort();
  const [packages, folders] = [/.*node_modules\/((?:@[^/]+\/)?[^/]+)/, /fogbound\/dist\/src\/([^/]+)\//].map(found);
  expect([...packages, ...folders]).toEqual(expect.arrayContaining(["zod", "seedrandom", "library"]));
  expect(packages.filter((name) => !ALLOWED.includes(name))).toEqual([]);
  expect(folders.filter((name) => ["discord", "store", "jobs", "render", "service"].includes(name))).toEqual([]);
});

test("the package has the build, the manual and the examples, and nothing else", () => {
  const starters = readdirSync("examples", { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(packed.filter((path) => !path.startsWith("dist/")).sort()).toEqual(
    [...PAGES, ...starters.map(({ name }) => `examples/${name}`), ".env.example", "package.json"].sort(),
  );
  const entries = [manifest.bin.fogbound, ...Object.values(manifest.exports).filter((path) => !path.includes("*"))];
  expect(packed).toEqual(expect.arrayContaining(entries.map((path) => join(path))));
});

test("the packed command rates the packed starter, and verifies its replay", async () => {
  const fogbound = (...args) => run(process.execPath, [join(installed, manifest.bin.fogbound), ...args]);
  const program = `mine="${process.execPath}" node_modules/fogbound/examples/agent.js`;
  const flags = ["--agents", "mine,scripted", "--games", "2", "--length", "8", "--save", "run", "--json"];
  const { games, results } = JSON.parse(await fogbound("arena", "--program", program, "--threads", "1", ...flags));
  expect([games, results[0]]).toMatchObject([2, { agent: "mine", timeouts: 0 }]);
  expect(await fogbound("verify", "run/arena-0001.json")).toContain("a match of Territory");
});
