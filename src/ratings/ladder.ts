import { z } from "zod";

/** An agent is known by its owner's id, a computer by its kind, and a language model by its name. */
export const contenderSchema = z.object({
  kind: z.enum(["person", "agent", "computer", "model"]),
  id: z.string(),
  name: z.string(),
});
export type Contender = z.infer<typeof contenderSchema>;

export const contenderKey = ({ kind, id }: Pick<Contender, "kind" | "id">): string => `${kind}:${id}`;

export const isOwned = ({ kind }: Contender): boolean => kind === "person" || kind === "agent";

export const TABLES = ["people", "computers"] as const;
export type Table = (typeof TABLES)[number];

export const tableOf = ({ kind }: Contender): Table => (kind === "person" ? "people" : "computers");

/** What a season starts afresh. */
const formSchema = z.object({
  /** Absent until their first rated match. `change` is what the latest did to `points`. */
  rating: z.object({ mu: z.number(), sigma: z.number(), points: z.int(), change: z.int() }).optional(),
  rated: z.int(),
  /** Of the rated matches. */
  wins: z.int(),
  /** The season that these figures are of. Absent for the first. */
  season: z.int().optional(),
});

/** One contender's record in one server and game. */
export const ladderEntrySchema = contenderSchema.extend({
  ...formSchema.shape,
  /** The other seasons in which they were rated. */
  otherSeasons: z.array(formSchema).optional(),
  /** Of all matches, rated or not. */
  left: z.int(),
  turns: z.int(),
  played: z.int(),
  /** Where and when their latest match ended. */
  channelId: z.string(),
  at: z.number(),
});
export type LadderEntry = z.infer<typeof ladderEntrySchema>;

/**
 * An entry with one season's figures in front. Closing a season rewrites no entry: each moves on when it is next read,
 * and is stored so with its contender's next match. Reliability belongs to no season.
 */
export function inSeason(entry: LadderEntry, wanted: number): LadderEntry {
  const { rating, rated, wins, season = 1, otherSeasons = [], ...lasting } = entry;
  if (wanted === season) return entry;
  const all = [...otherSeasons, ...(rating ? [{ rating, rated, wins, season }] : [])];
  const form = all.find((it) => it.season === wanted) ?? { rated: 0, wins: 0, season: wanted };
  return { ...lasting, ...form, otherSeasons: all.filter((it) => it !== form) };
}

export const NEWCOMER_POINTS = 1000;

/** A rating is provisional until it rests on this many matches. */
export const ESTABLISHED_AFTER = 5;

export interface Ranked extends LadderEntry {
  rating: NonNullable<LadderEntry["rating"]>;
  /** Equal points share one. */
  rank: number;
}

/** The rated contenders of one table, best first. */
export function ranked(standings: readonly LadderEntry[], table: Table): Ranked[] {
  const rows = standings
    .flatMap(({ rating, ...rest }) => (rating && tableOf(rest) === table ? { ...rest, rating, rank: 1 } : []))
    .sort((a, b) => b.rating.points - a.rating.points || contenderKey(a).localeCompare(contenderKey(b)));
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    row.rank = above?.rating.points === row.rating.points ? above.rank : index + 1;
  }
  return rows;
}

/** The percentage of their turns that they played, rounded down, so that 100 means every one. None without any turns. */
export function reliabilityOf(entries: readonly Pick<LadderEntry, "played" | "turns">[]): number | undefined {
  const sum = (key: "played" | "turns"): number => entries.reduce((total, entry) => total + entry[key], 0);
  return sum("turns") > 0 ? Math.floor((100 * sum("played")) / sum("turns")) : undefined;
}
