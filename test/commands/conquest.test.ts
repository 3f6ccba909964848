import { afterAll, expect, test } from "vitest";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

const [ATTACK, HOLD] = ["⚔️ Attack", "🛡️ Hold"];
const GAME = { game: "conquest", bots: "dumb", turn: "5m" };
const voteId = (match, stage, vote) => `vote|${match.id}|${stage}|${vote}`;
const stateOf = async (channel) => (await club.record(channel)).state;

test("a lobby is the party preset with short stages, and a shorter game is checked sooner", async () => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  expect(await said(ann.command(channel, "match new", { game: "conquest" }))).toContain("stages of 30 seconds");
  expect(await club.record(channel)).toMatchObject({ options: { preset: "party" }, terms: { press: "none" } });
  const other = await club.lobby([ann], { ...GAME, preset: "classic", team: 3, points: 9, cells: 2, stages: 50 });
  expect((await club.record(other)).options).toEqual({
    preset: "classic",
    teamSize: 3,
    grows: false,
    points: 9,
    cells: 2,
    checkFrom: 10,
    lastStage: 50,
  });
  expect(textOf(club.last(other))).not.toMatch(/\b(turn|map|fog|peace|god)\b/i);
});

test.each([
  [{ ...GAME, team: 21 }, "from 1 to 20"],
  [{ ...GAME, points: 0 }, "from 1 to 100"],
  [{ ...GAME, cells: -3 }, "from 1 to 9"],
  [{ ...GAME, stages: 2001 }, "from 1 to 2000"],
  [{ ...GAME, fog: "deep" }, "“fog” is an option of Territory"],
  [{ ...GAME, press: "live" }, "“press” can only be none"],
  [{ ...GAME, bots: "hard" }, "dumb, intelli, sleuth and god"],
  [{ cells: 4 }, "“cells” is an option of The Conquest"],
])("%j opens no lobby, and says why", async (options, cause) => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  expect(await said(ann.command(channel, "match new", options))).toContain(cause);
  expect(await club.bot.service.read.matchIn(channel.id)).toBeUndefined();
});

test("people choose their team, and god is labelled", async () => {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const channel = await club.lobby([ann], { ...GAME, team: 2, bots: "god" });
  expect(await said(ben.press(club.last(channel), "Join ☀️ Sun"))).toContain("You are ☀️ Sun 2");
  expect(await said(cat.press(club.last(channel), "Join ☀️ Sun"))).toContain("That team is full");
  await club.quiet();
  expect(textOf(club.last(channel))).toMatch(/`god` does not play fair.*Ann \(host\) · Ben.*Moon.*2 open/s);
});

test("the lobby card names forty people whose nicknames are all markup", async () => {
  const people = club.people(...Array.from({ length: 40 }, (_, index) => "*_~|"[index % 4].repeat(32)));
  const channel = await club.lobby(people, GAME);
  expect(textOf(club.last(channel)).match(/(\\[*_~|]){32}/g)).toHaveLength(40);
});

test("people and agents play to the end on one card each, and one of them with closed DMs", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  ben.dmsOpen = false;
  const channel = await club.match([ann, ben], { ...GAME, bots: "sleuth", points: 20, stages: 6 });
  const scoreboard = () => club.posts(channel).filter((post) => textOf(post).includes("alive"));
  expect(textOf(club.last(ann.dm))).toContain("How to play");
  let { message: bens } = await ben.press(scoreboard()[0], "My turn");
  for (let stage = 1; stage <= 6; stage++) {
    expect([club.posts(ann.dm).length, scoreboard().length]).toEqual([2, 1]);
    expect(textOf(scoreboard()[0])).not.toContain("favours");
    const { here } = (await club.snapshot(channel, ann)).view;
    expect(textOf(club.last(ann.dm))).toContain(
      `**${here.friends}** of your side, you included, against **${here.enemies} `,
    );
    expect(textOf(bens)).toContain(`Stage ${stage} of 6`);
    await club.pass(SECOND_TAP_MS);
    bens = (await ben.press(bens, HOLD)).message;
    expect(await said(ben.press(bens, "Next stage"))).toContain("is not over yet");
    await ann.press(club.last(ann.dm), ATTACK);
    await club.quiet();
    if (stage < 6) await expect.poll(() => labelsOf(club.last(ann.dm))).toEqual([ATTACK, HOLD]);
    bens = (await ben.press(bens, "Next stage")).message;
  }
  const [result, finale] = club.posts(channel).slice(-2);
  expect(labelsOf(finale)).toEqual(["Closing words", "Rematch", "Replay"]);
  for (const message of [result, bens, club.last(ann.dm)])
    expect(textOf(message)).toMatch(/is over\. (🏆 Team \S+ (Sun|Moon) wins!|It is a draw\.).*Whom each cell favours/s);
  expect(textOf(result)).toMatch(/Who deduced best: agents\*\*\nsleuth \(.+\): \d+ of \d+ right/);
  expect(result.attachments).toHaveLength(1);
});

