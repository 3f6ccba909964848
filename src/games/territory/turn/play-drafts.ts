import { reckon } from "../diplomacy/betrayal.ts";
import { colourOf, countAt, openChronicle, type Position, regionCounts } from "../position.ts";
import type { EveryField, State } from "../state.ts";
import { sightingsAfter } from "../views/sightings.ts";
import { resolveTurn } from "./resolve.ts";
import type { Rolls } from "./rolls.ts";

/** Public in any fog, since both turns' counts are. */
function gainsBetween(before: Position, after: Position): State["gains"] {
  const [was, is] = [regionCounts(before), regionCounts(after)];
  let gains: State["gains"];
  for (let side = 0; side < is.length; side++) {
    const gain = countAt(is, side) - countAt(was, side);
    if (gain === 0) continue;
    gains ??= {};
    gains[colourOf(side)] = gain;
  }
  return gains;
}

/** Plays the drafts as they stand, and opens the next turn with clean sheets. */
export function playDrafts(state: State, rolls: Rolls): State {
  const { rules, fog, board, position: before, drafts } = state;
  const log = openChronicle(fog);
  const { position, ending } = resolveTurn(board, before, drafts, rolls, log, rules);
  const diplomacy = state.diplomacy && reckon(state, state.diplomacy, position, log.events);
  const after: State = {
    rules,
    fog,
    board,
    position,
    events: log.events,
    gains: gainsBetween(before, position),
    sightings: undefined,
    drafts: drafts.map(() => []),
    undo: undefined,
    offers: [],
    diplomacy,
    ending,
  } satisfies EveryField;
  after.sightings = sightingsAfter(state, after);
  return after;
}
