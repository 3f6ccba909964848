import { createHash } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { replay } from "../../commands/replay.ts";
import { printerFor } from "../../src/discord/message.ts";
import { compose } from "../../src/discord/messages/compose.ts";
import { territory } from "../../src/games/territory/game.ts";
import { COLOURS } from "../../src/games/territory/rules.ts";
import { createLog } from "../../src/log.ts";
import { decide } from "../../src/match/decide.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { draw, replayFiles } from "../../src/pool/tasks.ts";
import { Service } from "../../src/service/service.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { laneOf } from "../../src/store/keys.ts";
import { storeOn } from "../../src/store/store.ts";
import { startTestRedis } from "../support/redis.ts";
import { CHANNEL, NOW, personAt } from "./twins.ts";

const server = await startTestRedis();
const redis = await connectRedis(server.url);
const store = storeOn(redis);
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

const silence = async () => {};
const print = printerFor({ draw, replayFiles }, createLog("error"));
const [red, blue, green] = COLOURS.map((colour) => personAt(colour).id);

/** All that a spectator gets of a short match, from its first post to its replay, with the bytes of every file. */
async function spectacle(secret, terms) {
  await redis.flushall();
  let now = NOW;
  const service = new Service(store, { tick: silence, think: silence, deliver: silence }, () => now);
  const id = "0123456789ab";
  const setup = { id, guildId: "800", channelId: CHANNEL, hostId: red, seed: "letters", options: { fog: "deep" } };
  const agents = { filler: "scripted", caretaker: "caretaker" };
  const empty = newMatch({ ...setup, ...agents, terms: { ...DEFAULT_TERMS, ...terms } }, territory, now);
  const opened = decide(empty, territory, { type: "join", person: personAt("red") }, now).value;
  await store.matches.commit({ before: { match: empty, revision: 0 }, ...opened, wakeAt: undefined, now });
  const run = async (event) => expect(await service.apply(id, event)).toMatchObject({ ok: true });

  for (const colour of COLOURS.slice(1)) await run({ type: "join", person: personAt(colour) });
  await run({ type: "start", by: red });
  const { board, position } = (await store.matches.load(id)).match.state;
  const home = board[position.owners.indexOf(0)];
  await run({
    type: "act",
    by: red,
    action: { type: "add", text: `move 2 ${home.name} to ${board[home.neighbours[0]].name}` },
  });
  for (let count = 0; count < secret; count++)
    await run({ type: "send", by: red, to: "blue", text: `Secret ${secret}` });
  await run({ type: "send", by: red, to: "blue", alsoTo: [{ seat: secret % 2 ? "green" : "yellow" }], text: "Both" });
  await run({ type: "send", by: blue, to: "green", text: "", enclosure: { type: "peace", turns: 2 + secret } });
  await run({
    type: "send",
    by: green,
    to: "blue",
    text: "",
    enclosure: { type: secret % 2 ? "accept" : "decline", id: 11 },
  });
  for (const colour of COLOURS) await run({ type: "view-out", personId: personAt(colour).id, turn: 1, out: true });
  now += DEFAULT_TERMS.turnMs;
  await run({ type: "tick" });
  for (const colour of COLOURS) await run({ type: "vote", by: personAt(colour).id, motion: "draw", yes: true });

  const messages = [];
  const lane = laneOf(id, { id: CHANNEL });
  for (let owed = await store.outbox.head(lane); owed; owed = await store.outbox.settle(lane, owed)) {
    messages.push(await compose(owed.envelope.post, service.read));
  }
  const call = { service, addresses: store.addresses, channelId: CHANNEL, person: { id: "500", name: "Spectator" } };
  messages.push((await replay.run(call, {})).message);
  const printed = await Promise.all(messages.map(print));
  return printed.map(({ body, files }) => ({
    body,
    files: Object.fromEntries(files.map(({ name, data }) => [name, createHash("sha256").update(data).digest("hex")])),
  }));
}

test("letters and kept pacts change no byte of the recaps, the finale, its pictures or the replay", async () => {
  const one = await spectacle(1);
  expect(await spectacle(2)).toEqual(one);
  const kinds = one.flatMap(({ files }) => Object.keys(files)).map((name) => name.split(".").at(-1));
  expect(new Set(kinds)).toEqual(new Set(["png", "gif", "json", "html"]));
});

test("opened letters do change the replay", async () => {
  const [one, two] = [await spectacle(1, { openLetters: true }), await spectacle(2, { openLetters: true })];
  expect(two.at(-1).files).not.toEqual(one.at(-1).files);
});
