import { RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from "discord.js";
import { z } from "zod";
import type { Courier, Fate } from "../jobs/delivery.ts";
import type { Log } from "../log.ts";
import type { Envelope, Recipient } from "../match/effects.ts";
import type { Reader } from "../service/reader.ts";
import type { Addresses } from "../store/addresses.ts";
import type { Lane } from "../store/keys.ts";
import { compose } from "./compose.ts";
import type { Payload, Printer } from "./message.ts";

const madeSchema = z.object({ id: z.string() });

const NO_MUTUAL_GUILDS = 50278;
const DMS_CLOSED: readonly unknown[] = [Code.CannotSendMessagesToThisUser, NO_MUTUAL_GUILDS];
const TRY_LATER: readonly unknown[] = [
  Code.OpeningDirectMessagesTooFast,
  Code.SendMessagesHasBeenTemporarilyDisabled,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.ActionCannotBePerformedDueToSlowmodeRateLimit,
  Code.ChannelWriteRateLimit,
  Code.APIResourceOverloaded,
];

/** Anything but a considered refusal is tried again. So is a 401: the messages are still owed once the token is mended. */
function fateOf(error: unknown): Fate {
  if (!(error instanceof DiscordAPIError) || error.status === 401 || TRY_LATER.includes(error.code)) return "later";
  return DMS_CLOSED.includes(error.code) ? "dms-closed" : "refused";
}

export interface PostOffice {
  rest: REST;
  read: Reader;
  addresses: Addresses;
  print: Printer;
  log: Log;
}

/** Delivers over REST alone, so a worker needs no gateway. */
export class DiscordCourier implements Courier {
  readonly #office: PostOffice;

  constructor(office: PostOffice) {
    this.#office = office;
  }

  async deliver(lane: Lane, envelope: Envelope, leaving: () => Promise<void>): Promise<Fate> {
    const { read, print, log } = this.#office;
    try {
      const payload = await print(await compose(envelope.post, read));
      const channelId = await this.#channelOf(envelope.to);
      await leaving();
      await this.#send(lane, channelId, envelope, payload);
      return "sent";
    } catch (err) {
      const fate = fateOf(err);
      if (fate !== "dms-closed") log.warn({ err, lane, post: envelope.post.type, fate }, "a message was not delivered");
      return fate;
    }
  }

  async #send(lane: Lane, channelId: string, { nonce, post }: Envelope, { body, files }: Payload): Promise<void> {
    const { rest, addresses } = this.#office;
    const isCard = post.type === "lobby";
    const card = isCard && (await addresses.card(lane));
    if (card && (await this.#edit(channelId, card, { body, files }))) return;
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    const { id } = madeSchema.parse(await rest.post(Routes.channelMessages(channelId), request));
    if (isCard) await addresses.setCard(lane, id);
    if (post.type === "letter") await addresses.setSender(id, { matchId: post.match.id, seat: post.letter.from });
  }

  /** False when somebody has deleted the message. */
  async #edit(channelId: string, messageId: string, payload: Payload): Promise<boolean> {
    try {
      await this.#office.rest.patch(Routes.channelMessage(channelId, messageId), payload);
      return true;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.code === Code.UnknownMessage) return false;
      throw error;
    }
  }

  async #channelOf({ kind, id }: Recipient): Promise<string> {
    const { rest, addresses } = this.#office;
    const known = kind === "channel" ? id : await addresses.dmOf(id);
    if (known) return known;
    const opened = madeSchema.parse(await rest.post(Routes.userChannels(), { body: { recipient_id: id } }));
    await addresses.setDm(id, opened.id);
    return opened.id;
  }
}
