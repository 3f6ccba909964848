import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { rosters } from "../../src/agents/registry.ts";
import { streamFor } from "../../src/games/random.ts";
import type { Person } from "../../src/playground/stand-in/stand-in.ts";
import { makeReplay, parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { said, saidAfter } from "../commands/scene.ts";
import { labelsOf, textOf } from "../support/club.ts";
import { jsonClient } from "../support/program.ts";
import { entriesOf, recordsIn, sampleJson, turnsOf } from "./released.ts";
import { type Reopened, readsFolder, reopen } from "./reopen.ts";

const { matches, messages, standings } = sampleJson("expected.json");
const owed = (await entriesOf("backup.jsonl")).filter(({ key }) => key.includes(":outbox:")).flatMap(recordsIn);

// One story for each source: each test goes on from where the last left off.
describe.each(["backup", ...(readsFolder ? ["folder"] : [])])("the %s that 8e6dad5 left in mid-match", (source) => {
  let club: Reopened["club"], url: string, close: Reopened["close"], ann: Person, ben: Person, cleo: Person;
  beforeAll(async () => {
    ({ club, url, close } = await reopen(source));
    [ann, ben, cleo] = club.discord.people();
    await club.quiet();
  });
  afterAll(() => close?.());

  const room = (name) => club.discord.channels().find((channel) => channel.name === name);
  const oldMessage = (person, name) => club.discord.messages(person.dm).find(({ id }) => id === messages[name]);
  const heardIn = (place) => club.posts(place).map(textOf).join("\n");

  /** Wakes every match itself, which the sweep would take a second or two to do. */
  async function pass(ms) {
    const passing = club.pass(Math.max(0, ms));
    for (const { id } of Object.values(matches)) await club.bot.service.apply(id, { type: "tick" });
    await passing;
  }

  async function playTurn(channel) {
    const { id, game, turn } = await club.record(channel);
    const agent = rosters[game].agents.find(({ name }) => name === (game === "territory" ? "scripted" : "dumb"));
    for (const { id: by, name } of club.discord.people()) {
      const seat = await club.snapshot(channel, { id: by });
      if (!seat || seat.out || seat.match.turn !== turn) continue;
      const random = streamFor(name, String(turn));
      for (const action of agent.decide({ view: seat.view, letters: [], mayWrite: false, random }).actions)
        await club.bot.service.play(id, { type: "act", by, turn, action });
      await club.bot.service.play(id, { type: "ready", by, turn, ready: true });
    }
    await club.quiet();
  }

  test("delivers what it owed, once", () => {
    const places = [...club.discord.channels(), ...club.discord.people().map(({ dm }) => dm)];
    const nonces = places.flatMap((place) => club.posts(place).map(({ nonce }) => nonce));
    // A lobby's card is edited, and so shows no nonce.
    for (const { nonce, post } of owed.filter(({ post }) => post.type !== "lobby"))
      expect(
        nonces.filter((sent) => sent === nonce),
        post.type,
      ).toHaveLength(1);
    expect(club.posts(room("lobby")).map(textOf)).toEqual([expect.stringContaining("Cleo")]);
    expect(heardIn(ann.dm).match(/Owed at the upgrade/g)).toHaveLength(1);
    expect(heardIn(ben.dm)).toContain("you give **1 gold** and get **1 iron**");
    expect(heardIn(room("finished"))).toContain("Well played, all");
  });

  test("shows each seat the view that it had, with its draft, pact, proposal and offer", async () => {
    // The deep match was already due, and has moved on.
    for (const name of ["standard", "conquest", "just-begun"]) {
      for (const person of club.discord.people().filter((person) => person.name in matches[name].views))
        expect((await club.snapshot(room(name), person)).view).toMatchObject(matches[name].views[person.name]);
    }
    expect(await said(ben.command(room("standard"), "orders"))).toContain("develop Yoren");
  });

  test("keeps letters, a vote, a mute, caretakers and settings", async () => {
    const channel = room("standard");
    expect(await said(ann.command(channel, "inbox"))).toMatch(/Meet me at dawn/);
    expect(labelsOf((await ann.command(channel, "vote")).message)).toContain("Withdraw: Draw");
    expect(await club.snapshot(channel, ben)).toMatchObject({ muted: ["green"], votes: [] });
    for (const name of ["standard", "conquest"]) expect((await club.snapshot(room(name), cleo)).away).toBe("holiday");
    expect(await club.snapshot(room("deep"), cleo)).toMatchObject({ away: "absent", missed: 5 });
    expect(await said(ann.command(ann.dm, "reminders"))).toMatch(/2 hours.*Paris/s);
    expect(await said(ann.command(channel, "server show"))).toContain("12 hours");
  });

  test("keeps its ratings, and counts the match that had only just ended", async () => {
    await club.bot.service.ratings.settle();
    const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));
    for (const [game, rows] of Object.entries(standings)) {
      const now = await club.bot.store.ladders.standings({ guildId: room("general").guildId, game });
      expect(byId(now)).toMatchObject(byId(rows));
    }
    expect(await said(ben.command(room("general"), "leaderboard", { game: "conquest" }))).toMatch(/1061.*Ben/);
  });

  test("admits an agent by its old token", async () => {
    for (const { token, http } of [matches.standard, matches.conquest])
      expect((await jsonClient(url, token)("GET", "/v1/view")).body.view).toMatchObject(http);
    const call = jsonClient(url, matches.standard.token);
    expect((await call("GET", "/v1/letters")).text).toMatch(/Yellow greets you.*Red greets you/);
    expect((await call("POST", "/v1/letters", { to: "red", text: "Still here" })).status).toBe(200);
    await club.quiet();
    expect(textOf(club.last(ann.dm))).toContain("Still here");
  });

  test("answers old buttons", async () => {
    expect(await saidAfter(club, ben, oldMessage(ben, "proposal"), "Accept")).toContain("You accepted a joint attack");
    const [recap] = club.posts(room("standard")).filter((post) => labelsOf(post).includes("My turn"));
    expect(await said(ann.press(recap, "My turn"))).toMatch(/Turn 5/);
    const { message } = await ann.press(
      club.posts(room("finished")).findLast((post) => labelsOf(post).includes("Replay")),
      "Replay",
    );
    expect(message.attachments).not.toEqual([]);
  });

  test("shows the turns that were played before it, and reviews a match that had ended", async () => {
    expect(await said(ann.command(room("standard"), "map", { turn: 2 }))).toMatch(
      /Turn 2 of 25, as you saw it.*orders in turn 2\*\*\n`.*Pacts were not yet recorded/s,
    );
    if (source === "backup")
      expect(await said(ann.command(room("finished"), "review"))).toMatch(/Your review.*Turn \d/s);
  });

  // In the folder, the keys that these two need have expired.
  if (source === "backup") {
    test("sends a reply to an old letter, and a command that awaited its match", async () => {
      await ann.say(ann.dm, "At dawn, then", { replyTo: oldMessage(ann, "letter") });
      await club.discord.until(() => heardIn(ben.dm).includes("At dawn, then"));
      await ben.press(oldMessage(ben, "whichMatch"), (await club.record(room("standard"))).name);
      await club.quiet();
      expect(heardIn(ann.dm)).toContain("Typed before the upgrade");
    });
  }

  /** Lets the deadline pass, if it has not yet. */
  async function endOpenTurn(name) {
    let match = await club.record(room(name));
    for (; match.turn === matches[name].turn; match = await club.record(room(name)))
      await pass(match.deadline - club.now());
    const attendance = Object.values(match.holders).map(({ name, turns, played }) => [name, { turns, played }]);
    expect(Object.fromEntries(attendance)).toEqual(matches[name].next.attendance);
  }

  async function expectVerified(name) {
    const { id, turn, seedHash, next } = matches[name];
    const replay = parseReplay(makeReplay((await club.bot.service.read.replay(id)).value)).value;
    expect(turnsOf(replay)[turn - 1]).toEqual({ orders: next.orders, result: next.result });
    expect(heardIn(room(name))).toContain(seedHash);
    expect(verify(replay, seedHash)).toMatchObject({ ok: true });
  }

  // The deep match comes first, since it would fall asleep while the others' longer turns pass.
  test.each(["deep", "conquest"])(
    "ends the %s match's turn as 8e6dad5 would, and plays to a verified end",
    async (name) => {
      await endOpenTurn(name);
      while ((await club.record(room(name))).phase === "playing") await playTurn(room(name));
      await expectVerified(name);
    },
  );

  test.each(["standard", "just-begun"])(
    "ends the %s match's turn as 8e6dad5 would, and verifies after a draw",
    async (name) => {
      await endOpenTurn(name);
      await playTurn(room(name));
      // Ann voted before the upgrade. In the folder, that vote has lapsed.
      for (const { id: by } of club.discord.people().filter(({ id }) => source === "folder" || id !== ann.id))
        await club.bot.service.play(matches[name].id, { type: "vote", by, motion: "draw", yes: true });
      await club.quiet();
      await expectVerified(name);
    },
  );

  test("brought the proclamations and the letter that were waiting for the turn's end", () => {
    expect(heardIn(room("standard"))).toContain("Red wants only peace");
    expect(heardIn(room("deep"))).toContain("Fear the fog");
    expect(heardIn(ben.dm)).toContain("Still in the post");
  });

  test("starts its lobby from the old card", async () => {
    const [card] = club.posts(room("lobby"));
    await ann.press(card, "Join");
    await ben.press(card, "Start");
    await club.quiet();
    const { match, view } = await club.snapshot(room("lobby"), ann);
    expect(match.players.map(({ name }) => name)).toEqual(["Ben", "Cleo", "Ann", "scripted"]);
    expect(match.terms.schedule).toMatchObject({ zone: "Europe/Paris", time: 18 * 60 });
    expect(view).toMatchObject({ turn: 1, fog: "deep" });
  });
});
