import { type GameId, gameIdOf, type TypesByGame } from "../games/registry.ts";
import type { Oracle, Roster } from "./agent.ts";
import { dumbPlayer, godPlayer, intelliPlayer, sleuthPlayer } from "./conquest/players.ts";
import { ADVISERS } from "./territory/diplomacy/adviser.ts";
import { CAST } from "./territory/diplomacy/cast.ts";
import { forgetSeat } from "./territory/diplomacy/forgetting.ts";
import {
  caretakerPlayer,
  casualPlayer,
  easyPlayer,
  expertPlayer,
  hardPlayer,
  normalPlayer,
} from "./territory/diplomacy/players.ts";
import { randomPlayer } from "./territory/random.ts";
import { reservePlayer } from "./territory/reserve.ts";
import { scriptedPlayer } from "./territory/scripted.ts";
import { FULL_BUDGET } from "./territory/search/plan.ts";
import { searchPlayer } from "./territory/search/player.ts";
import { tutorPlayer } from "./territory/tutor.ts";

const LADDER = [easyPlayer, casualPlayer, normalPlayer, hardPlayer, expertPlayer];

export const rosters: { [G in GameId]: Roster<TypesByGame[G]> } = {
  territory: {
    agents: [randomPlayer, scriptedPlayer, searchPlayer, ...LADDER, caretakerPlayer, ...ADVISERS, tutorPlayer],
    levels: LADDER.map(({ name }) => name),
    cast: CAST,
    forget: forgetSeat,
    fullBudget: FULL_BUDGET,
    standard: normalPlayer.name,
    caretaker: caretakerPlayer.name,
    reserve: reservePlayer,
    choices: {
      [easyPlayer.name]: "Easy: makes a beginner's mistakes",
      [casualPlayer.name]: "Casual: sound, but tries few ideas",
      [normalPlayer.name]: "Normal: a fair fight",
      [hardPlayer.name]: "Hard: finds most good moves",
      [expertPlayer.name]: "Expert: has learnt from thousands of matches",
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
