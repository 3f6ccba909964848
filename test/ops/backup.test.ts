import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { startBot } from "../../src/bot.ts";
import { backUp, restore } from "../../src/ops/backup.ts";
import { readBackup, writeBackup } from "../../src/ops/backup-file.ts";
import { verify } from "../../src/replay/verify.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { startPrivateRedis } from "../../src/store/private-redis.ts";
import { HOUR, MINUTE } from "../../src/time/units.ts";
import { draftOf, ground, said } from "../commands/scene.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { runFogbound } from "../support/process.ts";
import { startTestRedis } from "../support/redis.ts";

const folder = mkdtempSync(join(tmpdir(), "fogbound-backup-"));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;
const newFile = () => join(folder, `${++files}.backup`);

async function emptyRedis() {
  const server = await startTestRedis();
  const redis = await connectRedis(server.url);
  onTestFinished(async () => {
    redis.disconnect();
    await server.stop();
  });
  return { url: server.url, redis };
}

async function smallBackup() {
  const [{ url, redis }, file] = [await emptyRedis(), newFile()];
  await redis.hset(keys.match("a"), "revision", 1, "record", "Ünï 🗡\u2028\r\n");
  await redis.set(keys.dm("1"), "2");
  await backUp(url, file);
  return { url, redis, file, text: readFileSync(file, "utf8") };
}

test("a match that is backed up in mid-turn plays on to its end in an empty Redis, with the lost time given back", async () => {
  const club = await openClub();
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { turn: "10m" });
  await club.allReady(channel, [ann, ben]);
  await ann.command(channel, "order", { orders: `deploy 1 ${(await ground(club, channel, ann)).home}` });
  await ben.command(channel, "send", { to: "red", text: "Trêve ⚔️" });
  await club.quiet();
  const [before, draft] = [await club.record(channel), await draftOf(club, channel, ann)];
  const saved = await runFogbound(["backup", "night.backup"], { REDIS_URL: club.redis.url }, folder).ended;
  expect(saved).toMatchObject({ code: 0, stdout: expect.stringContaining("Saved 1 match"), stderr: "" });
  expect(statSync(join(folder, "night.backup")).mode & 0o777).toBe(0o600);
  await expect(restore(club.redis.url, join(folder, "night.backup"))).rejects.toThrow("A bot is running");

  const restored = await runFogbound(["restore", "night.backup"], {}, folder).ended;
  expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining("Restored 1 match"), stderr: "" });
  const fresh = await startPrivateRedis(join(folder, "data", "redis"));
  onTestFinished(fresh.stop);
  club.plan.redisUrl = club.redis.url = fresh.url;
  await club.restart(3 * HOUR);
  await club.quiet();
  const after = await club.record(channel);
  expect(after.state).toEqual(before.state);
  expect(after.deadline - before.deadline - 3 * HOUR).toSatisfy((ms) => ms >= 0 && ms < MINUTE);
  expect(club.posts(channel).filter((post) => textOf(post).includes("out of reach for 3 hours"))).toHaveLength(1);
  expect([draft.length, await draftOf(club, channel, ann)]).toEqual([1, draft]);
  expect(await said(ann.command(channel, "inbox"))).toContain("Trêve ⚔️");

  await club.allReady(channel, [ann, ben]);
  const { service } = club.bot;
  for (const { id } of [ann, ben]) await service.play(before.id, { type: "vote", by: id, motion: "draw", yes: true });
  await club.quiet();
  const replay = (await service.read.replay(before.id)).value;
  expect([replay.turns.length, verify(replay).ok]).toEqual([2, true]);
  await club.close();
});

