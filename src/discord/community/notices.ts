import type { CommunityRecord } from "../../community/kinds.ts";
import type { LeagueNotice } from "../../community/league/league.ts";
import { type LeagueView, viewOf } from "../../community/league/view.ts";
import { GAMES } from "../../games/registry.ts";
import { nameFor } from "../../match/name.ts";
import type { Service } from "../../service/service.ts";
import { button, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { podiumLines } from "../messages/standings.ts";
import { WAITS } from "./hindrances.ts";
import { stateLines } from "./league-card.ts";
import { callOffButton } from "./league-panel.ts";
import { boldTitle, CALLED_OFF, isFinal, leagueControl, stageOf } from "./league-words.ts";
import { queueNotice } from "./queue-panel.ts";

/** Undefined for one that is no longer so. */
function leagueNotice(league: LeagueView, notice: LeagueNotice): Message | undefined {
  const title = boldTitle(league);
  const there = `${title}, in <#${league.channelId}>`;
  const details = rowsOf([button("Details", leagueControl("league-status", league))]);
  switch (notice.type) {
    case "round":
      return { content: `${stageOf({ ...league, round: notice.round })} has begun in ${title}.`, rows: details };
    case "waiting":
      return league.waitingFor === notice.for ? { content: `⏳ ${there}, waits for ${WAITS[notice.for]}.` } : undefined;
    case "stalled": {
      const { stalled, threadId } = league.tables.find(({ matchId }) => matchId === notice.matchId) ?? {};
      if (!stalled) return undefined;
      const why = stalled === "asleep" ? "is asleep, since all its people are away" : "is stopped by a fault";
      return {
        content: `⏳ ${title} waits for **${nameFor(notice.matchId)}**${threadId ? `, in <#${threadId}>` : ""}, which ${why}. You can wait for it, or call it off. ${CALLED_OFF}`,
        rows: rowsOf([callOffButton(league, notice.matchId)]),
      };
    }
    case "ended":
      return { content: `${title}\n${stateLines(league).join(" ")}` };
    case "channel-lost":
      return {
        content: `I can no longer post in <#${league.channelId}>, the channel of ${title}. Its open tables go on. Allow me there again, or use \`/league move\` in another channel.`,
      };
    case "absent":
      return {
        content: `You missed most of your turns at your table in ${there}, so it scores nothing for you.${league.phase === "over" || isFinal(league) ? "" : " I seat you there no more, unless you sign up again. You keep your earlier points."}`,
      };
    case "removed":
      return {
        content: `You were taken out of ${there}, by its organiser or a moderator. A table that you are playing at goes on.`,
      };
    case "unseated":
      return {
        content: `You are in as many matches as this bot allows, so I could not seat you this round in ${there}. You are still in it.`,
      };
  }
}

async function seasonClosed({ ratings }: Service, guildId: string, season: number): Promise<Message> {
  const podiums = GAMES.map(async ({ id, title }) => {
    const rows = await ratings.table({ guildId, game: id }, "people", season);
    return rows.length > 0 ? [`**${title}**`, ...podiumLines(rows)] : [];
  });
  const lines = [
    `🏁 **Season ${season} is over.**`,
    ...(await Promise.all(podiums)).flat(),
    `Season ${season + 1} has begun, and every rating starts afresh. \`/leaderboard season:${season}\` keeps the old table.`,
  ];
  return { content: lines.join("\n") };
}

/** How a record's owed message reads. Undefined if there is no longer anything to say. */
export async function noticeMessage(
  record: CommunityRecord,
  index: number,
  service: Service,
): Promise<Message | undefined> {
  if (record.kind === "league") {
    const owed = record.owed[index];
    return owed && leagueNotice(viewOf(record), owed.notice);
  }
  if (record.kind === "seasons") {
    const owed = record.owed[index];
    return owed && seasonClosed(service, record.guildId, owed.notice.season);
  }
  const owed = record.owed[index];
  return owed && queueNotice(record.guildId, owed.channelId, owed.notice);
}
