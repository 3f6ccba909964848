import {
  DiscordAPIError,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  InteractionResponseType as Response,
  Routes,
} from "discord.js";
import type { Payload, Printer } from "../message.ts";
import { orInWords } from "../transport/refused-files.ts";
import type { Answer } from "./command.ts";
import { laidOver, type Shown, withSpent } from "./in-place.ts";

/** Half of Discord's three seconds, which leaves the rest for the way there and back. */
export const PATIENCE_MS = 1500;

export interface Asker {
  id: string;
  token: string;
  applicationId: string;
  /** The message that it came from, if only its presser can see that, so that it may be rewritten. */
  shown?: Shown;
}

/** Undefined when it takes too long. */
export async function inTime<T>(work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export type Accepted = Extract<Answer, { ok: true }>;

const secret = ({ body, ...rest }: Payload): Payload => ({ ...rest, body: { ...body, flags: MessageFlags.Ephemeral } });

/** discord.js tries again when a connection is reset, but not when it is closed. */
const wasCutOff = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "UND_ERR_SOCKET";

/** A callback is sent again when its reply is lost. The first one counted, so the rest of the answer is still owed. */
function unlessReceived(error: unknown): void {
  const doubled =
    error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
  if (!doubled) throw error;
}

/**
 * Answers at once when it can, and otherwise defers in time and edits. Nothing that it sends is ever public. There is no
 * answer when another process is giving it.
 */
export async function respond(
  rest: REST,
  print: Printer,
  asker: Asker,
  answering: Promise<Accepted | undefined>,
): Promise<void> {
  const { id, token, applicationId, shown } = asker;
  const callback = (type: Response, data?: object, files?: Payload["files"]): Promise<unknown> => {
    const send = (): Promise<unknown> =>
      rest.post(Routes.interactionCallback(id, token), { body: { type, data }, files, auth: false });
    return send()
      .catch((error: unknown) => (wasCutOff(error) ? send() : Promise.reject(error)))
      .catch(unlessReceived);
  };
  const answerWith = (type: Response, payload: Payload): Promise<unknown> =>
    orInWords(payload, ({ body, files }) => callback(type, body, files));
  const followUp = (payload: Payload): Promise<unknown> =>
    orInWords(secret(payload), (form) => rest.post(Routes.webhook(applicationId, token), { ...form, auth: false }));
  const edit = (payload: Payload): Promise<unknown> =>
    orInWords(payload, (form) => rest.patch(Routes.webhookMessage(applicationId, token), { ...form, auth: false }));

  const printing = answering.then(async (answer) => {
    if (!answer) return "elsewhere";
    const message =
      answer.kind === "modal" ? { content: "That took me too long. Please press it again." } : answer.message;
    const inPlace = answer.kind === "update" && shown !== undefined;
    return { answer, inPlace, payload: await print(inPlace ? laidOver(message, shown) : message) };
  });
  const prompt = await inTime(printing);
  if (!prompt) {
    if (shown) await callback(Response.DeferredMessageUpdate);
    else await callback(Response.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
  }
  const printed = await printing;
  if (printed === "elsewhere") return;
  const { answer, inPlace, payload } = printed;
  const components = shown && answer.kind === "reply" && answer.spent && withSpent(shown, answer.spent);
  if (components) {
    if (prompt) await callback(Response.UpdateMessage, { components });
    else await rest.patch(Routes.webhookMessage(applicationId, token), { body: { components }, auth: false });
    await followUp(payload);
  } else if (!prompt && shown && !inPlace) await followUp(payload);
  else if (!prompt) await edit(payload);
  else if (answer.kind === "modal") await callback(Response.Modal, answer.modal);
  else if (inPlace) await answerWith(Response.UpdateMessage, payload);
  else await answerWith(Response.ChannelMessageWithSource, secret(payload));
  if (answer.kind === "modal") return;
  for (const message of answer.more ?? []) await followUp(await print(message));
  const newer = await answer.recheck?.();
  if (newer) await edit(await print(newer));
}
