import { button, makeControlId, nextPage, rowsOf } from "../src/discord/controls.ts";
import { type Answer, type Call, defineCommand, update } from "../src/discord/interactions/command.ts";
import { matchAtHand } from "../src/discord/interactions/which-match.ts";
import { BRAND_COLOUR } from "../src/discord/messages/lobby/lobby-card.ts";
import { leaderboardPage, TABLE_TITLES } from "../src/discord/messages/standings.ts";
import { SHARED } from "../src/discord/terms/table.ts";
import { choicesOf } from "../src/discord/terms/term.ts";
import { GAMES } from "../src/games/registry.ts";
import { refuse } from "../src/games/result.ts";
import { TABLES } from "../src/ratings/ladder.ts";
import { ANY_MATCH } from "./rules.ts";

const NO_SERVER = refuse(
  "Each server has its own leaderboard, so use /leaderboard in one of its channels. Here, /stats shows your own ratings.",
);

async function show(call: Call, gameId?: string, tableId?: string, asked?: string, wanted = 0): Promise<Answer> {
  const { service, guild, person } = call;
  if (!guild) return NO_SERVER;
  const meant = gameId ?? (await matchAtHand(call))?.game;
  const game = GAMES.find(({ id }) => id === meant) ?? GAMES[0];
  const table = TABLES.find((id) => id === tableId) ?? TABLES[0];
  const current = await service.ratings.season(guild.id);
  const season = asked ? Number(asked) : current;
  if (season > current) return refuse(`This server is in season ${current}, so there is no season ${season} yet.`);
  const rows = await service.ratings.table({ guildId: guild.id, game: game.id }, table, season);
  const page = leaderboardPage(rows, table, person.id, wanted);
  const idOf = (gameId: string, tableId: string, number = 0, of = season): string =>
    makeControlId("leaderboard", ANY_MATCH, gameId, tableId, number, of === current ? "" : of);
  const when = current === 1 ? "" : `, season ${season}${season < current ? " (closed)" : ""}`;
  const description = season < current && rows.length === 0 ? "Nobody was rated here in that season." : page.text;
  const neighbours = [season - 1, season + 1].filter((other) => other >= 1 && other <= current);
  return update({
    embeds: [{ title: `${game.title}: ${TABLE_TITLES[table]}${when}`, description, color: BRAND_COLOUR }],
    rows: rowsOf([
      ...nextPage(page, (number) => idOf(game.id, table, number)),
      ...TABLES.filter((other) => other !== table).map((other) => button(TABLE_TITLES[other], idOf(game.id, other))),
      ...GAMES.filter((other) => other !== game).map((other) => button(other.title, idOf(other.id, table))),
      ...neighbours.map((other) => button(`Season ${other}`, idOf(game.id, table, 0, other))),
    ]),
  });
}

export const leaderboard = defineCommand({
  name: "leaderboard",
  description: "This server's best players",
  options: {
    game: { ...SHARED.game, description: "Which game (default: the one played in this channel)" },
    table: { description: "People, or computers and agents", choices: choicesOf(TABLE_TITLES) },
    season: { description: "An earlier season's number (default: the present one)", type: "integer", min: 1 },
  },
  run: (call, { game, table, season }) => show(call, game, table, season),
  controls: {
    leaderboard: (call, { args: [game, table, page, season] }) => show(call, game, table, season, Number(page)),
  },
});
