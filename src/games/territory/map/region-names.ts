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

/** Two letters that are a word, or begin a colour, would not do as the short form of a name. */
const TAKEN_STARTS = "be do em er he ho lo me my or ox so um us we ye yo".split(" ");

const startOf = (name: string): string => name.slice(0, 2).toLowerCase();

/** The pairs of names in a row that their first two letters tell apart. */
const pairsIn = (row: readonly string[]): string[][] => {
  const names = row.filter((name) => !TAKEN_STARTS.includes(startOf(name)));
  return names.flatMap((one) => names.flatMap((other) => (startOf(one) < startOf(other) ? [[one, other]] : [])));
};

/**
 * In alphabetical order, so that a name is easy to find on a map that is laid out in reading order. An initial is
 * shared only when they have run out, and then by two names whose second letters differ.
 */
export function regionNames(random: Random, count: number): string[] {
  let spare = count - NAMES.length;
  return shuffled(random, NAMES)
    .slice(0, count)
    .flatMap((row) => {
      const pairs = spare > 0 ? pairsIn(row) : [];
      if (pairs.length === 0) return pick(random, row);
      spare--;
      return pick(random, pairs);
    })
    .sort();
}
