import { PermissionFlagsBits as Can, ChannelType } from "discord.js";
import { afterAll, expect, test } from "vitest";
import { USUAL_PERMISSIONS } from "../../src/playground/stand-in/world.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { DAY, MINUTE } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said, voteToDraw } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());
const { discord } = club;
const mod = discord.addPerson("Mod", { manageServer: true });

let servers = 0;
/** Makes the channels of a server in which nothing has happened. */
function server() {
  const guild = `Server ${++servers}`;
  return (options = {}) => discord.addChannel("room", { guild, ...options });
}

const threadsOf = (channel) => discord.channels().filter(({ thread }) => thread?.parentId === channel.id);

async function open(host, channel, options = {}) {
  await host.command(channel, "match new", { bots: "scripted", ...options });
  await club.quiet();
  const place = options.thread ? threadsOf(channel).at(-1) : channel;
  return { place, name: (await club.record(place)).name };
}

const found = async (person, channel) => (await person.command(channel, "match find")).message;

test("/match find lists lobbies and free seats with their terms, and its buttons seat the caller", async () => {
  const [ann, ben, cat, dan] = club.people("Ann", "Ben", "Cat", "Dan");
  const room = server();
  const [hall, first, second] = [room(), room(), room()];
  expect(textOf(await found(dan, hall))).toContain("No table has a seat for you");
  const running = await open(ann, first);
  await ben.command(first, "match join");
  await ann.command(first, "match start");
  await ben.press((await ben.command(first, "match leave")).message, "Leave the match");
  const lobby = await open(cat, second, { turn: "12h", rules: "campaign", "open-letters": true });
  await open(cat, server()());

  const list = await found(dan, hall);
  expect(labelsOf(list)).toEqual([`Join ${lobby.name}`, `Join ${running.name}`]);
  expect(textOf(list)).toMatch(
    /1 seated, 3 open.*Territory for 4 · 12 hours a turn.*Campaign.*Every letter is opened/s,
  );
  expect(textOf(list)).toContain("with 1 seat for a substitute");
  expect(await said(dan.press(list, `Join ${lobby.name}`))).toContain(`It is played in <#${second.id}>`);
  expect(await said(dan.press(list, `Join ${lobby.name}`))).toContain("already have a seat");
  expect(await said(dan.press(list, `Join ${running.name}`))).toContain("Blue");
  expect(labelsOf(await found(dan, hall))).toEqual(["Join the queue"]);
  expect(await said(dan.command(dan.dm, "match find"))).toContain("belong to a server");
});

test("it shows nothing of a channel or a private thread that the caller cannot see, and pages the rest", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const room = server();
  const hall = room();
  const staff = room({ onlyFor: discord.addRole("Staff", [ann], hall).id });
  const hideout = discord.addThread(hall, "hideout", { isPrivate: true });
  await ann.say(hideout, `<@${discord.world.bot.id}>`);
  const hidden = [await open(mod, hideout), await open(ann, staff), await open(ann, staff, { thread: true })];
  expect(club.posts(hall)).toEqual([]);
  expect(textOf(await found(ben, hall))).toMatch(/No table has a seat for you just now[^\n]*$/);
  expect(labelsOf(await found(ben, hideout))).toEqual([`Join ${hidden[0].name}`]);

  const seen = [];
  for (let count = 0; count < 5; count++) seen.unshift(await open(ann, hall, { thread: true }));
  discord.setThread(seen[0].place, { archived: true });
  const list = await found(ben, hall);
  expect(labelsOf(list)).toEqual([...seen.slice(0, 4).map(({ name }) => `Join ${name}`), "More: page 2 of 2"]);
  expect(labelsOf((await ben.press(list, "More: page 2 of 2")).message)[0]).toBe(`Join ${seen[4].name}`);
});

test("a thread's lobby has one message in its channel, which follows it, and /match join there leads to it", async () => {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const hall = server()();
  const { place, name } = await open(ann, hall, { thread: true });
  await ben.press(club.last(hall), "Join");
  await club.restart();
  await cat.press((await cat.command(hall, "match join")).message, `Join ${name}`);
  await club.quiet();
  expect(club.posts(hall).map(textOf)).toEqual([expect.stringContaining("3 seated, 1 open")]);
  await ann.command(place, "match start");
  await club.quiet();
  expect(club.posts(hall).map(textOf)).toEqual([`**${name}**, in <#${place.id}>, has started.`]);
  expect(labelsOf(club.last(hall))).toEqual([]);

  const own = discord.addThread(hall, "ours");
  await open(ann, own);
  expect(textOf(club.last(hall))).toContain(`<#${own.id}>`);
  const post = discord.addThread(server()({ type: ChannelType.GuildForum }), "a post");
  await open(ann, post);
  expect((await club.record(post)).parentId).toBeUndefined();
});

test("a lobby outlives the bot's right to post in the channel that lists it", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const hall = server()();
  const { place } = await open(ann, hall, { thread: true });
  discord.deleteMessage(club.last(hall));
  discord.setBotPermissions(hall, USUAL_PERMISSIONS & ~Can.SendMessages);
  await ben.command(place, "match join");
  await club.quiet();
  expect(await club.record(place)).toMatchObject({ phase: "lobby" });
});

