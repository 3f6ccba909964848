import type { Agent, Situation } from "../agents/agent.ts";
import type { Game, GameTypes, SeatId } from "../games/game.ts";
import { type Random, streamFor } from "../games/random.ts";

export interface ArenaMatch<T extends GameTypes> {
  state: T["state"];
  turns: number;
  winners: readonly SeatId[];
}

/** What the players said in one turn. */
export interface Talk<T extends GameTypes> {
  /** Each seat's latest. */
  reasons: Record<SeatId, string>;
  letters: { from: SeatId; to: SeatId; text: string; enclosure?: T["enclosure"] }[];
}

export interface Conditions<T extends GameTypes> {
  /** Passed to every player as `Situation.budget`. */
  budget?: number;
  /** `before` holds the turn's drafts. */
  onTurn?(before: T["state"], after: T["state"], talk: Talk<T>): void;
  /** In place of the one that the seed would set up. */
  opening?: T["state"];
}

interface Player<T extends GameTypes> {
  agent: Agent<T>;
  random: Random;
  memory: string | undefined;
  /** Letters sent this turn, which arrive with the next view. */
  post: Situation<T>["letters"][number][];
}

/** Plays a whole match between computer players, given in seat order. */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  options: T["options"],
  seed: string,
  agents: readonly Agent<T>[],
  { budget, onTurn, opening }: Conditions<T> = {},
): ArenaMatch<T> {
  const players = new Map<SeatId, Player<T>>();
  for (const [place, seat] of game.seats(options).entries()) {
    const agent = agents[place];
    if (!agent) throw new Error(`Nobody plays ${seat}`);
    players.set(seat, { agent, random: streamFor(seed, `agent/${seat}`), memory: undefined, post: [] });
  }
  let state = opening ?? game.setUp(options, seed);
  for (let turns = 1; ; turns++) {
    const { before, talk } = gatherOrders(game, state, players, turns, budget);
    state = game.resolve(before, seed);
    onTurn?.(before, state, talk);
    const winners = game.winners(state);
    if (winners) return { state, turns, winners };
  }
}

function gatherOrders<T extends GameTypes>(
  game: Game<T>,
  opening: T["state"],
  players: ReadonlyMap<SeatId, Player<T>>,
  turn: number,
  budget: number | undefined,
): { before: T["state"]; talk: Talk<T> } {
  let state = opening;
  const talk: Talk<T> = { reasons: {}, letters: [] };
  // A seat that gets a notice after it was asked joins the end of the set, and so is asked again.
  const waiting = new Set(game.living(state));
  for (const seat of waiting) {
    waiting.delete(seat);
    const player = players.get(seat);
    if (!player) throw new Error(`Nobody plays ${seat}`);
    const { actions, letters, memory, reason } = player.agent.decide({
      view: game.view(state, seat),
      memory: player.memory === undefined ? undefined : JSON.parse(player.memory),
      letters: player.post.splice(0),
      mayWrite: true,
      random: player.random,
      budget,
    });
    player.memory = memory === undefined ? undefined : JSON.stringify(memory);
    if (reason) talk.reasons[seat] = reason;
    for (const { to, text, enclosure } of letters ?? []) {
      const route = { from: seat, to, enclosure, arrives: turn + 1 };
      const enclosed = enclosure === undefined ? undefined : game.enclose?.(state, route);
      if (enclosed && !enclosed.ok)
        throw new Error(`${player.agent.name}, as ${seat}, was refused: ${enclosed.reason}`);
      state = enclosed?.value.state ?? state;
      talk.letters.push({ from: seat, to, text, enclosure: enclosed?.value.enclosure });
    }
    for (const action of actions) {
      const acted = game.act(state, seat, action);
      if (!acted.ok) throw new Error(`${player.agent.name}, as ${seat}, was refused: ${acted.reason}`);
      state = acted.value.state;
      for (const { to } of acted.value.notices) waiting.add(to);
    }
  }
  for (const { to, ...letter } of talk.letters) players.get(to)?.post.push(letter);
  return { before: state, talk };
}
