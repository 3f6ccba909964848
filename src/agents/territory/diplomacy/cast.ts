import { shuffled, streamFor } from "../../../games/random.ts";
import { at, sideOf } from "../../../games/territory/position.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Character } from "../../agent.ts";
import type { TemperName } from "./temper.ts";
import type { VOICES } from "./voices/voices.ts";

export interface Role extends Character {
  id: keyof typeof VOICES;
  temper: TemperName;
}

export const CAST: readonly Role[] = [
  { id: "aldous", name: "Sir Aldous", temper: "knight", about: "courtly, and never breaks his word" },
  { id: "brannoch", name: "Brannoch", temper: "warlord", about: "blunt, and bullies the weak" },
  { id: "corvina", name: "Corvina", temper: "fox", about: "sweet of tongue, and not to be trusted" },
  {
    id: "dunstan",
    name: "Old Dunstan",
    temper: "merchant",
    about: "counts every coin, and would rather pay than fight",
  },
  { id: "elspeth", name: "Abbess Elspeth", temper: "knight", about: "gentle, and slow to forgive" },
  { id: "fenwick", name: "Fenwick", temper: "fox", about: "a joker who likes a short peace" },
  { id: "gudrun", name: "Gudrun", temper: "warlord", about: "a sea raider who speaks little" },
  { id: "hollis", name: "Captain Hollis", temper: "knight", about: "writes like a dispatch, and stands by allies" },
  { id: "isaura", name: "Isaura", temper: "merchant", about: "a banker with terms for everything" },
  { id: "jasper", name: "Prince Jasper", temper: "warlord", about: "vain, and demands tribute" },
  { id: "kestrel", name: "Kestrel", temper: "fox", about: "a spymaster who hints at more than she knows" },
  { id: "marrow", name: "Mother Marrow", temper: "merchant", about: "a farmer with a proverb for all weathers" },
];

/** For a seat that was dealt none. Every seat shuffles the cast alike, by the map, so no two take the same. */
export const roleBySeat = ({ board, seat }: SeatView): Role =>
  at(shuffled(streamFor(board.map(({ name }) => name).join(), "cast"), CAST), sideOf(seat));
