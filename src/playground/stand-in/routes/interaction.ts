import { MessageFlags as Flag, InteractionType as Kind } from "discord.js";
import { z } from "zod";
import { FIRST_RESPONSE_MS, type Interaction, type Interactions, TOKEN_LIFE_MS } from "../interactions.ts";
import { addPost, blankMessage, compose, type Draft, deletePost, editPost, findPost, type Upload } from "../posts.ts";
import { Breach, invalid, Refusal } from "../refusal.ts";
import { choices, fitsType } from "../rules/commands.ts";
import { modalBody } from "../rules/components.ts";
import { messageBody } from "../rules/messages.ts";
import type { Message, Post, Site } from "../world.ts";
import { bodyRoute, type Call, type Route, route } from "./route.ts";

const WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}";
const MESSAGE = `${WEBHOOK}/messages/{message_id}`;

const deferral = z.strictObject({ flags: z.literal([0, 64], "a deferral takes no flag but ephemeral").nullish() });
const callbackBody = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(4), data: messageBody }),
  z.strictObject({ type: z.literal(5), data: deferral.optional() }),
  z.strictObject({ type: z.literal(6), data: deferral.optional() }),
  z.strictObject({ type: z.literal(7), data: messageBody }),
  z.strictObject({ type: z.literal(8), data: z.strictObject({ choices }) }),
  z.strictObject({ type: z.literal(9), data: modalBody }),
]);
type Callback = z.infer<typeof callbackBody>;

function allowedResponses({ type, source }: Interaction): number[] {
  if (type === Kind.ApplicationCommandAutocomplete) return [8];
  return [4, 5, ...(source ? [6, 7] : []), ...(type === Kind.ModalSubmit ? [] : [9])];
}

export function interactionRoutes(site: Site, { byToken }: Interactions): Route[] {
  /** Without a draft, this posts the placeholder of a deferral. */
  function reply(it: Interaction, flags: number | null | undefined, draft?: Draft): Message {
    const { id, type, name, account, channel } = it;
    if (!site.world.channels[channel.id]) throw new Refusal(404, 10003, "Unknown Channel");
    const ephemeral = (flags ?? 0) & Flag.Ephemeral;
    const isCommand = type === Kind.ApplicationCommand;
    const metadata = { id, type, user: account.user, authorizing_integration_owners: {} };
    const base: Message = {
      ...blankMessage(site, channel.id, site.world.bot),
      type: isCommand ? 20 : 19,
      flags: ephemeral | (draft ? 0 : Flag.Loading),
      webhook_id: site.world.bot.id,
      interaction_metadata: isCommand ? { ...metadata, name } : metadata,
    };
    const message = draft ? compose(site, base, draft) : base;
    return addPost(site, { message, viewerId: ephemeral ? account.user.id : undefined });
  }

  function postOf(it: Interaction, id: string | undefined): Post {
    const wanted = id === "@original" ? it.originalId : id;
    if (!wanted || (wanted !== it.originalId && !it.followUpIds.includes(wanted))) {
      throw new Breach(404, 10008, "Unknown Message: this interaction has no such message");
    }
    const post = findPost(site, it.channel.id, wanted);
    if (!post) throw new Refusal(404, 10008, "Unknown Message");
    return post;
  }

  function respond(it: Interaction, body: Callback, uploads: Upload[]): Message | undefined {
    if (body.type === 8) {
      const fits = body.data.choices.every(({ value }) => fitsType(it.focusedType ?? 0, value));
      if (!fits) throw invalid("a choice's value does not fit the option's type");
      it.settle?.({ choices: body.data.choices });
    } else if (body.type === 9) {
      const place = { channel_id: it.channel.id, user_id: it.account.user.id, message_id: it.source?.id };
      it.settle?.({ modal: { ...body.data, ...place } });
    } else if (body.type === 5) {
      return reply(it, body.data?.flags);
    } else if (body.type !== 6) {
      const draft = { body: body.data, uploads };
      const message =
        body.type === 4 ? reply(it, body.data.flags, draft) : editPost(site, postOf(it, "@original"), draft);
      it.settle?.({ message });
      return message;
    }
    return undefined;
  }

  function callback({ params, query, body, uploads }: Call & { body: Callback }): object | undefined {
    const it = byToken.get(params.interaction_token ?? "");
    if (!it || it.id !== params.interaction_id) throw new Breach(404, 10062, "Unknown interaction");
    if (it.state === "answered") throw new Breach(400, 40060, "Interaction has already been acknowledged");
    if (it.state === "missed" || site.now() - it.at > FIRST_RESPONSE_MS) {
      throw new Breach(404, 10062, "Unknown interaction: the first response came after 3 s");
    }
    if (!allowedResponses(it).includes(body.type)) {
      throw invalid(`response type ${body.type} cannot answer this ${Kind[it.type]}`);
    }
    it.originalId = it.source?.id;
    const message = respond(it, body, uploads);
    it.state = "answered";
    it.originalId = message?.id ?? it.originalId;
    if (query.with_response !== "true") return undefined;
    const interaction = {
      id: it.id,
      type: it.type,
      response_message_id: message?.id,
      response_message_loading: body.type === 5,
      response_message_ephemeral: Boolean((message?.flags ?? 0) & Flag.Ephemeral),
    };
    return { interaction, resource: { type: body.type, message } };
  }

  function answered(params: Call["params"]): Interaction {
    const it = byToken.get(params.webhook_token ?? "");
    if (params.webhook_id !== site.world.bot.id || it?.state !== "answered") {
      throw new Breach(404, 10015, "Unknown Webhook: the interaction had no first response");
    }
    if (site.now() - it.at > TOKEN_LIFE_MS) throw new Breach(401, 50027, "Invalid Webhook Token: over 15 minutes old");
    return it;
  }

  return [
    bodyRoute("POST", "/interactions/{interaction_id}/{interaction_token}/callback", callbackBody, callback),
    bodyRoute("POST", WEBHOOK, messageBody, (call) => {
      const it = answered(call.params);
      const original = findPost(site, it.channel.id, it.originalId);
      const placeholder = original && original.message.flags & Flag.Loading;
      const message = placeholder ? editPost(site, original, call) : reply(it, call.body.flags, call);
      it.followUpIds.push(message.id);
      it.settle?.({ message });
      return message;
    }),
    route("GET", MESSAGE, ({ params }) => postOf(answered(params), params.message_id).message),
    bodyRoute("PATCH", MESSAGE, messageBody, (call) => {
      const it = answered(call.params);
      const message = editPost(site, postOf(it, call.params.message_id), call);
      it.settle?.({ message });
      return message;
    }),
    route("DELETE", MESSAGE, ({ params }) => {
      const it = answered(params);
      deletePost(site, postOf(it, params.message_id));
      it.settle?.({});
    }),
  ];
}
