import { Redis } from "ioredis";
import { afterAll, describe, expect, test, vi } from "vitest";
import { leaderboardPage, statsMessage } from "../../src/discord/messages/standings.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { territory } from "../../src/games/territory/game.ts";
import { emptySeat, newComputer } from "../../src/match/match.ts";
import { contenderKey, ranked } from "../../src/ratings/ladder.ts";
import { standingsAfter } from "../../src/ratings/ratings.ts";
import { MOST_STATS } from "../../src/service/ratings.ts";
import { Service } from "../../src/service/service.ts";
import { storeOn } from "../../src/store/store.ts";
import { DAY } from "../../src/time/units.ts";
import { FOUR, started } from "../match/table.ts";
import { labelsOf, openClub } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
// A database that the bot's sweep never sees, so that a test says when a match is counted.
const redis = new Redis(club.redis.url);
await redis.select(1);
afterAll(async () => {
  redis.disconnect();
  await club.close();
});

const COLOURS = ["red", "blue", "green", "yellow"];

/** The match as it would be if it ended now, with these VP. */
function ended({ match }, vp) {
  const scores = territory.draw(match.state).ending.scores.map((row, at) => ({ ...row, score: vp[at] }));
  const winners = COLOURS.filter((_, at) => vp[at] === Math.max(...vp));
  const state = { ...match.state, ending: { by: "points", winners, scores } };
  return { ...structuredClone(match), phase: "finished", endedAt: 1, state };
}

const counted = (match, game = territory, before = []) =>
  standingsAfter(match, game, new Map(before.map((standing) => [contenderKey(standing), standing])));
const pointsIn = (standings) =>
  Object.fromEntries(standings.flatMap(({ id, rating }) => (rating ? [[id, rating.points]] : [])));
const order = (standings, table = "people") => ranked(standings, table).map(({ rank, id }) => `${rank} ${id}`);
const duel = () => started({}, ["ann", "ben"]);
const DUEL = { ann: 1138, ben: 927 };

function eliminate({ match }, side) {
  match.state.position.owners = match.state.position.owners.map((owner) => (owner === side ? 0 : owner));
}

