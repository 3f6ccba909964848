import { once } from "node:events";
import { Client, Events, GatewayIntentBits, Partials } from "discord.js";
import { onTestFinished } from "vitest";
import { startStandIn } from "../../../src/playground/stand-in/stand-in.ts";

export const COMMANDS = [
  { name: "ping", description: "Ping", contexts: [0, 1] },
  { name: "admin", description: "Admin", contexts: [0], default_member_permissions: "32" },
  {
    name: "shop",
    description: "Shop",
    options: [
      {
        type: 1,
        name: "buy",
        description: "Buy",
        options: [
          { type: 3, name: "item", description: "Item", required: true, autocomplete: true, max_length: 10 },
          { type: 4, name: "count", description: "Count", min_value: 1, max_value: 9 },
          { type: 3, name: "size", description: "Size", choices: [{ name: "Small", value: "s" }] },
          { type: 6, name: "for", description: "For" },
          { type: 11, name: "list", description: "List" },
        ],
      },
    ],
  },
];

export const button = (id, more = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const field = (id, more = {}) => ({
  type: 18,
  label: id,
  component: { type: 4, style: 2, custom_id: id, ...more },
});
export const modal = (...components) => ({ custom_id: "form", title: "Form", components });
export const codeOf = (promise) =>
  promise.then(
    () => "accepted",
    (error) => error.code,
  );

const clients = new WeakMap();

export async function standIn(options = {}) {
  const limits = { global: false, channel: false };
  const discord = await startStandIn({ openApi: process.env.DISCORD_OPENAPI, limits, ...options });
  clients.set(discord, []);
  onTestFinished(async () => {
    for (const client of clients.get(discord)) await client.destroy();
    await discord.close();
  });
  return discord;
}

export async function logIn(discord, { token = discord.token, rest = {}, ...options } = {}) {
  const intents = [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages];
  const client = new Client({
    intents,
    partials: [Partials.Channel],
    rest: { api: discord.apiUrl, ...rest },
    ...options,
  });
  clients.get(discord).push(client);
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return client;
}

/** A logged-in bot, a channel, two people and a clock to move. */
export async function scene(options = {}, clientOptions = {}) {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const discord = await standIn({ now: () => clock.now, ...options });
  const channel = discord.addChannel("general");
  const ann = discord.addPerson("Ann");
  const bob = discord.addPerson("Bob", { manageServer: true });
  const client = await logIn(discord, clientOptions);
  await client.application.commands.set(COMMANDS);
  const general = client.channels.cache.get(channel.id);

  /** Does something as a person, and hands over the bot's side of it. */
  async function receive(act = () => ann.command(channel, "ping")) {
    const arrival = once(client, Events.InteractionCreate);
    const answer = act();
    const [interaction] = await Promise.race([arrival, answer]);
    return { interaction, answer };
  }

  async function post(payload) {
    await general.send(payload);
    return discord.messages(channel).at(-1);
  }

  return { discord, client, clock, channel, general, ann, bob, receive, post };
}
