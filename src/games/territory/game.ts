import { z } from "zod";
import type { Game, SeatId } from "../game.ts";
import { refuse } from "../result.ts";
import { auditOf } from "./audit.ts";
import { enclosureSchema } from "./diplomacy/enclosure.ts";
import { enclose, voidProposals } from "./diplomacy/proposals.ts";
import { dealings, loggedOrders, redraft, summary } from "./log.ts";
import { narrow, optionsSchema, rulesFor, widen } from "./options.ts";
import { actionSchema, offerSchema } from "./orders/action.ts";
import { act } from "./orders/draft.ts";
import { sideOf } from "./position.ts";
import { ALL_COLOURS, type Colour, TUNING } from "./rules.ts";
import { setUp } from "./set-up.ts";
import { stateSchema } from "./state.ts";
import { coloursOf, teammatesOf, teamOf } from "./teams.ts";
import { estateOf } from "./turn/economy.ts";
import { playDrafts } from "./turn/play-drafts.ts";
import { rollsFor } from "./turn/rolls.ts";
import { scoresOf, totalOf } from "./turn/victory.ts";
import type { TerritoryTypes } from "./types.ts";
import { openView, publicView, seatView } from "./views/fog.ts";
import { publicViewSchema, seatViewSchema } from "./views/view.ts";

export { setUp, type TerritoryTypes };

function colourAt(seat: SeatId): Colour {
  for (const colour of ALL_COLOURS) if (colour === seat) return colour;
  throw new Error(`Territory has no seat "${seat}"`);
}

export const territory: Game<TerritoryTypes> = {
  id: "territory",
  title: "Territory",
  rulesVersion: 2,
  silent: false,
  schemas: {
    options: optionsSchema,
    state: stateSchema,
    view: seatViewSchema,
    publicView: publicViewSchema,
    action: actionSchema,
    notice: offerSchema,
    enclosure: enclosureSchema,
  },
  seats: (options = { fog: "standard" }) => coloursOf(rulesFor(options)),
  teamOf: (seat, options = { fog: "standard" }) => teamOf(rulesFor(options), colourAt(seat)),
  widen,
  narrow,
  tuning: TUNING,
  setUp,
  act: (state, seat, action) => act(state, colourAt(seat), action),
  enclose(state, { from, to, arrives, enclosure }) {
    const read = enclosureSchema.safeParse(enclosure);
    if (!read.success) return refuse(`That is no proposal or answer. ${z.prettifyError(read.error)}`);
    return enclose(state, { from: colourAt(from), to: colourAt(to), arrives }, read.data);
  },
  handOver(state, seat) {
    const { [colourAt(seat)]: _, ...undo } = state.undo ?? {};
    return voidProposals({ ...state, undo }, colourAt(seat));
  },
  orders: loggedOrders,
  redraft,
  dealings,
  summary,
  revealed: ({ diplomacy }) => ({ betrayals: diplomacy?.betrayals ?? [] }),
  betrayals: ({ diplomacy }) => diplomacy?.betrayals ?? [],
  audit: auditOf(setUp),
  resolve: (state, seed) => (state.ending ? state : playDrafts(state, rollsFor(seed, state.position.turn))),
  draw: ({ gains: _, undo: __, ...state }) => ({
    ...state,
    events: [],
    drafts: state.drafts.map(() => []),
    offers: [],
    ending: { by: "agreement", winners: [], scores: scoresOf(state.board, state.position) },
  }),
  living: ({ rules, position }) => coloursOf(rules).filter((_, side) => position.owners.includes(side)),
  winners: ({ ending }) => ending?.winners,
  score({ rules, ending }, seat) {
    const colour = colourAt(seat);
    return ending ? totalOf(ending.scores, [colour, ...teammatesOf(rules, colour)]).score : 0;
  },
  holdings({ board, position }, seat) {
    const side = sideOf(colourAt(seat));
    return {
      regions: board.flatMap(({ name }, id) => (position.owners[id] === side ? name : [])),
      troops: estateOf(board, position, side).army,
    };
  },
  view: (state, seat) => seatView(state, colourAt(seat)),
  publicView,
  openView,
};
