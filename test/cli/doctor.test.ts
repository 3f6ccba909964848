import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startStandIn } from "../../src/playground/stand-in/stand-in.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { startPrivateRedis } from "../../src/store/private-redis.ts";
import { startModel } from "../support/model.ts";
import { runFogbound } from "../support/process.ts";

const root = mkdtempSync(join(tmpdir(), "fogbound-doctor-"));
const discord = await startStandIn({ openApi: process.env.DISCORD_OPENAPI });
afterAll(async () => {
  await discord.close();
  rmSync(root, { recursive: true });
});

const newFolder = () => mkdtempSync(join(root, "host-"));
const problemsIn = (stdout) => stdout.split("\n").filter((line) => line.startsWith("problem"));
const doctor = (env, folder = newFolder()) =>
  runFogbound(["doctor"], { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env }, folder).ended;

test("each model is tried, and one that fails is a problem", async () => {
  const model = await startModel();
  onTestFinished(model.close);
  model.answer = (asked) => (asked.model === "tiny" ? "ready" : { status: 404 });
  const { code, stdout } = await doctor({ LLM_BASE_URL: model.settings.baseUrl, LLM_MODELS: "tiny,typo" });
  expect(stdout).toContain("ok      The model tiny answers.");
  expect([code, problemsIn(stdout)]).toEqual([1, [expect.stringContaining("The model typo failed (404")]]);
});

test("an Interactions Endpoint URL is a problem until it is cleared", async () => {
  discord.world.interactionsEndpointUrl = "https://old-bot.example/interactions";
  const { code, stdout } = await doctor();
  delete discord.world.interactionsEndpointUrl;
  expect([code, problemsIn(stdout)]).toEqual([1, [expect.stringContaining("Interactions Endpoint URL")]]);
  expect((await doctor()).code).toBe(0);
});

test("a Redis that runs but cannot save is said to refuse writes", async () => {
  const folder = newFolder();
  const home = join(folder, "data", "redis");
  const server = await startPrivateRedis(home);
  const redis = await connectRedis(server.url);
  onTestFinished(async () => {
    await redis.config("SET", "save", "");
    redis.disconnect();
    await server.stop();
  });
  // A snapshot cannot take the place of a folder.
  mkdirSync(join(home, "dump.rdb"));
  await redis.config("SET", "save", "3600 1");
  await redis.bgsave();
  await expect.poll(() => redis.set("a", "b").catch(String), { timeout: 60_000 }).toContain("MISCONF");
  expect(problemsIn((await doctor({}, folder)).stdout)).toEqual([expect.stringContaining("refuses every write")]);
});

/** The disk exists only for this one command, in a mount namespace of its own. */
const onSmallDisk = (script) =>
  spawnSync("unshare", ["-rm", "sh", "-c", `mkdir data && mount -t tmpfs -o size=2m tmpfs data && ${script}`], {
    cwd: newFolder(),
    env: { PATH: process.env.PATH, NODE: process.execPath, MAIN: resolve("dist/src/main.js") },
    encoding: "utf8",
  });

test.runIf(onSmallDisk("true").status === 0)("a full disk is named, and the bot is not said to have stopped", () => {
  const { stdout } = onSmallDisk('mkdir data/redis; head -c 3000000 /dev/zero > data/fill; "$NODE" "$MAIN" doctor');
  expect(stdout).toMatch(/^problem The disk that holds \S*data is full \(0 kB free\)/m);
  expect(stdout).not.toContain("bot is not running");
});
