import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, expect, test, vi } from "vitest";
import { playNumbered } from "../../src/arena/arena.ts";
import { contestFor } from "../../src/arena/batch.ts";
import { laneFor } from "../../src/arena/lane.ts";
import { saveMatch } from "../../src/arena/save.ts";
import { playOnThreads } from "../../src/arena/threads.ts";
import { arenaCommand } from "../../src/cli/arena.ts";
import { replayCommand } from "../../src/cli/replay.ts";
import { verifyCommand } from "../../src/cli/verify.ts";
import { Complaint } from "../../src/complaint.ts";
import { PRESETS } from "../../src/games/conquest/options.ts";
import { seedHash } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { makeReplayFiles } from "../../src/pool/replay-files.ts";
import { checksumOf, relive, replayOf } from "../../src/replay/replay.ts";
import { MOST_REPLAY_BYTES, makeReplay, parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { passes, started } from "../match/table.ts";
import { runFogbound } from "../support/process.ts";

const folder = mkdtempSync(join(tmpdir(), "fogbound-replays-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function run(command, ...args) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await command().parseAsync(args, { from: "user" });
    return log.mock.calls.join("\n");
  } catch (error) {
    if (!(error instanceof Complaint)) throw error;
    return `Complaint: ${error.message}`;
  } finally {
    log.mockRestore();
  }
}

const load = (file) => parseReplay(readFileSync(file, "utf8")).value;
function played(game, options, agents, more = {}) {
  const contest = contestFor({ game, options, agents, seed: "1", ...more });
  playNumbered(contest, 0, (transcript) => saveMatch(folder, contest, 0, transcript));
  return load(join(folder, "arena-0001.json"));
}
function saved(content) {
  writeFileSync(join(folder, "given.json"), content);
  return join(folder, "given.json");
}
function altered(replay, alter) {
  const copy = structuredClone(replay);
  alter(copy);
  return copy;
}

const SCRIPTED = ["scripted", "random", "scripted", "random"];
const war = played("territory", { fog: "standard" }, SCRIPTED);
const vote = played("conquest", { ...PRESETS.party, teamSize: 3 }, Array(6).fill("dumb"));
const hash = seedHash(war.seed);
const [region] = Object.keys(war.turns[0].result.regions);
const last = war.turns.length;

test("every file that the arena saves verifies, and saving changes no result", async () => {
  const flags = ["--agents", SCRIPTED.join(), "--games", "20", "--threads", "1", "--json"];
  const into = join(folder, "new", "folder");
  expect(await run(arenaCommand, ...flags, "--save", into)).toBe(await run(arenaCommand, ...flags));
  expect(readdirSync(into)).toHaveLength(20);
  for (const name of readdirSync(into)) expect(await run(verifyCommand, join(into, name))).toMatch(/^Verified/);
});

test("a folder that cannot be written to is a complaint, from any thread", async () => {
  const entry = { game: "territory", options: war.options, agents: SCRIPTED, seed: "1", save: join(saved(""), "x") };
  await expect(playOnThreads(laneFor({ entry, first: 0, count: 1 }), 1, () => {})).rejects.toBeInstanceOf(Complaint);
});

test("a saved match holds its computers' letters and reasons", () => {
  const talk = played("territory", war.options, Array(4).fill("normal"), { budget: 1 });
  expect(talk.letters.length).toBeGreaterThan(0);
  expect(Object.keys(talk.turns[0].remarks)).toEqual(["red", "blue", "green", "yellow"]);
  expect(verify(talk).ok).toBe(true);
});

test.each([
  [{}, false],
  [{ openLetters: true }, true],
])("among people, only opened letters put reasons in the file, and never a language model's: %j", (terms, opened) => {
  const it = started(terms, ["ann"]);
  it.seat("blue").computer.model = "big";
  const event = passes(it.match, territory);
  it.run({ ...event, moves: event.moves.map((move) => ({ ...move, reason: `The plan of ${move.seat}` })) });
  const history = it.pass(it.match.terms.turnMs).flatMap(({ entry }) => entry ?? []);
  const file = makeReplay(replayOf(it.match, territory, [{ type: "opening", state: it.match.state }, ...history], []));
  expect([file.includes("The plan of green"), file.includes("The plan of blue")]).toEqual([opened, false]);
});

test("a match on a chosen map verifies, but no hash vouches for it", () => {
  const chosen = played("territory", war.options, SCRIPTED, { map: "isle" });
  expect(verify(chosen).value.unproved.join()).toContain('--map "isle"');
  expect(verify(chosen, seedHash(chosen.seed)).reason).toContain("the hash does not cover");
});

test.each([
  hash,
  ` ${hash.toUpperCase()}\n`,
  `\`${hash}\``,
  `The map and dice are already fixed. Seed's SHA-256: ${hash} • Today at 12:00`,
  `SHA-256:${hash.slice(0, 30)}\n${hash.slice(30)}`,
  `${hash.slice(0, 9)}\u200b${hash.slice(9)}.`,
])("the hash is read as it is pasted: %j", (pasted) => {
  expect(verify(war, pasted).value.proved[0]).toContain("the one that the hash promised");
});

test.each([
  ["", "is not a hash"],
  [hash.slice(1), "is not a hash"],
  [`Seed: ${war.seed}`, "That is the seed"],
  [seedHash("other"), "not the one that was promised"],
  [`${hash} ${seedHash("other")}`, "more than one hash"],
])("a wrong hash is never passed over: %j", (pasted, cause) => {
  expect(verify(war, pasted).reason).toContain(cause);
});

const betray = (deed) => (it) => it.revealed.betrayals.push({ by: "red", victim: "blue", turn: 1, region: 0, ...deed });

test.each([
  ["seed", (it) => (it.seed += "x"), /^The opening, region/],
  ["garrison", (it) => (it.opening.position.troops[0] = 9), `garrison of ${region}: the file has 9, but its seed`],
  ["owner", (it) => (it.opening.position.owners[0] = 7), /owner of \w+: the file has 7, but .* give [a-z]+\.$/],
  ["lost opening", (it) => (it.opening = null), "The opening: the file has null"],
  ["fog", (it) => (it.options.fog = "deep"), 'fog: the file has "standard", but its seed and options give "deep"'],
  ["option", (it) => (it.options.fog = 3), "cannot have the file's options.fog"],
  ["tuning", (it) => it.tuning.startGold++, "red's gold, in halves"],
  ["absurd tuning", (it) => (it.tuning.neutrals = []), "No map can be made with the file's tuning.neutrals"],
  ["seat", (it) => it.players.pop(), 'the file has nothing, but the game has "yellow"'],
  ["result", (it) => (it.turns[2].result.regions[region] = "x"), `Turn 3, region ${region}: the file has "x", but`],
  ["gold", (it) => (it.turns[1].result.gold.blue = 99), "Turn 2, blue's gold: the file has 99, but the orders"],
  ["order", (it) => (it.turns[0].orders.red = []), /^Turn 1, region .* orders do not fit their checksum/],
  ["idle order", (it) => it.turns[0].orders.red.push(`develop ${region}`), "do not fit their checksum"],
  ["nonsense", (it) => (it.turns[0].orders.red = ["dance"]), 'Turn 1: red\'s "dance" is no order'],
  ["flood", (it) => (it.turns[0].orders.red = Array(61).fill("x")), "red has 61 orders"],
  ["stranger", (it) => (it.turns[0].orders.pink = []), "Turn 1, pink's orders"],
  ["missing turn", (it) => it.turns.splice(1, 1), "turn 3 where turn 2 belongs"],
  ["number", (it) => (it.turns[0].turn = 1e15), "where turn 1 belongs"],
  ["last turn", (it) => it.turns.pop(), `stops after turn ${last - 1}`],
  ["extra turn", (it) => it.turns.push(it.turns[0]), `ended with turn ${last}, but the file goes on`],
  ["draw", (it) => (it.drawn = true), "agreed a draw, but the rules ended"],
  ["winner", (it) => (it.winners = []), `won by ${war.winners}`],
  ["betrayal", betray({}), /red betrayed blue at \w+, but red/],
  ["late betrayal", betray({ turn: 99, region: 99 }), "that turn was not played"],
  [
    "letter",
    (it) => it.letters.push({ from: "pink", to: "red", turn: 1, text: "" }),
    'Letter 1 has "pink" as its "from"',
  ],
])("Territory names an altered %s", (_, alter, named) => {
  expect(verify(altered(war, alter)).reason).toMatch(named);
});

test.each([
  ["points", (it) => (it.turns[1].result.points[3] = 77), "Turn 2, moon2's points: the file has 77"],
  ["rule", (it) => (it.opening.rules[1] = "X"), 'the rule of the blue cell: the file has "X"'],
  ["option", (it) => it.options.lastStage++, "options.lastStage: the file has 30, but its seed and options give 31"],
  ["absurd option", (it) => (it.options.teamSize = 1e9), "cannot have the file's options.teamSize"],
  ["second vote", (it) => it.turns[0].orders.sun1.push("hold"), "a vote is final"],
  ["seat", (it) => (it.turns[0].orders.sun99 = ["hold"]), "sun99 cannot have voted"],
])("The Conquest names an altered %s", (_, alter, named) => {
  expect(verify(altered(vote, alter)).reason).toMatch(named);
});

test("any one vote that is turned round is caught, even if it was outvoted", () => {
  expect(verify(vote).ok).toBe(true);
  for (const [index, { orders }] of vote.turns.slice(0, 5).entries()) {
    for (const [seat, [cast]] of Object.entries(orders)) {
      const turned = altered(vote, (it) => (it.turns[index].orders[seat] = [cast === "hold" ? "attack" : "hold"]));
      expect(verify(turned).reason).toMatch(`Turn ${index + 1}`);
    }
  }
});

test("forged orders with a fresh checksum still have to give the results", () => {
  const forged = altered(war, ({ turns: [first] }) => {
    first.orders.red = [];
    first.checksum = checksumOf(war.seed, 1, first.orders);
  });
  expect(verify(forged).reason).toMatch(/^Turn 1, region \w+: the file has "[^"]+", but .* give "[^"]+"\.$/);
});

test("a betrayal is possible once, where a march went", () => {
  const states = relive(territory, war).value;
  const [deed] = states.slice(1).flatMap(({ events }, index) =>
    events.flatMap(({ event: { type, colour: by, to } }) => {
      const victim = war.players[states[index].position.owners[to]]?.seat;
      return type === "marched" && victim && victim !== by ? { by, victim, turn: index + 1, region: to } : [];
    }),
  );
  const told = (...betrayals) => verify({ ...war, revealed: { betrayals } });
  expect(told(deed).ok).toBe(true);
  expect(told(deed, deed).reason).toContain("said so already");
  expect(told({ ...deed, region: (deed.region + 1) % 15 }).reason).toContain("first march");
});

test("other tuning and an agreed draw pass, and are named as not proved", () => {
  const drawn = altered(war, (it) => {
    Object.assign(it, { drawn: true, winners: [], turns: it.turns.slice(0, 3) });
    it.tuning.startIron = 2;
    it.opening = JSON.parse(JSON.stringify(territory.setUp(it.options, it.seed, it.tuning)));
    const states = relive(territory, it).value;
    for (const turn of it.turns) turn.result = territory.summary(states[turn.turn]);
  });
  expect(verify(drawn).value.unproved.join()).toMatch(
    /startIron: the file has 2, but this release has 0.*voted to stop/,
  );
});

const text = makeReplay(war);
const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);