describe("the rules", () => {
  test("places follow the score, equal scores tie, and the eliminated are last whatever their gold", () => {
    const it = started();
    expect(order(counted(ended(it, [5, 9, 7, 7])))).toEqual(["1 ben", "2 cat", "2 dan", "4 ann"]);
    eliminate(it, 3);
    expect(order(counted(ended(it, [5, 9, 7, 8])))).toEqual(["1 ben", "2 cat", "3 ann", "4 dan"]);
  });

  test("teammates are rated together, whoever held more, and a fallen one with the rest", () => {
    const it = started();
    it.match.options = { fog: "standard", teams: "2v2" };
    it.match.state = territory.setUp(it.match.options, "teams");
    eliminate(it, 2);
    const match = ended(it, [20, 9, 0, 8]);
    match.state.ending.winners = ["red", "green"];
    const standings = counted(match);
    expect(order(standings)).toEqual(["1 ann", "1 cat", "3 ben", "3 dan"]);
    expect(standings.filter(({ wins }) => wins === 1).map(({ id }) => id)).toEqual(["ann", "cat"]);
  });

  test("an agreed draw ties those still in, and is nobody's win", () => {
    const it = started();
    eliminate(it, 3);
    for (const by of FOUR.slice(0, 3)) it.run({ type: "vote", by, motion: "draw", yes: true });
    expect(order(counted(it.match))).toEqual(["1 ann", "1 ben", "1 cat", "4 dan"]);
    expect(counted(it.match).map(({ wins }) => wins)).toEqual([0, 0, 0, 0]);
  });

  test("a cancelled match and a lone person's count only for reliability", () => {
    const it = duel();
    it.ready("ann");
    it.pass(DAY);
    for (const by of ["ann", "ben"]) it.run({ type: "vote", by, motion: "cancel", yes: true });
    expect(it.match.phase).toBe("cancelled");
    expect(counted(it.match)).toMatchObject([
      { id: "ann", turns: 1, rated: 0 },
      { id: "ben", turns: 1, played: 0, rated: 0 },
    ]);
    expect(pointsIn(counted(ended(started({}, ["ann"]), [9, 1, 1, 1])))).toEqual({});
  });

  test("computers never move a person's rating, and are rated as one kind", () => {
    const [behind, ahead] = [counted(ended(duel(), [2, 1, 9, 8])), counted(ended(duel(), [9, 8, 2, 1]))];
    for (const standings of [behind, ahead]) expect(pointsIn(standings)).toMatchObject(DUEL);
    expect(pointsIn(behind).scripted).toBeGreaterThan(pointsIn(ahead).scripted);
    expect(ranked(behind, "computers")).toMatchObject([{ id: "scripted", rated: 1, wins: 1 }]);
  });

  test("leaving is last place though the seat wins, its substitute is unrated, and coming back undoes it", () => {
    const it = duel();
    it.run({ type: "leave", by: "ben" });
    const gone = it.match;
    it.run({ type: "take-seat", person: { id: "cat", name: "cat" } });
    expect(it.seat("blue").person.id).toBe("cat");
    const standings = counted(ended(it, [1, 9, 2, 3]));
    expect(pointsIn(standings)).toEqual({ ...DUEL, scripted: expect.any(Number) });
    expect(standings.find(({ id }) => id === "ben")).toMatchObject({ left: 1, wins: 0 });
    it.match = gone;
    it.run({ type: "take-seat", person: { id: "ben", name: "ben" } });
    expect(order(counted(ended(it, [1, 9, 2, 3])))).toEqual(["1 ben", "2 ann"]);
  });

  test("leaving once eliminated is not held against anyone", () => {
    const it = duel();
    eliminate(it, 1);
    it.run({ type: "leave", by: "ben" });
    expect(counted(ended(it, [9, 0, 2, 3])).find(({ id }) => id === "ben")).toMatchObject({ left: 0, rated: 1 });
  });

  test("deleting one's data does not take the other's win away", () => {
    const it = duel();
    it.run({ type: "forget", personId: "ben" });
    expect(pointsIn(counted(ended(it, [1, 9, 2, 3])))).toEqual({ ann: DUEL.ann, scripted: expect.any(Number) });
  });

  test("an agent is rated apart from its owner, and is no second person", () => {
    const match = ended(duel(), [9, 5, 1, 1]);
    match.holders.ann.program = true;
    expect(order(counted(match))).toEqual([]);
    expect(order(counted(match), "computers")).toEqual(["1 ann", "2 scripted"]);
  });

  test("an exhibition counts only between different kinds", () => {
    const match = { ...ended(duel(), [9, 5, 1, 1]), holders: {} };
    match.seats = COLOURS.map((id) => ({ ...emptySeat(id), computer: newComputer({ agent: "normal" }) }));
    expect(counted(match)).toEqual([]);
    match.seats[0].computer.model = "big";
    expect(order(counted(match), "computers")).toEqual(["1 big", "2 normal"]);
  });

  test("a team shares its result whatever its number of people, and leaving it costs no less than losing", () => {
    const options = conquest.schemas.options.parse({ teamSize: 2 });
    const seats = conquest.seats(options);
    const rated = (holding, left = []) => {
      const state = { ...conquest.setUp(options, "s"), outcome: { side: 0 } };
      const holder = (id, at) => ({ seat: seats[at], name: id, turns: 1, played: 1, left: left.includes(id) });
      const holders = Object.fromEntries(holding.flatMap((id, at) => (id ? [[id, holder(id, at)]] : [])));
      return pointsIn(counted({ phase: "finished", options, state, holders, seats: seats.map(emptySeat) }, conquest));
    };
    const full = rated(FOUR);
    expect(full).toEqual({ ann: full.cat, cat: full.ann, ben: full.dan, dan: full.ben });
    expect(full.ann).toBeGreaterThan(full.ben);
    expect(rated(["ann", "ben", "cat"]).ben).toBe(full.ben);
    expect(rated(["ann", "", "cat"])).toEqual({});
    for (const left of [["ben"], ["ben", "dan"]]) expect(rated(FOUR, left).ben).toBeLessThanOrEqual(full.ben);
  });
});

describe("exactly once", () => {
  const silence = async () => {};
  const alarms = { tick: silence, think: silence, deliver: silence };
  const processes = [1, 2, 3]
    .map(() => storeOn(redis))
    .map((store) => ({ store, service: new Service(store, alarms, () => 1) }));
  const [{ store, service }, other] = processes;
  const stored = () => store.ladders.standings({ guildId: "g", game: "territory" });

  /** Commits each one's end, and no more: what a kill just after it leaves. */
  async function finish(...ids) {
    await redis.flushdb();
    const matches = ids.map((id) => ({ ...ended(duel(), [9, 5, 1, 1]), id, channelId: id }));
    for (const match of matches) {
      const before = { match: { ...match, phase: "playing" }, revision: 0 };
      expect(await store.matches.commit({ before, match, effects: [], now: 1 })).toBe(true);
    }
    return matches;
  }

  /** Has `meanwhile` happen between the first process's reading a match and its writing. */
  function interrupt(meanwhile) {
    const hmget = redis.hmget.bind(redis);
    const spy = vi.spyOn(redis, "hmget").mockImplementation(async (key, ...fields) => {
      const read = await hmget(key, ...fields);
      if (!key.includes(":ladder:")) return read;
      spy.mockRestore();
      await meanwhile();
      return read;
    });
  }

  test("racing and repeated counts give what one count of each match would", async () => {
    const matches = await finish("a", "b", "c");
    for (const _ of [1, 2]) await Promise.all(processes.map(({ service }) => service.ratings.settle()));
    const expected = matches.reduce((before, match) => counted(match, territory, before), []);
    expect(pointsIn(await stored())).toEqual(pointsIn(expected));
    expect((await stored()).map(({ rated }) => rated)).toEqual([3, 3, 3]);
    expect(await store.ladders.pending()).toEqual([]);
  });

  test("a match that is counted meanwhile is not overwritten", async () => {
    const [, second] = await finish("a", "b");
    const both = ["ann", "ben"].map((id) => ({ kind: "person", id }));
    interrupt(async () =>
      other.store.ladders.settle(await store.matches.load("b"), both, (before) =>
        standingsAfter(second, territory, before),
      ),
    );
    expect(
      (await service.ratings.table({ guildId: "g", game: "territory" }, "people")).map(({ rated }) => rated),
    ).toEqual([2, 2]);
  });

  test("a deletion in the middle of a count is not undone", async () => {
    await finish("a");
    interrupt(() => other.service.privacy.erase("ben"));
    await service.ratings.settle();
    expect(JSON.stringify([await stored(), await redis.keys("*")])).not.toContain("ben");
    expect(await store.ladders.pending()).toEqual([]);
  });

  test("a damaged match stays queued, and holds up no other", async () => {
    await finish("a", "b");
    await redis.hset("fogbound:match:a", "record", "{");
    await service.ratings.settle();
    expect(pointsIn(await stored())).toMatchObject(DUEL);
    expect(await store.ladders.pending()).toEqual([{ guildId: "g", matchId: "a" }]);
  });
});

