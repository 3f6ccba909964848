import { MessageFlags as Flag, GatewayIntentBits as Intent } from "discord.js";
import { getMimeType } from "hono/utils/mime";
import { invalid } from "./refusal.ts";
import { checkMessage, displayTexts, type MessageBody } from "./rules/messages.ts";
import { channelType } from "./shapes.ts";
import { type Attachment, guildIdOf, type Message, nextId, type Post, type Site, type User } from "./world.ts";

export interface Upload {
  /** The n of `files[n]`, by which the body's `attachments` describe it. */
  slot: string;
  name: string;
  data: Buffer;
}

export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}

const SETTABLE_FLAGS = Flag.SuppressEmbeds | Flag.SuppressNotifications | Flag.IsComponentsV2;

export function blankMessage(site: Site, channelId: string, author: User): Message {
  return {
    id: nextId(site),
    channel_id: channelId,
    type: 0,
    author,
    content: "",
    embeds: [],
    components: [],
    attachments: [],
    flags: 0,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    timestamp: new Date(site.now()).toISOString(),
    edited_timestamp: null,
  };
}

export function findPost(site: Site, channelId: string, messageId: string | undefined): Post | undefined {
  return site.world.posts[channelId]?.findLast((post) => post.message.id === messageId);
}

export function describeUpload(site: Site, { name, data }: Pick<Upload, "name" | "data">): Attachment {
  const id = nextId(site);
  const url = `${site.origin}/attachments/${id}/${encodeURIComponent(name)}`;
  return { id, filename: name, size: data.length, content_type: getMimeType(name) ?? "application/octet-stream", url };
}

/** Lays a draft over a message. Nothing is kept unless the result passes every rule. */
export function compose(site: Site, base: Message, { body, uploads }: Draft): Message {
  const listed = body.attachments;
  for (const { id } of listed ?? []) {
    const known = uploads.some((it) => it.slot === id) || base.attachments.some((it) => it.id === id);
    if (!known) throw invalid(`attachment ${id} is neither uploaded nor on the message`);
  }
  const kept = base.attachments.filter((old) => listed === undefined || listed?.some((it) => it.id === old.id));
  const added = uploads.map(({ slot, name, data }) => {
    const notes = listed?.find((it) => it.id === slot);
    const attachment = describeUpload(site, { name: notes?.filename ?? name, data });
    return { data, attachment: { ...attachment, description: notes?.description ?? undefined } };
  });
  const message: Message = {
    ...base,
    content: body.content === undefined ? base.content : (body.content ?? "").trim(),
    embeds: body.embeds === undefined ? base.embeds : (body.embeds ?? []),
    components: body.components === undefined ? base.components : (body.components ?? []),
    attachments: [...kept, ...added.map((it) => it.attachment)],
    flags: (base.flags & (Flag.Ephemeral | Flag.IsComponentsV2)) | ((body.flags ?? base.flags) & SETTABLE_FLAGS),
  };
  checkMessage(message);
  if (site.keep.files) for (const it of added) site.files.set(it.attachment.id, it.data);
  for (const old of base.attachments) if (!kept.includes(old)) site.files.delete(old.id);
  return { ...message, ...pings(site, message, body.allowed_mentions) };
}

function pings(site: Site, message: Message, given: MessageBody["allowed_mentions"]): Partial<Message> {
  const allowed = given ?? {
    parse: message.webhook_id ? ["users"] : ["users", "roles", "everyone"],
    replied_user: true,
  };
  const words = [message.content, ...displayTexts(message)].join("\n");
  const named = (kind: "users" | "roles", pattern: RegExp): string[] =>
    [...new Set(words.match(pattern))].filter((id) => allowed.parse?.includes(kind) || given?.[kind]?.includes(id));
  const users = new Set(named("users", /(?<=<@!?)\d+(?=>)/g));
  if (allowed.replied_user && message.referenced_message) users.add(message.referenced_message.author.id);
  return {
    mentions: [...users].flatMap(
      (id) => (id === site.world.bot.id ? site.world.bot : site.world.people[id]?.user) ?? [],
    ),
    mention_roles: named("roles", /(?<=<@&)\d+(?=>)/g),
    mention_everyone: Boolean(allowed.parse?.includes("everyone")) && /@(everyone|here)/.test(words),
  };
}

export function replyingTo({ referenced_message: _, ...target }: Message): Partial<Message> {
  const message_reference = { message_id: target.id, channel_id: target.channel_id };
  return { type: 19, message_reference, referenced_message: target };
}

export function addPost(site: Site, post: Post): Message {
  const posts = site.world.posts[post.message.channel_id] ?? [];
  site.world.posts[post.message.channel_id] = posts;
  posts.push(post);
  for (const old of posts.splice(0, Math.max(0, posts.length - site.keep.messages))) forgetFiles(site, old);
  announce(site, "MESSAGE_CREATE", post);
  return post.message;
}

export function editPost(site: Site, post: Post, draft: Draft): Message {
  const edited_timestamp = post.message.flags & Flag.Loading ? null : new Date(site.now()).toISOString();
  post.message = { ...compose(site, post.message, draft), edited_timestamp };
  announce(site, "MESSAGE_UPDATE", post);
  return post.message;
}

export function deletePost(site: Site, post: Post): void {
  const posts = site.world.posts[post.message.channel_id] ?? [];
  posts.splice(posts.indexOf(post), 1);
  forgetFiles(site, post);
  announce(site, "MESSAGE_DELETE", post);
}

export function forgetFiles(site: Site, post: Post): void {
  for (const { id } of post.message.attachments) site.files.delete(id);
}

function announce(site: Site, event: string, { message, viewerId }: Post): void {
  const { bot, channels, guilds } = site.world;
  const channel = channels[message.channel_id];
  const guildId = guildIdOf(channel);
  if (channel && !viewerId && (!guildId || guilds[guildId]?.hasBot)) {
    // Other people's words in a guild need the message content intent, which is privileged.
    const readable = !guildId || [message.author, ...message.mentions].some((user) => user.id === bot.id);
    const data = { ...message, content: readable ? message.content : "", guild_id: guildId };
    const intent = guildId ? Intent.GuildMessages : Intent.DirectMessages;
    site.dispatch(event, { ...data, channel_type: channelType(channel) }, intent, guildId);
  }
  site.changed();
}
