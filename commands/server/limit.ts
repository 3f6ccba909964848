import { say } from "../../src/discord/interactions/command.ts";
import { forModerators } from "../../src/discord/interactions/hosting/server-settings.ts";
import { counted } from "../../src/discord/text/phrases.ts";
import { refuse } from "../../src/games/result.ts";

/** `ceiling` is the operator's, which no server can raise. */
export function limitRule(limit: number | undefined, live: number, ceiling: number): string {
  const most = counted(Math.min(limit ?? ceiling, ceiling), "match", "matches");
  const whose = limit === undefined || limit > ceiling ? " That is all that this bot allows a server." : "";
  return `At most ${most} may be open at once, lobbies and exhibitions included.${whose} ${counted(live, "is", "are")} open now.`;
}

export const serverLimit = forModerators({
  name: "server limit",
  description: "Choose how many matches may be open at once in this server (needs Manage Server)",
  options: {
    matches: { description: "The most at once, lobbies and exhibitions included", type: "integer", min: 1 },
    clear: { description: "Or: allow as many as the bot does", type: "boolean" },
  },
  async run({ service: { servers, quotas } }, guild, { matches, clear }) {
    if ((matches !== undefined) === (clear === "true"))
      return refuse("Give either a number of “matches” or clear: True. Nothing was changed.");
    const limit = matches === undefined ? undefined : Number(matches);
    await servers.set(guild.id, "limit", limit);
    const { length } = await servers.live(guild.id);
    return say(
      `${limitRule(limit, length, quotas.server.matches)}${length > (limit ?? length) ? " They all play on to their end." : ""}`,
    );
  },
});
