import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startStandIn, textOf } from "../../src/playground/stand-in/stand-in.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { runFogbound } from "../support/process.ts";
import { startTestRedis } from "../support/redis.ts";

const eventually = (look) => expect.poll(look, { timeout: 40_000 });
const healthAt = (url) => fetch(`${url}/healthz`).then(async (answer) => [answer.status, await answer.json()]);
const WELL = [200, { ok: true }];

async function host(more) {
  const discord = await startStandIn();
  const folder = mkdtempSync(join(tmpdir(), "fogbound-stop-"));
  const runs = [];
  onTestFinished(async () => {
    await Promise.all(runs.map((run) => run.kill("SIGTERM")));
    await discord.close();
    rmSync(folder, { recursive: true });
  });
  const run = (args, own) =>
    runFogbound(args, { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...more, ...own }, folder);
  async function start(args, own) {
    const bot = run(["start", ...args], own);
    runs.push(bot);
    return { ...bot, url: (await bot.prints(/health is at (\S+)\/healthz/))[1] };
  }
  return { discord, socket: join(folder, "data", "redis", "redis.sock"), run, start };
}

test("a killed private Redis comes back, and SIGTERM stops it too, even while Discord hangs", async () => {
  const { discord, socket, run, start } = await host({ HTTP_PORT: "0" });
  const bot = await start([]);
  const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("general")];
  await ann.command(channel, "match new");
  const redis = await connectRedis(socket);
  const pid = Number(/process_id:(\d+)/.exec(await redis.info("server"))[1]);
  redis.disconnect();
  process.kill(pid, "SIGKILL");
  await bot.prints(/the private Redis has died/);
  await eventually(() => healthAt(bot.url)).toEqual(WELL);
  expect(await (await fetch(`${bot.url}/metrics`)).text()).toMatch(/^process_resident_memory_bytes \d+/m);
  const [doctor, backup] = await Promise.all([run(["doctor"]).ended, run(["backup", "file"]).ended]);
  expect(doctor.stdout).toContain("ok      Redis has appendfsync always.");
  expect(backup.stdout).toContain("Saved 1 match");

  discord.intercept(({ route }) => (route.startsWith("/channels") ? "hang" : undefined));
  expect(textOf((await ann.command(channel, "match start")).message)).not.toContain("⚠️");
  await discord.until(() => discord.requests.some(({ status }) => status === 0));
  expect(await bot.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  expect(existsSync(socket)).toBe(false);
  expect(await run(["doctor"]).ended).toMatchObject({ code: 1, stdout: expect.stringContaining("is not running") });
});

test("each role tells its health, two workers need no port set, and all exit 0 while Redis is down", async () => {
  const redis = await startTestRedis();
  onTestFinished(redis.stop);
  const { start } = await host({ REDIS_URL: redis.url });
  const roles = await Promise.all([
    start(["--role", "gateway"], { HTTP_PORT: "0", PUBLIC_URL: "https://fogbound.example" }),
    start(["--role", "worker"]),
    start(["--role", "worker"]),
  ]);
  for (const { url } of roles) await eventually(() => healthAt(url)).toEqual(WELL);
  await redis.stop();
  for (const { url } of roles) {
    expect(await healthAt(url)).toEqual([503, { ok: false, causes: ["Redis does not answer"] }]);
  }
  expect((await fetch(`${roles[0].url}/metrics`)).status).toBe(403);
  expect(await (await fetch(`${roles[1].url}/metrics`)).text()).toContain("fogbound_redis_up 0");
  for (const ended of await Promise.all(roles.map((role) => role.kill("SIGTERM")))) {
    expect(ended).toMatchObject({ code: 0, stderr: "" });
  }
});

test.each([
  ["verify", false],
  ["adjudicate", false],
  ["doctor", true],
])("whether %s loads discord.js: %s", async (command, loads) => {
  const { code, stderr } = await runFogbound([command, "--help"], { NODE_DEBUG: "module" }, tmpdir()).ended;
  expect([code, stderr.includes("node_modules/discord.js/")]).toEqual([0, loads]);
});

test("a start during a ban says so, and ends on SIGTERM", async () => {
  const { discord, run } = await host({ HTTP_PORT: "0" });
  discord.intercept(() => ({ status: 429, ban: true, retryAfter: 3600 }));
  const bot = run(["start"]);
  await bot.prints(/Discord has banned this address/);
  expect(await bot.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  expect(discord.requests).toHaveLength(1);
});
