import { createHash } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { compose } from "../../src/discord/messages/compose.ts";
import { turnHeading } from "../../src/discord/messages/turn-message.ts";
import { between, streamFor } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { ALL_COLOURS, COLOURS } from "../../src/games/territory/rules.ts";
import { beginChange } from "../../src/match/change.ts";
import { postTurn } from "../../src/match/turn.ts";
import { draw, think } from "../../src/pool/tasks.ts";
import { USUAL_QUOTAS } from "../../src/service/quotas.ts";
import { Service } from "../../src/service/service.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys, laneOf } from "../../src/store/keys.ts";
import { storeOn } from "../../src/store/store.ts";
import { teamWith } from "../games/territory/line-ups.ts";
import { startTestRedis } from "../support/redis.ts";
import { crawl } from "./crawl.ts";
import { CHANNEL, NOW, personAt, playedMatch, secretDoings, withOtherSecrets } from "./twins.ts";

const server = await startTestRedis();
const redis = await connectRedis(server.url);
const store = storeOn(redis);
const { matches, outbox } = store;
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

const silence = async () => {};

/** A match that the crawl opened in the DM would have an id and a seed of its own in each twin. */
const ONE_MATCH = { ...USUAL_QUOTAS, bot: { ...USUAL_QUOTAS.bot, matches: 1 } };

/** All that one reader gets from a match whose secrets are drawn from `secrets`. No `reader` is a spectator. */
async function transcript(base, reader, secrets, paint) {
  await redis.flushall();
  let now = NOW;
  const service = new Service(
    store,
    { tick: silence, think: silence, deliver: silence },
    () => now,
    undefined,
    ONE_MATCH,
  );
  const { id } = base;
  const person = reader ? personAt(reader) : { id: "500", name: "Spectator" };
  const others = territory.living(base.state).filter((colour) => colour !== reader);
  const hidden = streamFor(secrets, "secrets");
  const lines = [];
  const load = async () => (await matches.load(id)).match;
  async function put(match, effects = []) {
    const before = (await matches.load(id)) ?? { match: { ...match, seats: [] }, revision: 0 };
    expect(await matches.commit({ before, match, effects, wakeAt: undefined, now })).toBe(true);
  }
  async function collect(painting = false) {
    const posts = [];
    for (const lane of [laneOf(id, person), laneOf(id, { id: CHANNEL })]) {
      for (let owed = await outbox.head(lane); owed; owed = await outbox.settle(lane, owed)) {
        const message = await compose(owed.envelope.post, service.read);
        const bytes = painting && message.picture && (await draw(message.picture));
        lines.push(
          JSON.stringify([
            lane,
            owed.envelope.nonce,
            message,
            bytes && createHash("sha256").update(bytes).digest("hex"),
          ]),
        );
        posts.push(message);
      }
    }
    return posts;
  }

  const state = withOtherSecrets(base.state, reader, hidden);
  for (const side of others.map((colour) => ALL_COLOURS.indexOf(colour))) {
    // Enough for any upkeep, since desertion would show on the map.
    state.position.halfGold[side] = between(hidden, 100, 200);
    state.position.iron[side] = between(hidden, 0, 20);
  }
  const opening = beginChange({ ...base, state }, territory, now);
  postTurn(opening, opening.match.seats);
  await put(opening.match, opening.effects);
  const by = personAt(others.find((colour) => !teamWith(state, reader).includes(colour))).id;
  const shared = [
    { type: "send", by, to: "everyone", text: "Hear me" },
    ...(reader ? [{ type: "send", by, to: reader, text: "For you", enclosure: { type: "peace", turns: 3 } }] : []),
    ...(reader ? [{ type: "act", by, action: { type: "add", text: `trade ${reader} 1 gold for nothing` } }] : []),
  ];
  // Secrets come first, so that any count which they advance shows in what follows.
  const doings = secretDoings(state, others, hidden, teamWith(state, reader));
  for (const event of [...doings.slice(0, -1), ...shared, doings.at(-1)]) await service.play(id, event);
  const received = await collect(paint);

  const scene = await load();
  const names = state.board.map(({ name }) => name);
  const everywhere = (order) => state.board.map(order).join("; ");
  const words = [
    everywhere(({ name }) => `deploy 1 ${name}; develop ${name}`),
    everywhere(({ name, neighbours }) => `move 2 ${name} to ${names[neighbours[0]]}`),
    others.map((other) => `trade ${other} 1 gold for 9 iron`).join("; "),
    ...["1 gold", "2 iron", "nonsense", others.at(-1), names[7]],
  ];
  // A kept question's id is drawn at random, and would differ in each twin.
  let kept = 0;
  const addresses = new Proxy(store.addresses, {
    get: (real, name) =>
      name === "keep" ? (who, what, id = `k${kept++}`) => real.keep(who, what, id) : real[name].bind(real),
  });
  const call = { service, addresses, person, agentRunner: { think } };
  const calls = [
    { ...call, channelId: CHANNEL, guild: { id: base.guildId, lacking: [], moderator: true, sees: () => true } },
    { ...call, channelId: "700" },
  ];
  let revision = (await matches.load(id)).revision;
  async function witness(what, run) {
    const answer = await run();
    lines.push(
      `${what} → ${JSON.stringify(answer, (key, value) => (key === "beneathNews" ? turnHeading(value) : value))}`,
    );
    if (Number(await redis.hget(keys.match(id), "revision")) === revision) return { answer, posts: [] };
    const after = await matches.load(id);
    const posts = await collect();
    await put({ ...scene, posted: after.match.posted });
    revision = after.revision + 1;
    return { answer, posts };
  }
  const used = await crawl({ calls, received, words, random: streamFor(base.seed, "crawl"), witness });

  // Other troops would lawfully starve otherwise, so the turn is played on the one map, with the other secrets kept.
  const last = await load();
  const { halfGold, iron } = last.state.position;
  await put({ ...last, state: { ...last.state, position: { ...base.state.position, halfGold, iron } } });
  now = last.deadline;
  await service.apply(id, { type: "tick" });
  expect((await collect()).length).toBe(reader ? 2 : 1);
  return { lines, used, scene };
}

