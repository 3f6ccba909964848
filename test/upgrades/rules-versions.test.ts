import { afterAll, afterEach, expect, test } from "vitest";
import { RULES } from "../../src/games/registry.ts";
import { territory } from "../../src/games/territory/game.ts";
import { verify } from "../../src/replay/verify.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { DAY, HOUR } from "../../src/time/units.ts";
import { ground, said } from "../commands/scene.ts";
import { openClub, textOf } from "../support/club.ts";

const club = await openClub();
const redis = await connectRedis(club.redis.url);
afterAll(async () => {
  redis.disconnect();
  await club.close({ faults: true });
});

/** A later release, whose dice differ. */
const third = { ...territory, rulesVersion: 3, resolve: (state, seed) => territory.resolve(state, `${seed}/3`) };
const released = [...RULES.territory];
const upgrade = () => RULES.territory.unshift(third);
const downgrade = () => RULES.territory.splice(0, Number.POSITIVE_INFINITY, ...released);
afterEach(downgrade);

async function begin(name, rulesVersion) {
  const [person] = club.people(name);
  const channel = await club.lobby([person], { turn: "1d" });
  const key = keys.match((await club.record(channel)).id);
  const record = await redis.hget(key, "record");
  await redis.hset(key, "record", record.replace(/"rulesVersion":\d+/, `"rulesVersion":${rulesVersion}`));
  const answer = await said(person.command(channel, "match start"));
  await club.quiet();
  return { person, channel, answer, id: (await club.record(channel)).id };
}

async function finish({ person, channel, id }) {
  // After more, a person who gives no orders might have fallen, and could not vote.
  for (let turn = 0; turn < 2; turn++) await club.allReady(channel, [person]);
  await club.bot.service.play(id, { type: "vote", by: person.id, motion: "draw", yes: true });
  await club.quiet();
  return (await club.bot.service.read.replay(id)).value;
}

test("matches under two versions of the rules each end, and verify, under their own", async () => {
  const old = await begin("Ann", 1);
  upgrade();
  const replays = [await finish(old), await finish(await begin("Ben", 3))];
  expect(replays.map((replay) => [replay.rulesVersion, verify(replay).ok])).toEqual([
    [1, true],
    [3, true],
  ]);
  downgrade();
  expect(verify(replays[0]).ok).toBe(true);
  expect(verify(replays[1]).reason).toContain("version 3 of the rules");
});

test("a match whose rules are unknown is held, says why, and gets its whole turn back from a release that has them", async () => {
  upgrade();
  const { person, channel, id } = await begin("Cat", 3);
  const orders = `deploy 1 ${(await ground(club, channel, person)).home}`;
  await person.command(channel, "order", { orders });
  const before = await club.record(channel);

  downgrade();
  expect(await said(person.command(channel, "order", { orders }))).toContain("version 3 of the rules of Territory");
  await club.pass(DAY + HOUR);
  expect(await club.record(channel)).toMatchObject({ turn: 1, halt: { kind: "held" }, state: before.state });
  expect(await club.bot.store.faults.held()).toEqual([id]);
  expect(club.logs).toContainEqual(expect.objectContaining({ id, rulesVersion: 3 }));
  for (const place of [channel, person.dm]) expect(textOf(club.last(place))).toContain("with all orders safe");
  const resume = () => club.bot.service.play(id, { type: "vote", by: person.id, motion: "resume", yes: true });
  expect((await resume()).reason).toContain("which this release of me lacks");

  upgrade();
  await resume();
  expect((await club.record(channel)).deadline - club.now()).toBeGreaterThan(DAY - HOUR);
  const replay = await finish({ person, channel, id });
  expect([replay.turns[0].orders.red, verify(replay).ok]).toEqual([[orders], true]);
});

test("a lobby whose rules are unknown does not start, and can be cancelled", async () => {
  const { person, channel, answer } = await begin("Dan", 99);
  expect(answer).toContain("version 99 of the rules");
  await person.command(channel, "match cancel");
  expect((await club.record(channel)).phase).toBe("cancelled");
});
