import { afterAll, expect, test } from "vitest";
import { applyRetention } from "../../src/jobs/retention.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { DAY } from "../../src/time/units.ts";
import { AMPLE_QUOTAS, labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";
import { lobbyOf } from "./settings-panel.ts";

const person = { ...AMPLE_QUOTAS.person, matches: 2 };
const club = await openClub({ quotas: { ...AMPLE_QUOTAS, person, server: { matches: 1, exhibitions: 1 } } });
afterAll(() => club.close());

const matchesOf = async ({ id }) => (await club.bot.service.read.matchesOf(id)).map(({ match }) => match);

/** Gives the card. Its computers write nothing, so that messages can be counted. */
async function open(person, options = {}) {
  await person.command(person.dm, "match new", { bots: "scripted", ...options });
  await club.quiet();
  return club.last(person.dm);
}

async function start(person, options) {
  await person.press(await open(person, options), "Start");
  await club.quiet();
}

async function keysWith(text) {
  const redis = await connectRedis(club.redis.url);
  const found = await redis.keys(`fogbound:*${text}*`);
  redis.disconnect();
  return found;
}

test("a match in the DM costs a card, one message a turn and a finale, outlasts a restart, and can be played again", async () => {
  const [ann] = club.people("Ann");
  const card = await open(ann, { players: 2, length: 8, fog: "deep" });
  expect(labelsOf(card)).toEqual(["Leave", "Start", "Settings"]);
  expect((await ann.press(card, "Settings")).message.id).not.toBe(card.id);
  await ann.press(card, "Start");
  await club.restart();
  await club.quiet();
  const [{ id }] = await matchesOf(ann);
  while ((await matchesOf(ann)).length > 0) await club.allReady(ann.dm, [ann]);
  const { turn } = (await club.bot.service.read.publicMatch(id)).value;
  const posts = club.posts(ann.dm);
  expect(posts).toHaveLength(1 + (turn + 1) + 1);
  expect(textOf(posts[0])).toContain("This match is over");
  expect(labelsOf(posts.at(-1))).not.toContain("Closing words");
  expect(await said(ann.press(posts.at(-1), "Replay"))).toContain("The replay of");
  expect(await said(ann.press(posts.at(-1), "Rematch"))).toContain("is the rematch");
  expect(await said(ann.press(posts.at(-1), "Rematch"))).toContain("opened the rematch already");
  expect(await said(ann.command(ann.dm, "stats"))).toContain("in my DM");
  await club.quiet();
  expect(JSON.stringify(club.discord.messages(ann.dm))).not.toContain("<#");

  await applyRetention(club.bot.store, club.now() + 3 * DAY, DAY);
  await applyRetention(club.bot.store, club.now() + 3 * DAY, DAY);
  expect([...(await keysWith(id)), ...(await keysWith("finales")), ...(await keysWith("channel"))]).toEqual([]);
});

test("a person's own quota holds there and no server's does, and nobody else can sit down", async () => {
  const [ben, eve] = club.people("Ben", "Eve");
  await start(ben);
  await open(ben, { game: "conquest", bots: "dumb" });
  expect(await said(ben.command(ben.dm, "match new"))).toContain("the most at once");
  expect((await said(ben.command(ben.dm, "match list"))).match(/in my DM/g)).toHaveLength(2);
  expect(await said(ben.command(club.channel(), "map"))).toContain("in my DM");
  const [, lobby] = await matchesOf(ben);
  const joined = await club.bot.service.apply(lobby.id, { type: "join", person: { id: eve.id, name: "Eve" } });
  expect(joined.reason).toContain("its host and computers alone");
  expect(await said(eve.command(eve.dm, "match new", { thread: true }))).toContain("no threads");
});

test("it sleeps when its player is away, wakes when they play, and tells them each thing once", async () => {
  const [cat] = club.people("Cat");
  await start(cat, { turn: "1h" });
  await cat.command(cat.dm, "reminders", { lead: "off" });
  for (let turn = 0; turn < 2; turn++) await club.pass(61 * 60_000);
  expect(textOf(club.last(cat.dm))).toContain("it sleeps");
  await club.allReady(cat.dm, [cat]);
  const { message } = await cat.command(cat.dm, "match cancel");
  await cat.press(message, labelsOf(message)[0]);
  await club.quiet();
  const texts = club.posts(cat.dm).map(textOf);
  expect(texts.filter((text) => text.includes("is awake again")).length).toBeLessThan(2);
  expect(texts.filter((text) => text.includes("was cancelled by"))).toHaveLength(1);
  expect(new Set(texts).size).toBe(texts.length);
});

test.each([
  ["/match leave", (person) => person.command(person.dm, "match leave")],
  ["its Leave button", (person, card) => person.press(card, "Leave")],
])("a lobby that is left by %s says on its card that it is cancelled", async (_, leave) => {
  const [gil] = club.people("Gil");
  await leave(gil, await open(gil));
  await club.quiet();
  const [card, ...more] = club.posts(gil.dm);
  expect(textOf(card)).toContain("cancelled");
  expect([labelsOf(card), more]).toEqual([[], []]);
});

test("deleting one's data leaves nothing under one's id, and the computers finish the match unheard", async () => {
  const [dan] = club.people("Dan");
  await start(dan, { players: 2, length: 8 });
  await open(dan);
  const [{ id }] = await matchesOf(dan);
  const before = club.posts(dan.dm).length;
  await club.bot.service.privacy.erase(dan.id);
  await club.quiet();
  expect(await keysWith(dan.id)).toEqual([]);
  expect((await club.bot.service.read.publicMatch(id)).value.phase).toBe("finished");
  expect(club.posts(dan.dm)).toHaveLength(before);
});

test("where Suggest is off, no button or text offers it, and a button from elsewhere is refused", async () => {
  const [fay] = club.people("Fay");
  const lobby = await lobbyOf(club, [fay], {}, fay.dm);
  await lobby.set("suggest", false);
  await fay.press(await lobby.card(), "Start");
  await club.quiet();
  const turn = club.last(fay.dm);
  expect(textOf(turn) + (await said(fay.command(fay.dm, "help")))).not.toContain("Suggest");
  expect(labelsOf((await fay.press(turn, "Orders")).message)).not.toContain("Suggest");
  const [{ id: matchId }] = await matchesOf(fay);
  const call = { service: club.bot.service, person: { id: fay.id } };
  const refused = await club.plan.registry.controls.suggest(call, { matchId, turn: 1, args: [] });
  expect(refused.reason).toContain("Suggest is turned off");
});
