import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { registry } from "../../commands/registry.ts";
import { createLog } from "../../src/log.ts";
import { startPlayground } from "../../src/playground/playground.ts";
import { partsOf } from "../../src/playground/stand-in/rules/components.ts";
import { textOf } from "../../src/playground/stand-in/stand-in.ts";
import { buttonsOf, visit } from "./visitor.ts";

const dataDir = mkdtempSync(join(tmpdir(), "fogbound-playground-"));
const faults = [];
const log = createLog("error", { write: (line) => faults.push(line) });
const plan = { registry, dataDir, port: 0, log, openApi: process.env.DISCORD_OPENAPI };
const playground = await startPlayground(plan);
const { url, discord } = playground;
const { port } = new URL(url);
const { get, setup, people } = await visit(url);
const [ann, ben, cleo, dev] = people;
const general = setup.channels[0].id;
afterAll(async () => {
  await playground.stop();
  rmSync(dataDir, { recursive: true });
  expect([faults, discord.violations]).toEqual([[], []]);
});

// fetch would not send a Host of our choosing.
const ask = (path, headers, body) =>
  new Promise((resolve, reject) => {
    request(url + path, { method: body === undefined ? "GET" : "POST", headers, agent: false }, resolve)
      .on("error", reject)
      .end(body);
  });
const JSON_TYPE = { "Content-Type": "application/json" };
const saying = (more) =>
  JSON.stringify({ type: "say", person: ann.id, channelId: general, content: "let in", ...more });

test("it opens with one channel, eight people and the bot's commands", () => {
  expect([setup.channels.length, setup.people.length, setup.bot.name]).toEqual([1, 8, "Fogbound"]);
  expect(setup.commands.map(({ name }) => name)).toContain("match");
});

test.each(["127.0.0.1", "localhost", "LOCALHOST", "[::1]"])("its own page is served as %s", async (name) => {
  const Host = `${name}:${port}`;
  const own = { Host, Origin: `http://${Host.toLowerCase()}`, "Sec-Fetch-Site": "same-origin" };
  const { statusCode, headers } = await ask("/api/setup", own);
  expect(statusCode).toBe(200);
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
});

test.each([
  { Host: `other.example:${port}` },
  { Host: `localhost.other.example:${port}` },
  { Host: "localhost" },
  { Host: "localhost:1" },
  { Origin: "http://other.example" },
  { Origin: "http://127.0.0.1:1" },
  { Origin: "null" },
  { "Sec-Fetch-Site": "cross-site" },
  { "Sec-Fetch-Site": "same-site" },
])("every route refuses %j", async (headers) => {
  for (const path of ["/", "/api/setup", "/api/events", "/files/1/map.png"]) {
    expect((await ask(path, headers)).statusCode).toBe(403);
  }
  expect((await ask("/api/act", { ...JSON_TYPE, ...headers }, saying())).statusCode).toBe(403);
  expect((await ann.messages()).channel.map(textOf)).not.toContain("let in");
});

test.each([
  ["no JSON", 400, "{"],
  ["no object", 400, "null"],
  ["an unknown act", 400, saying({ type: "shout" })],
  ["a name for an id", 400, saying({ person: "__proto__" })],
  ["a made-up form", 400, saying({ type: "submit", modal: {}, values: {} })],
  ["an unknown person", 404, saying({ person: "1" })],
  ["an unknown channel", 404, saying({ channelId: "1" })],
  ["too much", 413, saying({ content: "x".repeat(270_000) })],
  ["a form's type", 415, saying(), { "Content-Type": "text/plain" }],
])("a body with %s gets %i and a sentence", async (_, status, body, headers = JSON_TYPE) => {
  const response = await fetch(`${url}/api/act`, { method: "POST", headers, body });
  expect([response.status, await response.json()]).toEqual([status, { error: expect.stringMatching(/^[A-Z].*\.$/) }]);
});

test("what Discord's app would not send comes back as a sentence", async () => {
  expect(await ann.act(general, "command", { name: "dance" })).toEqual({ error: "/dance is not registered." });
  expect((await ann.act(general, "say", { content: " " })).error).toMatch(/1 to 2000/);
});

test("a change is announced", async () => {
  const events = (await fetch(`${url}/api/events`)).body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await events.read()).value).toContain("event: change");
  await ann.act(general, "say", { content: "hello" });
  expect((await events.read()).value).toContain("event: change");
  await events.cancel();
});

