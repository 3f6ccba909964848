import { afterAll, expect, test } from "vitest";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { matchFormat } from "../../src/store/records.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { ground, said } from "./scene.ts";

const club = await openClub();
const redis = await connectRedis(club.redis.url);
afterAll(async () => {
  redis.disconnect();
  await club.close();
});

const dms = async (person) => {
  await club.quiet();
  return club.posts(person.dm).map(textOf).join("\n");
};
const vote = async (person, channel, label) => person.press((await person.command(channel, "vote")).message, label);
const send = async (channel, event) => club.bot.service.apply((await club.record(channel)).id, event);
async function endTurn(channel) {
  const { id, guildId } = await club.record(channel);
  await club.bot.service.moderate(id, { by: "0", guildId, motion: "resolve" });
  await club.quiet();
}

const KNOCK_OUT = {
  territory: ({ position }) => (position.owners = position.owners.map((side) => (side === 1 ? -1 : side))),
  conquest: ({ players }) => (players[1].points = 0),
};

test.each([
  ["territory", "draw", "is over. It is a draw"],
  ["conquest", "draw", "is over. It is a draw"],
  ["territory", "cancel", "was cancelled by its players"],
])("someone who is out of %s hears of a %s", async (game, motion, expected) => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { game, bots: undefined, turn: "1h" });
  const match = structuredClone(await club.record(channel));
  KNOCK_OUT[game](match.state);
  await redis.hset(keys.match(match.id), "record", matchFormat.make(match));
  await send(channel, { type: "vote", by: ann.id, motion, yes: true });
  expect(await dms(ben)).toContain(expected);
});

test("a guest hears that they were removed, that they now host, and that the lobby closed", async () => {
  const [ann, ben, cat, dan] = club.people("Ann", "Ben", "Cat", "Dan");
  const channel = await club.lobby([ann, ben, cat, dan]);
  await ann.command(channel, "match remove", { person: "Dan" });
  expect(await dms(dan)).toMatch(/You were taken out of .* by its host/);
  await ann.command(channel, "match leave");
  expect(await dms(ben)).toContain("so you host it now");
  await ben.command(channel, "match cancel");
  expect(await dms(cat)).toContain("was cancelled by its host");
  expect(await dms(cat)).not.toContain("you host");
});

test("an heir whom the server excludes cannot start, and a guest whom it allows can", async () => {
  const [ann, mod] = ["Ann", "Mod"].map((name) => club.discord.addPerson(name, { manageServer: true }));
  const [ben] = club.people("Ben");
  const channel = club.discord.addChannel("strict", { guild: "Strict" });
  await ann.command(channel, "server hosts", { who: "moderators" });
  await ann.command(channel, "match new", { bots: "scripted" });
  await ben.command(channel, "match join");
  await ann.command(channel, "match leave");
  for (const place of [channel, ben.dm])
    expect(await said(ben.command(place, "match start"))).toContain("limits who may start");
  await mod.command(channel, "match join");
  expect(await said(mod.command(channel, "match start"))).toContain("has begun");
});

test("a voter hears that their vote has lapsed, and nobody else does", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  await vote(ann, channel, "Extend");
  await club.allReady(channel, [ann, ben]);
  expect(await dms(ann)).toContain("your vote for **Extend** has lapsed");
  expect(await dms(ben)).not.toContain("lapsed");
});

test("a muted player's offer leaves Ready standing", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  await send(channel, { type: "mute", by: ann.id, seat: "blue", muted: true });
  await ann.command(channel, "ready");
  await ben.command(channel, "order", { orders: "trade red 1 gold for 1 iron" });
  await club.allReady(channel, [ben]);
  expect((await club.record(channel)).turn).toBe(2);
});

test("a caretaker's acts are told as its own, and whoever returns hears what came of them", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  await ben.command(channel, "away");
  for (let turn = 0; turn < 3; turn++) await endTurn(channel);
  expect(await dms(ben)).toMatch(/Your caretaker (took|developed)/);
  expect(await dms(ben)).not.toMatch(/You (took|developed)|Your attack/);

  const turn = club.last(ben.dm);
  expect(turn.content).toContain("A caretaker plays for you");
  const { message } = await ben.press(turn, "Ready");
  expect(message.content).toMatch(/A caretaker played turns 1 to 3 for you. Your regions: .+ · troops: /);
  expect(message.content).not.toContain("plays for you");
  expect(await dms(ben)).toMatch(/yourself again.\n🧳 A caretaker played turns 1 to 3/);
});

test("a leaver's export holds their own turns, and their substitute's the rest", async () => {
  const [ann, ben, eve] = club.people("Ann", "Ben", "Eve");
  const channel = await club.match([ann, ben]);
  await ben.command(channel, "order", { orders: `deploy 1 ${(await ground(club, channel, ben)).home}` });
  await endTurn(channel);
  await send(channel, { type: "leave", by: ben.id });
  await eve.command(channel, "match join");
  expect(await dms(eve)).toContain("What happened in turn 1, before you took the seat");
  await endTurn(channel);
  for (const { id } of [ann, eve]) await send(channel, { type: "vote", by: id, motion: "draw", yes: true });
  const turnsOf = async ({ id }) =>
    (await club.bot.service.privacy.exportOf(id)).matches[0].orders.map(({ turn }) => turn);
  expect(await Promise.all([ann, ben, eve].map(turnsOf))).toEqual([[1, 2], [1], [2]]);
});

test("a cancelled match's card says so, and no live card outlasts its match", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { game: "conquest", bots: "dumb", turn: "5m" });
  await send(channel, { type: "leave", by: ben.id });
  await send(channel, { type: "cancel", by: ann.id });
  await club.quiet();
  const shown = [channel, ann.dm, ben.dm].flatMap(club.posts);
  expect(textOf(club.posts(channel)[0])).toContain("This match was cancelled.");
  expect(shown.map(textOf).join()).not.toMatch(/has started|is due|Voting closes/);
  expect(shown.flatMap(labelsOf).filter((label) => /Attack|My turn/.test(label))).toEqual([]);
});

test("the Join of a rematch that was cancelled opens nothing", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  for (const { id } of [ann, ben]) await send(channel, { type: "vote", by: id, motion: "draw", yes: true });
  await club.quiet();
  await ann.press(club.last(channel), "Rematch");
  await ann.command(channel, "match cancel");
  await club.quiet();
  const invitation = club.posts(channel).find((message) => labelsOf(message).includes("Join the rematch"));
  expect(await said(ben.press(invitation, "Join the rematch"))).toContain("was cancelled");
  expect((await club.record(channel)).phase).toBe("cancelled");
});
