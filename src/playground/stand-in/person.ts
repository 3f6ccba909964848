import { PermissionFlagsBits as Can, InteractionType as Kind, MessageFlags } from "discord.js";
import { chooseData, type ModalValues, pressData, submitData } from "./controls.ts";
import { admitBot, reopen } from "./guilds.ts";
import type { Answer, Interactions, Modal } from "./interactions.ts";
import { invoke, type OptionValues } from "./invocation.ts";
import { addPost, blankMessage, compose, editPost, findPost, replyingTo } from "./posts.ts";
import type { Choice } from "./rules/commands.ts";
import { lengthOf } from "./rules/fields.ts";
import {
  type Account,
  type Channel,
  isForum,
  type Message,
  maySee,
  nextId,
  personPermissions,
  type Site,
  sharesGuild,
} from "./world.ts";

export interface Ref {
  id: string;
}

interface Extras {
  replyTo?: Message;
  file?: { name: string; data: Buffer };
  /** Its name. */
  sticker?: string;
}

/** Someone using Discord's app. What the app would not let them do is rejected, and never reaches the bot. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly dm: Ref;
  dmsOpen: boolean;
  command(channel: Ref, name: string, options?: OptionValues): Promise<Answer>;
  suggest(channel: Ref, name: string, options: OptionValues, focused: string): Promise<Choice[]>;
  /** The button is looked for on the copy that is passed, so an old copy presses one that has since gone. */
  press(message: Message | undefined, labelOrCustomId: string): Promise<Answer>;
  choose(message: Message | undefined, customIdOrPlaceholder: string, values: string[]): Promise<Answer>;
  submit(modal: Modal | undefined, values: ModalValues): Promise<Answer>;
  say(channel: Ref, content: string, options?: Extras): Promise<Message>;
  edit(message: Message, content: string): Promise<Message>;
  forward(message: Message, to: Ref): Promise<Message>;
}

export function addAccount(site: Site, name: string, manageServer: boolean): Account {
  const username = name.toLowerCase().replace(/[^a-z0-9_.]/g, "_");
  const user = { id: nextId(site), username, global_name: name, discriminator: "0", avatar: null };
  const account = { user, dmId: nextId(site), dmsOpen: true, manageServer, leftGuilds: [] };
  site.world.people[user.id] = account;
  site.world.channels[account.dmId] = { id: account.dmId, personId: user.id };
  site.changed();
  return account;
}

export function personFor(site: Site, { begin }: Interactions, account: Account): Person {
  const { id } = account.user;
  const name = account.user.global_name ?? account.user.username;

  function enter(channelId: string): Channel {
    const channel = site.world.channels[channelId];
    if (!channel) throw new Error(`There is no channel ${channelId}.`);
    const inside = "guildId" in channel ? maySee(site.world, account, channel) : channel.personId === id;
    if (!inside) throw new Error(`${name} cannot see that channel.`);
    if (isForum(channel)) throw new Error("A forum has no message box: use one of its posts.");
    if ("guildId" in channel && channel.thread?.locked) {
      const held = personPermissions(account, site.world.guilds[channel.guildId]?.roles);
      if (!(held & Can.ManageThreads)) throw new Error("The thread is locked.");
    }
    return channel;
  }

  function reachBot(channelId: string): Channel {
    const channel = enter(channelId);
    const reachable =
      "guildId" in channel ? site.world.guilds[channel.guildId]?.hasBot : sharesGuild(site.world, account);
    if (!reachable) throw new Error(`${name} shares no server with the bot there.`);
    if ("guildId" in channel && channel.thread?.archived) throw new Error("The thread is archived.");
    return channel;
  }

  function current(message: Message): Message {
    const post = findPost(site, message.channel_id, message.id);
    if (!post) throw new Error("The message was deleted.");
    if (post.viewerId && post.viewerId !== id) throw new Error(`${name} cannot see that private reply.`);
    return post.message;
  }

  async function use(message: Message | undefined, read: (it: Message) => { custom_id: string }): Promise<Answer> {
    if (!message) throw new Error("There is no message to use.");
    const channel = reachBot(message.channel_id);
    const source = current(message);
    const data = read(message);
    return begin({ type: Kind.MessageComponent, account, channel, source, data, name: data.custom_id });
  }

  async function type(place: Ref, command: string, values: OptionValues = {}, focused?: string): Promise<Answer> {
    const channel = reachBot(place.id);
    const kind = focused === undefined ? Kind.ApplicationCommand : Kind.ApplicationCommandAutocomplete;
    const invocation = invoke(site, account, channel, { name: command, values, focused });
    return begin({ type: kind, account, channel, name: command, ...invocation });
  }

  return {
    id,
    name,
    dm: { id: account.dmId },
    get dmsOpen() {
      return account.dmsOpen;
    },
    set dmsOpen(open) {
      account.dmsOpen = open;
      site.changed();
    },
    command: (channel, command, values) => type(channel, command, values),
    suggest: async (channel, command, values, focused) => (await type(channel, command, values, focused)).choices ?? [],
    press: (message, wanted) => use(message, (it) => pressData(it, wanted)),
    choose: (message, wanted, values) => use(message, (it) => chooseData(it, wanted, values)),
    async submit(modal, values) {
      if (modal?.user_id !== id) throw new Error(`${name} was shown no such modal.`);
      const channel = reachBot(modal.channel_id);
      const opener = findPost(site, channel.id, modal.message_id);
      const source = opener && current(opener.message);
      const data = submitData(modal, values);
      return begin({ type: Kind.ModalSubmit, account, channel, source, data, name: modal.custom_id });
    },
    async say(place, content, { replyTo, file, sticker } = {}) {
      const channel = enter(place.id);
      if (!(content.trim() || file || sticker) || lengthOf(content) > 2000)
        throw new Error("A message must be 1 to 2000 characters long.");
      if (replyTo && replyTo.channel_id !== channel.id) throw new Error("A reply must be in the same channel.");
      if (replyTo && replyTo.flags & MessageFlags.Ephemeral) throw new Error("A private reply cannot be replied to.");
      const base = { ...blankMessage(site, channel.id, account.user), ...(replyTo && replyingTo(current(replyTo))) };
      // The rules for a bot's messages know nothing of stickers, and would call this one empty.
      if (sticker) {
        const sticker_items = [{ id: nextId(site), name: sticker, format_type: 1 }];
        return addPost(site, { message: { ...base, content, sticker_items } });
      }
      const uploads = file ? [{ slot: "0", ...file }] : [];
      reopen(site, channel);
      if (content.includes(`<@${site.world.bot.id}>`)) admitBot(site, channel);
      return addPost(site, { message: compose(site, base, { body: { content }, uploads }) });
    },
    async edit(message, content) {
      const post = findPost(site, enter(message.channel_id).id, message.id);
      if (post?.message.author.id !== id) throw new Error(`${name} can edit only their own messages.`);
      return editPost(site, post, { body: { content }, uploads: [] });
    },
    async forward(message, place) {
      const message_reference = { type: 1, message_id: current(message).id, channel_id: message.channel_id };
      return addPost(site, { message: { ...blankMessage(site, enter(place.id).id, account.user), message_reference } });
    },
  };
}
