import { territory } from "../../../src/games/territory/game.ts";
import { readScenario } from "../../../src/games/territory/scenario/scenario.ts";

export function must(result) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/** Ashford (red) - Birch (red) - Crag (blue) - Dunmere (green) - Elm (neutral), with yellow out. */
export function smallMatch(changes = {}) {
  const { rules, fog, board, position } = must(
    readScenario({
      regions: [
        { name: "Ashford", terrain: "plains", owner: "red", troops: 3 },
        { name: "Birch", terrain: "hills", owner: "red", troops: 3 },
        { name: "Crag", terrain: "plains", owner: "blue", troops: 4 },
        { name: "Dunmere", terrain: "fortress", owner: "green", troops: 5 },
        { name: "Elm", terrain: "mountains", owner: null, troops: 2 },
      ],
      borders: [
        ["Ashford", "Birch"],
        ["Birch", "Crag"],
        ["Crag", "Dunmere"],
        ["Dunmere", "Elm"],
      ],
      players: { red: { gold: 7, iron: 2 }, blue: { gold: 5, iron: 4 }, green: { gold: 5, iron: 0 } },
      ...changes,
    }),
  );
  return { rules, fog, board, position, events: [], drafts: position.iron.map(() => []), offers: [] };
}

/** Acts on a match in place, as a seat would. */
export function table(state = smallMatch()) {
  const seat = {
    state,
    attempt: (colour, action) => territory.act(seat.state, colour, action),
    act(colour, action) {
      const acted = must(seat.attempt(colour, action));
      seat.state = acted.state;
      return acted;
    },
    add: (colour, text) => seat.act(colour, { type: "add", text }),
    sheet: (colour) => territory.orders(seat.state)[colour],
    view: (colour) => territory.view(seat.state, colour),
    resolve() {
      seat.state = territory.resolve(seat.state, "seed");
    },
  };
  return seat;
}