test("a match in the DM and a lesson play on in an empty Redis, by the buttons and the card from before", async () => {
  const [club, to, file] = [await openClub(), await emptyRedis(), newFile()];
  const [ann, ben] = club.people("Ann", "Ben");
  await ann.command(ann.dm, "match new", { bots: "scripted", players: 2, length: 8 });
  await ben.command(ben.dm, "learn");
  await club.quiet();
  await ann.press(club.last(ann.dm), "Start");
  await ben.command(ben.dm, "order", { orders: "deploy 3 Ashford" });
  await club.quiet();
  const views = () =>
    Promise.all([ann, ben].map(async ({ id }) => (await club.bot.service.read.matchesOf(id))[0]?.snapshot.value.view));
  const [before, turns] = [await views(), [ann, ben].map(({ dm }) => club.last(dm))];
  await backUp(club.redis.url, file);
  await restore(to.url, file);
  club.plan.redisUrl = to.url;
  await club.restart();
  await club.quiet();
  expect([before[1].draft.length, await views()]).toEqual([1, before]);

  expect(await said(ben.command(ben.dm, "learn"))).toContain("at step 1");
  await ann.press(turns[0], "Ready");
  await ben.press(turns[1], "Ready");
  await club.quiet();
  expect(textOf(club.last(ann.dm))).toContain("Turn 2 of 8");
  expect(textOf(club.last(ben.dm))).toMatch(/✅.*Step 2 of 5/s);
  for (const [index, person] of [ann, ben].entries())
    while ((await views())[index]) await club.allReady(person.dm, [person]);
  expect(textOf(club.posts(ann.dm)[0])).toContain("This match is over");
  expect(await said(ann.press(club.last(ann.dm), "Replay"))).toContain("The replay of");
  expect(labelsOf(club.last(ben.dm))).toContain("Play against computers");
  await club.close();
});

test("every type of key comes back with its expiry, and the queues' keys do not", async () => {
  const [from, to, file] = [await emptyRedis(), await emptyRedis(), newFile()];
  const many = Array.from({ length: 1501 }, (_, index) => `m${index}`);
  await from.redis
    .pipeline()
    .set("fogbound:string", "", "PX", HOUR)
    .rpush("fogbound:list", ...many)
    .sadd("fogbound:set", "a")
    .hset("fogbound:hash", "__proto__", "Ünï 🗡\u2028\r\n", "b", "")
    .zadd("fogbound:zset", "+inf", "top", ...many.flatMap((member, index) => [1.8e12 + index / 2, member]))
    .set("{fogbound-jobs}:deadlines:id", 1)
    .exec();
  await backUp(from.url, file);
  await restore(to.url, file);
  const contents = ({ redis }) =>
    Promise.all([
      redis.get("fogbound:string"),
      redis.lrange("fogbound:list", 0, -1),
      redis.smembers("fogbound:set"),
      redis.hmget("fogbound:hash", "__proto__", "b"),
      redis.zrange("fogbound:zset", 0, -1, "WITHSCORES"),
    ]);
  expect(await contents(to)).toEqual(await contents(from));
  expect(await to.redis.pttl("fogbound:string")).toSatisfy((ms) => ms > HOUR - MINUTE && ms < HOUR + MINUTE);
  expect([await to.redis.pttl("fogbound:list"), await to.redis.dbsize()]).toEqual([-1, 5]);
});

test("a backup is of one moment, while another client moves things between keys without rest", async () => {
  const [from, to, file] = [await emptyRedis(), await emptyRedis(), newFile()];
  const KEYS = 3000;
  await from.redis.mset(Array.from({ length: KEYS }, (_, index) => [`fogbound:coin:${index}`, "1"]).flat());
  let [moves, done] = [0, false];
  const moving = (async () => {
    for (; !done; moves++) await from.redis.rename(`fogbound:coin:${moves}`, `fogbound:coin:${moves + KEYS}`);
  })();
  await backUp(from.url, file).finally(() => (done = true));
  await moving;
  await restore(to.url, file);
  const coins = (await to.redis.keys("*")).map((key) => Number(key.split(":")[2])).sort((a, b) => a - b);
  expect(coins[0]).toBeGreaterThan(0);
  expect(coins).toEqual(Array.from({ length: KEYS }, (_, index) => coins[0] + index));
});

