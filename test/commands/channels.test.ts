import { PermissionFlagsBits as Can, ChannelType, REST, Routes } from "discord.js";
import { afterAll, describe, expect, test } from "vitest";
import { startStandIn } from "../../src/playground/stand-in/stand-in.ts";
import { USUAL_PERMISSIONS } from "../../src/playground/stand-in/world.ts";
import { openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
const { discord } = club;
afterAll(() => club.close());

const channelOf = (type) => discord.addChannel("room", { type });
const privateThread = (parent = club.channel()) => discord.addThread(parent, "secret", { isPrivate: true });
const threadsOf = (parent) => discord.channels().filter(({ thread }) => thread?.parentId === parent.id);

/** Plays a turn of the lobby that `host` has opened there. */
async function expectPlayable(place, host) {
  await club.quiet();
  await host.press(club.last(place), "Start");
  await club.quiet();
  const before = club.posts(place).length;
  await club.allReady(place, [host]);
  expect(await club.record(place)).toMatchObject({ phase: "playing", turn: 2 });
  expect(club.posts(place).length).toBe(before + 1);
  expect(club.posts(host.dm).map(textOf).join()).not.toContain("no longer post");
}

async function expectHosts(place, [host] = club.people("Ann")) {
  expect(await said(host.command(place, "match new", { bots: "scripted" }))).toContain("You are hosting");
  await expectPlayable(place, host);
}

async function expectRefuses(place, reason, [host] = club.people("Ann")) {
  for (const command of ["match new", "match watch"]) expect(await said(host.command(place, command))).toMatch(reason);
  expect(await club.bot.store.matches.lastIn(place.id)).toBeFalsy();
}

test.each([
  ["a forum's post", () => discord.addThread(channelOf(ChannelType.GuildForum), "post")],
  ["an announcement channel", () => channelOf(ChannelType.GuildAnnouncement)],
  ["an announcement's thread", () => discord.addThread(channelOf(ChannelType.GuildAnnouncement), "news")],
  ["a voice channel's chat", () => channelOf(ChannelType.GuildVoice)],
  ["a stage's chat", () => channelOf(ChannelType.GuildStageVoice)],
])("%s hosts a match", (_, make) => expectHosts(make()));

test("an announcement channel gives a match a thread of its own kind", async () => {
  const [ann] = club.people("Ann");
  const channel = channelOf(ChannelType.GuildAnnouncement);
  await ann.command(channel, "match new", { bots: "scripted", thread: true });
  expect(threadsOf(channel)).toMatchObject([{ type: ChannelType.AnnouncementThread }]);
  await expectPlayable(threadsOf(channel)[0], ann);
});

test("a forum's post and a voice channel refuse a new thread, and ignore the server's default of one", async () => {
  const mod = discord.addPerson("Mod", { manageServer: true });
  const [forum, voice] = [ChannelType.GuildForum, ChannelType.GuildVoice].map((type) =>
    discord.addChannel("room", { guild: "threaded", type }),
  );
  await mod.command(voice, "server defaults", { thread: true });
  for (const place of [discord.addThread(forum, "post"), voice]) {
    expect(await said(mod.command(place, "match new", { thread: true }))).toContain("leave “thread” out to play here");
    await expectHosts(place);
  }
});

test.each([ChannelType.GuildVoice, ChannelType.GuildStageVoice])("a chat of type %i needs Connect", (type) => {
  const channel = channelOf(type);
  discord.setBotPermissions(channel, USUAL_PERMISSIONS);
  return expectRefuses(channel, "without Connect.");
});

describe("a private thread", () => {
  test("is refused until someone mentions the bot in it, as the refusal advises", async () => {
    const [ann] = club.people("Ann");
    const thread = privateThread();
    await expectRefuses(thread, /private thread, mention me/);
    await ann.say(thread, `<@${discord.world.bot.id}>`);
    await expectHosts(thread);
  });

  test("is refused once the bot has been taken out of it", async () => {
    const [ann] = club.people("Ann");
    const thread = privateThread();
    await ann.say(thread, `<@${discord.world.bot.id}>`);
    discord.setThread(thread, { withoutBot: true });
    await expectRefuses(thread, /private thread, mention me/);
  });

  test("needs a thread's permissions, not a channel's", async () => {
    const parent = club.channel();
    discord.setBotPermissions(parent, USUAL_PERMISSIONS & ~Can.SendMessages & ~Can.SendMessagesInThreads);
    await expectRefuses(privateThread(parent), "without Send Messages in Threads.");
  });

  test("is open to a bot with Manage Threads", async () => {
    const parent = club.channel();
    const thread = privateThread(parent);
    discord.setBotPermissions(parent, USUAL_PERMISSIONS | Can.ManageThreads);
    await expectHosts(thread);
  });
});

test.each([false, true])(
  "a locked thread (private: %s) is refused unless the bot manages threads",
  async (isPrivate) => {
    const [mod] = club.people("Mod");
    const parent = club.channel();
    const thread = discord.addThread(parent, "old", { isPrivate });
    discord.addRole("Staff", [mod], parent, Can.ManageThreads);
    await mod.say(thread, `<@${discord.world.bot.id}>`);
    discord.setThread(thread, { locked: true });
    await expectRefuses(thread, /is locked.*unlock it/, [mod]);
    discord.setBotPermissions(parent, USUAL_PERMISSIONS | Can.ManageThreads);
    await expectHosts(thread, [mod]);
  },
);

test("the stand-in refuses what each kind of channel does not take", async () => {
  const other = await startStandIn();
  const rest = new REST({ api: other.apiUrl }).setToken(other.token);
  const [text, forum, voice, news] = [
    undefined,
    ChannelType.GuildForum,
    ChannelType.GuildVoice,
    ChannelType.GuildAnnouncement,
  ].map((type) => other.addChannel("room", { type }));
  other.setBotPermissions(voice, USUAL_PERMISSIONS);
  const hidden = other.addThread(text, "secret", { isPrivate: true });
  const post = ({ id }) => rest.post(Routes.channelMessages(id), { body: { content: "Hello" } });
  const open = ({ id }, type) => rest.post(Routes.threads(id), { body: { name: "a", type } });
  const tries = [
    post(forum),
    post(voice),
    post(hidden),
    open(voice, 11),
    open(forum, 11),
    open(news, 11),
    open(text, 10),
  ];
  const codes = (await Promise.allSettled(tries)).map(({ reason }) => reason?.code);
  await other.close();
  expect(codes).toEqual([40058, 50001, 50001, 50024, 50035, 50035, 50035]);
});
