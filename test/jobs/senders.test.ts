import { afterAll, expect, test } from "vitest";
import { drainLane } from "../../src/jobs/delivery.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys, laneOf } from "../../src/store/keys.ts";
import { openClub, textOf } from "../support/club.ts";

const club = await openClub();
const redis = await connectRedis(club.redis.url);
afterAll(() => {
  redis.disconnect();
  return club.close();
});
const { discord } = club;

test("a lobby card whose reply was lost is not posted again when someone has joined meanwhile", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = club.channel();
  const mend = discord.intercept(async ({ channelId }) => {
    if (channelId !== channel.id) return undefined;
    mend();
    await ben.command(channel, "match join");
    return "cut-reply";
  });
  await ann.command(channel, "match new");
  await club.quiet();
  expect(club.posts(channel).map(textOf)).toEqual([expect.stringContaining("Ben")]);
});

/** A match of The Conquest in stage 2, whose edit of the player's card waits at the stand-in. */
async function stuckEdit(name) {
  const [person] = club.people(name);
  const channel = await club.match([person], { game: "conquest", bots: "dumb" });
  const { id } = await club.record(channel);
  const edits = [];
  const arrived = new Promise((resolve) =>
    discord.intercept(({ channelId, body }) => {
      const isFirst = channelId === person.dm.id && edits.push(/Stage \d+/.exec(body.content)[0]) === 1;
      return isFirst ? new Promise((release) => resolve(release)) : undefined;
    }),
  );
  await club.bot.service.play(id, { type: "act", by: person.id, action: { vote: "hold" } });
  return { lane: laneOf(id, person), person, edits, release: await arrived };
}

test("a second job leaves a lane alone while the first is sending, so an old edit cannot land on a newer one", async () => {
  const { lane, person, release } = await stuckEdit("Cat");
  const sent = [];
  const deliver = async (_, { post }) => sent.push(post.type) && "sent";
  await drainLane(club.bot.service, club.bot.store.outbox, { deliver }, lane);
  release();
  await club.quiet();
  expect(sent).toEqual([]);
  expect(club.last(person.dm).content).toContain("Stage 2");
});

test("a sender that has lost its lane gives up its request, and the lane is taken over", async () => {
  const { lane, person, edits } = await stuckEdit("Dan");
  // As if another worker had taken the lane in an outage, and had then been killed.
  await redis.set(keys.lease(lane), "another", "KEEPTTL");
  await club.quiet();
  expect(club.logs.filter((line) => line.lane === lane)).toMatchObject([
    { fate: "later", err: { type: "AbortError" } },
  ]);
  expect(edits).toEqual(["Stage 2", "Stage 2"]);
  expect(club.last(person.dm).content).toContain("Stage 2");
});
