import { say, type Typed } from "../../src/discord/interactions/command.ts";
import { forModerators, hostsRule } from "../../src/discord/interactions/hosting/server-settings.ts";
import { choicesOf } from "../../src/discord/terms/term.ts";
import { escapeLine } from "../../src/discord/text/escape.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import type { HouseRules } from "../../src/store/servers.ts";

function parseHosts(guildId: string, { who, role }: Typed): Result<HouseRules["hosts"]> {
  if (who && role) return refuse("Give either “who” or “role”, not both. Nothing was changed.");
  // @everyone is a role too, under the server's own id.
  if (role) return ok(role === guildId ? "everyone" : { roleId: role });
  if (who === "everyone" || who === "moderators") return ok(who);
  return refuse("Choose who: Everyone, who: Only moderators, or a role. Nothing was changed.");
}

export const serverHosts = forModerators({
  name: "server hosts",
  description: "Choose who may start matches in this server (needs Manage Server)",
  options: {
    who: {
      description: "Everyone, or only people with Manage Server",
      choices: choicesOf({ everyone: "Everyone", moderators: "Only moderators" }),
    },
    role: { description: "Or: people with this role, and moderators", type: "role" },
  },
  async run({ service }, guild, typed) {
    const hosts = parseHosts(guild.id, typed);
    if (!hosts.ok) return hosts;
    await service.servers.set(guild.id, "hosts", hosts.value);
    return say(
      `${escapeLine(hostsRule(guild, { hosts: hosts.value }))} Anyone can join one, and those already open go on.`,
    );
  },
});
