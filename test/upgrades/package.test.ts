import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";

// Someone else's project, with the built package installed in it.
const project = mkdtempSync(join(tmpdir(), "fogbound-user-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(resolve("."), join(project, "node_modules/fogbound"));
afterAll(() => rmSync(project, { recursive: true }));

async function run(file, text, command = [process.execPath]) {
  writeFileSync(join(project, file), text);
  const [program, ...flags] = command;
  return (await promisify(execFile)(program, [...flags, file], { cwd: project })).stdout;
}

const RELEASED_PROGRAM = `
  import { readFileSync } from "node:fs";
  import { runArena } from "fogbound/dist/src/agents/arena.js";
  import { playMatch } from "fogbound/dist/src/agents/play.js";
  import { measures, rosters } from "fogbound/dist/src/agents/registry.js";
  import { territoryGuide } from "fogbound/dist/src/agents/territory/guide.js";
  import { planTurn } from "fogbound/dist/src/agents/territory/search/plan.js";
  import { conquest } from "fogbound/dist/src/games/conquest/game.js";
  import { streamFor } from "fogbound/dist/src/games/random.js";
  import { territory } from "fogbound/dist/src/games/territory/game.js";
  import { TUNING } from "fogbound/dist/src/games/territory/rules.js";
  import { wakeAt } from "fogbound/dist/src/match/clock.js";
  import { decide } from "fogbound/dist/src/match/decide.js";
  import { DAY } from "fogbound/dist/src/match/limits.js";
  import { newMatch } from "fogbound/dist/src/match/lobby.js";
  import { replaySchema } from "fogbound/dist/src/match/replay.js";
  import { parseReplay } from "fogbound/dist/src/match/replay-text.js";
  import { DEFAULT_TERMS } from "fogbound/dist/src/match/terms.js";
  import { verify } from "fogbound/dist/src/match/verify.js";
  import { briefOf } from "fogbound/dist/src/match/views.js";

  const options = { fog: "standard" };
  const named = (game, name) => rosters[game].agents.find((agent) => agent.name === name);
  const mine = {
    name: "mine",
    decide: ({ view }) => {
      const home = view.board[view.regions.findIndex(({ owner }) => owner === view.seat)].name;
      return { actions: [territoryGuide.submit(["deploy 1 " + home])] };
    },
  };
  const agents = [mine, ...Array(3).fill(named("territory", "scripted"))];
  const { turns, winners } = playMatch(territory, options, "one", agents);
  const arena = runArena(territory, options, agents, 8, "many", { measures: measures.territory });

  const party = { preset: "party", teamSize: 4, grows: false, points: 6, cells: 4, checkFrom: 15, lastStage: 30 };
  const bout = playMatch(conquest, party, "one", conquest.seats(party).map(() => named("conquest", "sleuth")));

  const setup = { id: "m", seed: "s", options, terms: DEFAULT_TERMS, guildId: "g", channelId: "c", hostId: "ann" };
  let match = newMatch({ ...setup, filler: "scripted" }, territory, 0);
  const events = [
    { type: "join", person: { id: "ann", name: "Ann" } },
    { type: "start", by: "ann" },
    { type: "act", by: "ann", action: { type: "add", text: "nonsense" } },
  ];
  const decided = events.map((event) => {
    const { value } = decide(match, territory, event, DAY);
    match = value.match;
    return [value.effects.map(({ type }) => type), value.receipt];
  });
  const { view } = briefOf(match, territory, match.seats[0]);

  const text = readFileSync("replay.json", "utf8");
  const { opening, seed, turns: [first] } = parseReplay(text).value;
  const stepped = territory.resolve(territory.redraft(territory.schemas.state.parse(opening), first.orders).value, seed);
  console.log(JSON.stringify({
    played: { turns, winners },
    arena: [arena.turns, arena.results.map(({ wins }) => wins), arena.figures.map(({ key }) => key)],
    bout: [bout.turns, bout.winners],
    decided,
    wakeAt: wakeAt({ ...match, phase: "lobby" }, territory),
    plan: planTurn(view, streamFor("a", "b"), { budget: 50 }).orders,
    stepped: [opening, stepped].map((state) => territory.view(state, "red").regions.filter(({ owner }) => owner === null).length),
    connections: TUNING.connections,
    proofs: [parseReplay(text).value, replaySchema.parse(JSON.parse(text))].map((replay) => verify(replay).value.outcome),
  }));`;

/** Each seat had one stream of dice for the whole match, where it now has Discord's, which are new each turn. */
const FIRST_DICE = `
  let seedNow, streams;
  for (const game of [territory, conquest]) {
    const { setUp } = game;
    game.setUp = (options, seed) => (([seedNow, streams] = [seed, {}]), setUp(options, seed));
  }
  for (const agent of [named("territory", "scripted"), named("conquest", "sleuth")]) {
    const { decide } = agent;
    agent.decide = (asked) =>
      decide({ ...asked, random: (streams[asked.view.seat] ??= streamFor(seedNow, "agent/" + asked.view.seat)) });
  }
  const mine =`;

/** A seed's map belongs to a version of the rules. */
const ON_FIRST_MAPS = RELEASED_PROGRAM.replace("const mine =", FIRST_DICE).replace(
  '{ territory } from "fogbound/dist/src/games/territory/game.js"',
  '{ firstTerritory as territory } from "fogbound/dist/src/games/territory/first-rules.js"',
);

test("a program written against the first release's paths prints what it printed then, but for new maps and dice", async () => {
  symlinkSync(resolve("test/cases/released/8e6dad5/territory-1.json"), join(project, "replay.json"));
  const then = JSON.parse(await run("first.mjs", ON_FIRST_MAPS));
  expect(JSON.parse(await run("released.mjs", RELEASED_PROGRAM))).toEqual({
    ...then,
    played: { turns: expect.any(Number), winners: [expect.stringMatching(/^(red|blue|green|yellow)$/)] },
    arena: [expect.any(Number), Array(4).fill(expect.any(Number)), then.arena[2]],
    bout: [expect.any(Number), Array(4).fill(expect.stringMatching(/^(sun|moon)[1-4]$/))],
    plan: expect.arrayContaining([expect.objectContaining({ type: "move" })]),
  });
  expect(then).toEqual({
    played: { turns: 13, winners: ["green"] },
    arena: [110, [0, 2, 2, 4], expect.arrayContaining(["turns", "endedEarly", "outEarly", "battles", "goldShare"])],
    bout: [30, ["moon1", "moon2", "moon3", "moon4"]],
    decided: [
      [["post", "post"], null],
      [["log", "post", "post", "post"], null],
      [
        [],
        {
          added: [],
          removed: [],
          unread: [
            { text: "nonsense", reason: '"nonsense" is not an order: start with develop, trade, spy, deploy or move.' },
          ],
          broken: [],
          offers: [],
        },
      ],
    ],
    wakeAt: 172800000,
    plan: [
      { type: "develop", region: 9 },
      { type: "deploy", region: 9, troops: 3 },
      { type: "move", from: 9, to: 7, troops: 5 },
      { type: "move", from: 10, to: 7, troops: 2 },
    ],
    stepped: [7, 6],
    connections: 26,
    proofs: [
      '"Bold Horn", a match of Territory, drawn by agreement after 1 turn.',
      '"Bold Horn", a match of Territory, drawn by agreement after 1 turn.',
    ],
  });
});

test("the package has types, by its name and by the released paths", async () => {
  const tsc = [resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  const typed = (type) => `
    import { type Agent, playMatch, type TerritoryTypes, territory } from "fogbound";
    import { parseReplay } from "fogbound/dist/src/match/replay-text.js";
    const mine: Agent<TerritoryTypes> = { name: "mine", decide: ({ view }) => ({ actions: [], reason: view.seat }) };
    export const turns: ${type} = playMatch(territory, { fog: "deep" }, "seed", [mine, mine, mine, mine]).turns;
    export const opened: ${type} = Number(parseReplay("").ok);`;
  expect(await run("right.mts", typed("number"), tsc)).toBe("");
  await expect(run("wrong.mts", typed("string"), tsc)).rejects.toMatchObject({
    stdout: expect.stringContaining("'number' is not assignable to type 'string'"),
  });
});
