import { ChannelType, GuildMember, type Interaction, PermissionFlagsBits, type REST } from "discord.js";
import { type Refusal, refuse } from "../../../games/result.ts";
import { lacking, type Place } from "../../transport/permissions.ts";
import { openThread, THREAD_TYPES, threadState } from "../../transport/threads.ts";
import type { Venue } from "../command.ts";

const HIDDEN = refuse(
  "I have no access here, so I can't run a match. If this is a private thread, mention me in it to add me, and try again. Otherwise use another channel.",
);
const LOCKED = refuse(
  "This thread is locked, so I can't run a match in it. Ask a moderator to unlock it, or use another channel.",
);

/** discord.js knows all of a server's channels but the threads that are hidden from the bot. */
function placeOf({ channel }: Interaction): Place {
  if (!channel || channel.isThread()) return "thread";
  return channel.isVoiceBased() ? "voice chat" : "channel";
}

async function barrierIn(
  rest: REST,
  { channel, channelId, appPermissions }: Interaction,
): Promise<Refusal | undefined> {
  if (!channelId || appPermissions.has(PermissionFlagsBits.ManageThreads)) return undefined;
  if (channel && channel.type !== ChannelType.PrivateThread)
    return channel.isThread() && channel.locked ? LOCKED : undefined;
  return { open: undefined, locked: LOCKED, hidden: HIDDEN }[await threadState(rest, channelId)];
}

function parentOf({ channel, guild }: Interaction): string | undefined {
  if (!channel?.isThread() || channel.type === ChannelType.PrivateThread) return undefined;
  const [{ parent }, me] = [channel, guild?.members.me];
  if (!parent || !me || !(parent.type in THREAD_TYPES)) return undefined;
  return lacking(parent.permissionsFor(me), "channel").length === 0 ? parent.id : undefined;
}

function isOpenToAll({ guild, channelId }: Interaction): boolean {
  const permissions = guild?.channels.cache.get(channelId ?? "")?.permissionsFor(guild.id);
  return permissions?.has(PermissionFlagsBits.ViewChannel) ?? false;
}

export function sees({ guild, member, channelId }: Interaction, id: string): boolean {
  if (id === channelId) return true;
  const channel = guild?.channels.cache.get(id);
  if (!channel || channel.type === ChannelType.PrivateThread || !(member instanceof GuildMember)) return false;
  return channel.permissionsFor(member)?.has(PermissionFlagsBits.ViewChannel) ?? false;
}

export function venueOf(rest: REST, interaction: Interaction): Venue {
  const { channel, appPermissions } = interaction;
  const threadType = channel && THREAD_TYPES[channel.type];
  return {
    lacking: lacking(appPermissions, placeOf(interaction)),
    barrier: () => barrierIn(rest, interaction),
    parentId: () => parentOf(interaction),
    isPublic: () => isOpenToAll(interaction),
    isPrivate: !channel || channel.type === ChannelType.PrivateThread,
    ...(threadType && {
      threads: {
        lacking: lacking(appPermissions, "new thread"),
        open: (name) => openThread(rest, channel.id, name, threadType),
      },
    }),
  };
}
