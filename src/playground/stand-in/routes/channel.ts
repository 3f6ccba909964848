import { PermissionFlagsBits as Can, ChannelType, MessageFlags } from "discord.js";
import { z } from "zod";
import { addThread, reopen } from "../guilds.ts";
import { addPost, blankMessage, compose, type Draft, deletePost, editPost, findPost, replyingTo } from "../posts.ts";
import { Breach, invalid, Refusal } from "../refusal.ts";
import { text } from "../rules/fields.ts";
import { messageBody } from "../rules/messages.ts";
import { channelShape } from "../shapes.ts";
import {
  botPermissions,
  type Channel,
  isForum,
  isHiddenThread,
  isVoice,
  type Message,
  type Post,
  type Site,
  sharesGuild,
} from "../world.ts";
import { bodyRoute, type Call, type Route, route } from "./route.ts";

/** Discord promises only "a few minutes". */
export const NONCE_WINDOW_MS = 2 * 60_000;

const CHANNEL = "/channels/{channel_id}";
const MESSAGE = `${CHANNEL}/messages/{message_id}`;

const threadBody = z.strictObject({
  name: text(1, 100),
  type: z.literal([10, 11], "only public threads (10 and 11) are served, and a thread without a type is private"),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
  rate_limit_per_user: z.int().min(0).max(21_600).optional(),
});

export function channelRoutes(site: Site): Route[] {
  const { world } = site;
  // Oldest first, and from the world, so that a message sent again after a restart is not doubled.
  const nonces = new Map(
    Object.values(world.posts)
      .flat()
      .filter(({ message }) => message.nonce !== undefined)
      .map(({ message }) => ({ at: Date.parse(message.timestamp), message }))
      .sort((a, b) => a.at - b.at)
      .map((sent) => [String(sent.message.nonce), sent]),
  );

  function channelOf(params: Call["params"]): Channel {
    const channel = world.channels[params.channel_id ?? ""];
    if (!channel) throw new Refusal(404, 10003, "Unknown Channel");
    const present =
      !("guildId" in channel) || (world.guilds[channel.guildId]?.hasBot && !isHiddenThread(world, channel));
    if (!present || !(botPermissions(world, channel) & Can.ViewChannel))
      throw new Refusal(403, 50001, "Missing Access");
    return channel;
  }

  function postOf(params: Call["params"]): Post {
    const post = findPost(site, channelOf(params).id, params.message_id);
    if (!post) throw new Refusal(404, 10008, "Unknown Message");
    if (post.viewerId) throw new Breach(404, 10008, "Unknown Message: only its interaction reaches a private reply");
    return post;
  }

  function need(channel: Channel, bits: bigint): void {
    if ((botPermissions(world, channel) & bits) !== bits) throw new Refusal(403, 50013, "Missing Permissions");
  }

  function checkUnlocked(channel: Channel): void {
    if ("guildId" in channel && channel.thread?.locked && !(botPermissions(world, channel) & Can.ManageThreads))
      throw new Refusal(403, 160005, "Thread is locked");
  }

  function checkSending(channel: Channel, { body, uploads }: Draft): void {
    if ("personId" in channel) {
      const account = world.people[channel.personId];
      if (!account?.dmsOpen) throw new Refusal(403, 50007, "Cannot send messages to this user");
      if (!sharesGuild(world, account)) throw new Refusal(403, 50278, "No mutual guilds with this user");
      return;
    }
    const rights = botPermissions(world, channel);
    if (isForum(channel)) throw new Breach(400, 40058, "Cannot send a message in a forum channel");
    if (isVoice(channel) && !(rights & Can.Connect)) throw new Refusal(403, 50001, "Missing Access");
    need(channel, channel.thread ? Can.SendMessagesInThreads : Can.SendMessages);
    need(channel, (body.embeds?.length ? Can.EmbedLinks : 0n) | (uploads.length > 0 ? Can.AttachFiles : 0n));
    checkUnlocked(channel);
    if (body.message_reference && !(rights & Can.ReadMessageHistory)) {
      throw new Refusal(403, 160002, "Cannot reply without permission to read message history");
    }
  }

  function createMessage(channel: Channel, draft: Draft): Message {
    const { nonce, enforce_nonce, message_reference: reference, flags } = draft.body;
    if ((flags ?? 0) & MessageFlags.Ephemeral) throw invalid("only an answer to an interaction can be ephemeral");
    checkSending(channel, draft);
    for (const [key, { at }] of nonces) {
      if (site.now() - at <= NONCE_WINDOW_MS) break;
      nonces.delete(key);
    }
    const earlier = enforce_nonce && nonce !== undefined && nonces.get(String(nonce));
    if (earlier) return earlier.message;
    const target = reference && findPost(site, channel.id, reference.message_id);
    if (reference && !target && reference.fail_if_not_exists !== false) {
      throw new Refusal(400, 50035, "Invalid Form Body: the message replied to is unknown");
    }
    const base = { ...blankMessage(site, channel.id, world.bot), nonce, ...(target && replyingTo(target.message)) };
    const message = compose(site, base, draft);
    reopen(site, channel);
    if (nonce !== undefined) {
      nonces.delete(String(nonce));
      nonces.set(String(nonce), { at: site.now(), message });
    }
    return addPost(site, { message });
  }

  function startThread(parent: Channel, { name, type }: { name: string; type?: number }, from?: Message): object {
    if (!("guildId" in parent) || parent.thread || isVoice(parent))
      throw new Breach(400, 50024, "Cannot start a thread in this channel");
    if (isForum(parent)) throw invalid("a forum's post needs a message");
    const fitting =
      parent.type === ChannelType.GuildAnnouncement ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
    if (type !== undefined && type !== fitting) throw invalid(`a public thread of this channel has type ${fitting}`);
    need(parent, Can.CreatePublicThreads);
    if (from && world.channels[from.id]) throw new Refusal(400, 160004, "This message already has a thread");
    return channelShape(world, addThread(site, parent, name, { id: from?.id }));
  }

  return [
    route("GET", CHANNEL, ({ params }) => channelShape(world, channelOf(params))),
    bodyRoute("POST", `${CHANNEL}/messages`, messageBody, (call) => createMessage(channelOf(call.params), call)),
    route("GET", MESSAGE, ({ params }) => {
      need(channelOf(params), Can.ReadMessageHistory);
      return postOf(params).message;
    }),
    bodyRoute("PATCH", MESSAGE, messageBody, (call) => {
      const channel = channelOf(call.params);
      const post = postOf(call.params);
      if (post.message.author.id !== world.bot.id) throw new Breach(403, 50005, "Cannot edit another user's message");
      if ("guildId" in channel && channel.thread?.archived) throw new Refusal(400, 50083, "Thread is archived");
      checkUnlocked(channel);
      return editPost(site, post, call);
    }),
    route("DELETE", MESSAGE, ({ params }) => {
      const post = postOf(params);
      if (post.message.author.id !== world.bot.id) need(channelOf(params), Can.ManageMessages);
      deletePost(site, post);
    }),
    bodyRoute("POST", `${CHANNEL}/threads`, threadBody, ({ params, body }) => startThread(channelOf(params), body)),
    bodyRoute("POST", `${MESSAGE}/threads`, threadBody.partial({ type: true }), ({ params, body }) =>
      startThread(channelOf(params), body, postOf(params).message),
    ),
  ];
}
