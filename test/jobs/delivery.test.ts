import { afterAll, expect, test } from "vitest";
import { startBot } from "../../src/bot.ts";
import { drainLane } from "../../src/jobs/delivery.ts";
import { laneOf } from "../../src/store/keys.ts";
import { openClub, textOf } from "../support/club.ts";

const club = await openClub();
afterAll(() => club.close());
const { discord } = club;
const people = club.people("Ann", "Ben", "Cat", "Dan");
const [ann, ben, cat] = people;
const channel = await club.match(people);
const { id } = await club.record(channel);
const dmTo = (person, fault) =>
  discord.intercept(({ channelId }) => (channelId === person.dm.id ? fault() : undefined));
const hasTurn = (place, turn) => club.posts(place).some(({ content }) => content.includes(`Turn ${turn} of`));

test("letters arrive once and in order through server errors and lost replies", async () => {
  const faults = [...Array(4).fill({ status: 503 }), "lose-reply", undefined, "cut-reply"];
  const mend = dmTo(ben, () => faults.shift());
  const texts = ["first", "second", "third"];
  const before = club.posts(ben.dm).length;
  for (const text of texts) await ann.command(channel, "send", { to: "blue", text });
  await club.quiet();
  mend();
  expect(faults).toEqual([]);
  expect(
    club
      .posts(ben.dm)
      .slice(before)
      .map((message) => textOf(message).split("> ")[1]),
  ).toEqual(texts);
});

test("a recipient whose DM hangs holds up nobody, nor the next turn", async () => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const mend = dmTo(ben, () => held);
  for (const turn of [1, 2]) {
    for (const { id: by } of people) await club.bot.service.play(id, { type: "ready", by, ready: true, turn });
    await discord.until(() => [ann.dm, cat.dm, channel].every((place) => hasTurn(place, turn + 1)));
  }
  expect(hasTurn(ben.dm, 2)).toBe(false);
  mend();
  release();
  await club.quiet();
  expect(
    club
      .posts(ben.dm)
      .slice(-2)
      .map(({ content }) => /Turn \d/.exec(content)[0]),
  ).toEqual(["Turn 2", "Turn 3"]);
});

test("a failing DM neither counts as seen nor undoes a look at /map, and one given up on does not bar ready", async () => {
  await club.bot.stop();
  club.bot = await startBot({ ...club.plan, role: "gateway" });
  const { service, store } = club.bot;
  for (const person of people) await person.command(channel, "ready");
  await service.apply(id, { type: "tick" });
  const attempt = (person, deliver) => drainLane(service, store.outbox, { deliver }, laneOf(id, person));
  const failing = (_lane, _envelope, leaving) => leaving().then(() => "later");

  await attempt(ben, failing);
  expect((await club.snapshot(channel, ben)).viewOut).toBe(false);
  await ben.command(channel, "map");
  await attempt(ben, failing);
  await attempt(cat, async () => "unreachable");
  for (const person of [ben, cat]) {
    await person.command(channel, "ready");
    expect((await club.snapshot(channel, person)).ready).toBe(true);
  }
});
