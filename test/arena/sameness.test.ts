import { afterAll, expect, test } from "vitest";
import { rosters } from "../../src/agents/registry.ts";
import { blankConduct } from "../../src/arena/conduct.ts";
import { askAgent } from "../../src/arena/loop/computers.ts";
import { playReply, turnFor } from "../../src/arena/loop/programs.ts";
import { openTable } from "../../src/arena/loop/table.ts";
import { turnsAt } from "../../src/arena/loop/turns.ts";
import { playMatch } from "../../src/arena/play.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { territory } from "../../src/games/territory/game.ts";
import { readLetters, sendLetter } from "../../src/http/letter-operations.ts";
import { getView, submitOrders } from "../../src/http/turn-operations.ts";
import { playComputers } from "../../src/jobs/thinking.ts";
import { newsFor } from "../../src/match/seats/programs.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { think } from "../../src/players/think.ts";
import { Service } from "../../src/service/service.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { storeOn } from "../../src/store/store.ts";
import { startTestRedis } from "../support/redis.ts";

const server = await startTestRedis();
const redis = await connectRedis(server.url);
const store = storeOn(redis);
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

const [SEED, BUDGET] = ["same", 8];
const silence = async () => {};
const json = (value) => JSON.parse(JSON.stringify(value));
const agentNamed = (game, name) => rosters[game.id].agents.find((agent) => agent.name === name);
const inOrder = (letters) =>
  json(letters.map(({ turn, from, to, text, enclosure }) => ({ turn, from, to, text, enclosure }))).sort(
    (a, b) => a.turn - b.turn || a.from.localeCompare(b.from),
  );

/** Through the service, Redis and the computers' job. A `program` has the first seat, and uses the HTTP operations. */
async function inDiscord(game, options, names, press, program) {
  await redis.flushall();
  let now = 1_800_000_000_000;
  const alarms = { tick: silence, think: silence, deliver: silence };
  const service = new Service(
    store,
    alarms,
    () => now,
    undefined,
    undefined,
    () => SEED,
  );
  const levels = Object.fromEntries(game.seats(options).map((seat, place) => [seat, names[place]]));
  const terms = { ...DEFAULT_TERMS, press, levels, openLetters: true, exhibition: !program };
  const host = { id: "1", name: names[0], ...(program && { program: { tokenHash: null } }) };
  const created = await service.create({ game, options, terms, host, guildId: "g", channelId: "c", filler: names[1] });
  const { id } = created.value;
  if (program) await service.apply(id, { type: "start", by: host.id });
  const record = async () => (await store.matches.load(id)).match;
  let heard = 0;
  async function askProgram() {
    const [{ value: snapshot }, news] = [await service.read.snapshot(id, host.id), newsFor(await record(), host.id)];
    if (snapshot.out || news === heard) return undefined;
    heard = news;
    const admitted = { personId: host.id, seat: snapshot.seat, match: snapshot.match, snapshot, news };
    const call = async (it, input = {}) => (await it.run({ service }, admitted, it.input.parse(input))).value;
    const { orders, letters } = program({ ...(await call(getView)), ...(await call(readLetters)) });
    return async () => {
      await call(submitOrders, { turn: snapshot.match.turn, orders });
      for (const letter of letters) await call(sendLetter, letter);
    };
  }
  while ((await record()).phase === "playing") {
    const answer = program && (await askProgram());
    const isQuiet = !answer && (await service.read.questions(id)).open.length === 0;
    let answered = null;
    const runner = {
      async think(question) {
        answered ??= answer?.();
        await answered;
        return think({ ...question, budget: BUDGET });
      },
    };
    await playComputers(service, runner, alarms, new AbortController().signal, id);
    await (answered ?? answer?.());
    if (!isQuiet) continue;
    now += terms.turnMs;
    await service.apply(id, { type: "tick" });
  }
  const { turns, letters, winners } = (await service.read.replay(id)).value;
  return { orders: turns.map(({ orders }) => orders), letters: inOrder(letters), winners };
}

function watching(game, press) {
  const [orders, letters] = [[], []];
  function onTurn(before, _, talk) {
    orders.push(game.orders(before));
    letters.push(...talk.letters.map((letter) => ({ ...letter, turn: orders.length })));
  }
  const conditions = { budget: BUDGET, live: press === "live", onTurn };
  return { conditions, after: ({ winners }) => ({ orders, letters: inOrder(letters), winners }) };
}

test.each([
  [{ length: 8 }, "turn", ["easy", "normal", "random", "hard"]],
  [{ length: 8, rules: "campaign", fog: "deep", teams: "2v2" }, "live", ["normal", "easy", "hard", "normal"]],
])("one seed gives Discord's orders, letters and winner: %o, %s letters", async (chosen, press, names) => {
  const options = territory.schemas.options.parse(chosen);
  const { conditions, after } = watching(territory, press);
  const agents = names.map((name) => agentNamed(territory, name));
  const played = after(playMatch(territory, options, SEED, agents, conditions));
  expect(played.letters.length).toBeGreaterThan(3);
  expect(played).toEqual(await inDiscord(territory, options, names, press));
});

test("and its votes and winners in The Conquest", async () => {
  const options = conquest.schemas.options.parse({ lastStage: 10 });
  const names = conquest.seats(options).map((_, place) => ["dumb", "sleuth"][place % 2]);
  const { conditions, after } = watching(conquest, "live");
  const agents = names.map((name) => agentNamed(conquest, name));
  const played = after(playMatch(conquest, options, SEED, agents, conditions));
  expect(played).toEqual(await inDiscord(conquest, options, names, "live"));
});

test("a program is shown what the HTTP API would show it, and its answers come to the same match", async () => {
  const options = territory.schemas.options.parse({ length: 8, players: 3 });
  const names = ["mine", "easy", "normal"];
  const programThat = (notes) => (asked) => {
    const { match, view, letters, seat, out, ready, missed } = json(asked);
    notes.push({ match: { ...match, name: "", deadline: "" }, view, letters, seat, out, ready, missed });
    const home = view.regions.find(({ owner }) => owner === seat).name;
    const hasWritten = letters.some(({ from, turn }) => from === seat && turn === view.turn);
    const written = [
      { to: "Blue", text: "Peace?", enclosure: { type: "peace", turns: 1 } },
      { to: ["blue", "green"], text: "Who is winning?" },
      { to: "everyone", text: `Turn ${view.turn}.` },
    ];
    return { orders: [`deploy all ${home}`, "trade green 1 gold for nothing"], letters: hasWritten ? [] : written };
  };
  const [here, there] = [[], []];
  const { conditions, after } = watching(territory, "live");
  const sitters = names.map((name) => (name === "mine" ? { name, command: "" } : { name }));
  const table = openTable(territory, options, SEED, sitters, conditions);
  function ask(seat) {
    if (seat.computer) return askAgent(table, seat, agentNamed(territory, seat.computer.agent), blankConduct());
    const reply = programThat(here)(turnFor(table, seat));
    return () => playReply(table, seat, reply);
  }
  const turns = turnsAt(table);
  let round = turns.next();
  while (!round.done) round = turns.next(round.value.map(ask));
  expect(after(round.value)).toEqual(await inDiscord(territory, options, names, "live", programThat(there)));
  expect(here.length).toBeGreaterThan(round.value.turns);
  expect(here).toEqual(there);
});
