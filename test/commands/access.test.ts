import { PermissionFlagsBits as Can } from "discord.js";
import { afterAll, describe, expect, test } from "vitest";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { newsMessage } from "../../src/discord/messages/news.ts";
import { turnHeading } from "../../src/discord/messages/turn-message.ts";
import { HOUR } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
const { discord } = club;
afterAll(() => club.close());

let servers = 0;
const words = (place) => club.posts(place).map(textOf).join("\n");
const offering = (place, label) => club.posts(place).filter((post) => labelsOf(post).includes(label));
const confirmed = async (person, asking) => said(person.press((await asking).message, "Yes, do it"));

/** A new server with two members, and a moderator who is one in no other. */
function server() {
  const guild = `server-${++servers}`;
  const room = () => discord.addChannel("room", { guild });
  const [hall, mod, ann, ben] = [room(), ...club.people("Mod", "Ann", "Ben")];
  const staff = discord.addRole("Staff", [mod], hall, Can.ManageGuild);
  /** Ann's lobby, in a thread of its own, which Ben has joined. */
  async function lobby(options) {
    await ann.command(hall, "match new", { bots: "scripted", thread: true, ...options });
    const thread = discord.channels().findLast((it) => it.thread?.parentId === hall.id);
    await ben.command(thread, "match join");
    await club.quiet();
    return thread;
  }
  async function match(options) {
    const thread = await lobby(options);
    await ann.command(thread, "match start");
    await club.quiet();
    return thread;
  }
  return { room, hall, mod, ann, ben, staff, lobby, match };
}

describe("roles", () => {
  test("a role makes a moderator in its own server alone, and only while it is held", async () => {
    const [here, there] = [server(), server()];
    const { mod, staff } = here;
    const [ours, theirs] = [await here.match(), await there.match()];
    expect(await said(mod.command(theirs, "mod pause"))).toContain("takes the Manage Server permission");
    expect(await said(mod.command(there.hall, "server limit", { matches: 1 }))).toContain("Only someone with");
    const { name } = await club.record(theirs);
    expect(await said(mod.command(here.hall, "mod cancel", { match: name }))).toContain("does not name one match");

    const asking = await mod.command(ours, "mod cancel");
    discord.setHolders(staff, []);
    expect(await confirmed(mod, asking)).toContain("takes the Manage Server permission");
    expect(await mod.suggest(here.hall, "mod cancel", { match: "" }, "match")).toEqual([]);
    discord.addRole("Owners", [mod], here.hall, Can.Administrator);
    expect(await confirmed(mod, mod.command(ours, "mod cancel"))).toContain("is cancelled");
  });

  test("the hosts' role counts from when it is given until it is taken, after a restart and for a rematch too", async () => {
    const { hall, mod, ann, ben, match } = server();
    const hosts = discord.addRole("Hosts", [], hall);
    discord.addRole("Hosts", [ann], server().hall);
    await mod.command(hall, "server hosts", { role: hosts });
    await club.restart();
    expect(await said(ann.command(hall, "match new"))).toContain("the role “Hosts”");
    discord.setHolders(hosts, [ann]);
    const thread = await match();
    const { id } = await club.record(thread);
    for (const { id: by } of [ann, ben])
      await club.bot.service.play(id, { type: "vote", by, motion: "draw", yes: true });
    await club.quiet();

    const [finale] = offering(thread, "Rematch");
    discord.setHolders(hosts, [ben]);
    expect(await said(ann.press(finale, "Rematch"))).toContain("the role “Hosts”");
    expect(await said(ben.press(finale, "Rematch"))).toContain("You are hosting");
    expect(await said(ann.press(finale, "Rematch"))).toContain("once the host starts it");
  });
});

