import { afterAll, afterEach, expect, test, vi } from "vitest";
import { checkDiscord } from "../../src/discord/transport/check.ts";
import { territory } from "../../src/games/territory/game.ts";
import { monitor } from "../../src/http/monitor.ts";
import { checkRedis } from "../../src/ops/check-redis.ts";
import { ailments } from "../../src/ops/health.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { Heartbeat } from "../../src/store/heartbeat.ts";
import { keys, laneOf } from "../../src/store/keys.ts";
import { envelopeFormat } from "../../src/store/records.ts";
import { HOUR, MINUTE } from "../../src/time/units.ts";
import { ground, said } from "../commands/scene.ts";
import { openClub, textOf } from "../support/club.ts";
import { joinAgent, jsonClient, serveApi } from "../support/program.ts";
import { startTestRedis } from "../support/redis.ts";

const club = await openClub();
const port = await serveApi(club);
const redis = await connectRedis(club.redis.url);
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  redis.disconnect();
  await port.close();
  await club.close({ faults: true });
});

const eventually = (look) => expect.poll(look, { timeout: 40_000 });
const scrape = (door, headers) => monitor(club.bot, door).request("/metrics", { headers });
const problems = (findings) => findings.filter(({ level }) => level === "problem").map(({ text }) => text);
const newer = (record) => record.replace(/"format":\d+/, '"format":99');
const once = (route, fault) => {
  const mend = club.discord.intercept((request) => (request.route === route && mend() ? fault : undefined));
};

test("metrics count turns, lateness, interactions, deliveries and 429s, and hold no id", async () => {
  const [ann] = club.people("Ann");
  once("/channels/{channel_id}/messages", { status: 429, retryAfter: 0.01 });
  const channel = await club.match([ann], { turn: "10m" });
  await club.allReady(channel, [ann]);
  await club.pass(10 * MINUTE + 20_000);
  const text = await (await scrape({ exposed: false })).text();
  const figure = (name) =>
    Number(
      text
        .split("\n")
        .find((line) => line.startsWith(`fogbound_${name} `))
        ?.split(" ")[1],
    );
  expect(figure("turns_total")).toBe(2);
  expect(figure("deadline_lateness_seconds_count")).toBe(1);
  expect(figure("deadline_lateness_seconds_sum")).toBeGreaterThanOrEqual(20);
  expect(figure('interaction_seconds_count{kind="ApplicationCommand",outcome="answered"}')).toBe(3);
  expect(figure('deliveries_total{fate="sent"}')).toBeGreaterThanOrEqual(6);
  expect(["rate_limits_total", "redis_up", "lanes_owing", "matches_held"].map(figure)).toEqual([1, 1, 0, 0]);
  expect(figure('queue_jobs{queue="deliveries",state="delayed"}')).toBe(0);
  for (const id of [ann.id, channel.id, channel.guildId, (await club.record(channel)).id])
    expect(text).not.toContain(id);
});

test("where others can reach the port, metrics need their token", async () => {
  const token = "0123456789abcdef";
  const answers = [
    scrape({ exposed: true }),
    scrape({ exposed: false, token }),
    scrape({ exposed: true, token }, { Authorization: "Bearer wrong" }),
    scrape({ exposed: true, token }, { Authorization: `Bearer ${token}` }),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([403, 401, 401, 200]);
});

test("health and the doctor name each thing that is wrong with Redis, and the doctor writes nothing", async () => {
  const server = await startTestRedis({ durable: true });
  const sick = await connectRedis(server.url);
  const heartbeat = new Heartbeat(sick);
  expect(problems(await checkRedis(sick))).toEqual([]);
  expect(await sick.dbsize()).toBe(0);
  await sick.hset(keys.pulse, "gateway", Date.now() + HOUR, "worker", Date.now() - HOUR);
  await sick.multi().sadd(keys.held, "abc").sadd(keys.shelved, "def").exec();
  await sick.config("SET", "appendfsync", "everysec");
  await sick.config("SET", "maxmemory-policy", "allkeys-lru");
  await sick.config("SET", "appendonly", "no");
  const causes = [
    /appendonly yes/,
    /appendfsync always/,
    /noeviction/,
    /^Held.*abc/,
    /^Shelved.*def/,
    /^No worker.*60 min/,
  ];
  expect(problems(await checkRedis(sick))).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  await sick.acl("SETUSER", "default", "-config");
  const managed = await checkRedis(sick);
  expect(problems(managed)).toHaveLength(causes.length - 1);
  expect(managed).toContainEqual({ level: "note", text: expect.stringContaining("will not show appendfsync") });
  expect(await ailments(heartbeat, { connected: () => false })).toEqual([
    "no worker is sweeping",
    "a shard is not connected to Discord",
  ]);
  await server.stop();
  expect(await ailments(heartbeat)).toEqual(["Redis does not answer"]);
  sick.disconnect();
});

test("the doctor checks the token, logins and permissions without logging in", async () => {
  const { token, apiUrl, logins, world } = club.discord;
  const { identified } = logins;
  expect((await checkDiscord(token, apiUrl)).map(({ level }) => level)).toEqual(["ok", "ok", "ok"]);
  expect(logins.identified).toBe(identified);
  expect(problems(await checkDiscord("wrong", apiUrl))).toEqual([expect.stringContaining("refused DISCORD_TOKEN")]);
  const [guild] = Object.values(world.guilds);
  guild.botPermissions = String(309237697536n - 32768n);
  logins.identified = 900;
  expect(problems(await checkDiscord(token, apiUrl))).toEqual([
    expect.stringContaining("Only 100 of today's 1000"),
    expect.stringContaining('"Playground" (Attach Files)'),
  ]);
  logins.identified = identified;
  delete guild.botPermissions;
});

test("a newer match is refused and left as it is, and its player's other matches and /privacy go on", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const [sick, well] = [await club.match([ann, ben]), await club.match([ann, ben])];
  const [{ id }, { name }] = [await club.record(sick), await club.record(well)];
  const good = await redis.hget(keys.match(id), "record");
  await redis.hset(keys.match(id), "record", newer(good));
  await expect(club.bot.store.matches.load(id)).rejects.toThrow("format 99, from a newer release");
  expect(await said(ann.command(sick, "ready"))).toContain("from another version of me");
  expect(await said(ann.command(ann.dm, "match list"))).toContain(name);
  await ann.command(ann.dm, "reminders", { lead: "2h" });
  expect((await club.record(well)).seats[0].person.reminders).toEqual(await club.bot.service.reminders(ann.id));
  const data = await club.bot.service.privacy.exportOf(ann.id);
  expect([data.matches.length, data.unreadableMatches]).toEqual([1, [id]]);
  const { message } = await ann.command(ann.dm, "privacy", { action: "delete" });
  expect(textOf((await ann.press(message, "Delete for good")).message)).toContain("except in 1 match");
  expect(JSON.stringify(await club.record(well))).not.toContain(ann.id);
  expect(await redis.hget(keys.match(id), "record")).toBe(newer(good));

  await redis.hset(keys.match(id), "record", good);
  expect(await club.bot.service.privacy.erase(ann.id)).toBe(0);
  expect(JSON.stringify(await club.record(sick))).not.toContain(ann.id);
  await club.quiet();
});

