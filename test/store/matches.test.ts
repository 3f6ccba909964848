import { afterAll, beforeEach, expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { decide } from "../../src/match/decide.ts";
import { Service } from "../../src/service/service.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { laneOf } from "../../src/store/keys.ts";
import { storeOn } from "../../src/store/store.ts";
import { NOW, personAt, playedMatch } from "../secrecy/twins.ts";
import { startTestRedis } from "../support/redis.ts";

const server = await startTestRedis();
const connections = await Promise.all([1, 2, 3, 4].map(() => connectRedis(server.url)));
const stores = connections.map((redis) => storeOn(redis));
const [{ matches, outbox }] = stores;
const match = playedMatch({ seed: "race" });
const found = (store, match) => store.matches.commit({ before: { match, revision: 0 }, match, effects: [], now: NOW });
const letter = (text) => ({ type: "send", by: personAt("red").id, to: "blue", text });
const lane = laneOf(match.id, personAt("blue"));
const silence = async () => {};
const services = stores.map(
  (store) => new Service(store, { tick: silence, think: silence, deliver: silence }, () => NOW),
);

beforeEach(async () => {
  await connections[0].flushall();
  await found(stores[0], match);
});
afterAll(async () => {
  for (const redis of connections) redis.disconnect();
  await server.stop();
});

test("of commits from one revision, one is stored with its messages and the rest leave nothing", async () => {
  const before = await matches.load(match.id);
  const won = await Promise.all(
    stores.map((store, n) =>
      store.matches.commit({ before, now: NOW, ...decide(match, territory, letter(`${n}`), NOW).value }),
    ),
  );
  expect(won.filter(Boolean)).toHaveLength(1);
  expect((await matches.mailbox(match.id, personAt("blue").id)).map(({ text }) => text)).toEqual([
    `${won.indexOf(true)}`,
  ]);
  expect(await outbox.settle(lane, await outbox.head(lane))).toBeUndefined();
});

test("a shelved match that is stored again is off the shelf, so one that has ended is never due again", async () => {
  const [{ faults }] = stores;
  await faults.shelve(match.id);
  const before = await matches.load(match.id);
  await matches.commit({ before, match: { ...match, phase: "cancelled" }, effects: [], now: NOW });
  await faults.unshelve(NOW);
  expect(await matches.dueBy(NOW, 1)).toEqual([]);
});

test("racing processes lose no event", async () => {
  await Promise.all(
    services.flatMap((service, n) => [0, 1, 2].map((m) => service.play(match.id, letter(`${n}.${m}`)))),
  );
  const texts = (await matches.mailbox(match.id, personAt("blue").id)).map(({ text }) => text);
  expect(texts.toSorted()).toEqual([0, 1, 2, 3].flatMap((n) => [0, 1, 2].map((m) => `${n}.${m}`)));
});

test("of matches founded at once in a channel, one gets it", async () => {
  const won = await Promise.all(stores.map((store, n) => found(store, { ...match, id: `m${n}`, channelId: "1" })));
  expect(won.filter(Boolean)).toHaveLength(1);
  expect(await matches.lastIn("1")).toBe(`m${won.indexOf(true)}`);
});

test("of matches founded at once in a server, no more are stored than it has places left", async () => {
  await stores[0].servers.set(match.guildId, "limit", 3);
  const won = await Promise.all(stores.map((store, n) => found(store, { ...match, id: `m${n}`, channelId: `${n}` })));
  expect(won.filter(Boolean)).toHaveLength(2);
  expect(await matches.load(`m${won.indexOf(false)}`)).toBeUndefined();
  expect(await stores[0].servers.live(match.guildId)).toHaveLength(3);
});

test("a message settled twice takes no other with it", async () => {
  for (const text of ["one", "two"]) await services[0].play(match.id, letter(text));
  const first = await outbox.head(lane);
  await outbox.settle(lane, first);
  expect((await outbox.settle(lane, first)).envelope.post.letter.text).toBe("two");
});