const RUNS = ["standard", "deep"].flatMap((fog) =>
  [...COLOURS, undefined].map((reader, run) => ({
    fog,
    reader,
    who: reader ?? "the channel",
    seed: `${fog} ${run}`,
    turns: [3, 0, 6, 9, 5][run],
    press: run === 1 ? "turn" : "live",
    paint: run === 0 || !reader,
  })),
);

// A teammate's purse, letters, pacts and other orders are drawn afresh too.
const OTHER_TABLES = [
  { table: { players: 2 }, reader: "blue", fog: "standard", turns: 2 },
  { table: { players: 8 }, reader: "white", fog: "deep", turns: 4 },
  { table: { teams: "2v2" }, reader: "green", fog: "standard", turns: 4, paint: true },
  { table: { teams: "2v2v2" }, reader: "purple", fog: "deep", turns: 3 },
  { table: { rules: "campaign" }, reader: "red", fog: "standard", turns: 7, paint: true },
  { table: { rules: "campaign", teams: "2v2" }, reader: "blue", fog: "deep", turns: 6 },
  { table: { teams: "4v4" }, fog: "deep", turns: 5, paint: true },
].map((run) => ({
  ...run,
  who: `${run.reader ?? "the channel"} of ${Object.values(run.table)}`,
  seed: "table",
  press: "live",
}));

test.each([...RUNS, ...OTHER_TABLES])(
  "hidden state changes nothing that $who receives in $fog fog after $turns turns",
  async (run) => {
    const base = playedMatch(run);
    const one = await transcript(base, run.reader, `${run.seed} one`, run.paint);
    const two = await transcript(base, run.reader, `${run.seed} two`, run.paint);
    const amongOthers = base.seats.length > 2 ? ["offers", "diplomacy"] : [];
    for (const part of ["position", "drafts", ...amongOthers])
      expect(two.scene.state[part]).not.toEqual(one.scene.state[part]);
    for (const [index, line] of one.lines.entries()) expect(two.lines[index]).toBe(line);
    expect(two.lines).toHaveLength(one.lines.length);
    const reached = run.reader
      ? [
          "my-turn",
          "details",
          "ready",
          "answer",
          "remove",
          "rewrite",
          "put",
          "attack",
          "assault",
          "offer",
          "suggest",
          "propose",
          "motion",
          "away",
          "mute",
          "moderate",
        ]
      : ["my-turn", "moderate", "take-seat"];
    if (run.reader && run.press === "live") reached.push("verdict");
    expect([...one.used]).toEqual(expect.arrayContaining(reached));
  },
);
