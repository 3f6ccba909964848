import { RESTJSONErrorCodes as Code, DiscordAPIError } from "discord.js";

/** It was deleted, its thread is archived (a new post reopens that), or it is too old for one more edit. */
const BEYOND_REACH: readonly unknown[] = [
  Code.UnknownMessage,
  Code.InvalidActionOnArchivedThread,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

/** False when an old message can no longer be changed. */
export async function changed(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (error instanceof DiscordAPIError && BEYOND_REACH.includes(error.code)) return false;
    throw error;
  }
}
