import { RESTJSONErrorCodes as Code, DiscordAPIError } from "discord.js";
import type { DeliveryResult } from "../../jobs/delivery.ts";

const NO_MUTUAL_GUILDS = 50278;
const QUARANTINE = 20026;

/** It lasts until an appeal succeeds, so its message is `refused`. */
export const isQuarantine = (error: unknown): boolean => error instanceof DiscordAPIError && error.code === QUARANTINE;

const BY_CODE: [DeliveryResult, readonly unknown[]][] = [
  [
    "unreachable",
    [
      ...[Code.CannotSendMessagesToThisUser, NO_MUTUAL_GUILDS, Code.UnknownUser, Code.InvalidRecipients],
      ...[Code.UnknownChannel, Code.UnknownGuild, Code.MissingAccess, Code.MissingPermissions],
      ...[Code.InvalidActionOnArchivedThread, Code.ThreadLocked],
    ],
  ],
  ["busy", [Code.ChannelWriteRateLimit]],
  [
    "later",
    [
      Code.OpeningDirectMessagesTooFast,
      Code.SendMessagesHasBeenTemporarilyDisabled,
      Code.APIResourceOverloaded,
      Code.CloudflareIsBlockingYourRequest,
    ],
  ],
];

/** A message is given up only on Discord's considered word about it or its recipient. */
export function deliveryResultOf(error: unknown): DeliveryResult {
  // After a 401, the messages are still owed once the token is mended.
  if (!(error instanceof DiscordAPIError) || error.status === 401) return "later";
  // With no code of Discord's own, it is a proxy or a firewall that turns everything away, unless it blames the body.
  if (!error.code) return error.status === 400 || error.status === 413 ? "refused" : "later";
  return BY_CODE.find(([, codes]) => codes.includes(error.code))?.[0] ?? "refused";
}
