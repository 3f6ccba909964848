import { ChannelType, RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from "discord.js";
import { z } from "zod";
import { ok, type Result, refuse } from "../../games/result.ts";

/** The longest that Discord lets a silent thread stay in the channel list. A recap brings it back. */
const WEEK_IN_MINUTES = 10_080;

const NOT_ALLOWED = "Discord won't let me open a thread here. Ask a moderator to allow me Create Public Threads";
const REASONS: Partial<Record<number | string, string>> = {
  [Code.MissingAccess]: NOT_ALLOWED,
  [Code.MissingPermissions]: NOT_ALLOWED,
  [Code.MaximumActiveThreads]: "This server has as many open threads as Discord allows. Ask a moderator to close some",
};

/** Gives the id of a new public thread. */
export async function openThread(rest: REST, channelId: string, name: string): Promise<Result<string>> {
  const body = { name, type: ChannelType.PublicThread, auto_archive_duration: WEEK_IN_MINUTES };
  try {
    return ok(z.object({ id: z.string() }).parse(await rest.post(Routes.threads(channelId), { body })).id);
  } catch (error) {
    const reason = error instanceof DiscordAPIError && REASONS[error.code];
    if (!reason) throw error;
    return refuse(`${reason}, or choose thread: False to play in this channel.`);
  }
}
