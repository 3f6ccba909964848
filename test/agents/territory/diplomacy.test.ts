import { expect, test } from "vitest";
import { caretakerPlayer, easyPlayer, normalPlayer } from "../../../src/agents/territory/diplomacy/players.ts";
import { reservePlayer } from "../../../src/agents/territory/reserve.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { mirrorOf } from "../../../src/games/territory/orders/offers.ts";
import { previewOf } from "../../../src/games/territory/views/preview.ts";
import { must, smallMatch } from "../../games/territory/table.ts";

const BUDGET = 60;

const matches = Array.from({ length: 8 }, (_, number) => {
  const asked = [];
  const player = number % 4 === 3 ? easyPlayer : normalPlayer;
  const watched = {
    name: player.name,
    decide(situation) {
      asked.push({ view: situation.view, ...player.decide(situation) });
      return asked.at(-1);
    },
  };
  const fog = number % 2 ? "deep" : "standard";
  return { asked, ...playMatch(territory, { fog }, `talks ${number}`, Array(4).fill(watched), { budget: BUDGET }) };
});
const decisions = matches.flatMap(({ asked }) => asked);

test("they write at most two letters a turn to one player, and in most turns none", () => {
  for (const { asked, turns } of matches) {
    const sent = asked.flatMap(({ view, letters }) => letters.map(({ to }) => `${view.turn} ${view.seat} ${to}`));
    expect(Math.max(...sent.map((route) => sent.filter((other) => other === route).length))).toBeLessThanOrEqual(2);
    expect(new Set(sent).size).toBeLessThan((12 * turns) / 4);
  }
  const texts = decisions.flatMap(({ letters }) => letters.map(({ text }) => text));
  expect(texts.filter((text) => /[{}]|undefined/.test(text) || text.length > 160)).toEqual([]);
  expect(new Set(texts).size).toBeGreaterThan(texts.length / 2);
  expect(Math.max(...decisions.map(({ memory }) => JSON.stringify(memory).length))).toBeLessThan(1200);
});

test("some betray, a knight never does, and a victim who is still in denounces", () => {
  const betrayals = matches.flatMap(({ state, asked }) =>
    (state.diplomacy?.betrayals ?? []).map((betrayal) => ({
      ...betrayal,
      temper: asked.find(({ view }) => view.seat === betrayal.by).memory.temper,
      survived: asked.some(({ view }) => view.seat === betrayal.victim && view.turn > betrayal.turn),
    })),
  );
  expect(betrayals.length).toBeGreaterThan(0);
  expect(
    betrayals.filter(({ temper, survived, denounced }) => temper === "knight" || survived !== !!denounced),
  ).toEqual([]);
});

test("every order runs, and the reason names each place attacked, with the true number for the first", () => {
  for (const { view, actions, reason } of decisions.filter((decision) => decision.reason)) {
    // The answers that follow the orders put these trades on the sheet.
    const isAccepted = ({ from, to, number }) =>
      to === view.seat && actions.some((it) => it.accept && it.from === from && it.number === number);
    const offers = view.offers.map((offer) => (isAccepted(offer) ? { ...offer, status: "accepted" } : offer));
    const sheet = [...actions[0].orders, ...view.offers.filter(isAccepted).map(mirrorOf)];
    const { attacks, lines } = previewOf({ ...view, offers }, sheet);
    expect(lines.filter(({ problem }) => problem)).toEqual([]);
    expect(reason).toMatch(
      attacks.length > 0 ? /^(Sending|Marching|Throwing|Gambling|Breaking)/ : /^(Adding|Bringing|Building|Holding)/,
    );
    for (const { region } of attacks) expect(reason).toContain(view.board[region].name);
    const [first] = attacks.toSorted(
      (a, b) => reason.indexOf(view.board[a.region].name) - reason.indexOf(view.board[b.region].name),
    );
    if (first) expect(reason).toContain(` ${first.troops} troop`);
  }
});

const ask = (player, state, seat, more = {}) =>
  player.decide({
    view: territory.view(state, seat),
    letters: [],
    mayWrite: true,
    random: streamFor("a", "b"),
    budget: BUDGET,
    ...more,
  });

const send = (state, from, to, enclosure) => must(territory.enclose(state, { from, to, enclosure, arrives: 1 }));

test("a letter that changes nothing is answered, and costs no new plan", () => {
  const state = territory.setUp({ fog: "standard" }, "prose");
  const { memory, letters } = ask(normalPlayer, state, "blue");
  const after = letters.reduce((now, { to, enclosure }) => send(now, "blue", to, enclosure).state, state);
  expect(ask(normalPlayer, after, "blue", { letters: [{ from: "red", text: "Hello" }], memory })).toMatchObject({
    actions: [],
    letters: [{ to: "red" }],
  });
});

test("a caretaker says nothing and keeps a peace, where without one it would attack", () => {
  const state = smallMatch();
  state.position.troops = [1, 14, 1, 1, 2];
  const attacks = (from) => {
    const { actions, letters } = ask(caretakerPlayer, from, "red", { letters: [{ from: "blue", text: "Hello" }] });
    expect(letters).toEqual([]);
    return actions[0].orders.some(({ to }) => to === 2);
  };
  const offered = send(state, "blue", "red", { type: "peace", turns: 3 });
  expect(attacks(offered.state)).toBe(true);
  expect(attacks(send(offered.state, "red", "blue", { type: "accept", id: offered.enclosure.id }).state)).toBe(false);
});

test("the reserve, which plays when a computer runs out of time, keeps a peace too", () => {
  const state = smallMatch();
  state.position.troops = [1, 14, 1, 1, 2];
  const attacks = (from) => ask(reservePlayer, from, "red").actions[0].orders.some(({ to }) => to === 2);
  const offered = send(state, "blue", "red", { type: "peace", turns: 3 });
  expect(attacks(offered.state)).toBe(true);
  expect(attacks(send(offered.state, "red", "blue", { type: "accept", id: offered.enclosure.id }).state)).toBe(false);
});

test("it refuses peace to one who has betrayed it", () => {
  let { state, enclosure } = send(smallMatch(), "red", "blue", { type: "peace", turns: 3 });
  ({ state } = send(state, "blue", "red", { type: "accept", id: enclosure.id }));
  state = territory.resolve(
    must(territory.act(state, "red", { type: "add", text: "move 1 Birch to Crag" })).state,
    "s",
  );
  const { letters, actions, memory } = ask(
    normalPlayer,
    send(state, "red", "blue", { type: "peace", turns: 2 }).state,
    "blue",
  );
  expect(letters.filter(({ to }) => to === "red").map(({ enclosure }) => enclosure?.type)).toEqual([
    undefined,
    "decline",
  ]);
  expect(actions).toContainEqual({ type: "denounce", traitor: "red" });
  expect(memory.feud).toMatchObject({ with: "red", over: "betrayal" });
});
