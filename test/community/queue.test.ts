import { PermissionFlagsBits as Can } from "discord.js";
import { afterAll, expect, test } from "vitest";
import { USUAL_PERMISSIONS } from "../../src/playground/stand-in/world.ts";
import { DAY, HOUR, MINUTE } from "../../src/time/units.ts";
import { said } from "../commands/scene.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { callOf, crowd, dmsOf, matchesIn, newHall, peopleAt, threadsOf } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());
const { discord } = club;
const mod = discord.addPerson("Mod", { manageServer: true });

async function hall() {
  const channel = newHall(club);
  await mod.command(channel, "server defaults", { bots: "scripted" });
  return channel;
}

async function queue(channel, people, options = {}) {
  for (const person of people) await person.command(channel, "queue join", options);
  await club.quiet();
}

async function confirm(channel, people) {
  for (const person of people) await person.press(callOf(club, channel, person), "Confirm");
  await club.quiet();
}

const stored = (channel) => club.bot.store.community.load(`queue-${channel.guildId}`);
const waiting = async (channel) => (await stored(channel))?.entries.map(({ personId }) => personId) ?? [];
const tables = async (channel) =>
  (await matchesIn(club, channel)).map((match) => [match.phase, ...peopleAt(match).sort()]);

/** So that the clock can be moved in a later test without playing these on. */
async function clear(channel) {
  for (const { id } of await matchesIn(club, channel))
    await club.bot.service.moderate(id, { by: mod.id, guildId: channel.guildId, motion: "cancel" });
  await club.quiet();
}

test("four who ask with no options get a thread, confirm, and play", async () => {
  const [channel, people] = [await hall(), crowd(club, 4)];
  const [first, second] = people;
  expect(await said(first.command(channel, "queue join"))).toMatch(
    /daily \(1 day a turn\), with 4 players.*Nobody else/s,
  );
  await queue(channel, people.slice(0, 3));
  expect(threadsOf(club, channel)).toEqual([]);
  await queue(channel, people.slice(3));
  const [thread] = threadsOf(club, channel);
  const call = callOf(club, channel, first);
  expect(call.mentions.map(({ id }) => id).sort()).toEqual(people.map(({ id }) => id).sort());
  expect(textOf(call)).toContain("Confirm within 12 hours");
  expect(people.flatMap(({ dm }) => club.posts(dm))).toEqual([]);

  expect(await said(mod.press(call, "Confirm"))).toContain("keeps no seat for you");
  expect(await said(mod.press(call, "Decline"))).toContain("keeps no seat for you");
  await Promise.all([first.press(call, "Confirm"), first.press(call, "Confirm")]);
  for (const command of ["match start", "match settings", "match cancel"])
    expect(await said(first.command(thread, command))).toContain("has no host");
  expect(await said(second.command(channel, "queue join", { pace: "live" }))).toContain(
    `Your table is in <#${thread.id}>`,
  );
  await club.restart();
  await confirm(channel, people.slice(1));
  expect(await tables(channel)).toEqual([["playing", "P1", "P2", "P3", "P4"]]);
  expect(await stored(channel)).toBeUndefined();
  expect(await said(first.command(channel, "queue leave"))).toContain("not in that server's queue");
  await clear(channel);
});

test("whoever declines, leaves the lobby or stays silent is replaced, and the rest keep their seats", async () => {
  const [channel, people] = [await hall(), crowd(club, 7)];
  const [keen, declines, leaves, silent, ...later] = people;
  silent.dmsOpen = false;
  await queue(channel, people);
  await confirm(channel, [keen, leaves]);
  await declines.press(callOf(club, channel, declines), "Decline");
  await leaves.command(threadsOf(club, channel)[0], "match leave");
  await club.quiet();
  await confirm(channel, later.slice(0, 2));
  const late = callOf(club, channel, silent);
  await club.pass(12 * HOUR);
  expect(await said(silent.press(late, "Confirm"))).toContain("keeps no seat for you");
  expect(textOf(club.last(channel))).toContain(`<@${silent.id}> You did not confirm`);
  await confirm(channel, later.slice(2));
  expect(await tables(channel)).toEqual([["playing", "P1", "P5", "P6", "P7"]]);
  expect(dmsOf(club, declines) + dmsOf(club, leaves)).not.toContain("did not confirm");
  await clear(channel);
});

