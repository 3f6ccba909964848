import { conquest } from "../../../src/games/conquest/game.ts";
import { playerAt } from "../../../src/games/conquest/seats.ts";

export const optionsOf = (given = {}) => conquest.schemas.options.parse(given);

/** Everyone is in cell 0, but for the seats that `changes` moves; a seat given 0 points is dead. */
export function world(rules, teamSize, changes = {}, options = {}) {
  const state = conquest.setUp(optionsOf({ teamSize, cells: rules.length, points: 10, ...options }), "seed");
  const players = state.players.map((player) => ({ ...player, cell: 0 }));
  for (const [seat, change] of Object.entries(changes)) {
    Object.assign(players[playerAt(seat)], change.points === 0 && { cell: -1 }, change);
  }
  return { ...state, rules, players };
}

export function voted(state, votes) {
  return Object.entries(votes).reduce((before, [seat, vote]) => {
    const acted = conquest.act(before, seat, { vote });
    if (!acted.ok) throw new Error(acted.reason);
    return acted.value.state;
  }, state);
}

export const played = (state, votes = {}, seed = "seed") => conquest.resolve(voted(state, votes), seed);

export const lastOf = (state, seat) => conquest.view(state, seat).last;
