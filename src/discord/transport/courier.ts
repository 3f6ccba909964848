import { type REST, type RequestData, Routes } from "discord.js";
import type { Courier, DeliveryResult } from "../../jobs/delivery.ts";
import type { Log } from "../../log.ts";
import { isDirect } from "../../match/direct.ts";
import { type Envelope, isLobbyCard, isUrgent, type Post, type Recipient } from "../../match/effects.ts";
import type { MatchHeader } from "../../match/views.ts";
import type { Reader } from "../../service/reader.ts";
import type { Addresses } from "../../store/delivery/addresses.ts";
import type { Lane } from "../../store/keys.ts";
import { UnreadableRecord } from "../../store/records.ts";
import { MINUTE } from "../../time/units.ts";
import type { Message, Payload, Printer } from "../message.ts";
import { compose } from "../messages/compose.ts";
import { Banned } from "./ban.ts";
import { deliveryResultOf, isQuarantine } from "./delivery-result.ts";
import { changed } from "./edits.ts";
import { orInWords } from "./refused-files.ts";
import { CAN_WAIT, madeSchema } from "./rest.ts";

const QUARANTINED =
  "Discord has quarantined the bot as spam, so it can open no new DM: appeal in the Developer Portal. New players play from the channel meanwhile";

/** An edit notifies nobody, so the card of a longer turn is posted anew. */
const LONGEST_EDITED_TURN = 5 * MINUTE;

/** Its recipient's last word on a match, after which their live card would show a deadline and buttons that are dead. */
function endsCard(post: Post, { phase }: MatchHeader): boolean {
  if (post.type === "news") return ["cancelled", "removed", "unseated", "farewell"].includes(post.news.type);
  return (post.type === "turn" || post.type === "recap") && phase === "finished";
}

export interface CourierDeps {
  rest: REST;
  read: Reader;
  addresses: Addresses;
  print: Printer;
  log: Log;
}

/** Delivers over REST alone, so a worker needs no gateway. */
export class DiscordCourier implements Courier {
  readonly #deps: CourierDeps;

  constructor(deps: CourierDeps) {
    this.#deps = deps;
  }

  async deliver(
    lane: Lane,
    envelope: Envelope,
    leaving: () => Promise<void>,
    lost: AbortSignal,
  ): Promise<DeliveryResult> {
    const { read, print, log } = this.#deps;
    let composed = false;
    try {
      const message = await compose(envelope.post, read);
      const canWait = !isUrgent(envelope.post);
      const payload = await print(message, canWait);
      const manner = { headers: canWait ? CAN_WAIT : {}, signal: lost };
      composed = true;
      const channelId = await this.#channelOf(lane, envelope.to);
      await leaving();
      if (message.freshCard) await this.#rewriteCard(lane, channelId, message.freshCard, lost);
      await orInWords(payload, (form) => this.#send(lane, channelId, envelope, { ...form, ...manner }, message));
      return "sent";
    } catch (err) {
      if (err instanceof UnreadableRecord) throw err;
      // A message that we cannot even write is no outage, and must not block its lane for ever.
      const result = composed ? deliveryResultOf(err) : "busy";
      const dmsClosed = result === "unreachable" && envelope.to.kind === "person";
      if (isQuarantine(err)) log.error({ lane }, QUARANTINED);
      else if (!dmsClosed && !(err instanceof Banned))
        log.warn({ err, lane, post: envelope.post.type, fate: result }, "a message was not delivered");
      return result;
    }
  }

  async #send(
    lane: Lane,
    channelId: string,
    { nonce, post }: Envelope,
    payload: Payload & RequestData,
    { card: live, replies }: Message,
  ): Promise<void> {
    const { rest, addresses } = this.#deps;
    const header = ("brief" in post ? post.brief : post).match;
    const kind = isLobbyCard(post) ? "lobby" : live ? "live" : undefined;
    const old = kind && (await addresses.card(lane, kind));
    const oldRoute = old && Routes.channelMessage(channelId, old);
    const edits = kind === "lobby" || header.terms.turnMs <= LONGEST_EDITED_TURN;
    if (oldRoute && edits && (await changed(rest.patch(oldRoute, payload)))) return;
    const request = { ...payload, body: { ...payload.body, nonce, enforce_nonce: true } };
    const { id } = madeSchema.parse(await rest.post(Routes.channelMessages(channelId), request));
    // A repeated delivery gets its own message back, which must stay.
    if (oldRoute && old !== id)
      await changed(rest.delete(oldRoute, { headers: payload.headers, signal: payload.signal }));
    if (kind) await addresses.setCard(lane, kind, id);
    else if (endsCard(post, header)) {
      const card = await addresses.card(lane, "live");
      if (card)
        await changed(
          rest.delete(Routes.channelMessage(channelId, card), { headers: payload.headers, signal: payload.signal }),
        );
    }
    if (post.type === "finale" && !isDirect(header))
      await addresses.addFinale(channelId, post.match.id, post.match.turnStartedAt);
    if (replies) await addresses.setSender(id, replies);
  }

  async #rewriteCard(lane: Lane, channelId: string, card: Message, signal: AbortSignal): Promise<void> {
    const { rest, addresses, print } = this.#deps;
    const id = await addresses.card(lane, "live");
    if (id) await changed(rest.patch(Routes.channelMessage(channelId, id), { ...(await print(card)), signal }));
  }

  async #channelOf(lane: Lane, { kind, id }: Recipient): Promise<string> {
    const { rest, addresses } = this.#deps;
    const known = kind === "channel" ? id : await addresses.dmOf(id);
    if (known) return known;
    const opened = madeSchema.parse(await rest.post(Routes.userChannels(), { body: { recipient_id: id } }));
    await addresses.setDm(lane, id, opened.id);
    return opened.id;
  }
}
