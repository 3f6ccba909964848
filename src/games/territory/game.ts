import { z } from "zod";
import type { Game, SeatId } from "../game.ts";
import { streamFor } from "../random.ts";
import { refuse } from "../result.ts";
import { auditOf } from "./audit.ts";
import { enclosureSchema } from "./diplomacy/enclosure.ts";
import { enclose, voidProposals } from "./diplomacy/proposals.ts";
import { loggedOrders, redraft, summary } from "./log.ts";
import { generateMap } from "./map/generate.ts";
import { actionSchema, offerSchema } from "./orders/action.ts";
import { act } from "./orders/draft.ts";
import { openChronicle, sideOf } from "./position.ts";
import { COLOURS, type Colour, TUNING, type Tuning } from "./rules.ts";
import { type State, stateSchema } from "./state.ts";
import { collectAndPay, estateOf } from "./turn/economy.ts";
import { playDrafts } from "./turn/play-drafts.ts";
import { rollsFor } from "./turn/rolls.ts";
import { scoresOf } from "./turn/victory.ts";
import { optionsSchema, type TerritoryTypes } from "./types.ts";
import { openView, publicView, seatView } from "./views/fog.ts";
import { publicViewSchema, seatViewSchema } from "./views/view.ts";

export type { TerritoryTypes };

function colourAt(seat: SeatId): Colour {
  for (const colour of COLOURS) if (colour === seat) return colour;
  throw new Error(`Territory has no seat "${seat}"`);
}

export function setUp({ fog }: TerritoryTypes["options"], seed: string, tuning: Tuning = TUNING): State {
  const { board, owners, troops } = generateMap(streamFor(seed, "map"), tuning);
  const position = {
    turn: 1,
    owners: owners.map(sideOf),
    troops,
    developed: board.map(() => false),
    halfGold: COLOURS.map(() => 2 * tuning.startGold),
    iron: COLOURS.map(() => tuning.startIron),
  };
  const log = openChronicle(fog);
  collectAndPay(board, position, [], log);
  return { fog, board, position, events: log.events, drafts: COLOURS.map(() => []), offers: [] };
}

export const territory: Game<TerritoryTypes> = {
  id: "territory",
  title: "Territory",
  rulesVersion: 1,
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
  seats: () => COLOURS,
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
  summary,
  revealed: ({ diplomacy }) => ({ betrayals: diplomacy?.betrayals ?? [] }),
  audit: auditOf(setUp),
  resolve: (state, seed) => (state.ending ? state : playDrafts(state, rollsFor(seed, state.position.turn))),
  draw: ({ gains: _, undo: __, ...state }) => ({
    ...state,
    events: [],
    drafts: COLOURS.map(() => []),
    offers: [],
    ending: { by: "agreement", winners: [], scores: scoresOf(state.board, state.position) },
  }),
  living: ({ position }) => COLOURS.filter((_, side) => position.owners.includes(side)),
  winners: ({ ending }) => ending?.winners,
  score: ({ ending }, seat) => ending?.scores.find(({ colour }) => colour === seat)?.score ?? 0,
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
