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

/** A kind of order that one player must do without. */
export interface Handicap<T extends GameTypes> {
  /** Told to that player as `Situation.forbidden`. With "letters", it neither writes nor reads. */
  kind: string;
  /** The turn's drafts without such orders, whatever the players chose. */
  enforce(state: T["state"], seat: SeatId): T["state"];
}

export interface Conditions<T extends GameTypes> {
  /** Passed to every player as `Situation.budget`. */
  budget?: number;
  /** `before` holds the turn's drafts. */
  onTurn?(before: T["state"], after: T["state"], talk: Talk<T>): void;
  /** In place of the one that the seed would set up. */
  opening?: T["state"];
  /** Letters arrive at once, and their readers are asked again. Otherwise they arrive with the next turn. */
  live?: boolean;
  handicap?: Handicap<T> & { seat: SeatId };
}

interface Player<T extends GameTypes> {
  agent: Agent<T>;
  random: Random;
  memory: string | undefined;
  /** Letters that have arrived, and that it has not been shown. */
  post: Situation<T>["letters"][number][];
}

/** From one seat in one turn, so that two players who always answer cannot hold it up for ever. */
const MOST_WAKING_LETTERS = 20;

/** Plays a whole match between computer players, given in seat order. */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  options: T["options"],
  seed: string,
  agents: readonly Agent<T>[],
  conditions: Conditions<T> = {},
): ArenaMatch<T> {
  const { onTurn, opening } = conditions;
  const players = new Map<SeatId, Player<T>>();
  for (const [place, seat] of game.seats(options).entries()) {
    const agent = agents[place];
    if (!agent) throw new Error(`Nobody plays ${seat}`);
    players.set(seat, { agent, random: streamFor(seed, `agent/${seat}`), memory: undefined, post: [] });
  }
  let state = opening ?? game.setUp(options, seed);
  for (let turns = 1; ; turns++) {
    const { before, talk } = gatherOrders(game, state, players, turns, conditions);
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
  { budget, live, handicap }: Conditions<T>,
): { before: T["state"]; talk: Talk<T> } {
  let state = opening;
  const talk: Talk<T> = { reasons: {}, letters: [] };
  // A seat that gets a notice after it was asked joins the end of the set, and so is asked again.
  const waiting = new Set(game.living(state));
  for (const seat of waiting) {
    waiting.delete(seat);
    const player = players.get(seat);
    if (!player) throw new Error(`Nobody plays ${seat}`);
    const forbidden = handicap?.seat === seat ? handicap.kind : undefined;
    const { actions, letters, memory, reason } = player.agent.decide({
      view: game.view(state, seat),
      memory: player.memory === undefined ? undefined : JSON.parse(player.memory),
      letters: player.post.splice(0),
      mayWrite: forbidden !== "letters",
      delayed: !live,
      forbidden,
      random: player.random,
      budget,
    });
    player.memory = memory === undefined ? undefined : JSON.stringify(memory);
    if (reason) talk.reasons[seat] = reason;
    for (const { to, text, enclosure } of forbidden === "letters" ? [] : (letters ?? [])) {
      const route = { from: seat, to, enclosure, arrives: live ? turn : turn + 1 };
      const enclosed = enclosure === undefined ? undefined : game.enclose?.(state, route);
      if (enclosed && !enclosed.ok)
        throw new Error(`${player.agent.name}, as ${seat}, was refused: ${enclosed.reason}`);
      state = enclosed?.value.state ?? state;
      const letter = { from: seat, text, enclosure: enclosed?.value.enclosure };
      talk.letters.push({ ...letter, to });
      if (!live || !game.living(state).includes(to)) continue;
      players.get(to)?.post.push({ ...letter, automatic: true });
      if (talk.letters.filter((sent) => sent.from === seat).length <= MOST_WAKING_LETTERS) waiting.add(to);
    }
    for (const action of actions) {
      const acted = game.act(state, seat, action);
      if (!acted.ok) throw new Error(`${player.agent.name}, as ${seat}, was refused: ${acted.reason}`);
      state = acted.value.state;
      for (const { to } of acted.value.notices) waiting.add(to);
    }
  }
  if (!live) for (const { to, ...letter } of talk.letters) players.get(to)?.post.push({ ...letter, automatic: true });
  return { before: handicap?.enforce(state, handicap.seat) ?? state, talk };
}