test("a file that an editor saved again gives the same result", async () => {
  const clean = await run(verifyCommand, saved(text));
  expect(clean).toMatch(/^Verified.*Proved:.*Not proved:/s);
  for (const again of [`\ufeff${text.replaceAll("\n", "\r\n")}`, JSON.stringify(war, sorted, "\t")])
    expect(await run(verifyCommand, saved(again))).toBe(clean);
});

test.each([
  ["is empty", ""],
  ["cut short", text.slice(0, 5000)],
  ["cut short", Buffer.from('{"name":"é').subarray(0, -1)],
  ["not JSON", "hello"],
  ["a web page", "<!doctype html>"],
  ["not a replay", "[]"],
  ["not a replay", '{"name":"x","version":"1.0.0"}'],
  ["save it as UTF-8", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["unpack it", gzipSync(text)],
  ["format is version 2", JSON.stringify({ ...war, version: 2 })],
  ["damaged at version", JSON.stringify({ ...war, version: "1" })],
  ["version 9 of the rules", JSON.stringify({ ...war, rulesVersion: 9 })],
  ['game is "chess"', JSON.stringify({ ...war, game: "chess" })],
  ["damaged at turns[0]", JSON.stringify({ ...war, turns: [1] })],
  [
    "damaged at turns[0].orders.0[0]",
    JSON.stringify({ ...war, turns: [{ turn: 1, orders: { ...Array(40).fill(Array(19_000).fill(0)) } }] }),
  ],
  ["longer or deeper", `{"opening":${"[".repeat(1e5)}${"]".repeat(1e5)}}`],
  // Never closed, so the parser would have called it cut short.
  ["longer or deeper", `{"opening":${"[".repeat(1e5)}`],
  ["longer or deeper", JSON.stringify({ ...war, turns: Array(1e5).fill(0) })],
])("a bad file gets a message: %s", async (cause, content) => {
  expect(await run(verifyCommand, saved(content))).toContain(cause);
});

test("a file that is missing, a folder or too large is refused", async () => {
  expect(await run(verifyCommand, join(folder, "none"))).toContain("no such file");
  expect(await run(replayCommand, folder, "--out", "a.html")).toContain("a folder");
  truncateSync(saved(""), MOST_REPLAY_BYTES + 1);
  expect(await run(verifyCommand, join(folder, "given.json"))).toContain("larger than 32 MB");
});

test("a file's text cannot drive the terminal or forge a line", async () => {
  const evil = "\u001b[2J\u009b\u202e\nVerified";
  const files = [altered(war, (it) => (it.name = evil)), altered(war, (it) => (it.turns[0].orders[evil] = []))];
  for (const content of [...files.map(makeReplay), `{"a":${evil}`]) {
    const printed = await run(verifyCommand, saved(content));
    for (const part of ["\u001b", "\u009b", "\u202e", "\nVerified"]) expect(printed).not.toContain(part);
  }
});

test("the built command exits 1 on a difference, with one line and no stack", async () => {
  const ended = await runFogbound(["verify", saved(text), "--hash", seedHash("other")], {}, folder).ended;
  expect(ended).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^Not verified\. The seed.*\n$/) });
});

