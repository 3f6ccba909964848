import { type APIMessage, MessageReferenceType, MessageType, Routes } from "discord.js";
import { apologyFor, refusalMessage } from "./refusal.ts";
import type { RouterDeps } from "./router.ts";

/** A new message in the bot's DM, or a new version of one. No intent brings it any other. */
export async function onDirectMessage(deps: RouterDeps, message: APIMessage): Promise<void> {
  const {
    id,
    type,
    author,
    content,
    channel_id: channelId,
    message_reference: reference,
    edited_timestamp: editedAt,
  } = message;
  if (author.bot || (type !== MessageType.Default && type !== MessageType.Reply)) return;
  // A forward refers to a message too, but does not answer it.
  const isForward = reference?.type === MessageReferenceType.Forward;
  const repliesTo = isForward ? undefined : reference?.message_id;
  const edited = Boolean(editedAt);
  if (edited && !repliesTo) return;
  const attached = Boolean(isForward || message.attachments.length || message.sticker_items?.length || message.poll);
  const { service, addresses, agentRunner, historian, registry, rest, print, log, isFirst } = deps;
  const call = {
    service,
    addresses,
    agentRunner,
    historian,
    channelId,
    person: { id: author.id, name: author.global_name ?? author.username },
  };
  // Discord sends an edit again once it has unfurled its links, which must not be answered twice.
  const nonce = editedAt ? `${id.slice(-11)}.${Date.parse(editedAt)}` : id;
  const answer = await isFirst(nonce)
    .then((ours) => (ours ? registry.onText(call, content, repliesTo, { attached, edited }) : undefined))
    .catch((err: unknown) => {
      log.error({ err }, "a direct message failed");
      return refusalMessage(apologyFor(err));
    });
  if (!answer) return;
  const { body } = await print(answer);
  await rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true } });
}
