import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { REST, Routes } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { openSavedWorld } from "../../src/playground/saved-world.ts";
import { startStandIn, textOf } from "../../src/playground/stand-in/stand-in.ts";

function folder() {
  const dir = mkdtempSync(join(tmpdir(), "fogbound-world-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

async function open(dir) {
  const discord = await startStandIn({ ...openSavedWorld(dir), keep: { messages: 2 } });
  onTestFinished(discord.close);
  const channel = discord.channels()[0] ?? discord.addChannel("general");
  const rest = new REST({ api: discord.apiUrl, retries: 0 }).setToken(discord.token);
  const send = (content) =>
    rest.post(Routes.channelMessages(channel.id), {
      body: { content, nonce: content, enforce_nonce: true },
      files: [{ name: "a.txt", data: content }],
    });
  return { discord, channel, send, texts: () => discord.messages(channel).map(textOf) };
}

test("a confirmed message is already on disk, and is not doubled if it is sent again after a restart", async () => {
  const dir = folder();
  const sent = await (await open(dir)).send("a");
  const { discord, send, texts } = await open(dir);
  expect([texts(), String(discord.file(sent.attachments[0]))]).toEqual([["a"], "a"]);
  expect((await send("a")).id).toBe(sent.id);
  expect(texts()).toEqual(["a"]);
});

test("a message that cannot be saved is not confirmed", async () => {
  const dir = folder();
  const { channel, send } = await open(dir);
  const obstacle = join(dir, "chat", `${channel.id}.json.new`);
  mkdirSync(obstacle);
  await expect(send("a")).rejects.toMatchObject({ status: 500 });
  rmdirSync(obstacle);
  await send("a");
  expect((await open(dir)).texts()).toEqual(["a"]);
});

test("files go with their messages, and so does one that a crash left behind", async () => {
  const dir = folder();
  mkdirSync(join(dir, "chat/files"), { recursive: true });
  writeFileSync(join(dir, "chat/files/1.new"), "half");
  const { send } = await open(dir);
  const ids = [];
  for (const content of "abc") ids.push((await send(content)).attachments[0].id);
  expect(readdirSync(join(dir, "chat/files")).sort()).toEqual(ids.slice(1));
});

test.each(["", "{", "[]"])("a damaged file (%j) is named, with the way out", (text) => {
  const dir = folder();
  mkdirSync(join(dir, "chat"));
  writeFileSync(join(dir, "chat/world.json"), text);
  expect(() => openSavedWorld(dir)).toThrow(/^Cannot read .*world\.json: restore it, or delete /);
});

test.each(["world", "messages"])("a newer release's file of the %s is refused, and left as it is", async (kind) => {
  const dir = folder();
  const { channel, send } = await open(dir);
  await send("a");
  const file = join(dir, "chat", kind === "world" ? "world.json" : `${channel.id}.json`);
  const newer = readFileSync(file, "utf8").replace(/"format":\d+/, '"format":99');
  writeFileSync(file, newer);
  expect(() => openSavedWorld(dir)).toThrow(/^A newer release of Fogbound wrote /);
  expect(readFileSync(file, "utf8")).toBe(newer);
});
