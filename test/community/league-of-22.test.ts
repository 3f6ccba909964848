import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { voteToDraw } from "../commands/scene.ts";
import { openClub, textOf } from "../support/club.ts";
import { runFogbound } from "../support/process.ts";
import { cardOf, crowd, finish, matchesIn, newHall, peopleAt, running, standingsIn, threadsOf } from "./scene.ts";

// The gateway runs here. The worker, which seats the tables, is a process of its own, to be killed.
const club = await openClub({ role: "gateway" });
const { discord } = club;
const folder = mkdtempSync(join(tmpdir(), "fogbound-league-"));
const env = {
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  REDIS_URL: club.redis.url,
  PICTURES: "off",
};
const startWorker = () => runFogbound(["start", "--role", "worker"], env, folder);
let worker = startWorker();
let kills = 0;

afterAll(async () => {
  await worker.kill("SIGTERM");
  await club.close();
  rmSync(folder, { recursive: true });
});

/** Kills the worker when it makes its nth such request, which Discord carries out all the same. */
function killAt(nth, method, route) {
  let count = 0;
  const stop = discord.intercept(async (request) => {
    if (request.method !== method || request.route !== route || ++count < nth) return undefined;
    stop();
    await worker.kill("SIGKILL");
    kills++;
    worker = startWorker();
    return undefined;
  });
}

/** Worked out from the tables below. A comment has the opponents' points, where those break a tie. */
const STANDINGS = [
  "11 P2 (4★ + 4★ + 3)", // 67.5
  "11 P6 (4★ + 4★ + 3)", // 55.5
  "11 P7 (4★ + 3 + 4★)", // 54.5
  "10.5 P1 (4★ + 2.5 + 4★)",
  "9.5 P4 (3 + 2.5 + 4★)",
  "9 P10 (4★ + 3 + 2)",
  "9 P8 (3 + 3 + 3)",
  "8.5 P14 (3 + 2.5 + 3)",
  "8 P3 (0 + 4★ + 4★)",
  "8 P11 (3 + 3 + 2)",
  "7 P9 (1 + 2 + 4★)",
  "7 P12 (2 + 2 + 3)",
  "6.5 P18 (2 + 2.5 + 2)", // 73.5
  "6.5 P19 (3 + 2.5 + 1)", // 51
  "6 P17 (4★ + 1 + 1)", // 61
  "6 P5 (2 + 4★ + –) · left the server", // 49
  "6 P15 (2 + 2 + 2)", // 67.5
  "6 P13 (3 + 2 + 1)", // 67
  "5 P16 (2 + 1 + 2)",
  "4.5 P20 (1 + 2.5 + 1)", // 68.5
  "4.5 P21 (1 + 2.5 + 1)", // 66.5
  "2 P22 (2 + – + –) · dropped out",
];

test("22 people, three rounds and a final, with drop-outs, a cancelled table and kills, end as worked out by hand", async () => {
  const [hall, people] = [newHall(club), crowd(club, 22)];
  const organiser = discord.addPerson("Org", { manageServer: true });
  const p = (number) => people[number - 1];
  const tableOf = async (number) => (await running(club, hall)).find((match) => peopleAt(match).includes(`P${number}`));
  const numbersAt = (match) =>
    peopleAt(match)
      .map((name) => Number(name.slice(1)))
      .sort((a, b) => a - b);
  const seating = async () => (await running(club, hall)).map((match) => numbersAt(match).join(" ")).join(", ");
  /** The lower number always finishes higher, and computers last. */
  async function finishRound() {
    for (const match of await running(club, hall)) await finish(club, match, people);
    await club.quiet();
  }

  await organiser.command(hall, "league new", { name: "Winter Cup", bots: "scripted", length: 8 });
  await club.quiet();
  const sheet = cardOf(club, hall);
  for (const person of people) await Promise.all([person.press(sheet, "Sign up"), person.press(sheet, "Sign up")]);
  killAt(3, "POST", "/channels/{channel_id}/threads");
  await Promise.all([organiser.press(sheet, "Start"), organiser.press(sheet, "Start")]);
  await club.quiet();
  expect(await seating()).toBe("2 3 14 18, 10 11 12 20, 7 13 15 21, 1 4 5 9, 17 19 22, 6 8 16");

  // P22 drops out but plays on. P3 leaves the table, and scores nothing at it.
  await p(22).press((await p(22).press(cardOf(club, hall), "Drop out")).message, "Drop out of the league");
  const left = { id: (await tableOf(3)).channelId };
  await p(3).press((await p(3).command(left, "match leave")).message, "Leave the match");
  killAt(10, "GET", "/guilds/{guild_id}/members/{user_id}");
  await finishRound();
  expect(await seating()).toBe("2 11 15 16, 5 8 12 17, 1 18 19 21, 4 14 20, 3 10 13, 6 7 9");

  // A moderator cancels P1's table, and P4's agrees a draw. P5 then leaves the server.
  const [cancelled, drawn] = [await tableOf(1), await tableOf(4)];
  const asked = await organiser.command({ id: cancelled.channelId }, "mod cancel");
  await organiser.press(asked.message, asked.message.components[0].components[0].label);
  await voteToDraw(
    club,
    { id: drawn.channelId },
    people.filter(({ name }) => peopleAt(drawn).includes(name)),
  );
  await finish(club, await tableOf(5), people);
  await club.quiet();
  discord.removeMember(p(5), hall);
  killAt(4, "GET", "/guilds/{guild_id}/threads/active");
  await finishRound();
  expect(await seating()).toBe("7 8 18 20, 3 12 16 21, 4 6 11 13, 9 14 15 19, 1 2 10 17");
  await finishRound();
  expect(await seating()).toBe("1 2 6 7");

  // The final goes the other way.
  await finish(club, (await running(club, hall))[0], people, (name) => Number(name.slice(1)));
  await club.quiet();
  expect(standingsIn(club, hall)).toEqual(STANDINGS);
  expect(textOf(cardOf(club, hall))).toContain("🏆 **P7** is the champion.");
  expect(club.posts(hall).slice(1).map(textOf)).toEqual([
    ...["Round 1 of 3", "Round 2 of 3", "Round 3 of 3", "The final"].map(
      (stage) => `${stage} has begun in **Winter Cup**.`,
    ),
    "**Winter Cup**\n🏆 **P7** is the champion.",
  ]);
  // No kill left a thread without a match, or gave a table two.
  const names = (await matchesIn(club, hall)).map(({ name }) => name);
  expect([kills, names.length]).toEqual([3, 6 + 6 + 5 + 1]);
  expect(threadsOf(club, hall).at(-1).name).toBe(`${names.at(-1)} (the final)`);
});
