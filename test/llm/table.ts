import { rosterOf } from "../../src/agents/registry.ts";
import { territory } from "../../src/games/territory/game.ts";
import { connect } from "../../src/llm/meter.ts";
import { playModel } from "../../src/llm/player.ts";
import { wakeAt } from "../../src/match/clock/tick.ts";
import { decide } from "../../src/match/decide.ts";
import { readable } from "../../src/match/letters/letters.ts";
import { rehearse } from "../../src/match/play.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { thinkers } from "../../src/match/turn.ts";
import { snapshotOf } from "../../src/match/views.ts";
import { MINUTE } from "../../src/time/units.ts";

/** Territory with only the pure life cycle behind it. People, named for their colours, sit first, and models last. */
export function modelTable(settings, { people = ["red", "blue", "green"], options = {}, terms = {} } = {}) {
  const llm = connect(settings);
  const setup = { id: "m", seed: "s", options: { fog: "standard", ...options }, guildId: "g", channelId: "c" };
  const seating = { filler: "scripted", caretaker: "caretaker", hostId: "red", terms: { ...DEFAULT_TERMS, ...terms } };
  const mail = [];
  let now = 0;
  const it = {
    match: newMatch({ ...setup, ...seating }, territory, 0),
    warnings: [],
    decisions: [],
    run(event) {
      // No letter meets the limit on a minute's.
      now += MINUTE / 10;
      const result = decide(it.match, territory, event, now);
      if (!result.ok) throw new Error(result.reason);
      it.match = result.value.match;
      mail.push(...result.value.effects.filter(({ type }) => type === "file"));
    },
    write: (by, to, text) => it.run({ type: "send", by, to, text }),
    order: (by, text) => it.run({ type: "act", by, turn: it.match.turn, action: { type: "add", text } }),
    contextOf(id) {
      const seat = it.match.seats.find((seat) => seat.id === id);
      const own = mail.flatMap(({ mailbox, letter }) => (mailbox === id ? letter : []));
      const snapshot = snapshotOf(it.match, territory, seat);
      return { model: "tiny", asker: { guildId: "g" }, snapshot, letters: readable(own, id, it.match) };
    },
    /** Until no model has anything to decide. */
    async think() {
      for (let seat = thinkers(it.match, territory)[0]; seat; seat = thinkers(it.match, territory)[0]) {
        const { id, computer } = seat;
        const context = it.contextOf(id);
        const received = context.letters.filter(({ to }) => to === id);
        const question = { memory: computer.memory, letters: received.slice(computer.lettersRead) };
        const decision = await playModel(llm, question, context, new AbortController().signal, {
          spending: { reserveCall: async () => true, addTokens: async () => undefined },
          log: { warn: (facts, msg) => it.warnings.push({ ...facts, msg }) },
          now: () => now,
          rehearse: (action, letters) => rehearse(it.match, territory, id, action, letters),
          standIn: () =>
            rosterOf("territory").reserve.decide({ view: context.snapshot.view, letters: [], random: () => 0.5 }),
        });
        it.decisions.push(decision);
        const move = { ...computer, ...decision, seat: id, lettersRead: received.length };
        it.run({ type: "moves", turn: it.match.turn, moves: [move] });
      }
    },
    async endTurn() {
      for (const by of people) it.run({ type: "ready", by, ready: true, turn: it.match.turn });
      now = Math.max(now, wakeAt(it.match, territory));
      it.run({ type: "tick" });
      await it.think();
    },
  };
  for (const id of people) it.run({ type: "join", person: { id, name: id } });
  for (let count = people.length; count < it.match.seats.length; count++)
    it.run({ type: "seat-computer", by: "red", computer: { agent: "llm", model: "tiny" } });
  it.run({ type: "start", by: "red" });
  return it;
}
