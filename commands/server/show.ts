import { defineCommand, say } from "../../src/discord/interactions/command.ts";
import { hostsRule, NO_SERVER } from "../../src/discord/interactions/hosting/server-settings.ts";
import { defaultLines } from "../../src/discord/terms/defaults.ts";
import { escapeLine } from "../../src/discord/text/escape.ts";
import { limitRule } from "./limit.ts";
import { pingRule } from "./ping.ts";

const MOST_LISTED = 15;

export const serverShow = defineCommand({
  name: "server show",
  description: "See this server's defaults, who may start matches, and how many at once",
  options: {},
  async run({ service, guild }) {
    if (!guild) return NO_SERVER;
    const [rules, live] = await Promise.all([service.servers.rules(guild.id), service.servers.live(guild.id)]);
    // A match may be in a channel that the caller cannot see.
    const ids = guild.moderator ? live.slice(0, MOST_LISTED) : [];
    const matches = await Promise.all(ids.map((id) => service.read.publicMatch(id)));
    return say(
      [
        escapeLine(hostsRule(guild, rules)),
        limitRule(rules.limit, live.length, service.quotas.server.matches),
        ...matches.flatMap((match) => (match.ok ? `- **${match.value.name}** in <#${match.value.channelId}>` : [])),
        ...(guild.moderator && live.length > ids.length ? [`- and ${live.length - ids.length} more`] : []),
        escapeLine(pingRule(guild, rules.ping)),
        ...defaultLines(rules.defaults, service.now()),
        "-# Someone with Manage Server can change these with `/server hosts`, `/server limit`, `/server ping` and `/server defaults`.",
      ].join("\n"),
    );
  },
});
