import { LINE_UPS } from "../../../src/games/territory/options.ts";
import { ALL_COLOURS } from "../../../src/games/territory/rules.ts";

/** As options: every number of players, every line-up of teams, and campaigns of several of each. */
export const EVERY_TABLE = [
  ...[2, 3, 4, 5, 6, 7, 8].map((players) => ({ players })),
  ...LINE_UPS.map((teams) => ({ teams })),
  ...[{ players: 3 }, { players: 4 }, { players: 8 }, { teams: "2v2" }, { teams: "2v2v2" }].map((table) => ({
    ...table,
    rules: "campaign",
  })),
];

/** A seat and its teammates, worked out here so that no test takes the product's word for it. Nobody, for no seat. */
export function teamWith({ rules: { players, teams = players } }, seat) {
  const own = ALL_COLOURS.indexOf(seat);
  return ALL_COLOURS.slice(0, players).filter((_, side) => side % teams === own % teams);
}
