import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startStandIn, textOf } from "../../src/playground/stand-in/stand-in.ts";
import { buttonsOf, visit } from "../playground/visitor.ts";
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
  ["no token with a Redis", { REDIS_URL: join(folder, "none") }, [], /DISCORD_TOKEN is not set.*REDIS_URL/],
  ["no token with a role", {}, ["--role", "all"], /DISCORD_TOKEN is not set.*--role/],
  ["a taken port", { HTTP_PORT: new URL(discord.apiUrl).port }, [], /^Port \d+ is taken: set HTTP_PORT/],
  ["a wrong token", { DISCORD_TOKEN: "wrong" }, [], /Discord refused DISCORD_TOKEN/],
  ["an unreachable Redis", { DISCORD_TOKEN: discord.token, REDIS_URL: join(folder, "none") }, [], /Cannot reach Redis/],
  ["a role without a shared Redis", { DISCORD_TOKEN: discord.token }, ["--role", "worker"], /set REDIS_URL/],
])("%s gives one sentence and no stack trace", async (_, env, args, sentence) => {
  const { code, stdout, stderr } = await start(env, ...args).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(sentence);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("with only a token, a second start is refused, a draft outlives SIGKILL, and SIGTERM leaves nothing running", async () => {
  const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("general")];
  const first = start({ DISCORD_TOKEN: discord.token });
  await first.prints(/oauth2\/authorize\?client_id=\d+.*permissions=309237697536/);
  await ann.command(channel, "match new");
  await ann.command(channel, "match start");
  const dm = await discord.until(() => discord.messages(ann.dm).find(({ content }) => content.includes("Turn 1")));
  const [{ value, name }] = await ann.suggest(ann.dm, "develop", { region: "" }, "region");
  await ann.command(ann.dm, "develop", { region: value });
  const twin = await start({ DISCORD_TOKEN: discord.token }).ended;
  expect(twin).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^Another bot is using /) });
  await first.kill("SIGKILL");

  const second = start({ DISCORD_TOKEN: discord.token });
  await second.prints(/running/);
  expect(textOf((await ann.press(dm, "Ready")).message)).toContain(`develop ${name.split(" ")[0]}`);
  await discord.until(() => discord.messages(ann.dm).some((message) => textOf(message).includes("You developed")));
  expect(await second.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  expect(readdirSync(join(folder, "data", "redis")).filter((file) => /\.(sock|pid)$/.test(file))).toEqual([]);
  expect(discord.violations).toEqual([]);
});

test("with no token, a match and its messages outlive SIGKILL, and Ctrl-C leaves nothing running", async () => {
  const env = { DATA_DIR: "tryout", HTTP_HOST: "::1" };
  const address = /open at (http:\/\/127\.0\.0\.1:\d+)/;
  const requests = discord.requests.length;
  const first = start(env);
  onTestFinished(() => first.kill("SIGTERM"));
  const [, firstUrl] = await first.prints(address);
  const before = await visit(firstUrl);
  const [ann] = before.people;
  await ann.start("play");
  const dm = await ann.dmWith(({ content }) => content.includes("Turn 1"));
  const picture = async (url) => Buffer.from(await (await fetch(url + dm.attachments[0].url)).arrayBuffer());
  const drawn = await picture(firstUrl);
  const { choices } = await ann.act(ann.dmId, "suggest", { name: "develop", focused: "region" });
  await ann.act(ann.dmId, "command", { name: "develop", options: { region: choices[0].value } });
  await ann.act(before.setup.channels[0].id, "say", { content: "last words" });
  const seen = await ann.messages();
  await first.kill("SIGKILL");

  const second = start(env);
  onTestFinished(() => second.kill("SIGTERM"));
  const [, url] = await second.prints(address);
  const after = await visit(url);
  const [again] = after.people;
  expect(after.setup.people).toEqual(before.setup.people);
  const kept = await again.messages();
  expect(kept.dm).toEqual(seen.dm);
  expect(kept.channel.map(textOf)).toContain("last words");
  expect(drawn.length).toBe(dm.attachments[0].size);
  expect((await picture(url)).equals(drawn)).toBe(true);
  const customId = buttonsOf(dm).find(({ label }) => label === "Ready").custom_id;
  expect(await again.act(again.dmId, "press", { messageId: dm.id, customId })).toEqual({});
  await again.dmWith((message) => textOf(message).includes("You developed"));

  const openTab = await fetch(`${url}/api/events`);
  expect(await second.kill("SIGINT")).toMatchObject({ code: 0, stderr: "" });
  await openTab.text().catch(() => {});
  expect(readdirSync(join(folder, "tryout"))).toEqual(["playground"]);
  expect(readdirSync(join(folder, "tryout/playground/redis")).filter((file) => file.endsWith(".sock"))).toEqual([]);
  expect(discord.requests).toHaveLength(requests);
});
