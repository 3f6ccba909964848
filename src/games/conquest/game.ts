import { z } from "zod";
import type { Acted, Game, SeatId } from "../game.ts";
import { ok, type Result, refuse } from "../result.ts";
import { audit } from "./audit.ts";
import { isLottery } from "./chances.ts";
import { optionsSchema, PRESETS, RANGES } from "./options.ts";
import { type Vote, voteSchema } from "./rules.ts";
import { playerAt, seatAt, teamAt } from "./seats.ts";
import { playStage, type State, setUp, stateSchema } from "./state.ts";
import { actionSchema, type ConquestTypes } from "./types.ts";
import { publicView, publicViewSchema, seatView, seatViewSchema } from "./view.ts";
import { sideOf } from "./world.ts";

export type { ConquestTypes };

const withVote = (state: State, seat: SeatId, vote: Vote | null): State => ({
  ...state,
  players: state.players.map((player, index) => (index === playerAt(seat) ? { ...player, vote } : player)),
});

function act(state: State, seat: SeatId, { vote: typed }: ConquestTypes["action"]): Result<Acted<ConquestTypes>> {
  const player = state.players[playerAt(seat)];
  if (state.outcome) return refuse("This match is over, so it takes no more votes.");
  if (!player || player.points <= 0) return refuse("You have no points left, and the dead do not vote.");
  if (player.vote)
    return refuse(`You have already voted to ${player.vote} in stage ${state.stage}, and a vote is final.`);
  const vote = voteSchema.safeParse(typed.trim().toLowerCase().replace(/[.!]$/, ""));
  if (!vote.success) return refuse('A vote is one word: "attack" or "hold".');
  return ok({ state: withVote(state, seat, vote.data), receipt: vote.data, notices: [], ready: { [seat]: true } });
}

function redraft(state: State, orders: Readonly<Record<SeatId, readonly string[]>>): Result<State> {
  let voted = state;
  for (const [seat, votes] of Object.entries(orders)) {
    for (const vote of votes) {
      const acted = act(voted, seat, { vote });
      if (!acted.ok) return refuse(`${seat} cannot have voted ${JSON.stringify(vote)}. ${acted.reason}`);
      voted = acted.value.state;
    }
  }
  return ok(voted);
}

export const conquest: Game<ConquestTypes> = {
  id: "conquest",
  title: "The Conquest",
  rulesVersion: 1,
  silent: true,
  hasTeamLetters: ({ teamLetters = false }) => teamLetters,
  schemas: {
    options: optionsSchema,
    state: stateSchema,
    view: seatViewSchema,
    publicView: publicViewSchema,
    action: actionSchema,
    notice: z.never(),
    enclosure: z.never(),
  },
  seats: ({ teamSize }) => Array.from({ length: 2 * teamSize }, (_, player) => seatAt(player)),
  teamOf: teamAt,
  widen: (options) =>
    options.grows && options.teamSize < RANGES.teamSize[1] ? { ...options, teamSize: options.teamSize + 1 } : undefined,
  narrow: (options) =>
    options.grows && options.teamSize > PRESETS[options.preset].teamSize
      ? { ...options, teamSize: options.teamSize - 1 }
      : undefined,
  // People who pool their notebooks play an easier game than the ladder's, and built-in players cannot join in.
  isUnrated: (options) => isLottery(options) || Boolean(options.teamLetters),
  setUp,
  act,
  // A vote is final, so a newcomer who was left with one could do nothing.
  handOver: (state, seat) => withVote(state, seat, null),
  orders: ({ players }) =>
    Object.fromEntries(players.flatMap(({ vote }, index) => (vote ? [[seatAt(index), [vote]]] : []))),
  redraft,
  summary: ({ players, outcome }) => ({ points: players.map(({ points }) => points), ...(outcome && { outcome }) }),
  audit,
  resolve: (state, seed) => (state.outcome ? state : playStage(state, seed)),
  draw: (state) => ({
    ...state,
    players: state.players.map((player) => ({ ...player, vote: null })),
    outcome: { by: "agreement", side: null },
  }),
  living: ({ players }) => players.flatMap(({ points }, index) => (points > 0 ? seatAt(index) : [])),
  winners: ({ outcome, players }) =>
    outcome && players.flatMap((_, index) => (sideOf(index) === outcome.side ? seatAt(index) : [])),
  holdings: ({ players }, seat) => ({ points: players[playerAt(seat)]?.points ?? 0 }),
  view: seatView,
  publicView,
  openView: (state) => ({ ...publicView(state), rules: state.rules }),
  secrets: ({ rules }) => rules,
};
