import { territory } from "../../src/games/territory/game.ts";
import { wakeAt } from "../../src/match/clock/tick.ts";
import { decide } from "../../src/match/decide.ts";
import { thinkers } from "../../src/match/turn.ts";

/** The longest gap in service that the docs allow to pass without a word. */
export const SHORT_GAP = 150_000;

/** A computer always does something, so that a caretaker's orders can be told from a person's. */
function movesOf(game, state, seat) {
  if (game !== territory) return [{ vote: "hold" }];
  const { board, regions } = game.view(state, seat);
  const home = board[regions.findIndex(({ owner }) => owner === seat)].name;
  return [{ type: "rewrite", text: `develop ${home}\ndeploy all ${home}` }];
}

/** One match on the pure life cycle, with a clock of its own. */
export class World {
  /** Since they were last taken. */
  effects = [];

  constructor({ match, game, now, downtime = { ms: 0, long: 0 } }) {
    Object.assign(this, { match, game, now, downtime });
  }

  /** The same match, for trying what would happen. */
  fork = () => new World(this);

  /** False if it was refused. */
  run(event) {
    const result = decide(this.match, this.game, event, this.now, this.downtime);
    if (!result.ok) return false;
    this.match = result.value.match;
    this.effects.push(...result.value.effects);
    return true;
  }

  think() {
    const { match, game } = this;
    const moves = thinkers(match, game).map(({ id, computer }) => ({
      ...computer,
      seat: id,
      actions: movesOf(game, match.state, id),
    }));
    return moves.length > 0 && this.run({ type: "moves", turn: match.turn, moves });
  }

  /** Does the next thing that the jobs would, if that is by `limit`. */
  wake(limit = Number.POSITIVE_INFINITY) {
    if (this.think()) return true;
    const at = wakeAt(this.match, this.game);
    if (at === undefined || at > limit) return false;
    this.now = Math.max(this.now, at);
    const ticked = this.run({ type: "tick" });
    // Caretakers are asked when the turn is due, and it ends with their answers.
    const isEnding = thinkers(this.match, this.game).some(({ computer }) => computer.caretaker);
    return isEnding ? this.think() && this.wake(limit) : ticked;
  }

  goDown(ms) {
    this.now += ms;
    this.downtime = { ms: this.downtime.ms + ms, long: this.downtime.long + Number(ms > SHORT_GAP) };
  }

  seatOf = (id) => this.match.seats.find(({ person }) => person?.id === id)?.id;

  /** The people to whom the last DM failed. */
  get unreachable() {
    return this.match.seats.flatMap(({ person }) => (person?.dmsClosed ? person.id : []));
  }

  /** The people who hold a seat that is still in the game. */
  get players() {
    const living = this.game.living(this.match.state);
    return this.match.seats.flatMap(({ id, person }) => (person && living.includes(id) ? person.id : []));
  }
}

/**
 * What really comes of this turn if these events happen now, and then nobody does anything: when it ends, or else when
 * the match closes, and when a stopped clock starts again. Undefined if an event is refused.
 */
export function future(world, events = []) {
  const fork = world.fork();
  if (!events.every((event) => fork.run(event))) return undefined;
  const resumed = [];
  while (fork.match.phase === "playing" && fork.match.turn === world.match.turn) {
    const wasHalted = fork.match.halt;
    if (!fork.wake()) throw new Error("The match is stuck.");
    if (wasHalted && fork.match.halt?.kind !== wasHalted.kind) resumed.push(fork.now);
  }
  const { match, effects, now } = fork;
  return { ...(match.phase === "cancelled" ? { closes: now } : { ends: now }), resumes: resumed[0], match, effects };
}
