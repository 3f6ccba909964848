// Plays matches, and sets the chance shown for each attack beside what came of it. bench/odds.ts uses it too.

import { playMatch } from "#dist/src/arena/play.js";
import { between, pick, shuffled } from "#dist/src/games/random.js";
import { territory } from "#dist/src/games/territory/game.js";
import { ownerOf } from "#dist/src/games/territory/position.js";
import { areAllied } from "#dist/src/games/territory/teams.js";
import { assaultOn, attackIn, targetsOf } from "#dist/src/games/territory/views/assault.js";
import { prospectOf } from "#dist/src/games/territory/views/chance.js";
import { mayAdd, previewOf } from "#dist/src/games/territory/views/preview.js";

/** The fewest troops that show such a chance, if any up to the whole attack's do. */
function fewestFor(view, attack, enough) {
  const help = (attack.fightsAs ?? attack.troops) - attack.troops;
  const suffices = (troops) => prospectOf(view, { ...attack, troops, fightsAs: troops + help }).chance >= enough;
  if (!suffices(attack.troops)) return undefined;
  let [low, high] = [1, attack.troops];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (suffices(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Plays by the buttons, as a person might: twice a turn it takes a chance from 10 to 90% that it would settle for, and
 * sends the fewest troops that show it, at any target. What is left goes on developing, and on recruits at a border.
 */
export const tapper = {
  name: "tapper",
  decide({ view: given, random }) {
    const view = { ...given, draft: [] };
    const own = view.board.flatMap((_, id) => (view.regions[id].owner === view.seat ? id : []));
    for (let round = 0; round < 2; round++) {
      const enough = between(random, 10, 90) / 100;
      for (const to of shuffled(random, targetsOf(view))) {
        const attack = !view.draft.some((order) => order.to === to) && attackIn(view, assaultOn(view, to).orders, to);
        const troops = attack && fewestFor(view, attack, enough);
        if (!troops) continue;
        view.draft = assaultOn(view, to, troops).orders;
        break;
      }
    }
    const borders = own.filter((id) => view.board[id].neighbours.some((next) => !own.includes(next)));
    const rest = own.flatMap((region) => (view.regions[region].developed ? [] : { type: "develop", region }));
    for (const order of [...rest, { type: "deploy", region: pick(random, borders), troops: "all" }])
      if (mayAdd(view, order)) view.draft.push(order);
    return { actions: [{ type: "set", orders: view.draft }] };
  },
};

/** Every attack of one match, as its sheet showed it when the turn ended. */
export function attacksIn(options, seed, agents, budget) {
  const attacks = [];
  const seats = territory.seats(options);
  playMatch(territory, options, seed, agents, {
    budget,
    live: true,
    onTurn(before, after) {
      for (const seat of territory.living(before)) {
        const view = territory.view(before, seat);
        for (const attack of previewOf(view).attacks) {
          attacks.push({
            by: agents[seats.indexOf(seat)].name,
            chance: prospectOf(view, attack).chance,
            asSeen: (attack.odds[0] + attack.odds[1]) / 2,
            won: areAllied(view.rules, seat, ownerOf(after.position.owners[attack.region])),
          });
        }
      }
    },
  });
  return attacks;
}

/** For each fifth of the range, how many attacks had such a figure, its mean, and the share of them that won. */
export const fifthsOf = (attacks, figure = "chance") =>
  [0, 1, 2, 3, 4].map((fifth) => {
    const some = attacks.filter((attack) => Math.min(4, Math.floor(5 * attack[figure])) === fifth);
    const mean = (key) => some.reduce((sum, attack) => sum + Number(attack[key]), 0) / some.length;
    return { count: some.length, shown: mean(figure), won: mean("won") };
  });
