import { scriptedPlayer } from "../../src/agents/territory/scripted.ts";
import { between, pick, streamFor } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { ALL_COLOURS, ESTIMATE_RANGES } from "../../src/games/territory/rules.ts";
import { decide } from "../../src/match/decide.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { teamWith } from "../games/territory/line-ups.ts";

export const NOW = 1_800_000_000_000;
export const CHANNEL = "900";
export const personAt = (colour) => ({ id: String(100 + ALL_COLOURS.indexOf(colour)), name: `The ${colour} one` });

/** A match of people, as sensible play leaves it after so many turns. */
export function playedMatch({
  seed,
  fog = "standard",
  press = "live",
  turns = 0,
  table = {},
  people = territory.seats(table).map(personAt),
}) {
  const terms = { ...DEFAULT_TERMS, press };
  const place = { id: "0123456789ab", guildId: "800", channelId: CHANNEL, hostId: people[0].id, filler: "scripted" };
  let match = newMatch({ ...place, seed, options: { fog, ...table }, terms }, territory, NOW);
  for (const event of [...people.map((person) => ({ type: "join", person })), { type: "start", by: people[0].id }]) {
    match = decide(match, territory, event, NOW).value.match;
  }
  let { state } = match;
  for (let turn = 0; turn < turns; turn++) {
    for (const seat of territory.living(state)) {
      const situation = { view: territory.view(state, seat), letters: [], random: streamFor(seed, `${seat}${turn}`) };
      for (const action of scriptedPlayer.decide(situation).actions) {
        state = territory.act(state, seat, action).value?.state ?? state;
      }
    }
    state = territory.resolve(state, seed);
  }
  return { ...match, state, turn: state.position.turn, seats: match.seats.map((seat) => ({ ...seat, viewOut: true })) };
}

/** Draws afresh all that the rules hide from a reader on the map and in last turn's events. It never asks a view. */
export function withOtherSecrets(base, reader, random) {
  const state = structuredClone(base);
  const { board, position } = state;
  const team = teamWith(base, reader);
  const hears = ({ audience }) => audience === "everyone" || audience.some((to) => team.includes(to));
  const own = (id) => team.includes(ALL_COLOURS[base.position.owners[id]]);
  const spied = state.events.flatMap((it) => (hears(it) ? (it.event.found ?? []) : []));
  const distant = [];
  board.forEach(({ neighbours }, id) => {
    if (own(id) || spied.some(({ region }) => region === id)) return;
    if (neighbours.some(own)) {
      const [low, high] = Object.values(ESTIMATE_RANGES).find(([, most]) => position.troops[id] <= most);
      position.troops[id] = between(random, low, Math.min(high, 60));
      return;
    }
    distant.push(id);
    position.troops[id] = between(random, 1, 30);
    position.developed[id] = random() < 0.5;
    if (position.walls) position.walls[id] = between(random, 0, 2);
  });
  for (const id of state.fog === "deep" ? distant : []) {
    const other = pick(random, distant);
    [position.owners[id], position.owners[other]] = [position.owners[other], position.owners[id]];
  }
  state.events = state.events.filter((it) => hears(it) || it.event.type === "battle" || random() < 0.5);
  for (const { event } of state.events.filter((it) => !hears(it))) {
    for (const side of event.sides ?? []) {
      Object.assign(side, {
        roll: between(random, 80, 120),
        troops: between(random, 5, 20),
        lost: between(random, 0, 5),
      });
    }
  }
  state.sightings &&= state.sightings.map((kept, side) =>
    team.includes(ALL_COLOURS[side])
      ? kept
      : board.map((_, id) => [id, position.turn - 1, position.owners[id], between(random, 1, 30)]),
  );
  state.diplomacy = secretDiplomacy(state, reader, random);
  return state;
}

/** Standing pacts and old betrayals among the others, or no diplomacy at all. */
function secretDiplomacy(state, reader, random) {
  const others = territory.living(state).filter((colour) => colour !== reader);
  if (random() < 0.25) return undefined;
  const { turn } = state.position;
  const pairs = others.flatMap((from) =>
    others.flatMap((to) => (!teamWith(state, from).includes(to) && random() < 0.6 ? { from, to } : [])),
  );
  return {
    proposals: pairs.map((ends) => ({
      ...{ ...ends, id: 1, turn: 0, arrives: 0, terms: { type: "peace", turns: between(random, 2, 9) } },
      answer: { accept: true, arrives: turn },
    })),
    betrayals: pairs.map(({ from, to }) => ({
      by: from,
      victim: to,
      turn: turn - 1,
      region: between(random, 0, state.board.length - 1),
    })),
  };
}

/** What the others do out of the reader's sight. None of it moves a troop, and one of them ends up ready. */
export function secretDoings({ board, position }, others, random, team = []) {
  const events = [];
  for (const seat of others) {
    const by = personAt(seat).id;
    const add = (text) => events.push({ type: "act", by, action: { type: "add", text } });
    // What a teammate's spy finds would lawfully show next turn.
    for (let count = team.includes(seat) ? 0 : between(random, 1, 2); count > 0; count--)
      add(`spy ${pick(random, board).name}`);
    for (const to of others.filter((other) => other !== seat).slice(0, 3)) {
      if (random() < 0.7) add(`trade ${to} ${between(random, 1, 3)} gold for 1 iron`);
      if (random() < 0.5) {
        events.push({ type: "act", by, action: { type: "answer", from: to, number: 1, accept: random() < 0.5 } });
      }
      if (random() < 0.7) events.push({ type: "send", by, to, text: `Secret ${random()}` });
      const terms = pick(random, [
        { type: "peace", turns: between(random, 1, 9) },
        { type: "demand", gold: between(random, 1, 9) },
      ]);
      events.push({ type: "send", by, to, text: "", enclosure: terms });
      const answer = { type: pick(random, ["accept", "decline"]), id: 10 * position.turn + 1 };
      if (random() < 0.7) events.push({ type: "send", by, to, text: "", enclosure: answer });
    }
  }
  // One voter, so that no motion can pass with the reader's vote.
  const by = personAt(pick(random, others)).id;
  for (const motion of others.length > 2 ? ["extend", "pause", "draw", "cancel"] : [])
    events.push({ type: "vote", by, motion, yes: random() < 0.5 });
  events.push({ type: "mute", by, seat: pick(random, others), muted: true });
  return [...events, { type: "ready", by: personAt(pick(random, others)).id, ready: true }];
}