test("an invitation is one mention and no DM, and a lobby can be kept to the invited", async () => {
  const [ann, ben, cat, dan] = club.people("Ann", "Ben", "Cat", "Dan");
  const hall = server()();
  await open(ann, hall);
  expect(await said(ben.command(hall, "match invite", { player: cat.id }))).toContain("Only the host");
  expect(await said(ann.command(hall, "match invite", { player: discord.world.bot.id }))).toContain("A bot can't");
  await ann.command(hall, "match invite", { player: ben.id, "player-2": cat.id, "player-3": ben.id, only: true });
  expect(await said(ann.command(hall, "match invite", { player: ben.id }))).toContain("not mentioned again");
  await club.quiet();
  const pings = club.posts(hall).filter(({ mentions }) => mentions.length > 0);
  expect(pings.map(({ mentions }) => mentions.map(({ id }) => id))).toEqual([[ben.id, cat.id]]);
  expect([...club.posts(ben.dm), ...club.posts(cat.dm)]).toEqual([]);
  expect(textOf(club.posts(hall)[0])).toMatch(/Only those whom the host invites.*Invited: <@/s);

  expect(await said(dan.command(hall, "match join"))).toContain("only for those");
  expect(textOf(await found(dan, hall))).toContain("1 other is not open to you");
  expect(await said(ben.press(pings[0], "Join"))).toContain("You are");

  expect(JSON.stringify(await club.bot.service.privacy.exportOf(cat.id))).toContain('"invited":true');
  await club.bot.service.privacy.erase(cat.id);
  expect(JSON.stringify(await club.record(hall))).not.toContain(cat.id);

  await ann.command(hall, "match start");
  await voteToDraw(club, hall, [ann, ben]);
  await ben.press(
    club.posts(hall).findLast((post) => labelsOf(post).includes("Rematch")),
    "Rematch",
  );
  expect(await said(dan.command(hall, "match join"))).toContain("only for those");
  expect(await said(ann.command(hall, "match join"))).toContain("You are");
});

test("a least reliability turns away the unreliable, but neither newcomers nor the invited", async () => {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const hall = server()();
  await open(ann, hall);
  await ben.command(hall, "match join");
  await ann.command(hall, "match start");
  await club.quiet();
  await club.allReady(hall, [ann, ben]);
  await club.allReady(hall, [ann]);
  await club.pass(DAY);
  await voteToDraw(club, hall, [ann, ben]);

  await open(ann, hall);
  expect(await said(ann.command(hall, "match invite", { reliability: 150 }))).toContain("from 0 to 100");
  await ann.command(hall, "match invite", { reliability: 80 });
  expect(await said(ben.command(hall, "match join"))).toContain("reliability of 80%, and yours in this server is 50%");
  expect(labelsOf(await found(ben, hall))).toEqual(["Join the queue"]);
  expect(await said(cat.command(hall, "match join"))).toContain("You are");
  await ann.command(hall, "match invite", { player: ben.id });
  expect(await said(ben.command(hall, "match join"))).toContain("You are");
});

test("a lobby that starts when full does not grow, however many press at once", async () => {
  const [ann, ...guests] = club.people("Ann", "Ben", "Cat", "Dan", "Eve", "Fay");
  const hall = server()();
  await open(ann, hall);
  await ann.command(hall, "match invite", { "start-when-full": true });
  await club.quiet();
  const [card] = club.posts(hall);
  expect(textOf(card)).toContain("starts by itself once all 4 seats are taken");
  expect(textOf(card)).not.toContain("up to 8");
  await Promise.all(guests.map((guest) => guest.press(card, "Join")));
  await club.quiet();
  const { phase, seats } = await club.record(hall);
  expect([phase, seats.filter(({ person }) => person).length, seats.length]).toEqual(["playing", 4, 4]);
});

test("it waits until its guests have heard of the host's last change, and have agreed to open letters", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const hall = server()();
  await open(ann, hall, { players: 2 });
  await ben.command(hall, "match join");
  const set = async (term, value) => {
    const { message } = await ann.command(hall, "match settings");
    const page = (await ann.choose(message, "Change a term", [term])).message;
    await ann.choose(page, labelsOf(page)[0], [value]);
    await club.quiet();
  };
  await set("open-letters", "true");
  await set("start-when-full", "true");
  await ben.press(club.last(ben.dm), "Agree");
  await club.quiet();
  expect((await club.record(hall)).phase).toBe("lobby");
  await club.pass(MINUTE);
  expect((await club.record(hall)).phase).toBe("playing");
});

test("a server's role is mentioned by a new public lobby, once in its interval", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const hall = server()();
  const role = discord.addRole("Players", [ben], hall);
  expect(await said(ann.command(hall, "server ping", { role: role.id }))).toContain("Manage Server");
  expect(await said(mod.command(hall, "server ping", { role: hall.guildId }))).toContain("never mention everyone");
  await mod.command(hall, "server ping", { role: role.id });
  expect(await said(ann.command(hall, "server show"))).toContain("mentions the role “Players”");
  const pings = () => club.posts(hall).flatMap(({ mention_roles }) => mention_roles);

  await ann.command(hall, "match invite", { player: ben.id, only: true });
  await club.quiet();
  expect([(await club.record(hall)).terms.invitedOnly, pings()]).toEqual([true, []]);
  await open(ann, hall, { thread: true });
  await open(ben, hall, { thread: true });
  expect(pings()).toEqual([role.id]);
  const redis = await connectRedis(club.redis.url);
  await redis.del(keys.calls(`ping:${hall.guildId}`));
  redis.disconnect();
  await open(ben, hall, { thread: true });
  expect(pings()).toEqual([role.id, role.id]);
});
