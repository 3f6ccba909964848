import { guideOf } from "../../src/agents/guides.ts";
import { streamFor } from "../../src/games/random.ts";

/** Each turn's orders as the first release gathered them: seat after seat, each with one stream of dice a match. */
function ordersIn(game, options, agents, { seed, openingSeed, entrants }) {
  const seats = game.seats(options);
  const players = seats.map((seat, place) => ({
    agent: agents[entrants[place]],
    random: streamFor(seed, `agent/${seat}`),
  }));
  const turns = [];
  for (let state = game.setUp(options, openingSeed ?? seed); !game.winners(state); state = game.resolve(state, seed)) {
    const waiting = new Set(game.living(state));
    for (const seat of waiting) {
      waiting.delete(seat);
      const player = players[seats.indexOf(seat)];
      const { actions, memory } = player.agent.decide({ ...player, view: game.view(state, seat), letters: [] });
      player.memory = memory;
      for (const action of actions) {
        const { value } = game.act(state, seat, action);
        state = value.state;
        for (const { to } of value.notices) waiting.add(to);
      }
    }
    turns.push(game.orders(state));
  }
  return turns;
}

/**
 * The arena now deals dice and asks as Discord does, so a seed's match has changed. These agents give the orders that
 * they would have given then, in matches played one after another. `fixtureOf` gives each by its number.
 */
export function asReleased(game, options, agents, fixtureOf) {
  const matches = [];
  return agents.map(({ name }, entrant) => {
    let number = -1;
    return {
      name,
      decide({ view, memory }) {
        if (!memory) number++;
        const fixture = fixtureOf(number);
        matches[number] ??= ordersIn(game, options, agents, fixture);
        const turn = view.turn ?? view.stage;
        const orders = matches[number][turn - 1][game.seats(options)[fixture.entrants.indexOf(entrant)]] ?? [];
        return { actions: memory === turn ? [] : [guideOf({ game: game.id }).submit(orders)], memory: turn };
      },
    };
  });
}
