import { z } from "zod";
import { type Gateway, gatewayUrl } from "../gateway.ts";
import { Breach, Refusal } from "../refusal.ts";
import { commandList } from "../rules/commands.ts";
import { snowflake } from "../rules/fields.ts";
import { channelShape } from "../shapes.ts";
import { nextId, type Site, USUAL_PERMISSIONS } from "../world.ts";
import { bodyRoute, type Call, type Route, route } from "./route.ts";

const COMMANDS = "/applications/{application_id}/commands";

export function accountRoutes(site: Site, gateway: Gateway, shards: number): Route[] {
  const { world } = site;
  const application = (): object => ({
    id: world.bot.id,
    name: world.bot.username,
    bot: world.bot,
    flags: 0,
    interactions_endpoint_url: world.interactionsEndpointUrl ?? null,
  });

  function checkApplication({ application_id }: Call["params"]): void {
    if (application_id !== world.bot.id) throw new Breach(404, 10002, "Unknown Application");
  }

  return [
    route("GET", "/gateway/bot", () => {
      const remaining = Math.max(0, 1000 - gateway.logins.identified);
      const session_start_limit = { total: 1000, remaining, reset_after: 86_400_000, max_concurrency: 1 };
      return { url: gatewayUrl(site), shards, session_start_limit };
    }),
    route("GET", "/users/@me", () => world.bot),
    route("GET", "/applications/@me", application),
    route("GET", "/oauth2/applications/@me", application),
    route("GET", "/users/@me/guilds", () =>
      Object.values(world.guilds)
        .filter((guild) => guild.hasBot)
        .map(({ id, name, botPermissions = String(USUAL_PERMISSIONS) }) => ({
          id,
          name,
          icon: null,
          features: [],
          permissions: botPermissions,
        })),
    ),
    route("GET", "/users/{user_id}", ({ params }) => {
      const user = params.user_id === world.bot.id ? world.bot : world.people[params.user_id ?? ""]?.user;
      if (!user) throw new Refusal(404, 10013, "Unknown User");
      return user;
    }),
    bodyRoute("POST", "/users/@me/channels", z.strictObject({ recipient_id: snowflake }), ({ body }) => {
      const account = world.people[body.recipient_id];
      if (!account) throw new Refusal(400, 50033, "Invalid Recipient(s)");
      return channelShape(world, { id: account.dmId, personId: account.user.id });
    }),
    route("GET", COMMANDS, ({ params }) => {
      checkApplication(params);
      return world.commands;
    }),
    bodyRoute("PUT", COMMANDS, commandList, ({ params, body }) => {
      checkApplication(params);
      if ([100, 15, 15].some((most, index) => body.filter((it) => it.type === index + 1).length > most)) {
        throw new Breach(400, 30032, "Maximum number of application commands reached");
      }
      world.commands = body.map((command) => {
        const old = world.commands.find((it) => it.name === command.name && it.type === command.type);
        return { ...command, id: old?.id ?? nextId(site), application_id: world.bot.id, version: nextId(site) };
      });
      return world.commands;
    }),
  ];
}