test("a table that finds no replacement closes, and its people are first for the next", async () => {
  const [channel, [one, two, three, four]] = [await hall(), crowd(club, 4)];
  await queue(channel, [one, two], { pace: "live", players: "2" });
  await confirm(channel, [one]);
  await two.command(two.dm, "queue leave");
  await queue(channel, [three], { pace: "live", players: "3" });
  await club.pass(5 * MINUTE);
  expect(dmsOf(club, one)).toContain("could not be filled");
  expect(await waiting(channel)).toEqual([one.id, three.id]);
  await queue(channel, [four], { pace: "live", players: "2" });
  await confirm(channel, [one, four]);
  expect(await tables(channel)).toEqual([
    ["cancelled", "P1"],
    ["playing", "P1", "P4"],
  ]);
  await three.command(channel, "queue leave");
  await clear(channel);
});

test("after a long wait computers are offered; others who fit are asked along, and lose nothing by saying no", async () => {
  const [channel, [eager, willing, purist]] = [await hall(), crowd(club, 3)];
  await queue(channel, [eager, willing, purist], { pace: "live" });
  await club.pass(9 * MINUTE);
  expect(club.posts(eager.dm)).toEqual([]);
  await club.pass(MINUTE);
  await eager.press(club.last(eager.dm), "Play with computers");
  await club.quiet();
  expect(textOf(callOf(club, channel, purist))).toContain("computers take the other seats");
  expect(await said(purist.press(callOf(club, channel, purist), "Decline"))).toContain("keep your place");
  await confirm(channel, [eager, willing]);
  expect(await tables(channel)).toEqual([["playing", "P1", "P2"]]);
  expect(await waiting(channel)).toEqual([purist.id]);
  await clear(channel);
  await club.pass(HOUR);
  expect(textOf(club.last(purist.dm))).toContain("has expired");
  expect(await stored(channel)).toBeUndefined();
});

test("an entry's buttons change it and keep its place, and pressing twice changes nothing more", async () => {
  const [channel, [one, two]] = [await hall(), crowd(club, 2)];
  const found = (await one.command(channel, "match find")).message;
  const panel = (await one.press(found, "Join the queue")).message;
  await queue(channel, [two], { players: "6" });
  expect(await said(one.press(panel, "✓ Daily"))).toContain("only pace");
  await one.press(panel, "Relaxed");
  await one.press(panel, "Relaxed");
  const { message } = await one.press(panel, "3 players");
  expect(labelsOf(message).filter((label) => label.startsWith("✓"))).toEqual([
    "✓ Daily",
    "✓ Relaxed",
    "✓ 3 players",
    "✓ 4 players",
  ]);
  expect(await waiting(channel)).toEqual([one.id, two.id]);
  expect(await said(one.command(channel, "queue join", { players: "9" }))).toContain("seats 2 to 8");

  expect((await club.bot.service.privacy.exportOf(two.id)).queuesAndLeagues).toMatchObject([{ entry: { sizes: [6] } }]);
  await club.bot.service.privacy.erase(two.id);
  await one.press(message, "Leave the queue");
  expect(await said(one.press(panel, "Relaxed"))).toContain("not in that server's queue");
  await club.quiet();
  expect(await stored(channel)).toBeUndefined();
});

test("it keeps to the server's rules, waits at its limit, and passes over someone who has left the server", async () => {
  const [channel, [gone, one, two, host]] = [await hall(), crowd(club, 4)];
  await mod.command(channel, "server hosts", { who: "moderators" });
  expect(await said(one.command(channel, "queue join"))).toContain("Only moderators");
  await mod.command(channel, "server hosts", { who: "everyone" });
  expect(await said(one.command(discord.addThread(newHall(club), "side"), "queue join"))).toContain(
    "ordinary text channel",
  );
  await mod.command(channel, "server limit", { matches: 1 });
  await host.command(channel, "match new");
  await queue(channel, [gone], { players: "2" });
  discord.removeMember(gone, channel);
  await queue(channel, [one, two], { players: "2" });
  expect(threadsOf(club, channel)).toEqual([]);
  expect(await said(one.command(channel, "queue join"))).toContain("this server's limit");
  await club.pass(MINUTE);
  expect(club.posts(two.dm).map(textOf)).toEqual([expect.stringContaining("no room to open it yet")]);
  await host.command(channel, "match cancel");
  await club.pass(MINUTE);
  await confirm(channel, [one, two]);
  expect(await tables(channel)).toEqual([["playing", "P2", "P3"]]);
  await clear(channel);
});