describe("in Discord", () => {
  test("a match's end reaches /stats, /leaderboard and /privacy, in its own server alone", async () => {
    const [ann, ben, cat] = club.people("**Ann** @everyone", "Ben", "Cat");
    const channel = await club.match([ann, ben, cat]);
    expect(await said(ann.command(channel, "stats"))).toContain("You have no stats in this server yet");
    expect(await said(ann.command(channel, "leaderboard"))).toContain("Nobody is rated here yet");
    await club.allReady(channel, [ann, ben]);
    await club.pass(DAY);
    const { id, guildId } = await club.record(channel);
    const { service, store } = club.bot;
    await service.apply(id, { type: "leave", by: cat.id });
    for (const { id: by } of [ann, ben]) await service.play(id, { type: "vote", by, motion: "draw", yes: true });
    // The sweep counts it unasked.
    await expect
      .poll(() => store.ladders.standings({ guildId, game: "territory" }), { timeout: 20_000 })
      .toHaveLength(4);

    const board = ben.command(channel, "leaderboard");
    const text = await said(board);
    expect(text).toMatch(/🥇 \*\*\d+\?\*\* Ben ◀ you\n-# won 0 of 1 · 100% reliable/);
    expect(text).toContain("\\*\\*Ann\\*\\* @\u200beveryone");
    expect(text).toMatch(/🥉 .* Cat\n.* 0% reliable.*provisional/s);
    const { message } = await board;
    expect(labelsOf(message)).toEqual(["Computers and agents", "The Conquest"]);
    expect(await said(ben.press(message, "Computers and agents"))).toContain("scripted (computer)");
    expect(await said(ben.command(channel, "stats", { player: cat }))).toMatch(
      /Cat.*rank 3 of 3.*last −\d+.*0 of 1 turn.*Left 1 match early/s,
    );
    expect(await said(ben.command(channel, "stats", { game: "conquest" }))).toContain("no stats for The Conquest");
    expect(await said(ben.command(ben.dm, "stats"))).toContain(`**Territory** in <#${channel.id}>`);
    expect(await said(ben.command(ben.dm, "stats", { player: cat }))).toContain("only your own");
    expect(await said(ben.command(ben.dm, "leaderboard"))).toContain("Each server has its own");
    expect(await service.ratings.table({ guildId: "another", game: "territory" }, "people")).toEqual([]);
    expect((await service.ratings.statsOf(ben.id, { guildId: "another" })).shown).toEqual([]);

    expect((await service.privacy.exportOf(cat.id)).standings).toMatchObject([{ guildId, name: "Cat", left: 1 }]);
    await service.privacy.erase(cat.id);
    expect(await said(ben.command(channel, "leaderboard"))).not.toContain("Cat");
    expect(await said(ben.command(channel, "stats", { player: cat }))).toContain("That player has no stats");
  });

  test("the longest pages fit, and show the reader's own row", () => {
    const big = { rated: 99_999, wins: 99_999, left: 99_999, turns: 999_999, played: 999_999 };
    const row = (n) => ({
      ...big,
      kind: "agent",
      id: `${n}`,
      name: "*".repeat(200),
      rating: { points: 9999 - n, change: -999 },
    });
    const rows = ranked(
      Array.from({ length: 95 }, (_, n) => row(n)),
      "computers",
    );
    const first = leaderboardPage(rows, "computers", "94", 0);
    expect(first.text).toContain("95\\. **9905** ");
    expect(first.text.length).toBeLessThanOrEqual(4096);
    expect(leaderboardPage(rows, "computers", "0", 50)).toMatchObject({ number: 9, count: 10 });
    const stats = { ...row(0), game: "conquest", channelId: "9".repeat(20), position: { rank: 99_999, of: 99_999 } };
    expect(statsMessage(Array(MOST_STATS).fill(stats), 99, false).embeds[0].description.length).toBeLessThanOrEqual(
      4096,
    );
  });
});
