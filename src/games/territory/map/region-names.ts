import { pick, type Random, shuffled } from "../../random.ts";

/**
 * One row an initial. A fixed list, because joined syllables sooner or later spell something rude. No name begins like
 * an order word, a colour or a resource, and none begins with A or I, which are words themselves.
 */
const NAMES = [
  "Brenna Bexmoor Birvik Boskel Barrin",
  "Calder Corvath Cresk Culmar Cindal",
  "Dunmar Dravik Dorrin Dalwen Druska",
  "Elmar Eskel Embry Eldwyn Ervane",
  "Fenwyr Falmar Fyrn Fellin Fiska",
  "Galdor Glenna Garvik Gwenth Gulmar",
  "Halden Hesper Hovik Hurnal Hythe",
  "Jorvan Jessen Jarnby Junmar Jolvik",
  "Kelda Korrin Kestra Kyrn Kalvik",
  "Lorne Lindal Lusk Larvin Lethby",
  "Myrra Mirren Melvik Mulden Mistal",
  "Nerrin Nyvale Naldor Nesby Nimra",
  "Orlath Osmer Ovrin Oxmere Oldra",
  "Pellam Pyrne Perrin Polvik Pendra",
  "Quenby Quorra Quelm Quindal Quarn",
  "Rovik Rusk Ryndal Rothe Rilden",
  "Sylva Skarn Solvik Sarnby Sorrel",
  "Tarvin Tessel Tyrne Tulva Tindal",
  "Ulden Umbry Urvane Uskel Ulmar",
  "Varn Velmar Voss Virren Vendal",
  "Wexel Wyrne Welby Wendal Wrenna",
  "Yarra Yrsa Yoren Ysmar Yulden",
  "Zarn Zelvik Zorra Zindal Zeph",
].map((row) => row.split(" "));

/** In alphabetical order, so that a name is easy to find on a map that is laid out in reading order. */
export const regionNames = (random: Random, count: number): string[] =>
  shuffled(random, NAMES)
    .slice(0, count)
    .map((row) => pick(random, row))
    .sort();
