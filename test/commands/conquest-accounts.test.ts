import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

const HOLD = "🛡️ Hold";
const STAGE = 5 * 60_000;
const GAME = { game: "conquest", bots: "dumb", turn: "5m", points: 100 };

const liveCard = (person) => club.posts(person.dm).findLast((post) => textOf(post).includes("You are in"));
const shown = (person, channel) => said(person.command(channel, "map"));

async function vote(person, channel) {
  const { message } = await person.command(channel, "map");
  const answer = await said(person.press(message, HOLD));
  await club.quiet();
  return answer;
}

/** The scene is set in the record, since where people land is up to the seed. */
async function rig(channel, change) {
  const { matches } = club.bot.store;
  const stored = await matches.load((await club.record(channel)).id);
  change(stored.match.state);
  const { match } = stored;
  await matches.commit({ before: stored, match, effects: [], wakeAt: match.deadline, now: club.now() });
}

/** Ann's caretaker has played stage 1. */
async function withAnnAway(dmsOpen) {
  const [ann, ben] = club.people("Ann", "Ben");
  ann.dmsOpen = dmsOpen;
  const channel = await club.match([ann, ben], { ...GAME, cells: 2 });
  await ann.command(channel, "away");
  await vote(ben, channel);
  await club.pass(STAGE);
  // An enemy is all but sure to have come, and the card names a voter only if one did.
  await rig(channel, ({ players }) => (players[0].last.enemies ||= 1));
  return { ann, ben, channel };
}

test("a caretaker's vote is told as its own, and whoever returns hears of it and no longer reads that it plays", async () => {
  const { ann, channel } = await withAnnAway(true);
  expect(textOf(liveCard(ann))).toMatch(/A caretaker plays for you.*without one your caretaker votes/s);
  expect(await shown(ann, channel)).toMatch(/Your caretaker had voted to (attack|hold)\./);
  await club.restart();
  await vote(ann, channel);
  expect(textOf(club.last(ann.dm))).toMatch(/yourself again.*A caretaker played stage 1 for you\. Your points/s);
  expect(textOf(liveCard(ann))).toContain("You voted to **hold**");
  expect(textOf(liveCard(ann))).not.toMatch(/caretaker plays|You had voted/);
});

test("the card stops saying that a caretaker plays, even if it had yet to vote", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], GAME);
  await vote(ann, channel);
  await ann.command(channel, "away");
  await vote(ben, channel);
  await club.pass(STAGE);
  expect(textOf(liveCard(ann))).toContain("A caretaker plays for you");
  await ann.command(channel, "away", { back: true });
  await club.quiet();
  expect(textOf(liveCard(ann))).toContain("without one you abstain");
  expect(textOf(liveCard(ann))).not.toContain("caretaker");
});

test("with closed DMs, the answer to the vote has that word", async () => {
  const { ann, channel } = await withAnnAway(false);
  const answer = await vote(ann, channel);
  expect(answer).toContain("A caretaker played stage 1 for you");
  expect(answer).not.toContain("caretaker plays");
});

test("a seat that a caretaker played is not among the best deducers, and its last vote is not told as theirs", async () => {
  const { ann, ben, channel } = await withAnnAway(true);
  await rig(channel, ({ players }) => {
    Object.assign(players[0], { right: 9, decisive: 9 });
    Object.assign(players[1], { right: 1, decisive: 9 });
  });
  const { id } = await club.record(channel);
  for (const { id: by } of [ann, ben])
    await club.bot.service.apply(id, { type: "vote", by, motion: "draw", yes: true });
  await club.quiet();
  expect(textOf(club.posts(channel).at(-2))).toMatch(/best: people\*\*\nBen \(.+\): 1 of 9 right\n\n.*is not ranked/s);
  expect(await shown(ann, channel)).toMatch(/This seat had voted to/);
});

test("a substitute is taught the game, and the last stage's vote is not told as theirs", async () => {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const channel = await club.match([ann, ben], GAME);
  const { id } = await club.record(channel);
  for (const person of [ann, ben]) await vote(person, channel);
  await rig(channel, ({ players }) => (players[0].last.enemies ||= 1));
  await club.bot.service.apply(id, { type: "leave", by: ann.id });
  await club.bot.service.apply(id, { type: "take-seat", person: { id: cat.id, name: "Cat" } });
  await club.quiet();
  expect(textOf(liveCard(cat))).toMatch(/Stage 2 of.*How to play.*This seat's earlier player had voted to hold/s);
});

test("a second tap casts no vote in the next stage, and a later one does", async () => {
  // The clock stands still, so that a busy machine cannot part the two taps.
  const clock = vi.spyOn(club.bot.service, "now").mockReturnValue(club.now());
  onTestFinished(() => clock.mockRestore());
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], GAME);
  await ann.press(liveCard(ann), HOLD);
  await club.quiet();
  await expect.poll(() => textOf(liveCard(ann))).toContain("Stage 2 of");
  clock.mockReturnValue(clock() + 700);
  expect(await said(ann.press(liveCard(ann), HOLD))).toContain("only just appeared");
  expect((await club.snapshot(channel, ann)).view).toMatchObject({ stage: 2, vote: null });
  clock.mockRestore();
  await club.pass(SECOND_TAP_MS);
  await ann.press(liveCard(ann), HOLD);
  await club.quiet();
  expect((await club.record(channel)).turn).toBe(3);
});

test.each([
  [{ team: 1 }, /Nobody can score: every fight is 1 v 1.*not rated/, 0],
  [{ team: 2, cells: 1 }, /Nobody can score: in a single cell.*not rated/, 0],
  [{ team: 2, cells: 9 }, /about 3% of stages.*not rated.*`cells:2`/, 0],
  [{ team: 3 }, /3 a team, 100 points each, 2 cells\.\n🎲[^*]*livelier/, 1],
  [{ team: 4 }, /2 cells\.\n🏁/, 1],
])("the card of %j says before the start what can be scored, and whether it is rated", async (size, words, rated) => {
  const people = club.people("Ann", "Ben");
  const channel = await club.lobby(people, { ...GAME, ...size, stages: 1 });
  expect(textOf(club.last(channel))).toMatch(words);
  await people[0].command(channel, "match start");
  for (const person of people) await vote(person, channel);
  await club.bot.service.ratings.settle();
  const rows = await club.bot.store.ladders.standings({ guildId: channel.guildId, game: "conquest" });
  expect(rows.find(({ id }) => id === people[0].id)).toMatchObject({ rated, played: 1 });
});
