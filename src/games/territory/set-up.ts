import { streamFor } from "../random.ts";
import { LESSON_PURSE, lessonOpening } from "./lesson.ts";
import type { Opening } from "./map/board.ts";
import { withUnequalHomes } from "./map/homes.ts";
import { makeMap } from "./map/make-map.ts";
import { type Options, rulesFor } from "./options.ts";
import { openChronicle, sideOf } from "./position.ts";
import { type Fog, type Rules, TUNING, type Tuning } from "./rules.ts";
import type { State } from "./state.ts";
import { coloursOf } from "./teams.ts";
import { collectAndPay } from "./turn/economy.ts";

/** Turn 1 on a map, with the first income collected. */
export function openingState(rules: Rules, fog: Fog, { board, owners, troops }: Opening, tuning: Tuning): State {
  const colours = coloursOf(rules);
  const position = {
    turn: 1,
    owners: owners.map(sideOf),
    troops,
    developed: board.map(() => false),
    ...(rules.set === "campaign" && { walls: board.map(() => 0) }),
    halfGold: colours.map(() => 2 * tuning.startGold),
    iron: colours.map(() => tuning.startIron),
  };
  const log = openChronicle(fog);
  collectAndPay(board, position, [], log);
  return { rules, fog, board, position, events: log.events, drafts: colours.map(() => []), offers: [] };
}

export function setUp(options: Options, seed: string, tuning: Tuning = TUNING): State {
  const rules = rulesFor(options);
  if (options.lesson) return openingState(rules, options.fog, lessonOpening(), { ...tuning, ...LESSON_PURSE });
  const map = makeMap(streamFor(seed, "map"), rules, tuning, options.family);
  const opening = rules.set === "campaign" ? withUnequalHomes(map, streamFor(seed, "homes")) : map;
  return openingState(rules, options.fog, opening, tuning);
}
