import { expect } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { wakeAt } from "../../src/match/clock/tick.ts";
import { decide } from "../../src/match/decide.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { thinkers } from "../../src/match/turn.ts";

export const FOUR = ["ann", "ben", "cat", "dan"];
export const TICK = { type: "tick" };
export const ready = (by, turn = 1) => ({ type: "ready", by, ready: true, turn });
export const posts = (effects) => effects.flatMap(({ envelope }) => envelope?.to.id ?? []);
/** What the channel was told. */
export const news = (effects) =>
  effects.flatMap(({ envelope }) => (envelope?.to.id === "c" && envelope.post.news) || []);

/** Every computer that has been asked gives no orders. */
export const passes = (match, game) => ({
  type: "moves",
  turn: match.turn,
  moves: thinkers(match, game).map(({ id, computer }) => ({ ...computer, seat: id, actions: [] })),
});

/** A lobby of Territory with nothing but the pure life cycle behind it. Its clock starts at 0. */
export function table(people, terms = {}) {
  const setup = { id: "m", seed: "s", options: { fog: "standard" }, guildId: "g", channelId: "c" };
  const agents = { filler: "scripted", caretaker: "caretaker" };
  const it = {
    now: 0,
    match: newMatch({ ...setup, ...agents, hostId: people[0], terms: { ...DEFAULT_TERMS, ...terms } }, territory, 0),
    /** Gives the effects, or the reason for refusing. */
    run(event, now = it.now) {
      const before = structuredClone(it.match);
      const result = decide(it.match, territory, event, now);
      expect(it.match).toEqual(before);
      if (result.ok) it.match = result.value.match;
      return result.ok ? result.value.effects : result.reason;
    },
    /** Lets time pass as the jobs would see it, and gives the effects. */
    pass(ms) {
      const end = it.now + ms;
      const effects = [];
      for (;;) {
        if (thinkers(it.match, territory).length > 0) effects.push(...it.run(passes(it.match, territory)));
        const at = wakeAt(it.match, territory);
        if (at === undefined || at > end) break;
        it.now = Math.max(it.now, at);
        effects.push(...it.run(TICK));
      }
      it.now = end;
      return effects;
    },
    ready: (...who) => who.flatMap((by) => it.run(ready(by, it.match.turn))),
    seat: (id) => it.match.seats.find((seat) => seat.id === id),
  };
  for (const id of people) it.run({ type: "join", person: { id, name: id } });
  return it;
}

export function started(terms, people = FOUR) {
  const it = table(people, terms);
  it.run({ type: "start", by: people[0] });
  return it;
}
