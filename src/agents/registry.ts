import { type GameId, gameIdOf, type TypesByGame } from "../games/registry.ts";
import type { Oracle, Roster } from "./agent.ts";
import { dumbPlayer, godPlayer, intelliPlayer, sleuthPlayer } from "./conquest/players.ts";
import { caretakerPlayer, easyPlayer, hardPlayer, normalPlayer } from "./territory/diplomacy/players.ts";
import { randomPlayer } from "./territory/random.ts";
import { reservePlayer } from "./territory/reserve.ts";
import { scriptedPlayer } from "./territory/scripted.ts";
import { FULL_BUDGET } from "./territory/search/plan.ts";
import { searchPlayer } from "./territory/search/player.ts";

export const rosters: { [G in GameId]: Roster<TypesByGame[G]> } = {
  territory: {
    agents: [randomPlayer, scriptedPlayer, searchPlayer, easyPlayer, normalPlayer, hardPlayer, caretakerPlayer],
    fullBudget: FULL_BUDGET,
    standard: normalPlayer.name,
    caretaker: caretakerPlayer.name,
    reserve: reservePlayer,
    choices: {
      [easyPlayer.name]: "Easy: makes a beginner's mistakes",
      [normalPlayer.name]: "Normal: a fair fight",
      [hardPlayer.name]: "Hard: thinks twenty times as long",
      [scriptedPlayer.name]: "Scripted: plays by rote, and never writes",
    },
  },
  conquest: {
    agents: [dumbPlayer, intelliPlayer, sleuthPlayer],
    oracles: [godPlayer],
    // None of them simulates.
    fullBudget: 1,
    standard: intelliPlayer.name,
    caretaker: sleuthPlayer.name,
    reserve: dumbPlayer,
    choices: {
      [dumbPlayer.name]: "Dumb: tosses a coin",
      [intelliPlayer.name]: "Intelli: repeats what paid in similar fights",
      [sleuthPlayer.name]: "Sleuth: deduces each cell's rule",
      [godPlayer.name]: "God: sees the hidden rules",
    },
  },
};

export const rosterOf = (game: string): Roster => rosters[gameIdOf(game)];

export const oracleNamed = (game: string, agent: string): Oracle | undefined =>
  rosterOf(game).oracles?.find(({ name }) => name === agent);
