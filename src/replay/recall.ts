import type { Game, SeatId } from "../games/game.ts";
import { type Begun, gameFor } from "../games/registry.ts";
import type { Entry } from "../match/effects.ts";
import type { Match } from "../match/match.ts";
import { type PublicMatch, publicMatchOf } from "../match/views.ts";
import { liveOpening } from "./replay.ts";

/** All that one seat's past is made from. It holds every secret, so only views of it leave this file. */
export interface SeatLog extends Begun {
  seed: string;
  history: readonly Entry[];
  seat: SeatId;
  /** The turns that ended while the asker held the seat. Any other is shown only as it began. */
  held: readonly number[];
}

export interface Recalled {
  view: unknown;
  /** It is no turn, but what the last one left. */
  isEnd: boolean;
}

/** Each turn's state as it began and, once it has been played, as it stood with everyone's last orders. */
function* statesIn(
  game: Game,
  { history, seed }: Pick<SeatLog, "history" | "seed">,
): Generator<{ turn: number; begun: unknown; due?: unknown }> {
  const opening = history.find((entry) => entry.type === "opening");
  let begun = game.schemas.state.parse(liveOpening(game, opening?.state));
  const turns = history.filter((entry) => entry.type === "turn");
  for (const { turn, orders, dealings } of turns) {
    const drafted = game.redraft(begun, orders);
    if (!drafted.ok) throw new Error(`Turn ${turn} of a log of ${game.id} does not play again`);
    const due = dealings && game.dealings ? game.dealings.restore(drafted.value, dealings) : drafted.value;
    yield { turn, begun, due };
    begun = game.resolve(due, seed);
  }
  yield { turn: turns.length + 1, begun };
}

export function recall(log: SeatLog, wanted: number): Recalled {
  const game = gameFor(log);
  for (const { turn, begun, due = begun } of statesIn(game, log)) {
    if (turn !== wanted) continue;
    const state = log.held.includes(turn) ? due : begun;
    return { view: game.view(state, log.seat), isEnd: game.winners(state) !== undefined };
  }
  throw new Error(`A log of ${log.game} has no turn ${wanted}`);
}

/** As the channel saw it once that turn had been played, but for its clock. Undefined if it has not been. */
export function publicMatchAfter(match: Match, history: readonly Entry[], played: number): PublicMatch | undefined {
  const game = gameFor(match);
  for (const { turn, begun: state } of statesIn(game, { history, seed: match.seed })) {
    if (played < 1 || turn !== played + 1) continue;
    const stage = game.winners(state)
      ? { turn: played, phase: "finished" as const }
      : { turn, phase: "playing" as const };
    return publicMatchOf({ ...match, ...stage, state }, game);
  }
  return undefined;
}

/** Those of the turns that the seat was still in for: what it saw with its orders given, and what it saw next. */
export function turnsPlayed(
  log: SeatLog,
  wanted: readonly number[],
): { view: unknown; after: unknown; dealingsKnown: boolean }[] {
  const game = gameFor(log);
  const states = [...statesIn(game, log)];
  const logged = log.history.filter((entry) => entry.type === "turn");
  return states.flatMap(({ turn, due }, index) =>
    due && wanted.includes(turn) && game.living(due).includes(log.seat)
      ? {
          view: game.view(due, log.seat),
          after: game.view(states[index + 1]?.begun, log.seat),
          dealingsKnown: logged[index]?.dealings !== undefined,
        }
      : [],
  );
}
