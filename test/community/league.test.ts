import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import { MOST_KEPT } from "../../src/community/league/league.ts";
import { cancelLeague } from "../../src/community/league/organising.ts";
import { leagueCard } from "../../src/discord/community/league-card.ts";
import { gameFor } from "../../src/games/registry.ts";
import { backUp, restore } from "../../src/ops/backup.ts";
import { readEntries, scanKeys } from "../../src/store/backup/entries.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { DAY, HOUR, MINUTE } from "../../src/time/units.ts";
import { said, voteToDraw } from "../commands/scene.ts";
import { AMPLE_QUOTAS, labelsOf, openClub, textOf } from "../support/club.ts";
import { startTestRedis } from "../support/redis.ts";
import {
  cardOf,
  crowd,
  dmsOf,
  finish,
  finishRound,
  leagueIn,
  newHall,
  newLeague,
  peopleAt,
  running,
  standingsIn,
  threadsOf,
} from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());
const { discord } = club;
const org = discord.addPerson("Org");
const mod = discord.addPerson("Mod", { manageServer: true });

// So that a later test's clock plays nothing on.
afterEach(async () => {
  const { service } = club.bot;
  for (const guildId of Object.keys(discord.world.guilds)) {
    const actor = { id: mod.id, moderates: guildId };
    for (const { id } of await service.leagues.in(guildId)) await service.leagues.organise(id, actor, cancelLeague);
    for (const id of await service.servers.live(guildId))
      await service.moderate(id, { by: mod.id, guildId, motion: "cancel" });
  }
  await club.quiet();
});

const stateOf = (hall) => textOf(cardOf(club, hall));
const guildOf = (hall) => discord.world.guilds[hall.guildId].name;

test("with no options it takes sign-ups, one league a channel, and only its organiser or a moderator starts it", async () => {
  const [hall, [one, two]] = [newHall(club), crowd(club, 2)];
  const answers = await Promise.all([said(org.command(hall, "league new")), said(org.command(hall, "league new"))]);
  expect(answers.sort()).toEqual([
    expect.stringMatching(/organising \*\*The .* League.*3 rounds and a final/s),
    expect.stringContaining("already has a league"),
  ]);
  await club.quiet();
  const card = cardOf(club, hall);
  await one.press(card, "Sign up");
  expect(await said(one.press(card, "Sign up"))).toContain("already");
  expect(await said(org.press(card, "Start"))).toContain("two entrants");
  await two.press(card, "Sign up");
  expect(await said(one.press(card, "Start"))).toContain("Only the organiser");
  await two.press(card, "Drop out");
  await club.quiet();
  expect(stateOf(hall)).toContain("Entrants: 1");
  expect(await said(one.command(one.dm, "league status"))).toContain("belongs to a server");
  await mod.press((await mod.command(hall, "league cancel")).message, "Cancel the league");
  await club.quiet();
  expect([stateOf(hall), labelsOf(cardOf(club, hall))]).toEqual([expect.stringContaining("called off"), []]);
  expect(await leagueIn(club, hall)).toBeUndefined();
  expect(await said(one.press(card, "Sign up"))).toContain("no longer exists");
});

test.each([
  [{ rounds: 0 }, "from 1 to 12"],
  [{ starts: "3" }, "Add a unit"],
  [{ starts: "2 months" }, "to 30 days"],
  [{ repeat: "1m" }, "from 10 minutes"],
  [{ teams: "2v2", players: 5 }, "is for 4 players"],
])("%j is refused, and opens nothing", async (options, words) => {
  const hall = newHall(club);
  expect(await said(org.command(hall, "league new", options))).toContain(words);
  expect(await leagueIn(club, hall)).toBeUndefined();
});

