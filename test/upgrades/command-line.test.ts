import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { seedHash } from "../../src/games/random.ts";
import { visit } from "../playground/visitor.ts";
import { runFogbound } from "../support/process.ts";
import { jsonClient } from "../support/program.ts";
import { sample, sampleJson, turnsOf } from "./released.ts";
import { copyFolder, readsFolder } from "./reopen.ts";

const dir = await mkdtemp(join(tmpdir(), "fogbound-test-"));
afterAll(() => rm(dir, { recursive: true, force: true }));

const fogbound = (...args) => runFogbound(args, {}, dir).ended;

test("an old replay is verified against its hash, and shown as a page", async () => {
  const name = "replays/territory-people-betrayals.json";
  const [verified, shown] = await Promise.all([
    fogbound("verify", sample(name), "--hash", seedHash(sampleJson(name).seed)),
    fogbound("replay", sample(name), "--out", "match.html"),
  ]);
  expect(verified).toMatchObject({ code: 0, stderr: "", stdout: expect.stringMatching(/^Verified/) });
  expect(shown).toMatchObject({ code: 0, stderr: "" });
  expect(await readFile(join(dir, "match.html"), "utf8")).toContain(sampleJson(name).name);
});

test.each(sampleJson("arena.json").commands)("the arena prints and saves as it did for $args", async (then) => {
  const saved = await mkdtemp(join(dir, "arena-"));
  const { stdout, stderr } = await fogbound("arena", ...then.args, "--json", "--threads", "1", "--save", saved);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toMatchObject(then.printed);
  const files = (await readdir(saved)).sort();
  const replays = await Promise.all(files.map(async (name) => JSON.parse(await readFile(join(saved, name), "utf8"))));
  const matchOf = (replay) => ({ seed: replay.seed, turns: turnsOf(replay), letters: replay.letters });
  expect(replays.map(matchOf)).toEqual(then.replays.map((name) => matchOf(sampleJson(`replays/${name}`))));
});

test.runIf(readsFolder)("the playground starts on an old folder, and an agent carries on with its token", async () => {
  const { token, http } = sampleJson("expected.json").matches.standard;
  await copyFolder(join(dir, "data"));
  const bot = runFogbound(["start"], { HTTP_PORT: "0" }, dir);
  onTestFinished(() => bot.kill("SIGTERM"));
  const [url] = await bot.prints(/http:\/\/[\w.]+:\d+/);
  expect((await jsonClient(url, token)("GET", "/v1/view")).body.view).toMatchObject(http);
  const { people } = (await visit(url)).setup;
  expect(people.map(({ name }) => name).join(" ")).toBe("Ann Ben Cleo Dev Eve Finn Gus Hana");
  expect(await bot.kill("SIGTERM")).toMatchObject({ code: 0 });
});
