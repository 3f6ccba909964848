import { PermissionFlagsBits as Can, ChannelType } from "discord.js";
import type { Command } from "./rules/commands.ts";
import type { Component } from "./rules/components.ts";
import type { Embed } from "./rules/embeds.ts";

export interface User {
  id: string;
  username: string;
  global_name: string | null;
  discriminator: string;
  avatar: null;
  bot?: boolean;
}

export interface Account {
  user: User;
  dmId: string;
  dmsOpen: boolean;
  manageServer: boolean;
  /** People belong to every guild but these. */
  leftGuilds: string[];
}

export interface Guild {
  id: string;
  name: string;
  hasBot: boolean;
  /** As the list of the bot's servers gives them. Each channel has its own. */
  botPermissions?: string;
  /** Besides @everyone. */
  roles?: Role[];
}

export interface Role {
  id: string;
  name: string;
  holderIds: string[];
  /** What it grants, in its own guild. */
  permissions?: string;
}

export interface GuildChannel {
  id: string;
  guildId: string;
  name: string;
  botPermissions: string;
  /** Absent for an ordinary text channel and for a public thread, which a forum's post is too. */
  type?: ChannelType;
  /** The one role whose holders see it, and its threads. */
  onlyFor?: string;
  /** `withoutBot` is for a private thread to which nobody has added it. */
  thread?: { parentId: string; archived: boolean; locked: boolean; withoutBot?: boolean };
}

export interface DmChannel {
  id: string;
  personId: string;
}

export type Channel = GuildChannel | DmChannel;

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  content_type: string;
  size: number;
  url: string;
}

/** Never changed in place: an edit makes a new one, so a copy that was handed out stays as it was. */
export interface Message {
  id: string;
  channel_id: string;
  type: number;
  author: User;
  content: string;
  embeds: Embed[];
  components: Component[];
  attachments: Attachment[];
  flags: number;
  mentions: User[];
  mention_roles: string[];
  mention_everyone: boolean;
  timestamp: string;
  edited_timestamp: string | null;
  nonce?: string | number;
  webhook_id?: string;
  interaction_metadata?: {
    id: string;
    type: number;
    user: User;
    name?: string;
    authorizing_integration_owners: object;
  };
  sticker_items?: { id: string; name: string; format_type: number }[];
  /** Of type 1 for a forward. */
  message_reference?: { type?: number; message_id: string; channel_id: string };
  referenced_message?: Message;
}

export interface Post {
  message: Message;
  /** The one person who sees a private reply. */
  viewerId?: string;
}

/** All that outlasts a connection, files' bytes aside, as data that survives JSON. */
export interface World {
  lastId: string;
  bot: User;
  people: Record<string, Account>;
  guilds: Record<string, Guild>;
  channels: Record<string, Channel>;
  /** By channel id, oldest first. */
  posts: Record<string, Post[]>;
  commands: Command[];
  /** While the application has one, no interaction comes by the gateway. Nothing is sent to it. */
  interactionsEndpointUrl?: string;
}

/** Files' bytes, by attachment id. A Map will do. */
export interface Shelf {
  get(id: string): Buffer | undefined;
  set(id: string, data: Buffer): void;
  delete(id: string): void;
}

/** The world, with the clock and the outlets that every change to it needs. */
export interface Site {
  world: World;
  files: Shelf;
  origin: string;
  keep: { messages: number; files: boolean };
  now(): number;
  dispatch(event: string, data: object, intent: number, guildId?: string): void;
  changed(): void;
}

export const USUAL_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.CreatePublicThreads |
  Can.SendMessagesInThreads;

const DISCORD_EPOCH = 1_420_070_400_000;

export function newWorld(botName: string): World {
  const id = "100000000000000000";
  const bot = { id, username: botName, global_name: null, discriminator: "0", avatar: null, bot: true };
  return { lastId: id, bot, people: {}, guilds: {}, channels: {}, posts: {}, commands: [] };
}

/** Ids carry their time, as discord.js expects, and always rise, whatever the clock does. */
export function nextId({ world, now }: Site): string {
  const timed = BigInt(Math.floor(now()) - DISCORD_EPOCH) << 22n;
  const following = BigInt(world.lastId) + 1n;
  world.lastId = String(timed > following ? timed : following);
  return world.lastId;
}

export function guildIdOf(channel: Channel | undefined): string | undefined {
  return channel && "guildId" in channel ? channel.guildId : undefined;
}

export function guildChannels(world: World): GuildChannel[] {
  return Object.values(world.channels).filter((channel) => "guildId" in channel);
}

export function botPermissions(world: World, channel: Channel): bigint {
  if (!("guildId" in channel)) return USUAL_PERMISSIONS;
  const parent = channel.thread && world.channels[channel.thread.parentId];
  return parent ? botPermissions(world, parent) : BigInt(channel.botPermissions);
}

export const isVoice = ({ type }: Partial<GuildChannel>): boolean =>
  type === ChannelType.GuildVoice || type === ChannelType.GuildStageVoice;

export const isForum = (channel: Channel): boolean => "guildId" in channel && channel.type === ChannelType.GuildForum;

/** The bot's permissions in such a thread are still its parent's, and so give no sign of this. */
export const isHiddenThread = (world: World, channel: GuildChannel): boolean =>
  channel.thread?.withoutBot === true && !(botPermissions(world, channel) & Can.ManageThreads);

export function personPermissions(account: Account, roles: Role[] = []): bigint {
  const own = USUAL_PERMISSIONS | Can.UseApplicationCommands | (account.manageServer ? Can.ManageGuild : 0n);
  return roles
    .filter(({ holderIds }) => holderIds.includes(account.user.id))
    .reduce((all, { permissions = 0 }) => all | BigInt(permissions), own);
}

export function maySee(world: World, account: Account, channel: GuildChannel): boolean {
  const { onlyFor } = guildChannels(world).find(({ id }) => id === channel.thread?.parentId) ?? channel;
  const role = world.guilds[channel.guildId]?.roles?.find(({ id }) => id === onlyFor);
  return (
    !account.leftGuilds.includes(channel.guildId) && (!onlyFor || Boolean(role?.holderIds.includes(account.user.id)))
  );
}

export function sharesGuild(world: World, account: Account): boolean {
  return Object.values(world.guilds).some((guild) => guild.hasBot && !account.leftGuilds.includes(guild.id));
}
