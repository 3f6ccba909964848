import { PermissionFlagsBits as Can, ChannelType } from "discord.js";
import {
  type Channel,
  type Guild,
  guildChannels,
  isHiddenThread,
  isVoice,
  type Role,
  USUAL_PERMISSIONS,
  type User,
  type World,
} from "./world.ts";

const LONG_AGO = "2020-01-01T00:00:00.000Z";

export function channelType(channel: Channel): number {
  if (!("guildId" in channel)) return ChannelType.DM;
  return channel.type ?? (channel.thread ? ChannelType.PublicThread : ChannelType.GuildText);
}

export function channelShape(world: World, channel: Channel): object {
  const last = world.posts[channel.id]?.findLast((post) => !post.viewerId);
  const shared = { id: channel.id, type: channelType(channel), last_message_id: last?.message.id ?? null, flags: 0 };
  if (!("guildId" in channel)) return { ...shared, recipients: [world.people[channel.personId]?.user] };
  const named = { ...shared, guild_id: channel.guildId, name: channel.name };
  if (channel.thread) {
    const { parentId, archived, locked } = channel.thread;
    const thread_metadata = { archived, locked, auto_archive_duration: 10080, archive_timestamp: LONG_AGO };
    return { ...named, parent_id: parentId, owner_id: world.bot.id, thread_metadata };
  }
  const allow = channel.botPermissions;
  const overwrite = { id: world.bot.id, type: 1, allow, deny: String(USUAL_PERMISSIONS & ~BigInt(allow)) };
  const sight = channel.onlyFor
    ? [
        { id: channel.guildId, type: 0, allow: "0", deny: String(Can.ViewChannel) },
        { id: channel.onlyFor, type: 0, allow: String(Can.ViewChannel), deny: "0" },
      ]
    : [];
  // It is by these that discord.js knows a voice channel.
  const voice = isVoice(channel) && { bitrate: 64_000, user_limit: 0, rtc_region: null };
  return { ...named, ...voice, position: 0, parent_id: null, permission_overwrites: [overwrite, ...sight] };
}

/** Undefined for an id that is no role of the guild's. @everyone has the guild's own. */
export function roleShape(guild: Guild, id: string): object | undefined {
  if (id === guild.id) return { id, name: "@everyone", position: 0, permissions: String(USUAL_PERMISSIONS) };
  const role = guild.roles?.find((it) => it.id === id);
  return role && { id, name: role.name, position: 1, permissions: role.permissions ?? "0", mentionable: true };
}

export function memberShape(user: User, guildRoles: Role[] = []): object {
  const roles = guildRoles.filter(({ holderIds }) => holderIds.includes(user.id)).map(({ id }) => id);
  return { user, roles, nick: null, joined_at: LONG_AGO, flags: 0, deaf: false, mute: false };
}

export function guildShape(world: World, guild: Guild, among = guildChannels(world)): Record<string, unknown> {
  const channels = among.filter((channel) => channel.guildId === guild.id && !isHiddenThread(world, channel));
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    joined_at: LONG_AGO,
    owner_id: "1",
    preferred_locale: "en-US",
    roles: [guild, ...(guild.roles ?? [])].map(({ id }) => roleShape(guild, id)),
    members: [memberShape(world.bot)],
    channels: channels.filter((it) => !it.thread).map((it) => channelShape(world, it)),
    threads: channels.filter((it) => it.thread?.archived === false).map((it) => channelShape(world, it)),
  };
}