test("a flawed file is refused by its cause, and one that was only copied through Windows is not", async () => {
  const { file, text } = await smallBackup();
  const lines = text.split("\n");
  for (const [flawed, cause] of [
    ["", "it is empty"],
    ["DISCORD_TOKEN=x", "not as fogbound backup wrote it"],
    [text.slice(0, -20), "cut short, damaged or edited at line 4"],
    [lines.slice(0, 3).join("\n"), "cut short after line 3"],
    [lines.toSpliced(1, 1).join("\n"), "altered"],
    [text.replace('["2"]', '["3"]'), "altered"],
    [text.replace("fogbound:dm", "other:dm"), "damaged"],
    [text + text, "goes on after its end"],
    [text.replace(/"version":\d+/, '"version":99'), "a newer release"],
    [text.replace(/"letter":\d+/, '"letter":99'), "a newer release"],
    [text.replace(/"format":\d+/, '"format":99'), "a newer release"],
    [text.replace(/"letter":\d+/, '"letter":99'), "a newer release"],
  ]) {
    writeFileSync(file, flawed);
    await expect(readBackup(file)).rejects.toThrow(cause);
  }
  const refused = await runFogbound(["restore", file], { DATA_DIR: "untouched" }, folder).ended;
  expect([refused.code, existsSync(join(folder, "untouched"))]).toEqual([1, false]);
  writeFileSync(file, `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
  expect(await readBackup(file)).toEqual(new Date(JSON.parse(lines[0]).at));
});

test("a line of brackets or numbers is refused unparsed, and a key of over a million strings is not", async () => {
  const file = newFile();
  const words = Array.from({ length: 1_100_000 }, (_, index) => (index % 2 ? '[{"\\' : ",1"));
  await writeBackup(file, [[{ key: "fogbound:list", type: "list", words }]]);
  const lengths = [];
  await readBackup(file, (entry) => lengths.push(entry.words.length));
  expect(lengths).toEqual([words.length]);

  const [header] = readFileSync(file, "utf8").split("\n", 1);
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  for (const line of ["[".repeat(1e5), `{"words":[${"{},".repeat(1e5)}0]}`, `{"words":[${"0,".repeat(1e5)}0]}`]) {
    writeFileSync(file, `${header}\n${line}\n`);
    await expect(readBackup(file)).rejects.toThrow("damaged or edited at line 2");
    expect(parse.mock.calls.some(([text]) => text === line)).toBe(false);
  }
});

test("a restore refuses a Redis that is in use, and one that was cut short keeps the bot out until it is run again", async () => {
  const { url, redis, file } = await smallBackup();
  await redis.set(keys.dm("later"), "3");
  await expect(restore(url, file)).rejects.toThrow("not empty");
  expect(await redis.dbsize()).toBe(3);
  await redis.set(keys.restoring, 1);
  await expect(startBot({ redisUrl: url })).rejects.toThrow("has not finished");
  await restore(url, file);
  expect((await redis.keys("*")).sort()).toEqual([keys.dm("1"), keys.match("a")]);
});

test("a backup that fails leaves the last one, and never replaces another kind of file", async () => {
  const { url, file, text } = await smallBackup();
  async function* failing() {
    yield [{ key: keys.dm("1"), type: "string", words: ["9"] }];
    throw new Error("Connection is closed.");
  }
  await expect(writeBackup(file, failing())).rejects.toThrow("closed");
  await expect(backUp(url, file, AbortSignal.abort())).rejects.toThrow("interrupted");
  await expect(backUp((await emptyRedis()).url, file)).rejects.toThrow("holds nothing");
  expect(readFileSync(file, "utf8")).toBe(text);
  expect(readdirSync(folder).filter((name) => name.endsWith(".partial"))).toEqual([]);
  writeFileSync(file, "notes");
  for (const other of [file, folder]) await expect(backUp(url, other)).rejects.toThrow("is not a backup");
  await expect(backUp(url, join(folder, "none", "x"))).rejects.toThrow("no such file or folder");
});

test("a Redis that withholds CLIENT is backed up only while the bot is stopped", async () => {
  const { url, redis, file } = await smallBackup();
  await redis.acl("SETUSER", "default", "-client");
  expect(await backUp(url, file)).toBe(1);
  await redis.hset(keys.pulse, "worker", Date.now() + HOUR);
  await expect(backUp(url, file)).rejects.toThrow("stop the bot first");
  await redis.acl("SETUSER", "default", "+client");
});
