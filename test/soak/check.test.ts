import { expect, test } from "vitest";
import { checkMeasures, checkPromises } from "../../soak/check.ts";
import { checkLane } from "../../soak/check-lane.ts";
import { KINDS, planFaults } from "../../soak/plan.ts";
import { NONCE_WINDOW_MS } from "../../src/playground/stand-in/routes/channel.ts";

const post = (number, text = `post ${number}`, at = 0) => ({ number, text, at });
const edit = (text) => ({ text, at: 0 });
const deed = (more) => ({ channelId: "c", personId: "ann", askedAt: 10, answeredAt: 20, acknowledged: true, ...more });

/** A run in which all went well, with handles on the parts that a test spoils. */
function sound() {
  const order = deed({ kind: "order", text: "deploy 100 ", turn: 1 });
  const unanswered = deed({ kind: "order", text: "deploy 101 ", answeredAt: undefined, acknowledged: false });
  const letter = deed({ kind: "letter", text: "Letter 1 of", to: { personId: "bob", live: true } });
  const channel = { to: "c", owed: 5, lobbyCards: 3, arrivals: [post(1), edit("started"), post(4), post(5)] };
  const dm = {
    to: "bob",
    owed: 5,
    lobbyCards: 0,
    arrivals: [post(1, "Letter 1 of"), post(2, "stage 1"), edit("stage 2"), edit("stage 3"), post(5)],
  };
  const idle = { personId: "bob", turn: 1, shownAt: 1000, endedAt: 10_000, finished: false, markedAbsent: true };
  const match = {
    id: "m",
    channelId: "c",
    phase: "finished",
    turn: 2,
    drawn: false,
    turns: [
      { turn: 1, orders: { ann: ["deploy 100 Ash"] } },
      { turn: 2, orders: { ann: ["deploy 1000 Ash"] } },
    ],
    mailboxes: { ann: ["Letter 1 of"], bob: ["Letter 1 of"] },
    verified: { ok: true },
    lanes: [channel, dm],
    seatTurns: [idle],
  };
  const life = { name: "worker-3", seconds: 300, memory: [150, 250, 255, 260] };
  const evidence = {
    opened: ["c"],
    matches: [match],
    deeds: [order, unanswered, letter],
    outages: [{ from: 15, to: 50 }],
    outageAnswersMs: [3000],
    recoveries: [{ after: "kill-all", ms: 10_000 }],
    lives: [life],
    mishaps: [],
  };
  const [first, second] = match.turns.map(({ orders }) => orders.ann);
  return { evidence, match, first, second, order, channel, dm, life, idle };
}

function rulesBroken(doctor) {
  const run = sound();
  doctor(run);
  return [...new Set([...checkPromises(run.evidence), ...checkMeasures(run.evidence)].map(({ rule }) => rule))];
}

test.each([
  ["a sound run", () => {}],
  ["an unanswered order that was stored", ({ second }) => second.push("deploy 101 Ash")],
  ["an edit that is made twice running", ({ dm }) => dm.arrivals.splice(3, 0, edit("stage 2"))],
  ["a card that is edited to what it was posted as", ({ dm }) => dm.arrivals.splice(2, 0, edit("stage 1"))],
  ["an edit that is then posted anew", ({ dm }) => dm.arrivals.splice(3, 0, post(3, "stage 2"))],
  ["a lobby card whose first state was skipped", ({ channel }) => channel.arrivals.splice(0, 1, post(2))],
  [
    "an order in the turn that a draw cut short",
    ({ match, order }) => [Object.assign(match, { drawn: true, turn: 3 }), Object.assign(order, { turn: 3 })],
  ],
])("%s is no finding", (_, doctor) => {
  expect(rulesBroken(doctor)).toEqual([]);
});

