import { afterAll, expect, test } from "vitest";
import { inSeason } from "../../src/ratings/ladder.ts";
import { said } from "../commands/scene.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { crowd, finish, newHall } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());
const mod = club.discord.addPerson("Mod", { manageServer: true });

test("closing a season keeps its table and starts ratings afresh, once, and reliability carries on", async () => {
  const [hall, people] = [newHall(club), crowd(club, 2)];
  const [one, two] = people;
  const begin = async () => {
    await one.command(hall, "match new", { bots: "scripted" });
    await two.command(hall, "match join");
    await one.command(hall, "match start");
    await club.quiet();
  };
  const end = async (winner) => {
    await finish(club, await club.record(hall), people, (name) => Number(name === winner.name));
    await club.quiet();
  };
  const board = (options) => said(one.command(hall, "leaderboard", options));
  expect(await said(mod.command(hall, "season close"))).toContain("no table to keep");
  await begin();
  await end(one);
  await begin();
  expect(await said(one.command(hall, "season close"))).toContain("Manage Server");
  const { message } = await mod.command(hall, "season close");
  await Promise.all([mod.press(message, "Close season 1"), mod.press(message, "Close season 1")]);
  await club.quiet();
  expect(
    club
      .posts(hall)
      .map(textOf)
      .filter((text) => text.includes("is over.**") && text.includes("Season")),
  ).toEqual([
    expect.stringMatching(/Season 1 is over.*🥇 \*\*1138\?\*\* P1\n🥈 \*\*927\?\*\* P2\nSeason 2 has begun/s),
  ]);
  expect(await board()).toMatch(/season 2\nNobody is rated here yet/);
  expect(await said(one.command(hall, "stats"))).toMatch(
    /Not rated this season\nSeason 1: 1138.*Reliability \*\*100%/s,
  );

  await end(two);
  expect(await board()).toMatch(/1138\?\*\* P2.*won 1 of 1.*927\?\*\* P1/s);
  const now = (await one.command(hall, "leaderboard")).message;
  const kept = (await one.press(now, "Season 1")).message;
  expect([textOf(kept), labelsOf(kept).at(-1)]).toEqual([
    expect.stringMatching(/season 1 \(closed\).*1138\?\*\* P1.*927\?\*\* P2/s),
    "Season 2",
  ]);
  expect(await said(one.command(hall, "stats"))).toContain("2 of 2 turns");
  expect(await board({ season: 3 })).toContain("no season 3 yet");
  expect(await said(one.command(newHall(club), "leaderboard"))).not.toContain("season");

  expect((await club.bot.service.privacy.exportOf(two.id)).standings[0].otherSeasons).toHaveLength(1);
  await club.bot.service.privacy.erase(two.id);
  expect(await board({ season: 1 })).not.toContain("P2");
});

test("an entry shows any season and loses none, in whatever order they are asked for", () => {
  const rating = (points) => ({ mu: 25, sigma: 8, points, change: 0 });
  const first = { kind: "person", id: "a", rating: rating(1100), rated: 3, wins: 2, turns: 9, played: 8 };
  const third = { ...inSeason(first, 3), rating: rating(900), rated: 1 };
  expect(inSeason(third, 2)).toMatchObject({ rated: 0, turns: 9 });
  expect(inSeason(inSeason(third, 2), 1)).toMatchObject(first);
  expect(inSeason(inSeason(third, 1), 3)).toEqual(third);
});
