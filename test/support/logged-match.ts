import { reviewOf } from "../../src/agents/territory/review/review.ts";
import { scriptedPlayer } from "../../src/agents/territory/scripted.ts";
import { streamFor } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { wakeAt } from "../../src/match/clock/tick.ts";
import { decide } from "../../src/match/decide.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { thinkers } from "../../src/match/turn.ts";
import { recall, turnsPlayed } from "../../src/replay/recall.ts";
import { Past } from "../../src/service/past.ts";
import { must } from "../games/territory/table.ts";

export const HASTY = {
  glance: { budget: 60, trials: 10, cunning: 0 },
  close: { budget: 400, trials: 40, cunning: 0.1 },
};

/** As the pool, on this thread and in haste. */
const historian = {
  recall: async (log, turn) => recall(log, turn),
  review: async (log, turns, key) => reviewOf(turnsPlayed(log, turns), key, HASTY),
};

/** A running match with its log and no store. Each person's id is the colour that they begin with. */
export function loggedMatch({ seed = "logged", options = {}, terms = {} } = {}) {
  const table = territory.schemas.options.parse(options);
  const people = territory.seats(table);
  const place = { id: "0123456789ab", guildId: "g", channelId: "c", hostId: people[0] };
  const setup = { ...place, seed, options: table, filler: "scripted", caretaker: "caretaker" };
  let now = 0;
  const it = {
    match: newMatch({ ...setup, terms: { ...DEFAULT_TERMS, ...terms } }, territory, now),
    history: [],
    /** By turn, the state just before it was played. */
    due: [],
    past: new Past({ load: async () => ({ match: it.match }), history: async () => it.history }),
    run(event) {
      const { match, effects } = must(decide(it.match, territory, event, now));
      it.match = match;
      it.history.push(...effects.flatMap(({ entry }) => (entry ? JSON.parse(JSON.stringify(entry)) : [])));
    },
    view: (seat) => territory.view(it.match.state, seat),
    add: (by, text) => it.run({ type: "act", by, action: { type: "add", text } }),
    agree(by, to, terms) {
      it.run({ type: "send", by, to, text: "", enclosure: terms });
      const { id } = it.match.state.diplomacy.proposals.at(-1);
      it.run({ type: "send", by: to, to: by, text: "", enclosure: { type: "accept", id } });
    },
    actionsOf(seat, agent = scriptedPlayer) {
      const random = streamFor(seed, `${seat}/${it.match.turn}`);
      return agent.decide({ view: it.view(seat), letters: [], random }).actions.filter(({ type }) => type === "set");
    },
    /** Those in `playing` give an agent's orders, other people keep their sheets, and the turn ends. */
    endTurn(playing = people, agents = {}) {
      const { turn, seats, state } = it.match;
      for (const { id, person, computer } of seats) {
        if (!person || computer || !territory.living(state).includes(id)) continue;
        for (const action of playing.includes(id) ? it.actionsOf(id, agents[id]) : [])
          it.run({ type: "act", by: person.id, action });
        it.due[turn] = it.match.state;
        it.run({ type: "ready", by: person.id, ready: true, turn });
      }
      while (it.match.turn === turn && it.match.phase === "playing") {
        const moves = thinkers(it.match, territory).map(({ id, computer }) => ({
          ...computer,
          seat: id,
          actions: it.actionsOf(id),
        }));
        now = Math.max(now, wakeAt(it.match, territory) ?? now);
        it.run(moves.length > 0 ? { type: "moves", turn, moves } : { type: "tick" });
      }
    },
    finish(playing, agents) {
      while (it.match.phase === "playing") it.endTurn(playing, agents);
    },
    page: (person, turn, orEarlier) => it.past.turn(historian, it.match.id, person, { turn, orEarlier }),
    review: (person) => it.past.review(historian, it.match.id, person),
  };
  for (const id of people) it.run({ type: "join", person: { id, name: id } });
  it.run({ type: "start", by: people[0] });
  return it;
}