test("only its viewer can see, quote or dismiss a private reply", async () => {
  await ann.act(general, "command", { name: "help" });
  const { id: messageId, flags } = (await ann.messages()).channel.at(-1);
  expect(flags & 64).toBe(64);
  const gone = { error: "That message is no longer there." };
  expect(await ben.act(general, "dismiss", { messageId })).toEqual(gone);
  expect(await ben.act(general, "say", { content: "this", replyTo: messageId })).toEqual(gone);
  expect((await ann.act(general, "say", { content: "this", replyTo: messageId })).error).toMatch(/private reply/);
  expect(JSON.stringify(await ben.messages())).not.toContain(messageId);
  expect(await ann.act(general, "dismiss", { messageId })).toEqual({});
  expect(JSON.stringify(await ann.messages())).not.toContain(messageId);

  await ann.act(general, "say", { content: "for all" });
  const said = (await ann.messages()).channel.at(-1);
  expect((await ann.act(general, "dismiss", { messageId: said.id })).error).toMatch(/Only a private reply/);
});

test("starts at the same moment get a channel each, and a freed one is used again", async () => {
  const starts = await Promise.all([ann.start("play"), ben.start("play")]);
  expect(starts.map(({ channelId }) => channelId)).toEqual([ann.dmId, ben.dmId]);
  const { channels } = await get("/api/setup");
  expect(starts.map(({ matchChannelId }) => matchChannelId).sort()).toEqual(channels.map(({ id }) => id));
  const place = starts[1].matchChannelId;
  await ben.act(place, "command", { name: "match cancel" });
  const asked = (await ben.messages(place)).channel.findLast(({ flags }) => flags & 64);
  await ben.act(place, "press", { messageId: asked.id, customId: asked.components[0].components[0].custom_id });
  expect(await cleo.start("play")).toEqual({ channelId: cleo.dmId, matchChannelId: starts[1].matchChannelId });
});

test("a DM is closed to everyone else", async () => {
  const dm = await ann.dmWith(({ content }) => content.includes("Turn 1"));
  const unknown = { error: "There is no such channel: reload the page." };
  expect(await dev.messages(ann.dmId)).toEqual(unknown);
  const press = { messageId: dm.id, customId: buttonsOf(dm)[0].custom_id };
  expect(await dev.act(ann.dmId, "press", press)).toEqual(unknown);
  expect(await dev.act(dev.dmId, "press", press)).toEqual({ error: "That message is no longer there." });
  expect((await dev.messages()).dm).toEqual([]);
});

test("a picture is served as one, and under any other name only as a download", async () => {
  const [file] = (await ann.dmWith(({ attachments }) => attachments.length > 0)).attachments;
  const picture = await fetch(url + file.url);
  expect([picture.headers.get("content-type"), (await picture.arrayBuffer()).byteLength]).toEqual([
    file.content_type,
    file.size,
  ]);
  expect((await fetch(`${url}/files/${file.id}/map.html`)).headers.get("content-disposition")).toBe("attachment");
  expect((await fetch(`${url}/files/..%2Fworld.json/x`)).status).toBe(404);
});

test("a form goes back as it came, and only from the person who was shown it", async () => {
  await ann.act(ann.dmId, "command", { name: "orders" });
  const sheet = (await ann.messages()).dm.findLast(({ flags }) => flags & 64);
  const customId = buttonsOf(sheet).find(({ label }) => /edit|text/i.test(label)).custom_id;
  const { modal } = await ann.act(ann.dmId, "press", { messageId: sheet.id, customId });
  const { choices } = await ann.act(ann.dmId, "suggest", { name: "develop", focused: "region" });
  const region = choices[0].name.split(" ")[0];
  const values = { [partsOf(modal.components).find(({ type }) => type === 4).custom_id]: `develop ${region}` };
  expect((await dev.act(dev.dmId, "submit", { modal, values })).error).toMatch(/no such modal/);
  expect(await ann.act(ann.dmId, "submit", { modal, values })).toEqual({});
  expect(textOf((await ann.messages()).dm.findLast(({ flags }) => flags & 64))).toContain(region);
});

test("watching opens the channel of a match among computers", async () => {
  const { channelId, error } = await dev.start("watch");
  expect(error).toBeUndefined();
  const { read } = playground.bot.service;
  const { value: match } = await read.publicMatch(await read.matchIn(channelId));
  expect(match.players.map(({ personId }) => Boolean(personId))).toEqual([false, false, false, false]);
});

test("a second playground on the same folder is refused, and the first goes on", async () => {
  await expect(startPlayground(plan)).rejects.toThrow(/^Another playground is using/);
  expect(await ann.act(ann.dmId, "command", { name: "match list" })).toEqual({});
});
