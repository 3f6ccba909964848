import { z } from "zod";
import { ok, type Result, refuse } from "../games/result.ts";
import { newRecord, owe, recordShape } from "./record.ts";

/** When a server's seasons closed. Their tables lie in its ladders, with each contender's other figures. */
export const seasonsSchema = z.object({
  kind: z.literal("seasons"),
  id: z.templateLiteral(["seasons-", z.string()]),
  ...recordShape(z.object({ type: z.literal("season-closed"), season: z.int() })),
  closedAt: z.array(z.number()),
});
export type Seasons = z.infer<typeof seasonsSchema>;

export const seasonsIdOf = (guildId: string): Seasons["id"] => `seasons-${guildId}`;

export const newSeasons = (guildId: string, now: number): Seasons => ({
  kind: "seasons",
  ...newRecord(seasonsIdOf(guildId), guildId, now),
  closedAt: [],
});

/** From 1. */
export const currentSeason = (seasons: Seasons | undefined): number => (seasons?.closedAt.length ?? 0) + 1;

/** It names the season, so that a second press does not close the next. */
export function closeSeason(seasons: Seasons, season: number, channelId: string, now: number): Result<void> {
  if (season !== currentSeason(seasons)) return refuse(`Season ${season} is closed already, so nothing was changed.`);
  seasons.closedAt.push(now);
  owe(seasons, { at: now, channelId, notice: { type: "season-closed", season } });
  return ok(undefined);
}

/** A match counts in the season in which it ended, however late it is counted. */
export const seasonAt = (seasons: Seasons | undefined, time: number): number =>
  (seasons?.closedAt.filter((closed) => closed <= time).length ?? 0) + 1;
