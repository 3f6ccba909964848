import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { rateLimiter } from "../../../src/playground/stand-in/rate-limits.ts";
import { textOf } from "../../../src/playground/stand-in/stand-in.ts";
import { codeOf, scene, standIn, times } from "./scene.ts";

vi.setConfig({ testTimeout: 30_000 });

function call(discord, method, path, body?) {
  const headers = { authorization: `Bot ${discord.token}`, "content-type": "application/json" };
  return fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
}

function injectOnce(discord, fault) {
  const remove = discord.intercept(() => {
    remove();
    return fault;
  });
}

function freezeTime() {
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  onTestFinished(() => vi.useRealTimers());
}

test("the usual limits are 50 a second in all and 5 per 5 s in a channel", () => {
  freezeTime();
  const limit = rateLimiter();
  const passing = (count, ...request) => times(count, () => limit(...request)).filter((it) => it.status === 200).length;
  expect(passing(60, "GET")).toBe(50);
  expect(limit("GET")).toMatchObject({
    body: { global: true, retry_after: 1 },
    headers: { "X-RateLimit-Global": "true" },
  });
  vi.advanceTimersByTime(1000);
  expect([passing(7, "POST", "1"), passing(7, "POST", "2")]).toEqual([5, 5]);
  vi.advanceTimersByTime(4999);
  expect(passing(1, "POST", "1")).toBe(0);
  vi.advanceTimersByTime(1);
  expect(passing(7, "POST", "1")).toBe(5);
});

test("discord.js learns a channel's limit from the headers, and a client that ignores them gets 429", async () => {
  const limits = { channel: { count: 2, perMs: 600_000 } };
  const { discord, channel, general } = await scene({ limits }, { rest: { rejectOnRateLimit: () => true } });
  await general.send("1");
  await general.send("2");
  await expect(general.send("3")).rejects.toMatchObject({ limit: 2, global: false });
  expect(discord.requests.filter((it) => it.status === 429)).toEqual([]);
  const refused = await call(discord, "POST", `/channels/${channel.id}/messages`, { content: "3" });
  expect([refused.status, refused.headers.get("x-ratelimit-scope")]).toEqual([429, "user"]);
  expect(discord.messages(channel)).toHaveLength(2);
  expect(discord.violations).toEqual([]);
});

test("answers to interactions are exempt from the global limit", async () => {
  freezeTime();
  const { discord, receive } = await scene({ limits: { global: 2 } });
  expect((await call(discord, "GET", "/users/@me")).status).toBe(429);
  const { interaction } = await receive();
  await interaction.deferReply();
  await interaction.editReply("done");
  expect(discord.requests.slice(-2).map((it) => it.status)).toEqual([204, 200]);
});

test.each([
  [{ status: 500 }, "accepted", 1],
  [{ status: 429, retryAfter: 0.01 }, "accepted", 1],
  [{ status: 403, code: 50013 }, 50013, 0],
  ["lose-reply", "accepted", 2],
  ["cut-reply", "UND_ERR_SOCKET", 1],
])("the injected fault %j ends as %s, with %i posted and no violation", async (fault, outcome, posted) => {
  const { discord, channel, general } = await scene();
  injectOnce(discord, fault);
  expect(await codeOf(general.send("a"))).toBe(outcome);
  expect(discord.messages(channel)).toHaveLength(posted);
  expect(discord.requests.filter((it) => it.injected)).toHaveLength(1);
  expect(discord.violations).toEqual([]);
});

test("a hung request gets no reply and does nothing", async () => {
  const { discord, channel, general } = await scene({}, { rest: { retries: 0 } });
  injectOnce(discord, "hang");
  const hung = codeOf(general.send("a"));
  await discord.until(() => discord.requests.some((it) => it.status === 0));
  await call(discord, "POST", `/channels/${channel.id}/messages`, { content: "b" });
  expect(await Promise.race([hung, "pending"])).toBe("pending");
  expect(discord.messages(channel).map(textOf)).toEqual(["b"]);
});

test("a callback that is sent again after a lost reply is refused, but is no violation", async () => {
  const { discord, receive } = await scene();
  const { interaction, answer } = await receive();
  injectOnce(discord, "lose-reply");
  expect(await codeOf(interaction.reply("once"))).toBe(40060);
  expect(textOf((await answer).message)).toBe("once");
  expect(discord.violations).toEqual([]);
});

test("an unknown route and a malformed id are violations", async () => {
  const discord = await standIn();
  await call(discord, "GET", "/nowhere");
  await call(discord, "GET", "/channels/undefined");
  expect(discord.violations.map((it) => it.status)).toEqual([404, 400]);
});

test("with an OpenAPI file, routes and bodies must fit it too", async () => {
  const folder = mkdtempSync(join(tmpdir(), "openapi-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const content = { "application/json": { schema: { properties: { content: { maxLength: 3 } } } } };
  const openApi = join(folder, "openapi.json");
  writeFileSync(
    openApi,
    JSON.stringify({ paths: { "/channels/{channel_id}/messages": { post: { requestBody: { content } } } } }),
  );
  const discord = await standIn({ openApi });
  const channel = discord.addChannel("general");
  for (const content of ["one", "four"]) await call(discord, "POST", `/channels/${channel.id}/messages`, { content });
  await call(discord, "GET", "/users/@me");
  expect(discord.messages(channel).map(textOf)).toEqual(["one"]);
  expect(discord.violations.map((it) => it.reason)).toEqual([
    expect.stringContaining("more than 3 characters"),
    expect.stringContaining("no such route"),
  ]);
});

test("a long run keeps only the latest requests and messages", async () => {
  const files = new Map();
  const { discord, channel, general } = await scene({ files, keep: { requests: 2, messages: 2, files: false } });
  for (const content of "abc") await general.send({ content, files: [Buffer.from(content)] });
  expect(discord.messages(channel).map(textOf)).toEqual(["b", "c"]);
  expect([discord.requests.length, files.size]).toEqual([2, 0]);
});

test("until resolves on a change, and otherwise names what it waited for", async () => {
  const { discord, channel, general } = await scene();
  const [message] = await Promise.all([discord.until(() => discord.messages(channel)[0]), general.send("a")]);
  expect(message.content).toBe("a");
  await expect(discord.until(() => discord.messages(channel)[1], 1)).rejects.toThrow("messages(channel)[1]");
});