test.each([
  ["a lost order", "orders are kept", ({ first }) => first.pop()],
  ["a doubled order", "orders are kept", ({ first }) => first.push(first[0])],
  ["an order in another turn than was said", "orders are kept", ({ first, second }) => second.push(first.pop())],
  ["an order for a turn that never came", "orders are kept", ({ order }) => Object.assign(order, { turn: 3 })],
  [
    "an unanswered order stored twice",
    "orders are kept",
    ({ first, second }) => [first, second].map((orders) => orders.push("deploy 101 Ash")),
  ],
  ["a lost letter", "letters are kept", ({ match }) => Object.assign(match, { mailboxes: {} })],
  ["a letter that only its reader has", "letters are kept", ({ match }) => match.mailboxes.ann.pop()],
  ["a live letter that was never shown", "letters are kept", ({ dm }) => dm.arrivals.splice(0, 1, post(1))],
  ["a turn logged twice", "turns resolve once", ({ match }) => match.turns.push(match.turns[1])],
  ["a turn that is not logged", "turns resolve once", ({ match }) => match.turns.pop()],
  ["turns out of order", "turns resolve once", ({ match }) => match.turns.reverse()],
  ["a turn that ended before its view came", "no turn passes unshown", ({ idle }) => delete idle.shownAt],
  ["a turn that ended just after", "no turn passes unshown", ({ idle }) => Object.assign(idle, { shownAt: 9000 })],
  ["an absence for a refused view", "no turn passes unshown", ({ idle }) => Object.assign(idle, { refused: true })],
  ["a lost last message", "messages arrive", ({ dm }) => dm.arrivals.pop()],
  ["a lost edit", "messages arrive", ({ dm }) => dm.arrivals.splice(2, 1)],
  ["a lost lobby card", "messages arrive", ({ channel }) => channel.arrivals.splice(0, 2)],
  ["a lost first recap", "messages arrive", ({ channel }) => channel.arrivals.splice(2, 1)],
  [
    "two messages swapped",
    "messages keep their order",
    ({ channel }) => channel.arrivals.splice(2, 2, post(5), post(4)),
  ],
  ["an old card over a new one", "messages keep their order", ({ dm }) => dm.arrivals.splice(4, 0, edit("stage 2"))],
  ["an old card posted anew", "messages keep their order", ({ dm }) => dm.arrivals.splice(4, 0, post(3, "stage 2"))],
  ["a message twice", "messages come once", ({ dm }) => dm.arrivals.push(post(5, "again", NONCE_WINDOW_MS))],
  ["a second lobby card", "messages come once", ({ channel }) => channel.arrivals.splice(1, 0, post(2))],
  ["a message that was never owed", "messages come once", ({ dm }) => dm.arrivals.push(post(0))],
  ["an edit that was never owed", "messages come once", ({ dm }) => dm.arrivals.push(edit("stage 4"))],
  ["a match that is stuck", "matches end", ({ match }) => Object.assign(match, { phase: "playing", turn: 3 })],
  ["a match that vanished", "matches end", ({ evidence }) => evidence.opened.push("d")],
  ["a replay that differs", "matches verify", ({ match }) => Object.assign(match.verified, { ok: false })],
  [
    "“saved” in an outage",
    "nothing is saved without Redis",
    ({ evidence }) => evidence.outages.push({ from: 5, to: 25 }),
  ],
  ["a stall", "the run goes on to its end", ({ evidence }) => Object.assign(evidence, { abandoned: true })],
  ["a crash", "nothing crashes", ({ evidence }) => evidence.mishaps.push("gateway exited with 1")],
  ["a slow apology", "an outage is answered in 3 s", ({ evidence }) => evidence.outageAnswersMs.push(3001)],
  ["no apology", "an outage is answered in 3 s", ({ evidence }) => evidence.outageAnswersMs.push(Infinity)],
  ["a slow recovery", "messages flow in 10 s", ({ evidence }) => evidence.recoveries.push({ ms: 10_001 })],
  ["a leak", "memory is flat", ({ life }) => life.memory.splice(3, 1, 300)],
  ["a peak", "memory is flat", ({ life }) => life.memory.splice(0, 1, 351)],
])("%s breaks “%s”, and no other rule", (_, rule, doctor) => {
  expect(rulesBroken(doctor)).toEqual([rule]);
});

test("a repeat beyond the nonce window is counted, and is no finding", () => {
  const { dm } = sound();
  dm.arrivals.push(post(5, "post 5", NONCE_WINDOW_MS + 1));
  expect(checkLane(dm)).toEqual({ missing: [], disordered: [], doubled: [], lateRepeats: 1 });
});

test.each([KINDS.length, 1000])("a seed fixes a plan of %i faults, with every kind in it", (count) => {
  const kinds = (seed) => planFaults(seed, count).map(({ kind }) => kind);
  expect(kinds("a")).toHaveLength(count);
  expect(new Set(kinds("a"))).toEqual(new Set(KINDS));
  expect(kinds("a")).toEqual(kinds("a"));
});