test("it starts on time, or says that it waits for entrants; a latecomer is seated next round", async () => {
  const [hall, people] = [newHall(club), crowd(club, 3)];
  await newLeague(club, hall, [org, people[0]], {
    starts: "in an hour",
    rounds: 2,
    name: "**@everyone** [x](http://a.b)",
  });
  await club.pass(HOUR);
  expect(textOf(club.last(org.dm))).toContain("waits for entrants");
  await people[1].command(hall, "league join");
  await club.quiet();
  expect(await said(people[2].command(hall, "league join"))).toContain("from its next round");
  await finishRound(club, hall, people);
  expect(await said(mod.command(hall, "league join"))).toContain("takes nobody new");
  await finishRound(club, hall, people);
  expect(standingsIn(club, hall)).toEqual(["8 P1 (4★ + 4★)", "6 P2 (3 + 3)", "2 P3 (– + 2)"]);
  const all = [hall, ...threadsOf(club, hall), people[0].dm].flatMap((place) => club.posts(place).map(textOf));
  expect(all.filter((text) => /@everyone|\[x\]\(/.test(text))).toEqual([]);
});

test("a substitute scores nothing, nor does the leaver, and an entrant cannot take a seat at another table", async () => {
  const [hall, people, [outsider]] = [newHall(club), crowd(club, 6), club.people("P0")];
  await newLeague(club, hall, [org, ...people], { rounds: 1, players: 3 });
  const [table, other] = await running(club, hall);
  const named = (name) => people.find((person) => person.name === name);
  const [[leaver, ...stayers], rival] = [peopleAt(table).sort().map(named), named(peopleAt(other)[0])];
  const thread = { id: table.channelId };
  await leaver.press((await leaver.command(thread, "match leave")).message, "Leave the match");
  expect(await said(rival.command(thread, "match join"))).toContain("you have had one in round 1 of Cup");
  expect(labelsOf((await rival.command(hall, "match find")).message)).toEqual(["Join the queue"]);
  await outsider.press((await outsider.command(hall, "match find")).message, `Join ${table.name}`);
  await finish(club, table, [...people, outsider]);
  await club.quiet();
  expect(standingsIn(club, hall).slice(0, 2)).toEqual([`2 ${stayers[0].name} (2)`, `1 ${stayers[1].name} (1)`]);
  expect(standingsIn(club, hall)).toContain(`0 ${leaver.name} (0)`);
  expect(standingsIn(club, hall)).toHaveLength(6);
});

test("a table that sleeps can be called off, and whoever never came is dropped, told, and may come back", async () => {
  const [hall, people] = [newHall(club), crowd(club, 4)];
  await newLeague(club, hall, [org, ...people], { players: 2, turn: "1h" });
  const [played, asleep] = await running(club, hall);
  await finish(club, played, people);
  const [absent] = people.filter(({ name }) => peopleAt(asleep).includes(name));
  absent.dmsOpen = false;
  await club.quiet();
  await club.pass(HOUR);
  await club.pass(HOUR);
  expect(stateOf(hall)).toContain("💤 asleep");
  const told = club.last(org.dm);
  expect(textOf(told)).toContain(`waits for **${asleep.name}**`);
  await org.press(told, `Call off ${asleep.name}`);
  await club.quiet();
  expect(await said(org.press(told, `Call off ${asleep.name}`))).toContain("no longer holds");
  expect(standingsIn(club, hall)).toContain(`0 ${absent.name} (0) · dropped for absence`);
  expect(
    club
      .posts(hall)
      .filter(({ mentions }) => mentions[0]?.id === absent.id)
      .map(textOf),
  ).toEqual([expect.stringContaining("missed most of your turns")]);
  await absent.command(hall, "league join");
  await finishRound(club, hall, people);
  expect((await running(club, hall)).flatMap(peopleAt)).toContain(absent.name);
});

test("at the server's limit it opens what it can, tells its organiser once, and goes on by itself", async () => {
  const [hall, people, [boss]] = [newHall(club), crowd(club, 6), club.people("Boss")];
  await mod.command(hall, "server limit", { matches: 1 });
  await newLeague(club, hall, [boss, ...people], { players: 2, rounds: 1 });
  await club.pass(5 * MINUTE);
  expect(threadsOf(club, hall)).toHaveLength(1);
  expect(club.posts(boss.dm).map(textOf)).toEqual([expect.stringContaining("this server's limit")]);
  expect(stateOf(hall)).toMatch(/waits for room.*not open yet/s);
  for (let table = 0; table < 4; table++) await finishRound(club, hall, people);
  expect([stateOf(hall), threadsOf(club, hall).length]).toEqual([expect.stringContaining("**P1** is the champion"), 4]);
});

test("when its channel is deleted its tables go on by DM, and it moves to another with its standings", async () => {
  const [hall, people, [boss]] = [newHall(club), crowd(club, 2), club.people("Boss")];
  await newLeague(club, hall, [boss, ...people], { rounds: 1 });
  discord.deleteMessage(cardOf(club, hall));
  await boss.command(hall, "league remove", { entrant: "p2" });
  await club.quiet();
  expect(stateOf(hall)).toContain("**Entrants: 1**\nP1\n");
  expect(await said(people[1].command(hall, "league join"))).toContain("taken out");

  const [second, other] = [newHall(club), crowd(club, 2)];
  await newLeague(club, second, [boss, ...other], { rounds: 1 });
  discord.deleteChannel(second);
  for (const person of other) await voteToDraw(club, person.dm, [person]);
  expect(club.posts(boss.dm).map(textOf)).toEqual([expect.stringContaining("`/league move`")]);
  const home = discord.addChannel("home", { guild: guildOf(second) });
  expect(await said(other[0].command(home, "league move"))).toContain("Only the organiser");
  await boss.command(home, "league move");
  await club.quiet();
  expect([standingsIn(club, home), threadsOf(club, home).length]).toEqual([["2.5 P1 (2.5)", "2.5 P2 (2.5)"], 1]);
  // A drawn final goes by the standings, which here go by who signed up first.
  await voteToDraw(club, threadsOf(club, home)[0], other);
  expect(stateOf(home)).toContain("**P1** is the champion");
});

test("one that is never started, or can open no table for a month, is closed", async () => {
  const [idle, stuck, people, [boss]] = [newHall(club), newHall(club), crowd(club, 2), club.people("Boss")];
  await boss.command(idle, "league new", { name: "Idle" });
  await newLeague(club, stuck, [boss, ...people], { starts: "1m" });
  discord.removeBot(stuck);
  await club.pass(MINUTE);
  expect((await leagueIn(club, stuck)).entrants).toHaveLength(2);
  await club.pass(30 * DAY);
  expect(dmsOf(club, boss)).toMatch(/never started/);
  expect(dmsOf(club, boss)).toMatch(/could open no table for a month/);
  discord.inviteBot(stuck);
});

test("in teams, a short table's entrants sit on different sides, and in The Conquest too", async () => {
  for (const options of [{ teams: "2v2" }, { game: "conquest", team: 4, bots: "dumb", turn: "1d" }]) {
    const [hall, people] = [newHall(club), crowd(club, 2)];
    await newLeague(club, hall, [org, ...people], { rounds: 1, ...options });
    const [match] = await running(club, hall);
    const teams = match.seats.flatMap(({ id, person }) => (person ? gameFor(match).teamOf(id, match.options) : []));
    expect(new Set(teams).size).toBe(2);
    await voteToDraw(club, { id: match.channelId }, people);
    const points = (match.seats.length + 1) / 2;
    expect(standingsIn(club, hall)).toEqual([`${points} P1 (${points})`, `${points} P2 (${points})`]);
  }
});

test("it keeps to the operator's limits on leagues, on a person's matches and on a day's openings", async () => {
  const [hall, people, [boss]] = [newHall(club), crowd(club, 4), club.people("Boss")];
  const { person, server } = AMPLE_QUOTAS;
  club.plan.quotas = {
    ...AMPLE_QUOTAS,
    person: { ...person, matches: 1, openingsADay: 2 },
    server: { ...server, leagues: 1 },
  };
  onTestFinished(async () => {
    club.plan.quotas = AMPLE_QUOTAS;
    await club.restart();
  });
  await club.restart();
  await people[3].command(hall, "match new");
  await newLeague(club, hall, [boss, ...people], { rounds: 1 });
  expect(await said(org.command(discord.addChannel("more", { guild: guildOf(hall) }), "league new"))).toContain(
    "as many leagues",
  );
  expect(dmsOf(club, people[3])).toContain("could not seat you this round");
  await finishRound(club, hall, people);
  expect(standingsIn(club, hall).at(-1)).toBe("0 P4 (0)");
  expect(dmsOf(club, boss)).toContain("daily allowance");
});

test("deleting one's data leaves no trace of an entrant or an organiser, and the league goes on", async () => {
  const [hall, people, [boss]] = [newHall(club), club.people("P1", "P2", "Zebedee3"), club.people("Boss")];
  const gone = people[2];
  await newLeague(club, hall, [boss, ...people], { rounds: 2 });
  await finishRound(club, hall, people);
  expect((await club.bot.service.privacy.exportOf(gone.id)).queuesAndLeagues).toMatchObject([
    { name: "Cup", organiser: false, entry: { name: "Zebedee3", scores: [{ points: 2 }, undefined] } },
  ]);
  for (const { id } of [gone, boss]) expect(await club.bot.service.privacy.erase(id)).toBe(0);
  await finishRound(club, hall, people);
  await finishRound(club, hall, people);
  expect(standingsIn(club, hall)).toEqual([
    "8 P1 (4★ + 4★)",
    "6 P2 (3 + 3)",
    "2 A former player (2 + 0) · dropped out",
  ]);
  const redis = await connectRedis(club.redis.url);
  const all = [];
  for await (const names of scanKeys(redis)) all.push(JSON.stringify(await readEntries(redis, names)));
  redis.disconnect();
  expect(all.join()).not.toMatch(new RegExp(`Zebedee|${gone.id}|${boss.id}`));
});

test("a league and a queue go on from a backup, which holds none of their jobs", async () => {
  const source = await openClub();
  const [hall, people] = [newHall(source), crowd(source, 3)];
  await newLeague(source, hall, people, { starts: "1h" });
  await people[0].command(hall, "queue join", { players: "2" });
  await source.quiet();
  const folder = mkdtempSync(join(tmpdir(), "fogbound-league-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await backUp(source.redis.url, join(folder, "backup"));
  await source.close();

  const redis = await startTestRedis();
  await restore(redis.url, join(folder, "backup"));
  const copy = await openClub({ from: { redis, world: source.discord.world } });
  await copy.pass(HOUR);
  await copy.discord.people()[1].command(hall, "queue join", { players: "2" });
  await copy.quiet();
  expect(threadsOf(copy, hall).map(({ name }) => /\((.*)\)/.exec(name)[1])).toEqual(["round 1", "Territory"]);
  await copy.close();
});

test("a match that cannot be read holds its round, until the organiser calls it off", async () => {
  const faulty = await openClub();
  const [hall, people] = [newHall(faulty), crowd(faulty, 3)];
  await newLeague(faulty, hall, people, { rounds: 1 });
  const [{ id, name }] = await running(faulty, hall);
  const redis = await connectRedis(faulty.redis.url);
  await redis.multi().hset(keys.match(id), "record", "{").zrem(keys.due, id).exec();
  redis.disconnect();
  await faulty.pass(HOUR);
  await people[0].press(faulty.last(people[0].dm), `Call off ${name}`);
  await faulty.quiet();
  expect([standingsIn(faulty, hall), threadsOf(faulty, hall).length]).toEqual([["2.5 P2 (2.5)", "2.5 P3 (2.5)"], 2]);
  await faulty.close({ faults: true });
});

test("a hundred entrants with the longest names fit the card, and its pages hold them all", async () => {
  const hall = newHall(club);
  const people = club.people(...Array.from({ length: 101 }, (_, at) => `${"*_".repeat(14)}${at}`));
  await mod.command(hall, "server limit", { matches: 1 });
  await newLeague(club, hall, [org, ...people], { name: "_".repeat(40), players: 2, starts: "1d" });
  expect(await said(people[100].command(hall, "league join"))).toContain("100 entrants");
  await org.command(hall, "league start");
  await club.quiet();
  await finishRound(club, hall, people);
  let [page, rows] = [(await org.press(cardOf(club, hall), "Details")).message, 0];
  for (;;) {
    rows += textOf(page).match(/^\d+\\\. /gm)?.length ?? 0;
    if (!labelsOf(page)[0].startsWith("More")) break;
    page = (await org.press(page, labelsOf(page)[0])).message;
  }
  expect(rows).toBe(100);

  const view = (await club.bot.service.leagues.in(hall.guildId))[0];
  const over = (name) =>
    leagueCard({
      ...view,
      phase: "over",
      repeatMs: DAY,
      tables: view.tables.slice(0, 1),
      rows: view.rows.map((row) => ({ ...row, name: name ?? row.name })),
    });
  expect(over("A usual name").embeds[1].description.match(/^\d+\\\. /gm)).toHaveLength(100);
  expect(over().embeds[1].description.length).toBeLessThanOrEqual(4096);
});

test("nobody can vote alone to end a table at which they face only computers", async () => {
  const [hall, people] = [newHall(club), crowd(club, 3)];
  await newLeague(club, hall, [org, ...people], { players: 2 });
  const match = (await running(club, hall)).find((it) => peopleAt(it).length === 1);
  const [lone, thread] = [people.find(({ name }) => name === peopleAt(match)[0]), { id: match.channelId }];
  expect(labelsOf((await lone.command(thread, "vote")).message)).toEqual(["Extend", "Pause"]);
  expect(await said(lone.command(thread, "match cancel"))).toContain("played for points");
  expect(await said(lone.command(thread, "match leave"))).toContain("score nothing for this table");
  expect(await said(lone.command(thread, "away"))).toContain("A holiday ends with this table");
  expect(await said(lone.command(hall, "match list"))).toMatch(/Cup\*\* in .*round 1 of 3/);
});

test.each([
  ["someone deletes their data", (_, person) => club.bot.service.privacy.erase(person.id), [["P2", "P3"]]],
  [
    "it is cancelled",
    async (hall) => org.press((await org.command(hall, "league cancel")).message, "Cancel the league"),
    [],
  ],
])("when %s while a thread is being opened, the table follows", async (_, meanwhile, seated) => {
  const [hall, people] = [newHall(club), crowd(club, 3)];
  const stop = discord.intercept(async ({ method, route }) => {
    if (method !== "POST" || !route.endsWith("/threads")) return;
    stop();
    await meanwhile(hall, people[0]);
  });
  await newLeague(club, hall, [org, ...people]);
  expect((await running(club, hall)).map((match) => peopleAt(match).sort())).toEqual(seated);
  expect([threadsOf(club, hall).length, club.posts(people[0].dm)]).toEqual([1, []]);
  expect(await club.bot.service.servers.live(hall.guildId)).toHaveLength(seated.length);
});

test("an end that the channel cannot hear goes by DM, and its card catches up when it can", async () => {
  const [hall, people, [boss]] = [newHall(club), crowd(club, 2), club.people("Boss")];
  await newLeague(club, hall, [boss, ...people], { rounds: 1 });
  await finishRound(club, hall, people);
  const [final] = await running(club, hall);
  const stop = discord.intercept(({ channelId }) => (channelId === hall.id ? { status: 403, code: 50001 } : undefined));
  await finish(club, final, people);
  await club.quiet();
  stop();
  for (const person of [boss, ...people]) expect(dmsOf(club, person).match(/P1\*\* is the champion/g)).toHaveLength(1);
  await club.pass(15 * MINUTE);
  expect(stateOf(hall)).toContain("is the champion");
});

test("a long limit on threads, or one DM that must wait, holds up neither its card nor its channel's news", async () => {
  const [hall, people] = [newHall(club), crowd(club, 3)];
  let limited = true;
  const stop = discord.intercept(({ method, route, body }) => {
    if (body?.recipient_id === people[2].id) return { status: 400, code: 40003 };
    return limited && method === "POST" && route.endsWith("/threads") ? { status: 429, retryAfter: 200 } : undefined;
  });
  onTestFinished(stop);
  await newLeague(club, hall, [org, ...people], { starts: "1m" });
  await org.command(hall, "league remove", { entrant: "P3" });
  await club.pass(MINUTE);
  expect(stateOf(hall)).toContain("not open yet");
  limited = false;
  await club.restart();
  await club.pass(MINUTE);
  expect(textOf(club.last(hall))).toContain("Round 1 of 3 has begun");
});

test("a move takes the old card away, a name is used once, and /match find shows the sign-ups", async () => {
  const [hall, [one]] = [newHall(club), crowd(club, 1)];
  const home = discord.addChannel("home", { guild: guildOf(hall) });
  await newLeague(club, hall, [org], { starts: "1d" });
  expect(await said(org.command(home, "league new", { name: "cup" }))).toContain("called cup already");
  const found = (await one.command(home, "match find")).message;
  await one.press((await one.press(found, "Cup")).message, "Sign up");
  await org.command(home, "league move");
  await club.quiet();
  expect([club.posts(hall), stateOf(home)]).toEqual([[], expect.stringContaining("P1")]);
});

test("a table that is held after a fault, and called off, is scored as any cancelled one", async () => {
  const [hall, people] = [newHall(club), crowd(club, 3)];
  await newLeague(club, hall, [org, ...people]);
  const [{ id, name }] = await running(club, hall);
  await club.bot.service.apply(id, { type: "leave", by: people[2].id });
  await club.bot.service.apply(id, { type: "hold" });
  await club.quiet();
  await org.press((await org.command(hall, "league status")).message, `Call off ${name}`);
  await club.quiet();
  expect(standingsIn(club, hall)).toEqual(["2.5 P1 (2.5)", "2.5 P2 (2.5)", "0 P3 (0)"]);
});

test("a server keeps only its latest finished leagues", async () => {
  const [hall, people] = [newHall(club), crowd(club, 2)];
  await mod.command(hall, "server limit", { matches: 1 });
  await mod.command(hall, "match new");
  for (let count = 1; count <= MOST_KEPT + 2; count++) {
    await newLeague(club, hall, [org, ...people], { name: `Cup ${count}` });
    await org.press((await org.command(hall, "league cancel")).message, "Cancel the league");
    await club.quiet();
  }
  expect((await club.bot.service.leagues.in(hall.guildId))[0].name).toBe("Cup 2");
});
