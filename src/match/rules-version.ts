import type { Game } from "../games/game.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import type { Change } from "./change.ts";
import { hold } from "./clock/hold.ts";
import type { EventType, MatchEvent } from "./events.ts";
import type { Match } from "./match.ts";

/** Whether these are the rules that the match began with. */
export function checkRules({ name, rulesVersion }: Match, game: Game): Result<void> {
  if (rulesVersion === game.rulesVersion) return ok(undefined);
  return refuse(
    `${name} has version ${rulesVersion} of the rules of ${game.title}, which this release of me lacks, so nothing was changed. Please tell whoever runs this bot.`,
  );
}

/** Nobody is trapped in a match that cannot be played, and its messages still go out. */
const WITHOUT_RULES: readonly EventType[] = [
  "tick",
  "hold",
  "call-off",
  "leave",
  "remove",
  "forget",
  "rekey",
  "mute",
  "reminders",
  "view-out",
  "delivered",
  "dms",
  "channel",
];

export function needsRules({ phase, terms }: Match, event: MatchEvent): boolean {
  if (event.type === "moderate") return event.motion !== "cancel";
  if (event.type === "cancel") return phase === "playing" && !terms.exhibition;
  return !WITHOUT_RULES.includes(event.type);
}

/** Orders may have been refused since the turn began, so all of it is given back when the match is resumed. */
export function holdForRules(change: Change): void {
  const { phase, halt, turnStartedAt } = change.match;
  if (phase === "playing" && halt?.kind !== "held") hold(change, turnStartedAt);
}
