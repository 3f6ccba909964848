import { defineCommand, reply, say } from "../src/discord/interactions/command.ts";
import { recordLines } from "../src/discord/messages/computer-record.ts";
import { HOW_TO_BE_RATED, statsMessage } from "../src/discord/messages/standings.ts";
import { SHARED } from "../src/discord/terms/table.ts";
import { GAMES } from "../src/games/registry.ts";
import { refuse } from "../src/games/result.ts";

export const stats = defineCommand({
  name: "stats",
  description: "A player's rating, wins and reliability, and your record against computers",
  options: {
    player: { description: "Whose (default: yours)", type: "user" },
    game: { ...SHARED.game, description: "Only this game" },
  },
  async run({ service, person, guild }, { player = person.id, game }) {
    const own = player === person.id;
    if (!own && !guild)
      return refuse("Here I show only your own stats. For someone else's, use /stats in your server.");
    const { shown, more } = await service.ratings.statsOf(player, { guildId: guild?.id, game });
    // It spans servers and the DM, so it is shown to nobody else.
    const records = Object.entries(own ? await service.rivals.recordsOf(player) : {}).flatMap(
      ([id, record]) => (id === (game ?? id) && recordLines(id, record).join("\n")) || [],
    );
    const [latest, ...rest] = shown;
    if (latest) return reply(statsMessage([latest, ...rest], more, guild !== undefined, records));
    if (records.length > 0) return say(records.join("\n\n"));
    const title = GAMES.find(({ id }) => id === game)?.title;
    const scope = `${title ? ` for ${title}` : ""}${guild ? " in this server" : ""}`;
    return say(
      `${own ? "You have" : "That player has"} no stats${scope} yet. They come when a match ends.\n${HOW_TO_BE_RATED.people}`,
    );
  },
});