describe("threads and lost channels", () => {
  test.each([
    { turn: "5m", how: "edited" },
    { turn: "1h", how: "replaced" },
  ])("a scoreboard that is $how stays the only one when its thread is archived, or it is deleted", async ({ turn }) => {
    const { ann, ben, match } = server();
    const thread = await match({ game: "conquest", bots: "dumb", turn, points: 20 });
    const mishaps = [() => discord.setThread(thread, { archived: true }), discord.deleteMessage];
    for (const [at, befall] of mishaps.entries()) {
      befall(offering(thread, "My turn")[0]);
      for (const person of [ann, ben]) await person.press(club.last(person.dm), "🛡️ Hold");
      await club.pass(SECOND_TAP_MS);
      expect(offering(thread, "My turn").map(textOf)).toEqual([expect.stringContaining(`Stage ${at + 2} of`)]);
    }
    expect(words(ann.dm)).not.toContain("no longer post");
  });

  test("with DMs closed, a word in an archived thread makes its buttons work again", async () => {
    const { ben, match } = server();
    ben.dmsOpen = false;
    const thread = await match();
    const recap = club.last(thread);
    discord.setThread(thread, { archived: true });
    await expect(ben.press(recap, "My turn")).rejects.toThrow("archived");
    await ben.say(thread, "Back");
    expect(await said(ben.press(recap, "My turn"))).toContain("Turn 1 of");
  });

  test("a lobby whose thread is locked closes at its next change, and its host hears why, once", async () => {
    const { ann, ben, lobby } = server();
    const thread = await lobby();
    discord.setThread(thread, { locked: true });
    const before = club.posts(ann.dm).length;
    await ben.command(ben.dm, "match leave");
    await club.quiet();
    expect((await club.record(thread)).phase).toBe("cancelled");
    expect(club.posts(ann.dm).slice(before).map(textOf)).toEqual([expect.stringContaining("Its lobby is closed")]);
  });

  test.each(["lobby", "match"])("a moderator can free the place of a %s whose thread was deleted", async (kind) => {
    const { hall, mod, ann, [kind]: open } = server();
    await mod.command(hall, "server limit", { matches: 1 });
    const thread = await open();
    const { name } = await club.record(thread);
    discord.deleteChannel(thread);
    expect(await said(ann.command(hall, "match new"))).toContain("allows 1 match");
    expect(await said(mod.command(hall, "mod cancel"))).toContain("/mod cancel also takes a match's name");
    const choices = await mod.suggest(hall, "mod cancel", { match: "" }, "match");
    expect(choices.map((it) => it.name)).toEqual([name]);
    const match = kind === "lobby" ? name : choices[0].value;
    expect(await confirmed(mod, mod.command(hall, "mod cancel", { match }))).toBe(`✅ **${name}** is cancelled.`);
    await club.quiet();
    expect(words(ann.dm)).toContain(`cancelled by moderator <@${mod.id}>`);
    expect(await said(ann.command(hall, "match new"))).toContain("You are hosting");
  });

  test("once its channel is lost, someone who is out is not sent there", async () => {
    const { ann, ben, match } = server();
    const thread = await match();
    discord.deleteChannel(thread);
    for (const person of [ann, ben]) await person.command(person.dm, "ready");
    await club.quiet();
    const snapshot = await club.snapshot(thread, ben);
    expect(turnHeading({ ...snapshot, out: true })).toContain("follow the rest with `/match status`");
    expect(newsMessage(snapshot.match, { type: "result" }).content).toContain("`/replay` shows how it went");
  });

  test("with neither a channel nor DMs, a match is played to its replay from another server", async () => {
    const { ann, ben, hall, match } = server();
    const thread = await match();
    const { name } = await club.record(thread);
    const elsewhere = server().hall;
    discord.deleteChannel(hall);
    discord.removeMember(ben, hall);
    ben.dmsOpen = false;
    for (const person of [ann, ben]) await person.command(elsewhere, "ready", { match: name });
    await club.quiet();
    const { message: list } = await ben.command(elsewhere, "match list");
    expect(await said(ben.press(list, name))).toContain("Turn 2 of");
    const { id } = await club.record(thread);
    for (const { id: by } of [ann, ben])
      await club.bot.service.play(id, { type: "vote", by, motion: "draw", yes: true });
    await club.quiet();
    expect(await said(ben.command(elsewhere, "replay"))).toContain(`The replay of **${name}**`);
    expect(club.posts(elsewhere)).toEqual([]);
  });
});

describe("closed DMs", () => {
  test("whoever opens them as the bot advised gets that very turn's news and reminder, and is soon no longer mentioned", async () => {
    const { mod, ann, ben, match } = server();
    ben.dmsOpen = false;
    const thread = await match({ turn: "4h" });
    ben.dmsOpen = true;
    await club.pass(3 * HOUR);
    await mod.command(thread, "mod extend");
    await club.quiet();
    expect(words(ben.dm)).toMatch(/You have not played.*was given more time/s);
    for (let turn = 1; turn <= 2; turn++) await club.allReady(thread, [ann, ben]);
    expect(words(ben.dm)).toContain("Turn 2 of");
    expect(club.last(thread).mentions).toEqual([]);
  });

  test("closing them in mid-match is told once, at the next turn, and a letter does not give it away", async () => {
    const { ann, ben, match } = server();
    const thread = await match();
    const notices = () => club.posts(thread).filter(({ content }) => content.includes("Privacy Settings"));
    ben.dmsOpen = false;
    await ann.command(thread, "send", { to: "blue", text: "Peace?" });
    await club.quiet();
    expect(notices()).toEqual([]);
    expect(await said(ben.command(thread, "inbox"))).toContain("Peace?");
    for (let turn = 1; turn <= 2; turn++) await club.allReady(thread, [ann, ben]);
    for (const { mentions } of [...notices(), club.last(thread)]) expect(mentions).toMatchObject([{ id: ben.id }]);
    expect(notices()).toHaveLength(1);
  });

  test("a guest who inherits a lobby is told so in its channel", async () => {
    const { ann, ben, lobby } = server();
    ben.dmsOpen = false;
    const thread = await lobby();
    await ann.command(thread, "match leave");
    await club.quiet();
    const told = club.posts(thread).filter(({ content }) => content.includes("you host it now"));
    expect(told).toMatchObject([{ mentions: [{ id: ben.id }] }]);
  });
});
