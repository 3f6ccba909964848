import { z } from "zod";
import type { Game, GameTypes } from "../games/game.ts";
import { keyFor } from "../games/random.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import type { Entry } from "../match/effects.ts";
import { type Letter, namedLetterSchema } from "../match/letters/letter.ts";
import { characterSchema, type Match, remarkSchema } from "../match/match.ts";
import { withLeavers } from "../match/seats/occupants.ts";
import { headerOf } from "../match/views.ts";
import { versionOf } from "../migrations/chain.ts";
import { REPLAY_MIGRATIONS } from "../migrations/files.ts";

export const REPLAY_VERSION = versionOf(REPLAY_MIGRATIONS);

/** A finished match, whole, and with nothing that its end did not make public. It holds no Discord id. */
export const replaySchema = z.object({
  version: z.literal(REPLAY_VERSION),
  name: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  options: z.unknown(),
  tuning: z.unknown().optional(),
  seed: z.string(),
  /** Only from the arena, where matches share a map: the opening was set up from this, and not from the seed. */
  openingSeed: z.string().optional(),
  players: z.array(
    z.object({
      seat: z.string(),
      kind: z.enum(["empty", "person", "program", "computer"]),
      name: z.string(),
      character: characterSchema.optional(),
      /** Only if others played the seat too: the turns that ended while this player held it, as runs from a first to a last. */
      held: z.array(z.tuple([z.int(), z.int()])).optional(),
    }),
  ),
  opening: z.unknown(),
  turns: z.array(
    z.object({
      turn: z.int(),
      orders: z.record(z.string(), z.array(z.string())),
      checksum: z.string(),
      remarks: z.record(z.string(), remarkSchema),
      result: z.unknown(),
    }),
  ),
  /** The players agreed to stop after the last of those turns. */
  drawn: z.boolean(),
  winners: z.array(z.string()),
  revealed: z.unknown().optional(),
  /** Only those that were opened, oldest first. */
  letters: z.array(namedLetterSchema),
});
export type Replay = z.infer<typeof replaySchema>;

/** Shows an edit to a turn's orders even where it changes no result. Anyone can work it out, so it is no signature. */
export function checksumOf(seed: string, turn: number, orders: Readonly<Record<string, readonly string[]>>): string {
  const bySeat = Object.keys(orders)
    .sort()
    .map((seat) => [seat, orders[seat]]);
  return keyFor(seed, `orders/${turn}/${JSON.stringify(bySeat)}`).slice(0, 12);
}

/** The opening as a replay file holds it. */
export const filedOpening = (game: Game, state: unknown): unknown => game.audit.opening?.write(state) ?? state;

/** The opening as a state, though it has yet to be checked. */
export const liveOpening = (game: Game, filed: unknown): unknown => game.audit.opening?.read(filed) ?? filed;

export function replayOf(match: Match, game: Game, history: readonly Entry[], opened: readonly Letter[]): Replay {
  const { name, options, players, winners } = headerOf(match, game);
  const opening = history.find((entry) => entry.type === "opening");
  // Parsing drops every field that the format does not list.
  return replaySchema.parse({
    version: REPLAY_VERSION,
    name,
    game: game.id,
    rulesVersion: match.rulesVersion,
    options,
    tuning: opening?.tuning,
    seed: match.seed,
    players: players.map((player) =>
      player.shared ? { ...player, held: match.holders[player.personId ?? ""]?.held ?? [] } : player,
    ),
    opening: opening?.state,
    turns: history.flatMap((entry) =>
      entry.type === "turn" ? { ...entry, checksum: checksumOf(match.seed, entry.turn, entry.orders) } : [],
    ),
    drawn: history.some(({ type }) => type === "draw"),
    winners,
    revealed: game.revealed?.(match.state),
    letters: opened.map((letter) => withLeavers({ players }, letter)),
  });
}

/** The opening, and the state after each turn, played again from the seed and the orders. A draw is left out. */
export function relive<T extends GameTypes>(game: Game<T>, { opening, turns, seed }: Replay): Result<T["state"][]> {
  let state = game.schemas.state.parse(liveOpening(game, opening));
  const states = [state];
  for (const { turn, orders } of turns) {
    const drafted = game.redraft(state, orders);
    if (!drafted.ok) return refuse(`In turn ${turn}, ${drafted.reason}`);
    state = game.resolve(drafted.value, seed);
    states.push(state);
  }
  return ok(states);
}

/** As `relive`, and then the draw if there was one. */
export function reliveToEnd(game: Game, replay: Replay): Result<unknown[]> {
  const states = relive(game, replay);
  return states.ok && replay.drawn ? ok([...states.value, game.draw(states.value.at(-1))]) : states;
}
