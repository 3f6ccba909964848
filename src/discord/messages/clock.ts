import type { MatchHeader } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { stamp, when } from "../text/phrases.ts";
import { awaitedIn } from "./waiting.ts";

/** Follows the deadline, where the turn will not simply end once all are ready. */
export function proviso(match: MatchHeader): string {
  const { ready } = presenterOf(match).words;
  if (match.runsInFull) return `, even if all ${ready}`;
  return match.halfway !== undefined && awaitedIn(match) > 0 && match.halfway < match.deadline
    ? `, or from ${stamp(match.halfway, "f")} once all who are here ${ready}`
    : "";
}

/** Where the clock stands, as a sentence. */
export function clockLine(match: MatchHeader): string {
  const { halt } = match;
  if (!halt)
    return `${presenterOf(match).turnLabel(match, match.turn)} is due ${when(match.deadline)}${proviso(match)}.`;
  if (halt.kind === "paused") return `⏸️ It is paused until ${when(halt.until)} at the latest.`;
  if (halt.kind === "held") {
    return `🛠️ A fault on my side has stopped it, with all orders safe. Tell whoever runs the bot, then resume it by \`/vote\` or \`/mod resume\`. Otherwise it closes ${when(halt.until)}.`;
  }
  return `💤 All its players are away, so it sleeps until one of them plays. If none does, it closes ${when(halt.until)}.`;
}
