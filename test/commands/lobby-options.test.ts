import { afterAll, expect, test } from "vitest";
import { openClub } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

test.each(["match new", "match watch"])("/%s takes players, teams, length, map and rules", async (command) => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  await ann.command(channel, command, { players: 6, teams: "3v3", length: 10, map: "ring", rules: "classic" });
  const { options, seats } = await club.record(channel);
  expect(options).toEqual({ fog: "standard", players: 6, teams: "3v3", length: 10, family: "ring" });
  expect(seats).toHaveLength(6);
  await ann.command(channel, "match cancel");
});

test.each([
  [{ players: 1 }, "“players” can be from 2 to 8, and you gave 1"],
  [{ players: 9 }, "“players” can be from 2 to 8, and you gave 9"],
  [{ length: 0 }, "“length” can be from 8 to 50, and you gave 0"],
  [{ players: 5, teams: "2v2" }, "2v2 is for 4 players, not 5"],
  [{ game: "conquest", length: 10 }, "“length” is an option of Territory, not of The Conquest"],
])("%j is refused with the cause, and opens nothing", async (options, cause) => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  expect(await said(ann.command(channel, "match new", options))).toContain(cause);
  expect(await club.bot.service.read.matchIn(channel.id)).toBeFalsy();
});