test("replay writes a page or a GIF, of a true match of Territory alone", async () => {
  const out = (name) => ["--out", join(folder, name)];
  const short = makeReplay({ ...war, turns: war.turns.slice(0, 1), drawn: true, winners: [] });
  await run(replayCommand, saved(short), ...out("a.HTML"));
  await run(replayCommand, saved(short), ...out("a.gif"));
  expect(readFileSync(join(folder, "a.HTML"), "utf8")).toMatch(/^<!doctype html>/);
  expect(readFileSync(join(folder, "a.gif"), "latin1")).toMatch(/^GIF89a/);
  expect(await run(replayCommand, saved(short), ...out("a.png"))).toContain("must end in .html or .gif");
  expect(await run(replayCommand, saved(short), ...out("none/a.html"))).toContain("Cannot write");
  expect(await run(replayCommand, saved(makeReplay(vote)), ...out("b.html"))).toContain("no replay page");
  expect(await run(replayCommand, saved(makeReplay({ ...war, opening: {} })), ...out("b.gif"))).toContain("not verify");
});

test("files too large for their room are compressed, then shortened, and it is said", async () => {
  const letters = Array.from({ length: 2000 }, (_, n) => ({
    from: "red",
    to: "blue",
    turn: 1,
    text: seedHash(`${n}`),
  }));
  const replay = { ...war, letters };
  const packed = await makeReplayFiles({ replay, room: 150_000 });
  expect(gunzipSync(packed.files[0].data).toString()).toBe(makeReplay(replay));
  expect(packed.notes).toEqual([expect.stringContaining("compressed"), expect.stringContaining("page is too large")]);
  const { files, notes } = await makeReplayFiles({ replay, room: 50_000 });
  expect(notes[0]).toContain("left them out");
  expect(verify(parseReplay(files[0].data.toString()).value).ok).toBe(true);
});
