import { button, makeControlId, nextPage, rowsOf } from "../src/discord/controls.ts";
import { type Answer, type Call, defineCommand, update } from "../src/discord/interactions/command.ts";
import { matchAtHand } from "../src/discord/interactions/which-match.ts";
import { BRAND_COLOUR } from "../src/discord/messages/lobby-card.ts";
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

async function show(call: Call, gameId?: string, tableId?: string, wanted = 0): Promise<Answer> {
  const { service, guild, person } = call;
  if (!guild) return NO_SERVER;
  const meant = gameId ?? (await matchAtHand(call))?.game;
  const game = GAMES.find(({ id }) => id === meant) ?? GAMES[0];
  const table = TABLES.find((id) => id === tableId) ?? TABLES[0];
  const rows = await service.ratings.table({ guildId: guild.id, game: game.id }, table);
  const page = leaderboardPage(rows, table, person.id, wanted);
  const idOf = (...args: (string | number)[]): string => makeControlId("leaderboard", ANY_MATCH, ...args);
  return update({
    embeds: [{ title: `${game.title}: ${TABLE_TITLES[table]}`, description: page.text, color: BRAND_COLOUR }],
    rows: rowsOf([
      ...nextPage(page, (number) => idOf(game.id, table, number)),
      ...TABLES.filter((other) => other !== table).map((other) => button(TABLE_TITLES[other], idOf(game.id, other))),
      ...GAMES.filter((other) => other !== game).map((other) => button(other.title, idOf(other.id, table))),
    ]),
  });
}

export const leaderboard = defineCommand({
  name: "leaderboard",
  description: "This server's best players",
  options: {
    game: { ...SHARED.game, description: "Which game (default: the one played in this channel)" },
    table: { description: "People, or computers and agents", choices: choicesOf(TABLE_TITLES) },
  },
  run: (call, { game, table }) => show(call, game, table),
  controls: { leaderboard: (call, { args: [game, table, page] }) => show(call, game, table, Number(page)) },
});
