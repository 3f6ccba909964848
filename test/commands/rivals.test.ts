import { Redis } from "ioredis";
import { afterAll, expect, test } from "vitest";
import { termLines } from "../../src/discord/messages/lobby/lobby-card.ts";
import { settingsPanel, termsOf } from "../../src/discord/terms/panel.ts";
import { territory } from "../../src/games/territory/game.ts";
import { headerOf } from "../../src/match/views.ts";
import { Ratings } from "../../src/service/ratings.ts";
import { Reader } from "../../src/service/reader.ts";
import { Rivals } from "../../src/service/rivals.ts";
import { keys } from "../../src/store/keys.ts";
import { storeOn } from "../../src/store/store.ts";
import { DAY } from "../../src/time/units.ts";
import { table } from "../match/table.ts";
import { openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";
import { lobbyOf } from "./settings-panel.ts";

const club = await openClub();
// A database that the bot's sweep never sees, so that a test says when a match is counted.
const redis = new Redis(club.redis.url);
await redis.select(1);
const store = storeOn(redis);
afterAll(async () => {
  redis.disconnect();
  await club.close();
});

/** Stores a match against Sir Aldous, who is Yellow, after one turn. With a `phase` it is over, and Red is ahead. */
async function stored(id, person, phase) {
  const it = table([person], { levels: { blue: "hard", green: "hard", yellow: "hard" } });
  it.run({ type: "start", by: person, deal: () => new Map([["yellow", { id: "aldous", name: "Sir Aldous" }]]) });
  it.ready(person);
  const effects = it.pass(DAY / 2).filter(({ type }) => type === "log");
  const match = { ...it.match, id, channelId: id };
  const state = territory.draw(match.state);
  const over = { ...match, phase, state: { ...state, ending: { ...state.ending, by: "points", winners: ["red"] } } };
  for (const { computer } of match.seats) if (computer) computer.asked++;
  await store.matches.commit({ before: { match, revision: 0 }, match: phase ? over : match, effects, now: 0 });
}

const levelFor = async (id) => (await new Rivals(store).suited({ id })).suits.territory.level;

test("two matches that end at once each count once, whoever races, and the next one's computers are told", async () => {
  await stored("a", "ann", "finished");
  await stored("b", "ann", "finished");
  await Promise.all([1, 2, 3].map(() => new Ratings(store).settle()));
  const aldous = { matches: 2, won: 2, lost: 0, betrayed: 0, wronged: 0 };
  expect(await store.rivalries.of("ann", "territory")).toEqual({
    ...{ levels: { hard: { played: 2, won: 2 } }, next: "expert", losses: 0 },
    acquaintances: { aldous },
  });
  expect(await levelFor("ann")).toBe("expert");
  await stored("c", "ann");
  const asked = async () => (await new Reader(store).questions("c")).open.map(({ question }) => question);
  const [blue, , yellow] = await asked();
  expect(yellow).toMatchObject({
    character: "aldous",
    names: { red: "ann", yellow: "Sir Aldous" },
    acquaintances: { red: aldous },
  });
  expect([blue.character, blue.acquaintances]).toEqual([undefined, undefined]);
  await store.rivalries.erase("ann");
  expect((await asked())[2].acquaintances).toEqual({});
});

test("a beginner who cancels is still one, and someone with standings from before records is not", async () => {
  await stored("d", "ben", "cancelled");
  await new Ratings(store).settle();
  expect(await levelFor("ben")).toBe("easy");
  await redis.del(keys.rivalries("ben"));
  expect(await levelFor("ben")).toBe("normal");
});

test("a voice is offered only where the operator has a model, and the card says where letters go", () => {
  const header = (terms) => headerOf(table(["ann"], terms).match, territory);
  const offers = (match, models) =>
    JSON.stringify(settingsPanel(match, termsOf(match, models), [], false)).includes('"voice"');
  expect([offers(header(), []), offers(header(), ["big"]), offers(header({ voice: "big" }), [])]).toEqual([
    false,
    true,
    true,
  ]);
  expect(termLines(header({ voice: "big" })).join()).toMatch(/big reads and words.*go to the model provider/);
  expect(termLines(header({ voice: "big", press: "none" })).join()).not.toContain("provider");
});

test("a first match is easy, its rivals have names and levels, and they come back for the rematch", async () => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  const { card, page, set } = await lobbyOf(club, [ann], { bots: undefined, levels: "blue scripted" }, channel);
  expect(textOf(await card())).toMatch(
    /go to `easy` computers, to suit.*Suggest is allowed.*Blue: \*open\* · if left open, `scripted`/s,
  );
  expect(await said(ann.choose(await page("levels"), "🟡 Yellow: easy", ["casual"]))).toContain(
    "**blue scripted, yellow casual**",
  );
  await set("suggest", false);
  await ann.command(channel, "match start");
  await club.quiet();
  expect(textOf(club.posts(channel)[0])).toMatch(
    /Suggest is off.*Blue: computer · `scripted`.*Green: 🤖 .* · `easy` computer, .*Yellow: 🤖 .* · `casual` computer/s,
  );
  const castOf = async () => (await club.record(channel)).seats.map(({ computer }) => computer?.character);
  const cast = await castOf();
  expect(await said(ann.command(channel, "send", { to: cast[3].id, text: "Hello" }))).toContain(
    `Yellow (🤖 ${cast[3].name})`,
  );
  await club.allReady(channel, [ann]);
  const { id } = await club.record(channel);
  await club.bot.service.play(id, { type: "vote", by: ann.id, motion: "draw", yes: true });
  await club.quiet();
  expect(await said(ann.command(ann.dm, "stats"))).toMatch(
    /against computers.*`scripted`: won 0 of 1.*next: \*\*easy/s,
  );
  expect((await club.bot.service.read.replay(id)).value.players.map(({ character }) => character)).toEqual(cast);

  await ann.press(club.last(channel), "Rematch");
  await ann.command(channel, "match start");
  await club.quiet();
  expect(await castOf()).toEqual(cast);
  const { privacy } = club.bot.service;
  expect((await privacy.exportOf(ann.id)).againstComputers.territory.acquaintances[cast[2].id].matches).toBe(1);
  await ann.command(channel, "send", { to: "green", text: "Peace for 3 turns?" });
  await club.quiet();
  const rematch = (await club.record(channel)).id;
  const written = async () =>
    (await club.bot.store.matches.mailbox(rematch, "green")).flatMap(
      ({ from, to, text }) => (from === "green" && to === "red" && text) || [],
    );
  expect(await written()).not.toEqual([]);
  await privacy.erase(ann.id);
  expect(new Set(await written())).toEqual(new Set(["(Erased at its reader's request.)"]));
  expect((await privacy.exportOf(ann.id)).againstComputers).toEqual({});
});

test("a character's grudge against a seat's player ends when someone else takes the seat", async () => {
  const [ann, ben, eve] = club.people("Ann", "Ben", "Eve");
  const channel = await club.match([ann, ben], { players: 3, bots: "easy" });
  const { service, store } = club.bot;
  const { id } = await club.record(channel);
  await service.apply(id, { type: "leave", by: ann.id });
  await club.quiet();
  const before = await store.matches.load(id);
  const match = structuredClone(before.match);
  match.seats[2].computer.memory.trust = { red: -5, blue: -3 };
  expect(await store.matches.commit({ before, match, effects: [], now: club.now() })).toBe(true);
  await eve.command(channel, "match join");
  await club.quiet();
  expect((await club.record(channel)).seats[2].computer.memory.trust).toEqual({ blue: -3 });
});