test("nobody is called to a channel that they cannot see, and a channel that is gone costs only its own entries", async () => {
  const [channel, [insider, outsider, other]] = [await hall(), crowd(club, 3)];
  const guild = discord.world.guilds[channel.guildId].name;
  const staff = discord.addChannel("staff", { guild, onlyFor: discord.addRole("Staff", [insider], channel).id });
  await queue(staff, [insider], { players: "2" });
  await queue(channel, [outsider], { players: "2" });
  expect(threadsOf(club, staff)).toEqual([]);
  await confirm(channel, [insider, outsider]);

  const doomed = discord.addChannel("doomed", { guild });
  await queue(doomed, [insider], { players: "2" });
  discord.setBotPermissions(doomed, USUAL_PERMISSIONS & ~Can.CreatePublicThreads);
  await queue(channel, [outsider, other], { players: "2" });
  expect(dmsOf(club, insider)).toContain("can't open a thread");
  await confirm(channel, [outsider, other]);
  expect(await tables(channel)).toEqual([
    ["playing", "P1", "P2"],
    ["playing", "P2", "P3"],
  ]);
  await clear(channel);
});

test("a table that is closed from outside is tried once more, and no oftener", async () => {
  const [channel, people] = [await hall(), crowd(club, 2)];
  await queue(channel, people, { players: "2" });
  for (const count of [1, 2]) {
    expect(threadsOf(club, channel)).toHaveLength(count);
    await clear(channel);
  }
  expect([threadsOf(club, channel).length, await stored(channel)]).toEqual([2, undefined]);
  expect(dmsOf(club, people[0])).toContain("Two of your tables were closed");
});

test("nobody is blamed for a deleted thread, or called back to a table that a moderator took them out of", async () => {
  const [channel, [one, two, three]] = [await hall(), crowd(club, 3)];
  await queue(channel, [one, two], { pace: "live", players: "2" });
  expect(await said(two.command(two.dm, "match list"))).toContain("confirm it there");
  discord.deleteChannel(threadsOf(club, channel)[0]);
  await club.pass(5 * MINUTE);
  await confirm(channel, [one]);
  const [thread] = threadsOf(club, channel);
  await club.bot.service.moderate((await club.record(thread)).id, {
    by: mod.id,
    guildId: channel.guildId,
    motion: "replace:red",
  });
  await club.quiet();
  for (const person of [one, three]) await queue(channel, [person], { pace: "live", players: "2" });
  expect((await club.record(thread)).invited).toEqual([two.id, three.id]);
  for (const person of [one, two, three]) await person.command(channel, "queue leave");
  await club.quiet();
});

test("an outage takes nothing from the time to confirm, and deleting one's data frees the seat", async () => {
  const [channel, [one, two, three]] = [await hall(), crowd(club, 3)];
  await queue(channel, [one, two], { pace: "live", players: "2" });
  await club.restart(DAY);
  await club.quiet();
  await confirm(channel, [one]);
  await club.bot.service.privacy.erase(two.id);
  await queue(channel, [three], { pace: "live", players: "2" });
  await confirm(channel, [three]);
  expect(await tables(channel)).toEqual([["playing", "P1", "P3"]]);
  expect(JSON.stringify(await matchesIn(club, channel))).not.toContain(two.id);
  await clear(channel);
});

test("200 people who ask at once, and press everything twice, are all seated, each once", async () => {
  const [channel, people] = [await hall(), crowd(club, 200)];
  const twice = (act) => Promise.all([act(), act()]);
  const wishes = [
    {},
    { players: "5" },
    { pace: "relaxed", players: "8" },
    { pace: "relaxed", players: "2" },
    { players: "4" },
  ];
  const inBatches = async (act) => {
    for (let from = 0; from < people.length; from += 20) await Promise.all(people.slice(from, from + 20).map(act));
  };
  await inBatches((person, at) => twice(() => person.command(channel, "queue join", wishes[at % wishes.length])));
  await club.quiet();
  await inBatches((person) => twice(() => person.press(callOf(club, channel, person), "Confirm")));
  await club.quiet();
  const matches = await matchesIn(club, channel);
  expect(matches.flatMap(peopleAt).sort()).toEqual(people.map(({ name }) => name).sort());
  expect(matches.filter((match) => match.phase !== "playing" || peopleAt(match).length < match.seats.length)).toEqual(
    [],
  );
  expect([matches.length, await stored(channel)]).toEqual([80 / 4 + 40 / 5 + 40 / 8 + 40 / 2, undefined]);
});
