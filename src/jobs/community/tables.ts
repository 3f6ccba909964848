import type { TableMatches } from "../../community/record.ts";
import type { Match } from "../../match/match.ts";
import { unlessUnreadable } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";

export async function matchesAt({ matches }: Store, tables: readonly { matchId: string }[]): Promise<TableMatches> {
  const found = new Map<string, Match | "unreadable">();
  const reads = tables.map(async ({ matchId }) => {
    const match = await matches.load(matchId).then(
      (stored) => stored?.match,
      (error: unknown) => unlessUnreadable(error) ?? ("unreadable" as const),
    );
    if (match) found.set(matchId, match);
  });
  await Promise.all(reads);
  return found;
}
