import { betrayalsKnownTo } from "../diplomacy/betrayal.ts";
import { type Diplomacy, knownTo, openAmong, pactsInForce } from "../diplomacy/diplomacy.ts";
import { addTo, at, countAt, NEUTRAL, ownerOf, regionAt, regionCounts, sideOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { State } from "../state.ts";
import { coloursOf } from "../teams.ts";
import type { TurnEvent } from "../turn/events.ts";
import { flagsOf } from "../turn/flags.ts";
import { scoresOf } from "../turn/victory.ts";
import { DISTANT, EXACT, estimateOf, isForTeam, lookoutsOf, nearnessFor } from "./nearness.ts";
import { addSightings } from "./sightings.ts";
import { addTeamMoves } from "./team-moves.ts";
import type { PublicView, SeatView, Sight, Standing } from "./view.ts";

export { estimateOf };

function sights({ position, fog, ending }: State, nearness: readonly number[]): Sight[] {
  const { owners, troops, developed, walls } = position;
  const seen: Sight[] = [];
  for (let id = 0; id < owners.length; id++) {
    const near = ending ? EXACT : countAt(nearness, id);
    const owner = ownerOf(countAt(owners, id));
    if (near === DISTANT) seen.push(fog === "standard" ? { owner } : {});
    else {
      const garrison = countAt(troops, id);
      const sight: Sight = {
        owner,
        troops: near === EXACT ? garrison : estimateOf(garrison),
        developed: developed[id] === true,
      };
      if (walls?.[id]) sight.walls = walls[id];
      seen.push(sight);
    }
  }
  return seen;
}

function standings({ rules, board, position, fog, ending }: State): Standing[] {
  const counts = regionCounts(position);
  if (fog === "deep" && !ending)
    return coloursOf(rules).map((colour, side) => ({ colour, regions: countAt(counts, side) }));
  const points = counts.slice();
  for (let id = 0; id < board.length; id++) {
    const side = countAt(position.owners, id);
    if (side !== NEUTRAL && regionAt(board, id).terrain === "fortress") addTo(points, side, 1);
  }
  return coloursOf(rules).map((colour, side) => ({
    colour,
    regions: countAt(counts, side),
    landPoints: countAt(points, side),
  }));
}

/** What teammates hear of too. The rest speak to one seat as "you", of its purse, its sheet and its pacts. */
const SHARED: readonly TurnEvent["type"][] = ["marched", "supported", "joined", "battle"];

function eventsFor(state: State, seat?: Colour): TurnEvent[] {
  const events = [];
  for (const { audience, event } of state.events) {
    if (typeof audience === "string") events.push(event);
    else if (seat && state.rules.teams && SHARED.includes(event.type)) {
      if (isForTeam(state, seat, audience)) events.push(event);
    } else for (let place = 0; place < audience.length; place++) if (audience[place] === seat) events.push(event);
  }
  return events;
}

function battleCount(state: State): number {
  let battles = 0;
  for (const { event } of state.events) if (event.type === "battle") battles++;
  return battles;
}

export function publicView(state: State): PublicView {
  const view: PublicView = {
    turn: state.position.turn,
    rules: state.rules,
    fog: state.fog,
    board: state.board,
    regions: sights(
      state,
      state.board.map(() => DISTANT),
    ),
    standings: standings(state),
    battles: battleCount(state),
    events: eventsFor(state),
    ...(state.gains && { gains: state.gains }),
  };
  if (state.ending) Object.assign(view, { ending: state.ending, betrayals: state.diplomacy?.betrayals ?? [] });
  return view;
}

/** Leaves out the events that speak to one seat as "you", since they do not say whose they are. */
function openEvents({ events }: State): TurnEvent[] {
  return events.flatMap(({ event }): TurnEvent[] => {
    if (["marched", "supported", "joined", "eliminated", "betrayed", "denounced", "maps-closed"].includes(event.type))
      return [event];
    return event.type === "battle" ? [event, flagsOf(event)] : [];
  });
}

export function openView(state: State): PublicView {
  const everywhere = state.board.map(() => EXACT);
  const scores = scoresOf(state.board, state.position);
  return {
    ...publicView(state),
    regions: sights(state, everywhere),
    standings: standings({ ...state, fog: "standard" }).map((it, side) => ({ ...it, score: at(scores, side).score })),
    events: openEvents(state),
    betrayals: state.diplomacy?.betrayals ?? [],
    pacts: [...pactsInForce(state.diplomacy?.proposals ?? [], state.position.turn, state.rules).values()],
    open: true,
  };
}

export function seatView(state: State, seat: Colour): SeatView {
  const { rules, board, position } = state;
  const side = sideOf(seat);
  const events = eventsFor(state, seat);
  const nearness = nearnessFor(state, seat, lookoutsOf(state, seat));

  const view: SeatView = {
    turn: position.turn,
    rules,
    fog: state.fog,
    board,
    regions: sights(state, nearness),
    standings: standings(state),
    battles: battleCount(state),
    events,
    seat,
    halfGold: countAt(position.halfGold, side),
    iron: countAt(position.iron, side),
    draft: at(state.drafts, side),
    offers: state.offers.filter(({ from, to }) => from === seat || to === seat),
  };
  if (state.undo?.[seat]) view.undo = state.undo[seat];
  if (state.sightings && !state.ending) addSightings(view, at(state.sightings, side), nearness, state);
  if (rules.teams) addTeamMoves(view, state);
  if (state.diplomacy) addDiplomacy(view, state.diplomacy);
  if (state.ending) Object.assign(view, { ending: state.ending, betrayals: state.diplomacy?.betrayals ?? [] });
  return view;
}

/** An empty list is left out, as it is before anyone has proposed: else it would tell that someone has. */
function addDiplomacy(view: SeatView, diplomacy: Diplomacy): void {
  const { seat, turn } = view;
  const known = knownTo(seat, diplomacy.proposals, turn);
  const proposals = openAmong(known, turn);
  const pacts = [...pactsInForce(known, turn, view.rules).values()];
  const betrayals = betrayalsKnownTo(seat, turn, diplomacy.betrayals);
  if (proposals.length > 0) view.proposals = proposals;
  if (pacts.length > 0) view.pacts = pacts;
  if (betrayals.length > 0) view.betrayals = betrayals;
}
