import { PermissionFlagsBits as Can, MessageFlags } from "discord.js";
import { expect, test, vi } from "vitest";
import { NONCE_WINDOW_MS } from "../../../src/playground/stand-in/routes/channel.ts";
import { textOf } from "../../../src/playground/stand-in/stand-in.ts";
import { button, codeOf, row, scene, times } from "./scene.ts";

vi.setConfig({ testTimeout: 30_000 });
const x = (length) => "x".repeat(length);
const embed = (it) => ({ embeds: [it] });
const select = (more) => ({ type: 3, custom_id: "s", options: [{ label: "a", value: "a" }], ...more });
const v2 = (...components) => ({ flags: MessageFlags.IsComponentsV2, components });
const words = (length) => ({ type: 10, content: x(length) });
const file = (name, size = 1, description?) => ({ name, attachment: Buffer.alloc(size), description });
const MIB = 1024 * 1024;

test.each([
  ["characters of content", 2000, (n) => ({ content: x(n) })],
  ["emoji of content", 2000, (n) => ({ content: "🙂".repeat(n) })],
  ["embeds", 10, (n) => ({ embeds: times(n, () => ({ title: "t" })) })],
  ["characters of title", 256, (n) => embed({ title: x(n) })],
  ["characters of description", 4096, (n) => embed({ description: x(n) })],
  ["characters of footer", 2048, (n) => embed({ footer: { text: x(n) } })],
  ["characters of author", 256, (n) => embed({ author: { name: x(n) } })],
  ["fields", 25, (n) => embed({ fields: times(n, () => ({ name: "n", value: "v" })) })],
  ["characters in a field", 1024, (n) => embed({ fields: [{ name: "n", value: x(n) }] })],
  ["characters over all embeds", 6000, (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
  ["rows", 5, (n) => ({ components: times(n, (i) => row(button(`b${i}`))) })],
  ["buttons in a row", 5, (n) => ({ components: [row(...times(n, (i) => button(`b${i}`)))] })],
  ["characters of label", 80, (n) => ({ components: [row(button("b", { label: x(n) }))] })],
  ["characters of custom_id", 100, (n) => ({ components: [row(button("b", { custom_id: x(n) }))] })],
  [
    "options",
    25,
    (n) => ({ components: [row(select({ options: times(n, (i) => ({ label: "a", value: `${i}` })) }))] }),
  ],
  ["characters of placeholder", 150, (n) => ({ components: [row(select({ placeholder: x(n) }))] })],
  ["V2 components", 40, (n) => v2(...times(n, () => words(1)))],
  ["characters of V2 text", 4000, (n) => v2(words(2000), words(n - 2000))],
  ["characters of nonce", 25, (n) => ({ content: "a", nonce: x(n) })],
  ["characters of alt text", 1024, (n) => ({ files: [file("a.png", 1, x(n))] })],
  ["files", 10, (n) => ({ files: times(n, (i) => file(`${i}.png`)) }), 30015],
  ["bytes in a file", 10 * MIB, (n) => ({ files: [file("a.png", n)] }), 50045],
  ["files of 9 MiB", 2, (n) => ({ files: times(n, (i) => file(`${i}.png`, 9 * MIB)) }), 40005],
])("a message holds %s up to %i and no more", async (_, most, make, code = 50035) => {
  const { discord, channel, general } = await scene();
  await general.send(make(most));
  expect(await codeOf(general.send(make(most + 1)))).toBe(code);
  expect(discord.messages(channel)).toHaveLength(1);
  expect(discord.violations).toMatchObject([{ code, route: "/channels/{channel_id}/messages" }]);
});

test.each([
  ["nothing in it", { content: " " }, "empty message"],
  ["an empty embed", embed({}), "empty embed"],
  ["a misspelt field", embed({ title: "t", descripton: "d" }), "descripton"],
  ["a repeated custom_id", { components: [row(button("a")), row(button("a"))] }, "repeated"],
  ["a select beside a button", { components: [row(button("a"), select({}))] }, "alone"],
  ["more values than options", { components: [row(select({ max_values: 2 }))] }, "max_values"],
  ["V2 parts without the flag", { components: [words(1)] }, "V2"],
  ["content beside V2 parts", { ...v2(words(1)), content: "a" }, "V2"],
  ["a picture that is not attached", embed({ image: { url: "attachment://a.png" } }), "no attached file"],
  [
    "a text file as a picture",
    { ...embed({ image: { url: "attachment://a.txt" } }), files: [file("a.txt")] },
    "not a picture",
  ],
  ["clashing mentions", { content: "a", allowedMentions: { parse: ["users"], users: ["1"] } }, "clashes"],
  ["the ephemeral flag", { content: "a", flags: MessageFlags.Ephemeral }, "ephemeral"],
])("a message with %s is refused", async (_, payload, reason) => {
  const { discord, general } = await scene();
  await expect(general.send(payload)).rejects.toThrow(reason);
  expect(discord.violations).toHaveLength(1);
});

test("an edit keeps what it leaves out, appends files, and keeps only the attachments that it lists", async () => {
  const files = new Map();
  const { discord, channel, general } = await scene({ files });
  const names = () => discord.messages(channel)[0].attachments.map((it) => it.filename);
  const sent = await general.send({ ...embed({ image: { url: "attachment://a.png" } }), files: [file("a.png")] });
  await sent.edit("words");
  await sent.edit({ attachments: [...sent.attachments.values()], files: [file("b.png")] });
  expect(names()).toEqual(["a.png", "b.png"]);
  expect(await codeOf(sent.edit({ files: [file("c.png")] }))).toBe(50035);
  await sent.edit({ embeds: [], files: [file("c.png")] });
  expect(names()).toEqual(["c.png"]);
  expect((await general.messages.fetch({ message: sent.id, force: true })).content).toBe("words");
  expect(files.size).toBe(1);
  await sent.delete();
  expect(await codeOf(sent.edit("again"))).toBe(10008);
  expect(files.size).toBe(0);
});

test("mentions are those that really ping", async () => {
  const { ann, bob, post } = await scene();
  const content = `<@${ann.id}> <@${bob.id}> @everyone`;
  const pinged = async (payload) => {
    const message = await post(payload);
    return [message.mentions.map((user) => user.id), message.mention_everyone];
  };
  expect(await pinged({ content })).toEqual([[ann.id, bob.id], true]);
  expect(await pinged({ content, allowedMentions: { users: [bob.id] } })).toEqual([[bob.id], false]);
  expect(await pinged({ content, allowedMentions: { parse: [] } })).toEqual([[], false]);
  expect(await pinged(embed({ description: content }))).toEqual([[], false]);
});

test("an enforced nonce gives back the earlier message, inside its window only", async () => {
  const { discord, channel, general, clock } = await scene();
  const send = (content, enforceNonce) => general.send({ content, nonce: "n", enforceNonce });
  const first = await send("first", true);
  clock.now += NONCE_WINDOW_MS;
  expect((await send("dropped", true)).id).toBe(first.id);
  clock.now += 1;
  await send("late", true);
  await send("unenforced", false);
  expect(discord.messages(channel).map(textOf)).toEqual(["first", "late", "unenforced"]);
});

test("a closed DM opens but takes no message, and that is no violation", async () => {
  const { discord, client, ann, bob } = await scene();
  ann.dmsOpen = false;
  const dm = await client.users.createDM(ann.id);
  expect(await codeOf(dm.send("hello"))).toBe(50007);
  ann.dmsOpen = true;
  await dm.send("hello");
  expect(discord.messages(ann.dm).map(textOf)).toEqual(["hello"]);
  discord.removeMember(bob);
  expect(await codeOf(client.users.send(bob.id, "hello"))).toBe(50278);
  expect(discord.violations).toEqual([]);
});

test("lost permissions, a deleted channel and a removed bot each have their own error", async () => {
  const { discord, client, channel, general } = await scene();
  discord.setBotPermissions(channel, Can.ViewChannel | Can.SendMessages);
  await general.send("plain");
  expect(await codeOf(general.send({ files: [file("a.png")] }))).toBe(50013);
  await vi.waitUntil(() => !general.permissionsFor(client.user).has(Can.AttachFiles), 20_000);
  discord.setBotPermissions(channel, 0);
  expect(await codeOf(general.send("a"))).toBe(50001);
  discord.deleteChannel(channel);
  expect(await codeOf(general.send("a"))).toBe(10003);
  const other = await client.channels.fetch(discord.addChannel("other", { guild: "Other" }).id, { force: true });
  discord.removeBot("Other");
  expect(await codeOf(other.send("a"))).toBe(50001);
  expect((await client.guilds.fetch()).map((guild) => guild.name)).toEqual(["Playground"]);
  expect(discord.violations).toEqual([]);
});

test("an archived thread takes no edit, and a message reopens it unless it is locked", async () => {
  const { discord, general } = await scene();
  const thread = await general.threads.create({ name: "match" });
  const sent = await thread.send("one");
  discord.setThread(thread, { archived: true });
  expect(await codeOf(sent.edit("two"))).toBe(50083);
  await thread.send("wake");
  await sent.edit("two");
  discord.setThread(thread, { archived: true, locked: true });
  expect(await codeOf(thread.send("a"))).toBe(160005);
  discord.setThread(thread, { archived: false });
  expect(await codeOf(sent.edit("three"))).toBe(160005);
  await expect(discord.addPerson("Ann").say(thread, "a")).rejects.toThrow("locked");
  const root = await general.send("root");
  expect((await root.startThread({ name: "side" })).id).toBe(root.id);
});
