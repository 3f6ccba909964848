import { say } from "../../src/discord/interactions/command.ts";
import { forModerators, type Guild } from "../../src/discord/interactions/hosting/server-settings.ts";
import { escapeLine } from "../../src/discord/text/escape.ts";
import { refuse } from "../../src/games/result.ts";
import { PING_EVERY } from "../../src/service/open-tables.ts";
import { makeDuration } from "../../src/time/duration.ts";

/** Plain text, which may hold a role's name. */
export function pingRule(guild: Guild, roleId: string | undefined): string {
  if (roleId === undefined) return "New lobbies mention no role.";
  const role = guild.role(roleId);
  if (!role) return "New lobbies mention no role, since the one that was chosen has been deleted.";
  const mute = role.mentionable
    ? ""
    : " For that to notify anyone, allow anyone to mention the role, in its settings, or allow me Mention Everyone.";
  return `A new lobby mentions the role “${role.name}”, unless another has within ${makeDuration(PING_EVERY)}.${mute}`;
}

export const serverPing = forModerators({
  name: "server ping",
  description: "Choose a role for new lobbies to mention (needs Manage Server)",
  options: {
    role: { description: "Those who want to hear of new lobbies", type: "role" },
    clear: { description: "Or: mention no role", type: "boolean" },
  },
  async run({ service }, guild, { role, clear }) {
    if ((role !== undefined) === (clear === "true"))
      return refuse("Give either a “role” or clear: True. Nothing was changed.");
    // @everyone is a role too, under the server's own id.
    if (role === guild.id) return refuse("I never mention everyone. Choose a role that people can take and give up.");
    await service.servers.set(guild.id, "ping", role);
    return say(escapeLine(pingRule(guild, role)));
  },
});