test("a second vote, a late vote and /ready change nothing, and say why", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { ...GAME, team: 1 });
  const copy = async () => (await ann.command(channel, "orders")).message;
  const [first, second, third] = [await copy(), await copy(), await copy()];
  expect(await said(ann.command(channel, "ready"))).toContain("your vote is what makes you ready");
  expect((await club.snapshot(channel, ann)).ready).toBe(false);
  await ann.press(first, HOLD);
  expect(await said(ann.press(second, ATTACK))).toContain("already voted to hold");
  expect((await stateOf(channel)).players[0].vote).toBe("hold");
  await club.pass(5 * 60_000);
  expect(await said(ann.press(third, ATTACK))).toMatch(/Stage 2 of.*was for stage 1, which is over/s);
  expect((await stateOf(channel)).players[0].vote).toBeNull();
  expect(textOf(club.last(ben.dm))).toContain("Stage 2 of");
  await Promise.all([ann, ben].map((person) => person.command(channel, "match cancel")));
});

test("the dead do not vote", async () => {
  const people = club.people("Ann", "Ben", "Cat", "Dan");
  const channel = await club.match(people, { ...GAME, team: 2, points: 1, cells: 1 });
  const { message: old } = await people[0].command(channel, "map");
  const { matches } = club.bot.store;
  const stored = await matches.load((await club.record(channel)).id);
  stored.match.state.players[0] = { ...stored.match.state.players[0], points: 0, cell: -1 };
  await matches.commit({
    before: stored,
    match: stored.match,
    effects: [],
    wakeAt: stored.match.deadline,
    now: club.now(),
  });
  expect(await said(people[0].press(old, voteId(stored.match, 1, "attack")))).toContain("the dead do not vote");
  expect((await stateOf(channel)).players[0].vote).toBeNull();
});

test("the shared commands speak of this game", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann], GAME);
  for (const [command, words, options] of [
    ["map", "You are in"],
    ["inbox", "without letters"],
    ["send", "without letters", { to: "moon1", text: "Hello" }],
    ["help", "Press **Attack** or **Hold**"],
    ["rules", "The Conquest in a minute"],
    ["match status", "15 of 16 have voted"],
  ]) {
    const answer = await said(ann.command(channel, command, options));
    expect(answer).toContain(words);
    expect(answer).not.toMatch(/\b(map|orders|fog|Ready)\b/);
  }
  expect(await said(ben.command(channel, "help"))).toContain("leave out the cells' rules");
  await ann.command(channel, "match cancel");
});

test("with no person left, the agents play it out with one recap", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], GAME);
  await club.bot.service.apply((await club.record(channel)).id, { type: "leave", by: ann.id });
  await club.quiet();
  // After the lobby card. The result has taken the scoreboard's place.
  expect(club.posts(channel).slice(1).map(textOf)).toEqual([
    expect.stringContaining("has left"),
    expect.stringContaining("is over"),
    expect.stringContaining("The finale"),
  ]);
});

test("an exhibition shows the rules from the start, on one scoreboard", async () => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  await ann.command(channel, "match watch", { game: "conquest", bots: "god", pace: "1m", stages: 3, points: 20 });
  await club.quiet();
  for (let stage = 1; stage <= 3; stage++) {
    // The first post holds the seed's hash, so it stays above the scoreboard.
    const shown = expect.stringMatching(/Whom each cell favours.*`god` does not/s);
    expect(club.posts(channel).map(textOf)).toEqual(stage === 1 ? [shown] : [shown, shown]);
    await club.pass(60_000);
  }
  expect(textOf(club.posts(channel).at(-2))).toContain("It ended after stage 3");
  expect(textOf(club.posts(channel).at(-2))).not.toContain("deduced");
});
