import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startStandIn, textOf } from "../../src/playground/stand-in/stand-in.ts";
import { runFogbound } from "../support/process.ts";

const discord = await startStandIn({ openApi: process.env.DISCORD_OPENAPI });
const folder = mkdtempSync(join(tmpdir(), "fogbound-start-"));
afterAll(async () => {
  await discord.close();
  rmSync(folder, { recursive: true });
});

const start = (env, ...args) =>
  runFogbound(["start", ...args], { DISCORD_API_URL: discord.apiUrl, HTTP_PORT: "0", ...env }, folder);

test.each([
  ["no token in production", { NODE_ENV: "production" }, [], /DISCORD_TOKEN is not set/],
  ["a wrong token", { DISCORD_TOKEN: "wrong" }, [], /Discord refused DISCORD_TOKEN/],
  ["an unreachable Redis", { DISCORD_TOKEN: discord.token, REDIS_URL: join(folder, "none") }, [], /Cannot reach Redis/],
  ["a role without a shared Redis", { DISCORD_TOKEN: discord.token }, ["--role", "worker"], /set REDIS_URL/],
])("%s gives one sentence and no stack trace", async (_, env, args, sentence) => {
  const { code, stdout, stderr } = await start(env, ...args).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(sentence);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("with only a token, a draft outlives SIGKILL, and SIGTERM leaves nothing running", async () => {
  const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("general")];
  const first = start({ DISCORD_TOKEN: discord.token });
  await first.prints(/oauth2\/authorize\?client_id=\d+.*permissions=274877959168/);
  await ann.command(channel, "match new");
  await ann.command(channel, "match start");
  const dm = await discord.until(() => discord.messages(ann.dm).find(({ content }) => content.includes("Turn 1")));
  const [{ value, name }] = await ann.suggest(ann.dm, "develop", { region: "" }, "region");
  await ann.command(ann.dm, "develop", { region: value });
  await first.kill("SIGKILL");

  const second = start({ DISCORD_TOKEN: discord.token });
  await second.prints(/running/);
  expect(textOf((await ann.press(dm, "Ready")).message)).toContain(`develop ${name.split(" ")[0]}`);
  await discord.until(() => discord.messages(ann.dm).some((message) => textOf(message).includes("You developed")));
  expect(await second.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  expect(readdirSync(join(folder, "data", "redis")).filter((file) => /\.(sock|pid)$/.test(file))).toEqual([]);
  expect(discord.violations).toEqual([]);
});
