import { Redis } from "ioredis";
import { afterAll, expect, test } from "vitest";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { seedHash } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { openClub, textOf } from "../support/club.ts";
import { giveOrders, sent } from "./playing.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

test("four people play a whole match, through a deadline and a restart", { timeout: 240_000 }, async () => {
  const people = club.people("Ann", "Ben", "Cat", "Dan");
  const [ann, ...guests] = people;
  const channel = club.channel();
  await ann.command(channel, "match new", { turn: "12h" });
  await club.quiet();
  const card = club.last(channel);
  expect(textOf(card)).toContain("up to 12 hours");
  for (const guest of guests) await guest.press(card, "Join");
  await ann.press(card, "Start");
  await club.quiet();

  for (let match = await club.record(channel); match.phase === "playing"; match = await club.record(channel)) {
    const { turn } = match;
    const living = people.filter((_, index) => territory.living(match.state).includes(match.seats[index].id));
    const dms = living.map((person) => club.last(person.dm));
    for (const dm of dms) {
      expect(dm.content).toContain(`Turn ${turn} of 25`);
      expect(dm.attachments[0].description).toBeTruthy();
    }
    for (const [index, person] of living.entries())
      await giveOrders(club, channel, person, index % 2 ? channel : person.dm);

    if (turn === 2) {
      const { state } = await club.record(channel);
      await club.restart();
      expect((await club.record(channel)).state).toEqual(state);
    }
    await club.pass(SECOND_TAP_MS);
    const before = sent(club);
    if (turn === 3) await club.pass(12 * 3600_000);
    else for (const [index, person] of living.entries()) await person.press(dms[index], "Ready");
    await club.quiet();
    const over = (await club.record(channel)).phase === "finished";
    // At the end those who are out hear too, the finale follows the recap, and the lobby card is edited.
    expect(sent(club) - before).toBe(over ? people.length + 3 : living.length + 1);
  }

  const match = await club.record(channel);
  const [winner] = territory.winners(match.state);
  const [result, finale] = club.posts(channel).slice(-2);
  expect(textOf(finale)).toContain("The turning point");
  expect(result.content).toContain(match.seats.find(({ id }) => id === winner).person.name);
  expect(textOf(result)).toContain(match.seed);
  expect(textOf(card)).toContain(seedHash(match.seed));
  // The card, the opening post, one recap a turn and the finale.
  expect(club.posts(channel)).toHaveLength(3 + match.turn);

  const [opening, ...turns] = await club.bot.store.matches.history(match.id);
  let { state } = opening;
  for (const { orders } of turns) {
    for (const seat of territory.living(state)) {
      state = territory.act(state, seat, { type: "rewrite", text: orders[seat].join("\n") }).value.state;
    }
    state = territory.resolve(state, match.seed);
  }
  expect(state).toEqual(match.state);
  expect(JSON.stringify(club.logs)).not.toContain(match.seed);
});

test("a BullMQ delayed job ends the turn at its deadline, with the draft of someone who was not ready", async () => {
  const [eve] = club.people("Eve");
  const channel = await club.match([eve], { turn: "10s" });
  const { id, deadline } = await club.record(channel);
  const { view } = await club.snapshot(channel, eve);
  await eve.command(channel, "spy", { region: view.board[0].name });

  const redis = new Redis(club.redis.url);
  // With the match out of the sweep's index, only the delayed job can wake it.
  await redis.zrem("fogbound:due", id);
  expect(await redis.zscore("{fogbound-jobs}:deadlines:delayed", `${id}-${deadline}`)).not.toBeNull();
  redis.disconnect();

  const dm = await club.discord.until(() => club.posts(eve.dm).find(({ content }) => content.includes("Turn 2")));
  expect(club.now()).toBeGreaterThanOrEqual(deadline);
  expect(textOf(dm)).toContain(`your spy at **${view.board[0].name}**`);
});
