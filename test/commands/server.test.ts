import { PermissionFlagsBits as Can } from "discord.js";
import { afterAll, expect, test } from "vitest";
import { USUAL_PERMISSIONS } from "../../src/playground/stand-in/world.ts";
import { HOLD_MS } from "../../src/store/servers.ts";
import { DAY, MINUTE } from "../../src/time/units.ts";
import { openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";
import { lobbyOf } from "./settings-panel.ts";

const club = await openClub();
const { discord } = club;
afterAll(() => club.close());

let servers = 0;

/** A new server, with a moderator and two members. */
function server() {
  const guild = `server-${++servers}`;
  const room = () => discord.addChannel("room", { guild });
  const [hall, mod] = [room(), discord.addPerson("Mod", { manageServer: true })];
  const [ann, ben] = club.people("Ann", "Ben");
  return {
    ...{ room, hall, mod, ann, ben },
    set: (what, options) => said(mod.command(hall, `server ${what}`, options)),
    open: (person, options, place = room()) =>
      said(person.command(place, "match new", { bots: "scripted", ...options })),
    threads: () => discord.channels().filter((it) => it.guildId === hall.guildId && it.thread),
    async terms(options) {
      const channel = room();
      expect(await said(ann.command(channel, "match new", options))).toContain("You are hosting");
      return (await club.record(channel)).terms;
    },
  };
}

test("anyone in a server can read its settings, and only a moderator can change them or list its matches", async () => {
  const { hall, ann, mod, open, set } = server();
  const changes = { defaults: { pace: "live" }, hosts: { who: "moderators" }, limit: { matches: 1 } };
  for (const [what, options] of Object.entries(changes)) {
    expect(await said(ann.command(hall, `server ${what}`, options))).toContain("Only someone with Manage Server");
    expect(await said(mod.command(mod.dm, `server ${what}`, options))).toContain("belong to a server");
  }
  await open(ann, {}, hall);
  const shown = await said(ann.command(hall, "server show"));
  expect(shown).toMatch(
    /Everyone may start.*At most 1000 matches.*all that this bot allows.*1 is open now.*no defaults/s,
  );
  expect(shown).not.toContain(hall.id);
  expect(await set("show")).toContain(`**${(await club.record(hall)).name}** in <#${hall.id}>`);
});

test("starting can be kept to moderators or to a role, while joining stays open", async () => {
  const { hall, ann, ben, mod, open, set, room } = server();
  await set("hosts", { who: "moderators" });
  expect(await open(ann)).toMatch(/Only moderators may start.*Manage Server.*\/server hosts/);
  expect(await said(ann.command(hall, "match watch"))).toContain("Only moderators may start");
  await open(mod, {}, hall);
  await ben.command(hall, "match join");
  expect((await club.record(hall)).seats[1].person.id).toBe(ben.id);

  const role = discord.addRole("*Hosts*", [ann], hall);
  expect(await set("hosts", { role, who: "everyone" })).toContain("not both");
  expect(await set("hosts", { role })).toContain("the role “\\*Hosts\\*”");
  expect(await open(ben)).toContain("the role “\\*Hosts\\*”");
  for (const host of [ann, mod]) expect(await open(host)).toContain("You are hosting");
  discord.deleteRole(role, hall);
  expect(await open(ann)).toContain("has been deleted");
  expect(await set("hosts", { role: hall.guildId })).toContain("Everyone may start");
  expect(await open(ben, {}, room())).toContain("You are hosting");
});

test("of hosts who race for a server's last place one gets it, and an ending frees it", async () => {
  const { hall, ann, ben, mod, open, set, room } = server();
  await open(mod, {}, hall);
  expect(await set("limit")).toContain("Nothing was changed");
  expect(await set("limit", { matches: 2 })).toMatch(/At most 2 matches.*1 is open now/);
  const answers = await Promise.all([open(ann), open(ben)]);
  expect(answers.filter((it) => it.includes("You are hosting"))).toHaveLength(1);
  expect(answers.filter((it) => /allows 2 matches at once.*Manage Server.*\/server limit/.test(it))).toHaveLength(1);
  expect(await said(mod.command(room(), "match watch"))).toContain("allows 2 matches");
  expect(await open(ann, {}, hall)).toContain("This channel already has a match");
  expect(await server().open(ann)).toContain("You are hosting");

  await club.bot.service.apply((await club.record(hall)).id, { type: "cancel", by: mod.id });
  expect(await open(ann)).toContain("You are hosting");
  expect(await set("limit", { matches: 1 })).toContain("2 are open now. They all play on");
  await set("limit", { clear: true });
  expect(await open(ann)).toContain("You are hosting");
});

test("defaults are echoed, add up, give way to the host, and can be cleared", async () => {
  const { set, terms } = server();
  await set("defaults", { at: "20:00 London", skip: "weekends", press: "turn" });
  expect(await set("defaults", { turn: "48h", quiet: "23-7", caretaker: 3 })).toMatch(
    /2 days.*at 8pm.*Saturdays and Sundays.*11pm to 7am.*London time.*next turn.*3 missed turns/s,
  );
  const schedule = { zone: "Europe/London", time: 1200, skip: [6, 7], quiet: { from: 1380, to: 420 } };
  const usual = { turnMs: 2 * DAY, press: "turn", fixed: false, caretakerAfter: 3, suited: true };
  expect(await terms()).toEqual({ ...usual, schedule, ownHours: true });
  expect(await terms({ turn: "10m" })).toEqual({ ...usual, turnMs: 10 * MINUTE });
  expect((await terms({ turn: "12h" })).schedule).toEqual({ ...schedule, time: undefined });
  expect((await terms({ zone: "Tokyo" })).schedule).toEqual({ ...schedule, zone: "Asia/Tokyo" });
  expect((await terms({ at: "midnight" })).schedule).toEqual({ ...schedule, time: 0, quiet: undefined });
  expect((await terms({ quiet: "7pm-9pm" })).schedule.time).toBeUndefined();
  expect((await terms({ skip: "none" })).schedule.skip).toBeUndefined();
  expect((await terms({ game: "conquest" })).press).toBe("none");

  await set("defaults", { pace: "relaxed", clear: "at", zone: "UTC+5:30" });
  expect(await terms()).toEqual({
    ...usual,
    ownHours: true,
    turnMs: 3 * DAY,
    schedule: { ...schedule, time: undefined, zone: "UTC+5:30" },
  });
  expect(await set("defaults", { clear: "all" })).toContain("no defaults");
  expect(await terms()).toEqual({ turnMs: DAY, press: "live", fixed: false, ownHours: true, suited: true });
});

test("defaults cover the game, its computers and the terms of both games", async () => {
  const { set, ann, room } = server();
  const opened = async (typed) => {
    const channel = room();
    await ann.command(channel, "match new", typed);
    return club.record(channel);
  };
  await set("defaults", { teams: "2v2", length: 10, bots: "easy", "open-letters": true });
  await set("defaults", { game: "conquest", team: 4 });
  expect(await set("show")).toMatch(
    /The Conquest.*2v2, in Territory.*10 turns.*opened.*Easy.*`team`: 4, in The Conquest/s,
  );
  expect(await opened()).toMatchObject({ game: "conquest", options: { teamSize: 4 }, filler: "intelli" });
  const { game, options, filler, terms } = await opened({ players: 6 });
  expect([game, filler, terms.openLetters]).toEqual(["territory", "easy", true]);
  expect(options).toEqual({ fog: "standard", players: 6, length: 10 });
  expect(await set("defaults", { players: 5 })).toMatch(/already set.*2v2 is for 4 players/);
  expect(await set("defaults", { cells: 40 })).toMatch(/from 1 to 9.*Nothing was changed/);
  expect(await set("defaults", { clear: "taems" })).toContain("no default called");
  expect(await set("defaults", { clear: " Teams", players: 5 })).toContain("5 seats");
});

test("a moderator saves a lobby's terms as the defaults, and nobody else has that button", async () => {
  const { set, ann, mod, room } = server();
  await set("defaults", { pace: "relaxed", length: 10 });
  const table = await lobbyOf(club, [mod], { game: "conquest", bots: "dumb", turn: "1m" }, room());
  await table.set("team-letters", true);
  expect(await table.preset("Save as server defaults")).toMatch(/The Conquest.*1 minute.*10 turns.*team-letters/s);
  const next = await lobbyOf(club, [ann], { bots: undefined }, room());
  const { game, options, terms, filler } = await table.record();
  expect(await next.record()).toMatchObject({ game, options, terms, filler });
  expect(JSON.stringify(await next.panel())).not.toContain("Save as");
  expect(await mod.suggest(table.channel, "server defaults", { clear: "team" }, "clear")).toHaveLength(1);
  expect(await set("defaults", { clear: "team-letters" })).not.toContain("team-letters");
});

test("someone who may not start matches cannot change the terms of a lobby that has passed to them", async () => {
  const { set, ann, mod, hall } = server();
  await set("hosts", { who: "moderators" });
  const { card } = await lobbyOf(club, [mod, ann], {}, hall);
  await mod.command(hall, "match leave");
  expect(await said(ann.press(await card(), "Settings"))).toContain("limits who may start");
  expect(await said(ann.command(ann.dm, "match settings"))).toContain("limits who may start");
});

test("a default that is unclear, or at odds with the others, changes nothing", async () => {
  const { set } = server();
  expect(await set("defaults", { at: "8pm" })).toContain("By whose clock?");
  await set("defaults", { zone: "Paris" });
  await set("defaults", { at: "8pm" });
  const before = await club.bot.service.servers.rules(discord.channels().at(-1).guildId);
  expect(before.defaults).toEqual({ zone: "Europe/Paris", at: "8pm" });
  expect(await set("defaults", { at: "9" })).toContain("do you mean 9am or 9pm?");
  expect(await set("defaults", { turn: "10m" })).toMatch(/already set.*whole days/);
  expect(await set("defaults", { clear: "zone" })).toMatch(/already set.*whose clock/);
  expect(await club.bot.service.servers.rules(discord.channels().at(-1).guildId)).toEqual(before);
});

test("one channel holds many matches, each played in a thread that is named for it", async () => {
  const { hall, ann, ben, open, threads } = server();
  discord.setBotPermissions(hall, USUAL_PERMISSIONS & ~Can.SendMessages);
  const hosting = await open(ann, { thread: true }, hall);
  const watching = await said(ben.command(hall, "match watch", { thread: true, pace: "1h", bots: "scripted" }));
  await club.quiet();
  const [table, stage] = threads();
  expect(hosting).toContain(`<#${table.id}>`);
  expect(watching).toContain(`<#${stage.id}>`);
  for (const thread of [table, stage]) expect(thread.name).toBe(`${(await club.record(thread)).name} (Territory)`);

  await ben.press(club.last(table), "Join");
  await ann.press(club.last(table), "Start");
  await club.quiet();
  await club.allReady(table, [ann, ben]);
  expect(textOf(club.last(table))).toContain("Turn 2");
  expect(club.posts(hall)).toEqual([]);
});

test("a command typed outside the caller's thread links to it, whatever else the channel holds", async () => {
  const { hall, ann, ben, open, threads } = server();
  await open(ann, { thread: true }, hall);
  const [table] = threads();
  const pointer = `You have a seat in **${(await club.record(table)).name}** in <#${table.id}>. Use the command there.`;
  expect(await said(ann.command(hall, "match start"))).toBe(`⚠️ This channel has no match.\n${pointer}`);
  expect(await said(ben.command(hall, "match start"))).toContain("Start one with /match new");
  expect(await said(ann.command(server().hall, "match start"))).not.toContain(table.id);

  await open(ben, {}, hall);
  expect(await said(ann.command(hall, "match start"))).toContain(pointer);
  const unsent = await said(ann.command(hall, "send", { to: "blue", text: "Meet me at dawn" }));
  expect(unsent).toContain(pointer);
  expect(unsent).toContain("Meet me at dawn");
  await ann.command(hall, "match join");
  expect(await said(ann.command(hall, "match start"))).not.toContain(table.id);
  expect((await club.record(table)).phase).toBe("lobby");
});

test("a server's default thread yields to the host, and to a place that is already one", async () => {
  const { hall, ann, open, set, threads } = server();
  await set("defaults", { thread: true });
  await open(ann, {}, hall);
  const [thread] = threads();
  await club.bot.service.apply((await club.record(thread)).id, { type: "cancel", by: ann.id });
  expect(await open(ann, { thread: true }, thread)).toContain("only in an ordinary text channel");
  expect(await open(ann, {}, thread)).toContain("You are hosting");
  expect(await open(ann, { thread: false }, hall)).toContain("You are hosting");
  expect(threads()).toEqual([thread]);
});

test("a refused match leaves no thread, and takes no place", async () => {
  const { hall, ann, ben, mod, open, set, threads } = server();
  await set("limit", { matches: 1 });
  const threaded = (person, options) => open(person, { thread: true, ...options }, hall);
  discord.setBotPermissions(hall, USUAL_PERMISSIONS & ~Can.CreatePublicThreads & ~Can.SendMessagesInThreads);
  expect(await threaded(ann)).toMatch(/without Send Messages in Threads and Create Public Threads.*thread: False/);
  expect(await set("defaults", { thread: true })).toContain("I need Send Messages in Threads and Create Public");
  discord.setBotPermissions(hall, USUAL_PERMISSIONS);
  expect(await threaded(ann, { turn: "soon" })).toContain("⚠️");
  const relent = discord.intercept(({ route }) => route.endsWith("/threads") && { status: 400, code: 160006 });
  expect(await threaded(ann)).toContain("as many open threads as Discord allows");
  relent();
  expect(threads()).toEqual([]);

  const answers = await Promise.all([threaded(ann), threaded(ben), threaded(mod)]);
  expect(answers.filter((it) => it.includes("allows 1 match at once"))).toHaveLength(2);
  expect(threads()).toHaveLength(1);
});

test("a place that a crash left held is free again after five minutes", async () => {
  const { hall, ann, open, set } = server();
  await set("limit", { matches: 1 });
  await club.bot.store.servers.hold(hall.guildId, "crashed", club.now());
  expect(await open(ann)).toContain("allows 1 match");
  await club.pass(HOLD_MS);
  expect(await open(ann)).toContain("You are hosting");
});
