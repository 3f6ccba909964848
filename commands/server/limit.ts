import { say } from "../../src/discord/interactions/command.ts";
import { forModerators } from "../../src/discord/interactions/server-settings.ts";
import { counted } from "../../src/discord/text/phrases.ts";
import { refuse } from "../../src/games/result.ts";

export function limitRule(limit: number | undefined, live: number): string {
  const rule = limit === undefined ? "Any number of matches" : `At most ${counted(limit, "match", "matches")}`;
  return `${rule} may be open at once, lobbies and exhibitions included. ${counted(live, "is", "are")} open now.`;
}

export const serverLimit = forModerators({
  name: "server limit",
  description: "Choose how many matches may be open at once in this server (needs Manage Server)",
  options: {
    matches: { description: "The most at once, lobbies and exhibitions included", type: "integer", min: 1 },
    clear: { description: "Or: allow any number", type: "boolean" },
  },
  async run({ service: { servers } }, guild, { matches, clear }) {
    if ((matches !== undefined) === (clear === "true"))
      return refuse("Give either a number of “matches” or clear: True. Nothing was changed.");
    const limit = matches === undefined ? undefined : Number(matches);
    await servers.set(guild.id, "limit", limit);
    const { length } = await servers.live(guild.id);
    return say(`${limitRule(limit, length)}${length > (limit ?? length) ? " They all play on to their end." : ""}`);
  },
});
