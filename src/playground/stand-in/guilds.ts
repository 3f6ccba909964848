import { PermissionFlagsBits as Can, ChannelType, GatewayIntentBits as Intent } from "discord.js";
import { forgetFiles } from "./posts.ts";
import { channelShape, guildShape, roleShape } from "./shapes.ts";
import {
  type Channel,
  type Guild,
  type GuildChannel,
  guildChannels,
  isHiddenThread,
  isVoice,
  nextId,
  type Role,
  type Site,
  USUAL_PERMISSIONS,
} from "./world.ts";

export const DEFAULT_GUILD = "Playground";

export function guildNamed(site: Site, name: string): Guild {
  const known = Object.values(site.world.guilds).find((guild) => guild.name === name);
  if (known) return known;
  const guild = { id: nextId(site), name, hasBot: false };
  site.world.guilds[guild.id] = guild;
  inviteBot(site, guild);
  return guild;
}

export function addChannel(site: Site, guildId: string, name: string, more: Partial<GuildChannel> = {}): GuildChannel {
  const botPermissions = String(USUAL_PERMISSIONS | (isVoice(more) ? Can.Connect : 0n));
  const channel = { id: nextId(site), guildId, name, botPermissions, ...more };
  site.world.channels[channel.id] = channel;
  announce(site, channel, "CREATE");
  return channel;
}

/** A private one is without the bot. One that was started from a message has that message's `id`. */
export function addThread(
  site: Site,
  parent: GuildChannel,
  name: string,
  { id, isPrivate }: { id?: string; isPrivate?: boolean } = {},
): GuildChannel {
  const thread = { parentId: parent.id, archived: false, locked: false };
  return addChannel(site, parent.guildId, name, {
    thread,
    ...(id && { id }),
    ...(parent.type === ChannelType.GuildAnnouncement && { type: ChannelType.AnnouncementThread }),
    ...(isPrivate && { type: ChannelType.PrivateThread, thread: { ...thread, withoutBot: true } }),
  });
}

/** As a mention of it there does. */
export function admitBot(site: Site, channel: Channel): void {
  if (!("guildId" in channel) || !channel.thread?.withoutBot) return;
  channel.thread = { ...channel.thread, withoutBot: false };
  announce(site, channel, "CREATE");
}

export function updateChannel(site: Site, channel: GuildChannel, change: Partial<GuildChannel>): void {
  announce(site, Object.assign(channel, change), "UPDATE");
}

/** As any new message there does. */
export function reopen(site: Site, channel: Channel): void {
  if ("guildId" in channel && channel.thread?.archived)
    updateChannel(site, channel, { thread: { ...channel.thread, archived: false } });
}

export function deleteChannel(site: Site, channel: GuildChannel): void {
  for (const it of guildChannels(site.world)) if (it.thread?.parentId === channel.id) deleteChannel(site, it);
  for (const post of site.world.posts[channel.id] ?? []) forgetFiles(site, post);
  delete site.world.posts[channel.id];
  delete site.world.channels[channel.id];
  announce(site, channel, "DELETE");
}

export function addRole(site: Site, guild: Guild, name: string, holderIds: string[], grants?: bigint): Role {
  const role = { id: nextId(site), name, holderIds, ...(grants !== undefined && { permissions: String(grants) }) };
  guild.roles = [...(guild.roles ?? []), role];
  site.dispatch("GUILD_ROLE_CREATE", { guild_id: guild.id, role: roleShape(guild, role.id) }, Intent.Guilds, guild.id);
  site.changed();
  return role;
}

export function deleteRole(site: Site, guild: Guild, roleId: string): void {
  guild.roles = guild.roles?.filter(({ id }) => id !== roleId);
  site.dispatch("GUILD_ROLE_DELETE", { guild_id: guild.id, role_id: roleId }, Intent.Guilds, guild.id);
  site.changed();
}

export function inviteBot(site: Site, guild: Guild): void {
  guild.hasBot = true;
  site.dispatch("GUILD_CREATE", guildShape(site.world, guild), Intent.Guilds, guild.id);
  site.changed();
}

export function removeBot(site: Site, guild: Guild): void {
  guild.hasBot = false;
  site.dispatch("GUILD_DELETE", { id: guild.id }, Intent.Guilds, guild.id);
  site.changed();
}

function announce(site: Site, channel: GuildChannel, change: string): void {
  if (site.world.guilds[channel.guildId]?.hasBot && !isHiddenThread(site.world, channel)) {
    const event = `${channel.thread ? "THREAD" : "CHANNEL"}_${change}`;
    site.dispatch(event, channelShape(site.world, channel), Intent.Guilds, channel.guildId);
  }
  site.changed();
}
