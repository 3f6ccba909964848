import { RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from "discord.js";
import { Complaint } from "../../complaint.ts";
import type { Registry } from "../interactions/command.ts";
import { definitionsOf } from "../interactions/definitions.ts";
import { patiently } from "./logins.ts";

const ADVICE: Partial<Record<number | string, string>> = {
  [Code.MaximumDailyApplicationCommandCreatesReached]: "Today's new commands are used up: start again tomorrow.",
  [Code.MaximumNumberOfApplicationCommandsReached]: "Give Fogbound an application of its own.",
  [Code.InvalidFormBodyOrContentType]: "That is a fault in Fogbound: please report it, with this line.",
};

/** Replaces every command of the application with ours. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  registry: Registry,
  stopping?: AbortSignal,
): Promise<void> {
  const body = definitionsOf(registry);
  try {
    await patiently(() => rest.put(Routes.applicationCommands(applicationId), { body }), stopping);
  } catch (error) {
    const { code, status, name, message } = error as Error & { code?: number | string; status?: number };
    const cause =
      error instanceof DiscordAPIError ? `${code}, ${message.replaceAll("\n", " ")}` : (status ?? code ?? name);
    const advice = ADVICE[code ?? ""] ?? "Run fogbound doctor, and start again.";
    throw new Complaint(`Cannot register the slash commands, though the login worked (${cause}). ${advice}`);
  }
}
