import { rosterOf } from "../../agents/registry.ts";
import { gameNamed } from "../../games/registry.ts";
import type { Rivalry } from "../../ratings/rivalry.ts";

/** For `/stats`: a person's results by level, the weakest first. Empty until they have one. */
export function recordLines(game: string, { levels: results, next }: Rivalry): string[] {
  const { levels = [] } = rosterOf(game);
  const rows = Object.entries(results).sort(([a], [b]) => levels.indexOf(a) - levels.indexOf(b));
  if (rows.length === 0) return [];
  return [
    `**${gameNamed(game).title} against computers**, wherever you played`,
    ...rows.map(([level, { played, won }]) => `\`${level}\`: won ${won} of ${played}`),
    `Suggested next: **${next}**`,
  ];
}
