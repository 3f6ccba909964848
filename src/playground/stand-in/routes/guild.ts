import { Refusal } from "../refusal.ts";
import { guildShape, memberShape } from "../shapes.ts";
import type { Guild, Site } from "../world.ts";
import { type Call, type Route, route } from "./route.ts";

export function guildRoutes({ world }: Site): Route[] {
  function guildOf({ guild_id = "" }: Call["params"]): Guild {
    const guild = world.guilds[guild_id];
    if (!guild?.hasBot) throw new Refusal(404, 10004, "Unknown Guild");
    return guild;
  }

  return [
    route("GET", "/guilds/{guild_id}/members/{user_id}", ({ params }) => {
      const [guild, account] = [guildOf(params), world.people[params.user_id ?? ""]];
      if (!account) throw new Refusal(404, 10013, "Unknown User");
      if (account.leftGuilds.includes(guild.id)) throw new Refusal(404, 10007, "Unknown Member");
      return memberShape(account.user, guild.roles);
    }),
    route("GET", "/guilds/{guild_id}/threads/active", ({ params }) => ({
      threads: guildShape(world, guildOf(params)).threads,
      members: [],
      has_more: false,
    })),
  ];
}
