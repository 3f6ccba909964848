import { TEAMS } from "../../games/conquest/rules.ts";
import { teamAt } from "../../games/conquest/seats.ts";
import type { Moment } from "../../games/conquest/state.ts";
import type { PublicView } from "../../games/conquest/view.ts";
import { counted } from "../text/phrases.ts";
import { TEAM_LABELS } from "./words.ts";

const team = (side: 0 | 1): string => TEAM_LABELS[TEAMS[side]];

const larger = ([sun, moon]: readonly [number, number]): 0 | 1 | undefined =>
  sun === moon ? undefined : sun > moon ? 0 : 1;

/** As the last stage would decide it. */
const leaderAt = ({ living, points }: Moment): 0 | 1 | undefined => larger(living) ?? larger(points);

export function lead({ timeline }: PublicView): string {
  const now = timeline.at(-1);
  const leader = now && leaderAt(now);
  if (!now || leader === undefined) return "The teams are level.";
  return `${team(leader)} leads on ${larger(now.living) === undefined ? "points" : "living players"}.`;
}

/** Undefined before the first stage is played. */
export function headline({ timeline, fallen }: PublicView): string | undefined {
  const [now, earlier] = [timeline.at(-1), timeline.at(-2)];
  if (!now || !earlier) return undefined;
  const leader = leaderAt(now);
  // A long game's timeline is thinned, so the moment before need not be the stage before.
  const before = earlier.stage === now.stage - 1 ? earlier : now;
  if (leader !== undefined && leader !== leaderAt(before)) return `${team(leader)} takes the lead`;
  const [first] = fallen;
  if (first) {
    const isOneSided = fallen.every((seat) => teamAt(seat) === teamAt(first));
    return isOneSided
      ? `${TEAM_LABELS[teamAt(first)]} loses ${counted(fallen.length, "player")}`
      : `${fallen.length} fall, on both sides`;
  }
  if (leader === undefined) return "Neck and neck";
  if (before === now) return `${team(leader)} leads`;
  const winner = larger([now.points[0] - before.points[0], now.points[1] - before.points[1]]);
  if (winner === undefined) return `${team(leader)} holds its lead`;
  return winner === leader ? `${team(leader)} pulls further ahead` : `${team(winner)} fights back`;
}
