import type { Effect } from "../../src/match/effects.ts";
import type { MatchEvent } from "../../src/match/events.ts";
import type { Match } from "../../src/match/match.ts";
import { fromBuild } from "../build.ts";

const { scriptedPlayer } = await fromBuild("agents/territory/scripted");
const { streamFor } = await fromBuild("games/random");
const { territory } = await fromBuild("games/territory/game");
const { decide } = await fromBuild("match/decide");
const { newMatch } = await fromBuild("match/seats/lobby", "match/lobby");
const { DEFAULT_TERMS } = await fromBuild("match/terms");

/** Each copy puts ids of its own in place of these. */
export const ROLES = ["@red", "@blue", "@green", "@yellow"] as const;
export const CHANNEL = "@channel";

/** A match of four people in mid-turn. */
export interface Position {
  match: Match;
  history: Effect[];
  endsNext: boolean;
  /** By seat: an order that is not in its draft yet. */
  unsaid: (string | undefined)[];
}

/** Plays through the real life cycle. Undefined if someone is out by then. */
function playTo(turn: number, seed: string): Position | undefined {
  const setup = { id: seed, seed, guildId: "", channelId: CHANNEL, hostId: ROLES[0], filler: "scripted" };
  let match: Match = newMatch({ ...setup, options: { fog: "standard" }, terms: DEFAULT_TERMS }, territory, 0);
  const history: Effect[] = [];
  const run = (event: MatchEvent, now = match.turnStartedAt): void => {
    const decided = decide(match, territory, event, now);
    if (!decided.ok) throw new Error(decided.reason);
    match = decided.value.match;
    history.push(...decided.value.effects.filter(({ type }: Effect) => type === "log"));
  };
  for (const [seat, id] of ROLES.entries()) run({ type: "join", person: { id, name: `Player ${seat + 1}` } });
  run({ type: "start", by: ROLES[0] });
  const random = streamFor(seed, "orders");
  while (match.phase === "playing" && territory.living(match.state).length === ROLES.length) {
    for (const seat of match.seats) {
      for (const action of scriptedPlayer.decide({ view: territory.view(match.state, seat.id), letters: [], random })
        .actions) {
        match.state = territory.act(match.state, seat.id, action).value?.state ?? match.state;
      }
      Object.assign(seat, { played: true, attended: true, viewOut: true });
    }
    if (match.turn < turn) {
      const ending = match.turn;
      run({ type: "tick" }, match.deadline);
      if (match.phase === "playing" && match.turn === ending) throw new Error(`Turn ${ending} did not end`);
      continue;
    }
    const endsNext = territory.winners(territory.resolve(match.state, seed)) !== undefined;
    const orders: Record<string, string[]> = territory.orders(match.state);
    const { drafts } = match.state as { drafts: unknown[][] };
    for (const draft of drafts) draft.pop();
    return { match, history, endsNext, unsaid: match.seats.map(({ id }) => orders[id]?.at(-1)) };
  }
  return undefined;
}

const MOST_ATTEMPTS = 200;

/** Each has a board of its own. */
export function positionAt(turn: number, number: number): Position {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const position = playTo(turn, `scale/${turn}/${number}/${attempt}`);
    if (position) return position;
  }
  throw new Error(`No match had four players left at turn ${turn}`);
}
