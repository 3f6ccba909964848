import { ChannelType, RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse } from "../../games/result.ts";
import { madeSchema } from "./rest.ts";

/** The longest that Discord lets a silent thread stay in the channel list. A recap brings it back. */
const WEEK_IN_MINUTES = 10_080;

const NOT_ALLOWED = "Discord won't let me open a thread here. Ask a moderator to allow me Create Public Threads";
const REASONS: Partial<Record<number | string, string>> = {
  [Code.MissingAccess]: NOT_ALLOWED,
  [Code.MissingPermissions]: NOT_ALLOWED,
  [Code.MaximumActiveThreads]: "This server has as many open threads as Discord allows. Ask a moderator to close some",
};

/** The kinds of channel in which a thread needs no first message, and the kind of public thread that each has. */
export const THREAD_TYPES: Partial<Record<ChannelType, ChannelType>> = {
  [ChannelType.GuildText]: ChannelType.PublicThread,
  [ChannelType.GuildAnnouncement]: ChannelType.AnnouncementThread,
};

export async function startThread(rest: REST, channelId: string, name: string, type: ChannelType): Promise<string> {
  const body = { name, type, auto_archive_duration: WEEK_IN_MINUTES };
  return madeSchema.parse(await rest.post(Routes.threads(channelId), { body })).id;
}

/** Gives the id of a new public thread. */
export async function openThread(
  rest: REST,
  channelId: string,
  name: string,
  type = ChannelType.PublicThread,
): Promise<Result<string>> {
  try {
    return ok(await startThread(rest, channelId, name, type));
  } catch (error) {
    const reason = error instanceof DiscordAPIError && REASONS[error.code];
    if (!reason) throw error;
    return refuse(`${reason}, or choose thread: False to play in this channel.`);
  }
}

const threadSchema = z.object({ thread_metadata: z.object({ locked: z.boolean().optional() }).optional() });

/** Asks Discord, since the bot's permissions in a private thread are the same whether or not it is a member. */
export async function threadState(rest: REST, threadId: string): Promise<"open" | "locked" | "hidden"> {
  try {
    return threadSchema.parse(await rest.get(Routes.channel(threadId))).thread_metadata?.locked ? "locked" : "open";
  } catch (error) {
    if (error instanceof DiscordAPIError && error.code === Code.MissingAccess) return "hidden";
    throw error;
  }
}
