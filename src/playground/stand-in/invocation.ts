import { PermissionFlagsBits as Can, ApplicationCommandOptionType as Type } from "discord.js";
import { describeUpload } from "./posts.ts";
import { type Branch, type Command, fitsType, type Option } from "./rules/commands.ts";
import { lengthOf } from "./rules/fields.ts";
import { channelShape, channelType, memberShape, roleShape } from "./shapes.ts";
import { type Account, type Channel, guildIdOf, personPermissions, type Site } from "./world.ts";

/** A person, a role or a channel is given as itself or by id, and a file as `{ name, data }`. */
export type OptionValue = string | number | boolean | { id: string } | { name: string; data: Buffer };
export type OptionValues = Record<string, OptionValue | undefined>;

type Resolved = Record<string, Record<string, object>>;

export interface Typed {
  /** Such as "match new". */
  name: string;
  values: OptionValues;
  /** The option being completed, if the command is not yet sent. */
  focused?: string;
}

/** Turns a typed command into an interaction's data, refusing whatever Discord's own app would not send. */
export function invoke(
  site: Site,
  account: Account,
  channel: Channel,
  typed: Typed,
): { data: object; focusedType?: number } {
  const { name, values, focused } = typed;
  const [first, ...words] = name.replace(/^\//, "").split(" ");
  const command = site.world.commands.find((it) => it.type === 1 && it.name === first);
  if (!command) throw new Error(`/${first} is not registered.`);
  checkAllowed(site, command, account, channel);
  const path: Branch[] = [];
  let level: Branch[] = command.options ?? [];
  for (const word of words) {
    const branch = level.find((it) => it.name === word);
    if (branch?.type !== 1 && branch?.type !== 2) throw new Error(`/${name} is not registered.`);
    path.push(branch);
    level = branch.options ?? [];
  }
  const known = level.filter((it) => it.type !== 1 && it.type !== 2);
  if (known.length < level.length) throw new Error(`/${name} needs a subcommand.`);
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined && !known.some((it) => it.name === key))
      throw new Error(`/${name} has no option "${key}".`);
  }
  const focusedType = known.find((it) => it.name === focused && it.autocomplete)?.type;
  if (focused !== undefined && !focusedType) throw new Error(`/${name} has no autocomplete for "${focused}".`);
  const resolved: Resolved = {};
  const leaves = known.flatMap((option): object[] => {
    const given = values[option.name];
    const head = { name: option.name, type: option.type };
    if (option.name === focused) return [{ ...head, value: String(given ?? ""), focused: true }];
    if (given !== undefined) return [{ ...head, value: readValue(site, channel, option, given, resolved) }];
    if (option.required && focused === undefined) throw new Error(`/${name} needs the option "${option.name}".`);
    return [];
  });
  const options = path.reduceRight((inner, it) => [{ name: it.name, type: it.type, options: inner }], leaves);
  return { data: { id: command.id, name: command.name, type: 1, options, resolved }, focusedType };
}

function checkAllowed({ world }: Site, command: Command, account: Account, channel: Channel): void {
  const inGuild = "guildId" in channel;
  const contexts = command.contexts ?? (command.dm_permission === false ? [0] : [0, 1]);
  if (!contexts.includes(inGuild ? 0 : 1)) {
    throw new Error(`/${command.name} is not offered in ${inGuild ? "servers" : "DMs"}.`);
  }
  const bits = command.default_member_permissions;
  const needed = bits === "0" ? Can.Administrator : BigInt(bits ?? 0);
  if (inGuild && (personPermissions(account, world.guilds[channel.guildId]?.roles) & needed) !== needed) {
    throw new Error(`${account.user.global_name} lacks the permissions for /${command.name}.`);
  }
}

function readValue(site: Site, channel: Channel, option: Option, given: OptionValue, resolved: Resolved): unknown {
  const wrong = (rule: string): Error => new Error(`The option "${option.name}" must be ${rule}.`);
  const resolve = (kind: string, id: string, shape: object): string => {
    resolved[kind] = { ...resolved[kind], [id]: shape };
    return id;
  };
  const id = typeof given === "object" && "id" in given ? given.id : String(given);
  if (option.type === Type.User || option.type === Type.Mentionable) {
    const user = id === site.world.bot.id ? site.world.bot : site.world.people[id]?.user;
    if (!user) throw wrong("a person");
    if (guildIdOf(channel)) resolve("members", id, memberShape(user));
    return resolve("users", id, user);
  }
  if (option.type === Type.Role) {
    const guild = site.world.guilds[guildIdOf(channel) ?? ""];
    const role = guild && roleShape(guild, id);
    if (!role) throw wrong("a role of this server");
    return resolve("roles", id, role);
  }
  if (option.type === Type.Channel) {
    const named = site.world.channels[id];
    const fits = named && guildIdOf(named) && (option.channel_types?.includes(channelType(named)) ?? true);
    if (!fits) throw wrong("a channel of an allowed kind");
    return resolve("channels", id, channelShape(site.world, named));
  }
  if (option.type === Type.Attachment) {
    if (typeof given !== "object" || !("data" in given)) throw wrong("a file");
    const attachment = describeUpload(site, given);
    site.files.set(attachment.id, given.data);
    return resolve("attachments", attachment.id, attachment);
  }
  const fits = option.type === Type.Boolean ? typeof given === "boolean" : fitsType(option.type, given);
  if (!fits) throw wrong(`of type ${Type[option.type]}`);
  if (option.choices?.length && !option.choices.some((it) => it.value === given)) {
    throw wrong(`one of ${option.choices.map((it) => it.value).join(", ")}`);
  }
  const { min_length = 1, max_length = 6000, min_value = -Infinity, max_value = Infinity } = option;
  if (typeof given === "string" && (lengthOf(given) < min_length || lengthOf(given) > max_length)) {
    throw wrong(`${min_length} to ${max_length} characters long`);
  }
  if (typeof given === "number" && (given < min_value || given > max_value)) {
    throw wrong(`from ${min_value} to ${max_value}`);
  }
  return given;
}
