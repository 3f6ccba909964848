import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { playNumbered, tallyOf } from "../../src/arena/arena.ts";
import { contestFor } from "../../src/arena/batch.ts";
import { saveMatch } from "../../src/arena/save.ts";
import { fixtureOf } from "../../src/arena/schedule/fixture.ts";
import { seedHash } from "../../src/games/random.ts";
import { firstTerritory } from "../../src/games/territory/first-rules.ts";
import { territory } from "../../src/games/territory/game.ts";
import { visit } from "../playground/visitor.ts";
import { runFogbound } from "../support/process.ts";
import { jsonClient } from "../support/program.ts";
import { sample, sampleJson, turnsOf } from "./released.ts";
import { asReleased } from "./released-dice.ts";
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

async function savedIn(folder) {
  const files = (await readdir(folder)).sort();
  return Promise.all(files.map(async (name) => JSON.parse(await readFile(join(folder, name), "utf8"))));
}

const formOf = (printed) => JSON.parse(JSON.stringify(printed), (_, value) => (typeof value === "number" ? 0 : value));

/** What the command does with these flags, under any version of the rules, to which a seed's map belongs. */
function arenaUnder(game, args, folder, sharedMaps = false) {
  const flag = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
  const budget = flag("--budget") && Number(flag("--budget"));
  const entry = { game: game.id, options: { fog: "standard" }, agents: flag("--agents").split(","), budget };
  const contest = { ...contestFor({ ...entry, seed: flag("--seed"), map: flag("--map") }), game, sharedMaps };
  if (game === firstTerritory && !/search|easy|normal|hard|caretaker/.test(args.join()))
    contest.agents = asReleased(game, contest.options, contest.agents, (number) => fixtureOf(contest, number));
  const play = (_, number) => playNumbered(contest, number, (played) => saveMatch(folder, contest, number, played));
  return tallyOf(contest, Array.from({ length: Number(flag("--games")) }, play));
}

test.each(sampleJson("arena.json").commands)("the arena prints and saves as it did for $args", async (then) => {
  const [first, newest, saved] = await Promise.all([1, 2, 3].map(() => mkdtemp(join(dir, "arena-"))));
  const matchOf = (replay) => ({ seed: replay.seed, turns: turnsOf(replay), letters: replay.letters });
  const { figures, ...tally } = arenaUnder(firstTerritory, then.args, first);
  const printed = { ...tally, figures: figures.slice(0, then.printed.figures.length) };
  // The players that search or negotiate have got better since, so of their matches only the form is as it was.
  if (/search|easy|normal|hard|caretaker/.test(then.args.join()))
    expect(formOf(printed)).toMatchObject(formOf(then.printed));
  else {
    expect(printed).toMatchObject(then.printed);
    expect((await savedIn(first)).map(matchOf)).toEqual(
      then.replays.map((name) => matchOf(sampleJson(`replays/${name}`))),
    );
  }

  const { stdout, stderr } = await fogbound("arena", ...then.args, "--json", "--threads", "1", "--save", saved);
  expect(stderr).toBe("");
  const { terms: _, ...result } = JSON.parse(stdout);
  expect(result).toEqual(arenaUnder(territory, then.args, newest, true));
  expect(formOf({ ...result, figures: result.figures.slice(0, printed.figures.length) })).toMatchObject(
    formOf(then.printed),
  );
  expect((await savedIn(saved)).map(matchOf)).toEqual((await savedIn(newest)).map(matchOf));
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