test("settings from a newer release are not overwritten", async () => {
  const { people, servers } = club.bot.store;
  const record = '{"format":99,"data":{}}';
  await redis.multi().set(keys.reminders("p"), record).hset(keys.server("s"), "limit", record).exec();
  await expect(people.setReminders("p", {})).rejects.toThrow("newer release");
  await expect(servers.set("s", "limit", undefined)).rejects.toThrow("newer release");
  expect([await redis.get(keys.reminders("p")), await redis.hget(keys.server("s"), "limit")]).toEqual([record, record]);
});

test("a lane with a newer message is parked with one line in the log, and flows after the next start", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const { id } = await club.record(await club.match([ann, ben]));
  const to = { kind: "person", id: ann.id };
  const lane = laneOf(id, to);
  const match = (await club.bot.service.read.publicMatch(id)).value;
  const good = envelopeFormat.make({
    to,
    nonce: "parked",
    post: { type: "news", match, news: { type: "outage", ms: 7 * HOUR } },
  });
  await redis.multi().rpush(keys.outbox(lane), newer(good)).zadd(keys.owed, 0, lane).exec();
  await eventually(async () => (await club.bot.store.faults.counts()).parked).toBe(1);
  expect(await club.bot.store.outbox.claimOverdue(club.now() + HOUR, 10)).toEqual([]);
  expect(problems(await checkRedis(redis))).toContainEqual(expect.stringContaining("unreadable record: 1"));
  await redis.lset(keys.outbox(lane), 0, good);
  await club.restart();
  await club.quiet();
  expect(textOf(club.last(ann.dm))).toContain("out of reach for 7 hours");
  expect(club.logs.filter((line) => JSON.stringify(line).includes(lane))).toHaveLength(1);
});

test("the log holds no token, seed, letter, order or name, whatever fails", async () => {
  const [ann, ben, cat] = club.people("Annunziata", "Benedikta", "Catriona");
  const channel = await club.lobby([ann, ben], { turn: "10m" });
  const agentToken = await joinAgent(cat, channel);
  await ann.command(channel, "match start");
  await club.quiet();
  const { id, seed } = await club.record(channel);
  const { home } = await ground(club, channel, ann);
  const write = () => ann.command(channel, "send", { to: "blue", text: "Swordfish" });
  const from = club.logs.length;

  for (const fault of [{ status: 400, code: 200000 }, "cut-reply"]) {
    once("/channels/{channel_id}/messages", fault);
    await write();
    await club.quiet();
  }
  once("/interactions/{interaction_id}/{interaction_token}/callback", { status: 404, code: 10062 });
  await expect(ann.command(channel, "order", { orders: `deploy 1 ${home}` })).rejects.toThrow("did not respond");
  // Redis's refusal carries the whole command, with the record and the letter.
  await redis.acl("SETUSER", "default", "-hexists", "-rpush");
  await write();
  await redis.acl("SETUSER", "default", "+hexists", "+rpush");
  const good = await redis.hget(keys.match(id), "record");
  for (const flawed of [good.replace(`"${seed}"`, seed), good.replace(`"${seed}"`, `["${seed}"]`)]) {
    await redis.hset(keys.match(id), "record", flawed);
    await write();
    await jsonClient(port.url, agentToken)("GET", "/v1/view");
  }
  await redis.hset(keys.match(id), "record", good);
  const { resolve } = territory;
  vi.spyOn(territory, "resolve").mockImplementation((state, given) => {
    if (given === seed) throw Object.assign(new Error("Broken"), { state, seed });
    return resolve(state, given);
  });
  await club.pass(10 * MINUTE);

  expect(club.logs.slice(from).map(({ msg }) => msg)).toEqual(
    expect.arrayContaining([
      "a message was not delivered",
      "an answer did not reach Discord",
      "an interaction failed",
      "an agent's request failed",
      "a job failed",
    ]),
  );
  const log = JSON.stringify(club.logs);
  const secrets = [club.discord.token, agentToken, seed.slice(0, 8), "Swordfish", home, "Annunziata", "/callback"];
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
});
