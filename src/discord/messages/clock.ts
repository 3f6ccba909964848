import type { MatchHeader } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { when } from "../text/phrases.ts";

/** Where the clock stands, as a sentence. */
export function clockLine(match: MatchHeader): string {
  const { halt } = match;
  if (!halt) return `${presenterOf(match).turnLabel(match, match.turn)} is due ${when(match.deadline)}.`;
  if (halt.kind === "paused") return `⏸️ It is paused until ${when(halt.until)} at the latest.`;
  if (halt.kind === "held") {
    return `🛠️ A fault on my side has stopped it, with all orders safe. Tell whoever runs the bot, then resume it by \`/vote\` or \`/mod resume\`. Otherwise it closes ${when(halt.until)}.`;
  }
  return `💤 All its players are away, so it sleeps until one of them plays. If none does, it closes ${when(halt.until)}.`;
}
