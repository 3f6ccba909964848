import { ApplicationIntegrationType, InteractionContextType, ApplicationCommandOptionType as Type } from "discord.js";
import type { Options, Registry } from "./command.ts";

const TYPES = { text: Type.String, integer: Type.Integer, boolean: Type.Boolean, role: Type.Role, user: Type.User };

const optionsOf = (options: Options): object[] =>
  Object.entries(options).map(([name, { description, type, required, min, maxLength, choices, suggest }]) => ({
    name,
    description,
    type: TYPES[type ?? "text"],
    required,
    min_value: min,
    max_length: maxLength,
    choices,
    autocomplete: suggest && true,
  }));

/** The body that registers every command. They are global, since no other kind works in the bot's DM. */
export function definitionsOf({ commands, groups }: Registry): object[] {
  const plain = commands
    .filter(({ name }) => !name.includes(" "))
    .map(({ name, description, options }) => ({ name, description, options: optionsOf(options) }));
  const grouped = Object.entries(groups).map(([group, description]) => ({
    name: group,
    description,
    options: commands
      .filter(({ name }) => name.startsWith(`${group} `))
      .map(({ name, description, options }) => ({
        type: Type.Subcommand,
        name: name.slice(group.length + 1),
        description,
        options: optionsOf(options),
      })),
  }));
  return [...grouped, ...plain].map((definition) => ({
    ...definition,
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  }));
}
