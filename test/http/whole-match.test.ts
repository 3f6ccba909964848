import { execFile, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openClub, textOf } from "../support/club.ts";
import { joinAgent, mcpClient, playByMcp, serveApi } from "../support/program.ts";

const club = await openClub();
const port = await serveApi(club);
afterAll(async () => {
  await port.close();
  await club.close();
});

test("the SDK's client and the example agent play a whole match beside two people", { timeout: 90_000 }, async () => {
  const [ann, ben, cleo, dev] = club.people("Ann", "Ben", "Cleo", "Dev");
  const channel = await club.lobby([ann, ben]);
  // A fixed map and fixed rolls, so that who wins is no matter of luck.
  const { matches } = club.bot.store;
  const before = await matches.load((await club.record(channel)).id);
  await matches.commit({ before, match: { ...before.match, seed: "whole match" }, effects: [], now: club.now() });
  const green = await mcpClient(port.url, await joinAgent(cleo, channel));
  const env = { FOGBOUND_URL: port.url, FOGBOUND_TOKEN: await joinAgent(dev, channel) };
  const example = promisify(execFile)(process.execPath, ["examples/agent.js"], { env });
  onTestFinished(() => void example.child.kill());
  expect((await green.use("get_rules")).rules).toContain("Hold 12 regions");

  const playing = playByMcp(green, async ({ turn, you, regions }) => {
    if (turn === 1) await green.use("send_letter", { to: "Red", text: "Peace, @everyone?" });
    const home = regions.find(({ owner, developed }) => owner === "green" && !developed);
    return home && you.gold >= 5 ? [`develop ${home.name}`] : [];
  });
  await ann.command(channel, "match start");
  for (let match = await club.record(channel); match.phase === "playing"; match = await club.record(channel)) {
    await club.quiet();
    const waiting = [ann, ben].filter((_, index) => !match.seats[index].ready);
    for (const person of waiting) await person.command(channel, "ready");
    await sleep(10);
  }

  const [last, { stdout, stderr }] = await Promise.all([playing, example]);
  await green.close();
  expect(last).toMatchObject({ event: "ended", match: { phase: "finished", winners: ["yellow"] } });
  expect(last.view.ending.winners).toEqual(["yellow"]);
  expect({ stderr, end: stdout.trim().split("\n").at(-1) }).toEqual({ stderr: "", end: "Won by yellow." });
  const [, first] = await matches.history(before.match.id);
  expect(first.orders.green).toEqual([expect.stringMatching(/^develop /)]);
  expect(club.posts(ann.dm).filter((message) => textOf(message).includes("Peace, "))).not.toEqual([]);
  expect([...club.posts(cleo.dm), ...club.posts(dev.dm)]).toEqual([]);
});

test.runIf(spawnSync("python3", ["-V"]).status === 0)("the two starters play each other over HTTP", async () => {
  const [eve, finn] = club.people("Eve", "Finn");
  const channel = await club.lobby([eve], { players: 2, length: 8 });
  const starters = [];
  for (const [person, ...command] of [
    [eve, "python3", "examples/agent.py"],
    [finn, process.execPath, "examples/agent.js"],
  ]) {
    const env = { PATH: process.env.PATH, FOGBOUND_URL: port.url, FOGBOUND_TOKEN: await joinAgent(person, channel) };
    const starter = promisify(execFile)(command[0], command.slice(1), { env });
    onTestFinished(() => void starter.child.kill());
    starters.push(starter);
  }
  await eve.command(channel, "match start");
  for (const printed of await Promise.all(starters))
    expect(printed).toEqual({ stderr: "", stdout: expect.stringMatching(/^Turn 1: .*move .*\nWon by [\w ]+\.\n$/s) });
});
