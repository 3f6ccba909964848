import { randomUUID } from "node:crypto";
import { klona } from "klona/json";
import { guideOf } from "../agents/guides.ts";
import type { Game, GameTypes, SeatId } from "../games/game.ts";
import { endTurn } from "../match/turn.ts";
import { type Replay, replayOf } from "../replay/replay.ts";
import { type Action, type OrderWriter, playAction, type Refused } from "./action.ts";
import { type Observation, observationOf } from "./observation.ts";
import { checkAmong, checkPlayer, type Plan, planOf } from "./settings.ts";
import { changed, openTable, suggestion, type Table, withAnswers } from "./table.ts";

/** Each part has an entry for every seat of yours, also one that is out. */
export interface Step<T extends GameTypes, Seat extends SeatId> {
  observations: Record<Seat, Observation<T>>;
  /** In the step that ends the match, 1 for a winner and -1 for a loser. Otherwise 0, as in a draw. */
  rewards: Record<Seat, number>;
  /** The seat is out, or the match is over. */
  terminations: Record<Seat, boolean>;
  infos: Record<Seat, { refused: Refused[] }>;
}

/** A match on the bot's own life cycle, in memory and with no clock. A bad action is reported, and a bad call throws. */
export class Env<T extends GameTypes, Seat extends SeatId, Order> {
  readonly #plan: Plan;
  readonly #write: OrderWriter;
  #started?: Table;

  private constructor(plan: Plan, write: OrderWriter, table?: Table) {
    this.#plan = plan;
    this.#write = write;
    this.#started = table;
  }

  /** For each game's `createEnv`. */
  static of<T extends GameTypes, Seat extends SeatId, Order>(
    game: Game<T>,
    settings: unknown,
    write: (order: unknown, view: T["view"]) => ReturnType<OrderWriter>,
  ): Env<T, Seat, Order> {
    return new Env(planOf(game, settings), write);
  }

  get #table(): Table {
    if (!this.#started) throw new Error("There is no match yet: call reset first.");
    return this.#started;
  }

  /** The seats that you play. */
  get possibleAgents(): Seat[] {
    const { game, options, computers } = this.#plan;
    return game.seats(options).filter((seat): seat is Seat => !computers[seat]);
  }

  /** Those of them that can still act. */
  get agents(): Seat[] {
    const { game, match } = this.#table;
    const living = this.done ? [] : game.living(match.state);
    return this.possibleAgents.filter((seat) => living.includes(seat));
  }

  get done(): boolean {
    return this.#table.match.phase !== "playing";
  }

  /** Empty until the end, and in a draw. */
  get winners(): Seat[] {
    const { game, match } = this.#table;
    return [...(game.winners(match.state) ?? [])] as Seat[];
  }

  /** The rules and how to write orders, as a language model is told them. */
  get rules(): string {
    return guideOf({ game: this.#plan.game.id }).rules(this.#plan.options);
  }

  /** Starts a new match. The same seed and actions always play the same one. */
  reset(seed: string | number = randomUUID()): Step<T, Seat> {
    if (typeof seed !== "string" && typeof seed !== "number") throw new Error("A seed is text or a number: reset(7).");
    this.#started = withAnswers(openTable(this.#plan, String(seed)), this.#plan.budget);
    return this.#outcome(new Map(), false);
  }

  /** Plays the actions, lets the computers answer, and ends the turn. Once all your seats are out, it plays to the end. */
  step(actions: Partial<Record<Seat, Action<Order, T["enclosure"]>>> = {}): Step<T, Seat> {
    const wasDone = this.done;
    const refused = this.#play(actions);
    while (!this.done) {
      this.#started = withAnswers(changed(this.#table, endTurn), this.#plan.budget);
      if (this.agents.length > 0 || this.possibleAgents.length === 0) break;
    }
    return this.#outcome(refused, this.done && !wasDone);
  }

  /** Plays one seat's action and lets the computers answer, but leaves the turn open, so that seats can bargain. */
  act(seat: Seat, action: Action<Order, T["enclosure"]>): Refused[] {
    return this.#play({ [seat]: action }).get(seat) ?? [];
  }

  observe(seat: Seat): Observation<T> {
    this.#checkSeat(seat);
    return observationOf(this.#table, seat) as Observation<T>;
  }

  /** The orders that a built-in player would give in one of your seats now. It changes nothing. */
  suggest(seat: Seat, player: string): string[] {
    this.#checkSeat(seat);
    checkPlayer(this.#plan.game, player);
    return suggestion(this.#table, seat, player, this.#plan.budget);
  }

  /** Plays on independently. It keeps the seed and all that is hidden, so it can show what no seat may know. */
  clone(): Env<T, Seat, Order> {
    return new Env(this.#plan, this.#write, this.#started);
  }

  /** As JSON, it is a file for `fogbound verify` and `fogbound replay`. */
  replay(): Replay {
    if (!this.done) throw new Error("The match is not over, so it has no replay yet.");
    const { match, game, history, letters } = this.#table;
    return klona(replayOf(match, game, history, letters));
  }

  #checkSeat(seat: SeatId): void {
    checkAmong("a seat of yours", seat, this.possibleAgents);
  }

  /** In seat order, so that the order of an object's keys never changes a match. */
  #play(actions: Partial<Record<SeatId, unknown>>): Map<SeatId, Refused[]> {
    for (const seat of Object.keys(actions)) this.#checkSeat(seat);
    const refused = new Map<SeatId, Refused[]>();
    const played = changed(this.#table, (change) => {
      for (const seat of this.possibleAgents) {
        if (actions[seat] !== undefined) refused.set(seat, playAction(change, seat, actions[seat], this.#write));
      }
    });
    this.#started = withAnswers(played, this.#plan.budget);
    return refused;
  }

  #outcome(refused: ReadonlyMap<SeatId, Refused[]>, ended: boolean): Step<T, Seat> {
    const { agents, winners, possibleAgents } = this;
    const bySeat = <V>(valueFor: (seat: Seat) => V): Record<Seat, V> =>
      Object.fromEntries(possibleAgents.map((seat) => [seat, valueFor(seat)])) as Record<Seat, V>;
    const rewardOf = (seat: Seat): number => (winners.includes(seat) ? 1 : -1);
    return {
      observations: bySeat((seat) => observationOf(this.#table, seat) as Observation<T>),
      rewards: bySeat((seat) => (ended && winners.length > 0 ? rewardOf(seat) : 0)),
      terminations: bySeat((seat) => !agents.includes(seat)),
      infos: bySeat((seat) => ({ refused: refused.get(seat) ?? [] })),
    };
  }
}
