import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { MINUTE } from "../../src/time/units.ts";
import { said } from "../commands/scene.ts";
import { openClub, textOf } from "../support/club.ts";
import { startModel } from "../support/model.ts";
import { jsonClient, serveApi } from "../support/program.ts";
import { cardsOf, crowd, finish, leagueIn, newHall, running, standingsIn, threadsOf } from "./scene.ts";

const [club, model] = [await openClub(), await startModel()];
club.plan.llm = model.settings;
const port = await serveApi(club);
afterAll(async () => {
  await port.close();
  await club.close();
  model.close();
});
const org = club.discord.addPerson("Org");

const tokenFor = async (person, hall) => (await said(person.command(hall, "league agent"))).match(/fog_\w+/)[0];
const viewWith = (token) => jsonClient(port.url, token)("GET", "/v1/view");
const cancel = async (hall) => org.press((await org.command(hall, "league cancel")).message, "Cancel the league");

test("the example agent, run again after each table, plays a league against a language model on one token", async () => {
  const [hall, [owner, person]] = [newHall(club), crowd(club, 2)];
  await org.command(hall, "league new", { entrants: "agents", rounds: 1, players: 2, length: 8, repeat: "1h" });
  expect(await said(person.command(hall, "league join"))).toContain("is for agents");
  expect(await said(owner.command(hall, "league model", { model: "tiny" }))).toContain("Only the organiser");
  await org.command(hall, "league model", { model: "tiny", persona: "Timid" });
  const token = await tokenFor(owner, hall);
  expect(await viewWith(token)).toMatchObject({ status: 503, body: { code: "no_table" } });
  await org.command(hall, "league start");
  for (const _ of ["round", "final"]) {
    await club.quiet();
    const run = promisify(execFile)(process.execPath, ["examples/agent.js"], {
      env: { FOGBOUND_URL: port.url, FOGBOUND_TOKEN: token },
    });
    onTestFinished(() => void run.child.kill());
    expect((await run).stdout).toContain("Won by");
  }
  await club.quiet();
  const [first, second] = cardsOf(club, hall).map(textOf);
  expect(first).toMatch(/\*\*P1's agent\*\* is the champion.*\*\*1\*\* 🧠 tiny \(“Timid”\)/s);
  expect(second).toMatch(/edition 2.*Sign-ups are open.*🧠 tiny.* · P1's agent/s);
  expect(club.posts(owner.dm)).toEqual([]);
  expect(JSON.stringify(model.requests[0].messages)).toContain("Timid");

  await club.pass(60 * MINUTE);
  expect(threadsOf(club, hall)).toHaveLength(3);
  expect((await viewWith(token)).body.match).toMatchObject({ phase: "playing", turn: 1 });
  await cancel(hall);
});

test("a league's token opens only its own seat, follows it to the next table, and can be stopped", async () => {
  const [hall, people] = [newHall(club), crowd(club, 2)];
  await org.command(hall, "league new", { rounds: 1, bots: "scripted" });
  const [stale, token, rivals] = [
    await tokenFor(people[0], hall),
    await tokenFor(people[0], hall),
    await tokenFor(people[1], hall),
  ];
  await org.command(hall, "league start");
  await club.quiet();
  const [match] = await running(club, hall);
  const seatOf = ({ id }) => match.seats.find(({ person }) => person?.id === id).id;
  expect([(await viewWith(token)).body.seat, (await viewWith(rivals)).body.seat]).toEqual(people.map(seatOf));
  expect((await viewWith(stale)).status).toBe(401);
  expect(JSON.stringify([await leagueIn(club, hall), match])).not.toContain(token.slice(-64));
  expect(await said(people[0].command(hall, "league join"))).toContain("can't change that now");

  await finish(club, match, people);
  await club.quiet();
  const { body } = await jsonClient(port.url, token)("GET", "/v1/wait?turn=8");
  expect(body).toMatchObject({ event: "turn", match: { turn: 1, name: (await running(club, hall))[0].name } });
  const final = threadsOf(club, hall)[1];
  expect(await said(people[0].command(final, "agent join"))).toContain("/league agent");
  await people[0].command(final, "agent revoke");
  expect([(await viewWith(token)).status, (await viewWith(await tokenFor(people[0], final))).status]).toEqual([
    401, 200,
  ]);
  await cancel(hall);
});

test("a table of language models alone is an exhibition, with a recap for each turn", async () => {
  const hall = newHall(club);
  await org.command(hall, "league new", { rounds: 1, players: 2, length: 8 });
  for (const name of ["tiny", "big-one"]) await org.command(hall, "league model", { model: name });
  expect(await said(org.command(hall, "league model", { model: "tiny" }))).toContain("already");
  await org.command(hall, "league start");
  await club.quiet();
  for (let turn = 1; turn <= 8; turn++) await club.pass(2 * MINUTE);
  expect(club.posts(threadsOf(club, hall)[0]).length).toBeGreaterThan(8);
  expect(
    standingsIn(club, hall)
      .map((line) => Number.parseFloat(line))
      .reduce((a, b) => a + b),
  ).toBe(3);
  expect(threadsOf(club, hall)).toHaveLength(2);
});
