import { gameNamed } from "../../games/registry.ts";
import {
  type Contender,
  ESTABLISHED_AFTER,
  type LadderEntry,
  type Ranked,
  reliabilityOf,
  type Table,
  tableOf,
} from "../../ratings/ladder.ts";
import type { Stats } from "../../service/ratings.ts";
import type { Message } from "../message.ts";
import { clip, escapeLine } from "../text/escape.ts";
import type { Page } from "../text/pages.ts";
import { counted, playedIn } from "../text/phrases.ts";
import { BRAND_COLOUR } from "./lobby/lobby-card.ts";

export const TABLE_TITLES: Record<Table, string> = { people: "People", computers: "Computers and agents" };

export const HOW_TO_BE_RATED: Record<Table, string> = {
  people:
    "A match is rated when it is finished and two or more people played against each other, unless its terms say otherwise. `/match new` opens one.",
  computers:
    "Computers and agents are rated by a finished match with two people in it, or two different kinds of them. `/agent join` seats your own program.",
};

const ROWS_A_PAGE = 10;
const NAME_LENGTH = 40;
const MEDALS = ["🥇", "🥈", "🥉"];
const PROVISIONAL = `? is provisional: fewer than ${ESTABLISHED_AFTER} rated matches`;
const SUFFIXES: Record<Contender["kind"], string> = {
  person: "",
  agent: "'s agent",
  computer: " (computer)",
  model: " (language model)",
};

const plainName = ({ name }: Contender): string => escapeLine(clip(name, NAME_LENGTH));

const isProvisional = ({ rating, rated }: LadderEntry): boolean => rating !== undefined && rated < ESTABLISHED_AFTER;

const points = (standing: LadderEntry): string => `**${standing.rating?.points}${isProvisional(standing) ? "?" : ""}**`;

const record = ({ wins, rated }: LadderEntry): string => `won ${wins} of ${rated}`;

const reliability = (entry: LadderEntry): string => `${reliabilityOf([entry])}%`;

function rowLines(row: Ranked, readerId: string): string {
  const you = row.kind === "person" && row.id === readerId ? " ◀ you" : "";
  const reliable = row.turns > 0 ? ` · ${reliability(row)} reliable` : "";
  const rank = MEDALS[row.rank - 1] ?? `${row.rank}\\.`;
  return `${rank} ${points(row)} ${plainName(row)}${SUFFIXES[row.kind]}${you}\n-# ${record(row)}${reliable}`;
}

/** The first three rows, whatever their ranks. */
export const podiumLines = (rows: readonly Ranked[]): string[] =>
  rows.slice(0, MEDALS.length).map((row) => `${MEDALS[row.rank - 1]} ${points(row)} ${plainName(row)}`);

/** The reader's own row follows any page that it is not on. A page that no longer exists gives the last. */
export function leaderboardPage(rows: readonly Ranked[], table: Table, readerId: string, wanted: number): Page {
  if (rows.length === 0) return { text: `Nobody is rated here yet. ${HOW_TO_BE_RATED[table]}`, number: 0, count: 1 };
  const count = Math.ceil(rows.length / ROWS_A_PAGE);
  const number = Math.min(wanted || 0, count - 1);
  const page = rows.slice(number * ROWS_A_PAGE, (number + 1) * ROWS_A_PAGE);
  const own = rows.filter((row) => row.id === readerId && !page.includes(row));
  const blocks = [page, own].map((block) => block.map((row) => rowLines(row, readerId)).join("\n"));
  const note = [...page, ...own].some(isProvisional) ? `-# ${PROVISIONAL}` : "";
  return { text: [...blocks, note].filter(Boolean).join("\n\n"), number, count };
}

function statsLines(stats: Stats, inServer: boolean): string[] {
  const { rating, position, turns, played, left } = stats;
  const whose = stats.kind === "agent" ? ", by agent" : "";
  // We keep no server's name, and Discord shows a channel's link with it.
  const where = inServer ? "" : ` ${playedIn(stats)}`;
  const rated =
    rating && position
      ? [
          `Rating ${points(stats)} · rank ${position.rank} of ${position.of}`,
          `Won ${stats.wins} of ${stats.rated} rated · last ${rating.change < 0 ? "−" : "+"}${Math.abs(rating.change)}`,
        ]
      : [stats.otherSeasons?.length ? "Not rated this season" : "Not rated yet"];
  const past = stats.otherSeasons?.at(-1);
  return [
    `**${gameNamed(stats.game).title}${whose}**${where}${stats.season ? ` · season ${stats.season}` : ""}`,
    ...rated,
    ...(past?.rating ? [`Season ${past.season}: ${past.rating.points} · won ${past.wins} of ${past.rated}`] : []),
    ...(turns > 0 ? [`Reliability **${reliability(stats)}** · ${played} of ${counted(turns, "turn")}`] : []),
    ...(left > 0 ? [`Left ${counted(left, "match", "matches")} early`] : []),
  ];
}

/** `records` are the reader's own against computers, as text. */
export function statsMessage(
  shown: readonly [Stats, ...Stats[]],
  more: number,
  inServer: boolean,
  records: readonly string[] = [],
): Message {
  const notes = [
    ...(shown.some(isProvisional) ? [PROVISIONAL] : []),
    ...(shown.some(({ rating }) => rating) ? [] : [HOW_TO_BE_RATED[tableOf(shown[0])]]),
    ...(more > 0 ? [`And ${more} more: use \`/stats\` in a server for all of its own.`] : []),
  ];
  const blocks = [
    `📊 **${plainName(shown[0])}**, ${inServer ? "in this server" : "by server"}`,
    ...shown.map((stats) => statsLines(stats, inServer).join("\n")),
    ...records,
    notes.map((note) => `-# ${note}`).join("\n"),
  ];
  return { embeds: [{ description: blocks.filter(Boolean).join("\n\n"), color: BRAND_COLOUR }] };
}
