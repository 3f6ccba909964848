import { button, makeControlId, rowsOf } from "../src/discord/controls.ts";
import { defineCommand, reply, update } from "../src/discord/interactions/command.ts";
import { GAMES } from "../src/games/registry.ts";
import { refuse } from "../src/games/result.ts";
import { TABLES } from "../src/ratings/ladder.ts";
import { ANY_MATCH } from "./rules.ts";

const NOT_ALLOWED = refuse("Only someone with Manage Server can close a season, in one of that server's channels.");

export const seasonClose = defineCommand({
  name: "season close",
  description: "End this server's season: its table is kept, and ratings start afresh (needs Manage Server)",
  options: {},
  async run({ service: { ratings }, guild }) {
    if (!guild?.moderator) return NOT_ALLOWED;
    const season = await ratings.season(guild.id);
    const tables = GAMES.flatMap(({ id }) =>
      TABLES.map((table) => ratings.table({ guildId: guild.id, game: id }, table)),
    );
    if ((await Promise.all(tables)).flat().length === 0)
      return refuse(`Nobody is rated in season ${season} yet, so there is no table to keep.`);
    return reply({
      content: `Close season ${season}? This can't be undone. Its tables are kept, every rating in this server starts afresh, and I announce that here. Reliability carries on, and matches that are running count in the new season.`,
      rows: rowsOf([button(`Close season ${season}`, makeControlId("season-close", ANY_MATCH, season), "danger")]),
    });
  },
  controls: {
    async "season-close"({ service, guild, channelId }, { args: [season] }) {
      if (!guild?.moderator) return NOT_ALLOWED;
      const closed = await service.closeSeason(guild.id, Number(season), channelId);
      if (closed && !closed.ok) return closed;
      return update({ content: `Season ${season} is closed. \`/leaderboard season:${season}\` shows its tables.` });
    },
  },
});
