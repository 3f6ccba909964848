import type { LeagueView } from "../../src/community/league/view.ts";
import { boldTitle, leagueControl } from "../../src/discord/community/league-words.ts";
import { joinQueueButton } from "../../src/discord/community/queue-panel.ts";
import { button, makeControlId, nextPage, rowsOf } from "../../src/discord/controls.ts";
import { type Answer, type Call, defineCommand, update } from "../../src/discord/interactions/command.ts";
import type { Guild } from "../../src/discord/interactions/hosting/server-settings.ts";
import { seatsOnOffer } from "../../src/discord/messages/absence.ts";
import { hasRoom } from "../../src/discord/messages/lobby/entry.ts";
import { joinButton, tableLines } from "../../src/discord/messages/lobby/listing.ts";
import { BRAND_COLOUR } from "../../src/discord/messages/lobby/lobby-card.ts";
import { seatIn } from "../../src/discord/messages/lobby/seating.ts";
import { counted } from "../../src/discord/text/phrases.ts";
import { refuse } from "../../src/games/result.ts";
import type { MatchHeader } from "../../src/match/views.ts";
import { ANY_MATCH } from "../rules.ts";

/** With every term unusual, so many fill an embed. */
const TABLES_A_PAGE = 4;

const NO_SERVER = refuse("Tables belong to a server, so use /match find in one of its channels.");

/** An archived thread is known only by its channel. */
const isInSight = ({ sees }: Guild, { channelId, parentId }: MatchHeader): boolean =>
  sees(channelId) || (parentId !== undefined && sees(parentId));

const hasSeat = (match: MatchHeader): boolean =>
  match.phase === "lobby" ? hasRoom(match) : seatsOnOffer(match).length > 0;

interface Tables {
  open: MatchHeader[];
  closed: number;
}

/** The tables with a seat that the caller can see and is not at: those that would take them, and how many would not. */
export async function tablesFor(call: Call, guild: Guild): Promise<Tables> {
  const found = (await call.service.openTables.in(guild.id, call.person)).filter(
    ({ match }) => isInSight(guild, match) && hasSeat(match) && !seatIn(match, call.person.id),
  );
  return {
    open: found.flatMap(({ match, entry }) => (entry.ok ? match : [])),
    closed: found.filter(({ match, entry }) => !entry.ok && !match.openedBy).length,
  };
}

const MOST_LEAGUES = 3;

/** Those in sight that take entrants, and that the caller has not entered. */
async function leaguesFor({ service, person }: Call, { id, sees }: Guild): Promise<LeagueView[]> {
  const isOpen = ({ takesEntrants, admits, channelId, rows }: LeagueView): boolean =>
    takesEntrants && admits !== "agents" && sees(channelId) && !rows.some(({ personId }) => personId === person.id);
  return (await service.leagues.in(id)).filter(isOpen).slice(-MOST_LEAGUES);
}

export async function findTables(call: Call, wanted = 0, known?: Tables): Promise<Answer> {
  if (!call.guild) return NO_SERVER;
  const [{ open, closed }, leagues, waiting] = await Promise.all([
    known ?? tablesFor(call, call.guild),
    leaguesFor(call, call.guild),
    call.service.queue.waitingIn(call.guild.id),
  ]);
  const count = Math.max(1, Math.ceil(open.length / TABLES_A_PAGE));
  const number = Math.min(wanted || 0, count - 1);
  const shown = open.slice(number * TABLES_A_PAGE, (number + 1) * TABLES_A_PAGE);
  const blocks = [
    ...shown.map((match) => tableLines(match).join("\n")),
    ...(shown.length === 0
      ? ["No table has a seat for you just now. The queue finds you one, and `/match new` opens one."]
      : []),
    ...leagues.map((league) => `🏆 ${boldTitle(league)}, a league in <#${league.channelId}>, takes sign-ups.`),
    ...(waiting > 0 ? [`⏳ ${counted(waiting, "person is", "people are")} waiting in the queue.`] : []),
    ...(closed > 0 ? [`-# ${counted(closed, "other is", "others are")} not open to you.`] : []),
  ];
  return update({
    embeds: [{ title: "Open tables", description: blocks.join("\n\n"), color: BRAND_COLOUR }],
    rows: [
      ...rowsOf(
        shown.map((match) => joinButton(match, `Join ${match.name}`)),
        2,
      ),
      ...rowsOf([
        ...nextPage({ number, count }, (page) => makeControlId("find", ANY_MATCH, page)),
        ...(shown.length === 0 || waiting > 0 ? [joinQueueButton(call.guild.id)] : []),
        ...leagues.map((league) => button(league.name, leagueControl("league-status", league))),
      ]),
    ],
  });
}

export const matchFind = defineCommand({
  name: "match find",
  description: "See this server's lobbies and free seats, and join one",
  options: {},
  run: (call) => findTables(call),
  controls: { find: (call, { args: [page] }) => findTables(call, Number(page)) },
});
