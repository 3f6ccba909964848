import type { ChannelType } from "discord.js";
import {
  addChannel,
  addRole,
  addThread,
  DEFAULT_GUILD,
  deleteChannel,
  deleteRole,
  guildNamed,
  inviteBot,
  removeBot,
  updateChannel,
} from "./guilds.ts";
import type { Interactions } from "./interactions.ts";
import { addAccount, type Person, personFor, type Ref } from "./person.ts";
import { deletePost, findPost } from "./posts.ts";
import { type Guild, type GuildChannel, guildChannels, type Message, type Role, type Site } from "./world.ts";

/** A guild's name or id, or the guild itself, or one of its channels. */
export type GuildRef = string | Ref | { guildId: string };

/** Reading the world, and doing to it what people other than the bot do. */
export interface Scenery {
  addChannel(name: string, options?: { guild?: string; type?: ChannelType; onlyFor?: string }): GuildChannel;
  /** In a forum, a post. The bot is not in a private one until someone mentions it there. */
  addThread(parent: Ref, name: string, options?: { isPrivate?: boolean }): GuildChannel;
  /** They belong to every guild, now and later, until removed. */
  addPerson(name: string, options?: { manageServer?: boolean }): Person;
  addRole(name: string, holders: Ref[], guild?: GuildRef, grants?: bigint): Role;
  /** Only a privileged intent would tell the bot, so it learns of this from their next interaction. */
  setHolders(role: Role, holders: Ref[]): void;
  deleteRole(role: Ref, guild?: GuildRef): void;
  /** Threads included. */
  channels(): GuildChannel[];
  people(): Person[];
  /** Oldest first. Private replies are there only for their viewer; in a DM, that is its person by default. */
  messages(channel: Ref, viewer?: Ref): Message[];
  file(attachment: Ref | undefined): Buffer;
  deleteChannel(channel: Ref): void;
  deleteMessage(message: Message): void;
  setBotPermissions(channel: Ref, bits: bigint | number): void;
  setThread(thread: Ref, state: { archived?: boolean; locked?: boolean; withoutBot?: boolean }): void;
  removeBot(guild?: GuildRef): void;
  inviteBot(guild?: GuildRef): void;
  /** From every guild, unless one is named. */
  removeMember(person: Ref, guild?: GuildRef): void;
}

export function sceneryFor(site: Site, interactions: Interactions): Scenery {
  const { world } = site;

  function channelOf({ id }: Ref): GuildChannel {
    const channel = world.channels[id];
    if (!channel || !("guildId" in channel)) throw new Error(`There is no server channel ${id}.`);
    return channel;
  }

  function guildOf(ref: GuildRef): Guild {
    const key = typeof ref === "string" ? ref : "guildId" in ref ? ref.guildId : ref.id;
    const guild = Object.values(world.guilds).find((it) => it.id === key || it.name === key);
    if (!guild) throw new Error(`There is no server ${key}.`);
    return guild;
  }

  return {
    addChannel: (name, { guild = DEFAULT_GUILD, ...more } = {}) =>
      addChannel(site, guildNamed(site, guild).id, name, more),
    addThread: (parent, name, options) => addThread(site, channelOf(parent), name, options),
    addPerson: (name, { manageServer = false } = {}) =>
      personFor(site, interactions, addAccount(site, name, manageServer)),
    addRole: (name, holders, guild = DEFAULT_GUILD, grants = undefined) =>
      addRole(
        site,
        guildOf(guild),
        name,
        holders.map(({ id }) => id),
        grants,
      ),
    setHolders(role, holders) {
      role.holderIds = holders.map(({ id }) => id);
      site.changed();
    },
    deleteRole: ({ id }, guild = DEFAULT_GUILD) => deleteRole(site, guildOf(guild), id),
    channels: () => guildChannels(world),
    people: () => Object.values(world.people).map((account) => personFor(site, interactions, account)),
    messages({ id }, viewer) {
      const channel = world.channels[id];
      const viewerId = viewer?.id ?? (channel && "personId" in channel ? channel.personId : undefined);
      return (world.posts[id] ?? []).filter((it) => !it.viewerId || it.viewerId === viewerId).map((it) => it.message);
    },
    file(attachment) {
      const file = attachment && site.files.get(attachment.id);
      if (file === undefined) throw new Error("There is no such file.");
      return file;
    },
    deleteChannel: (channel) => deleteChannel(site, channelOf(channel)),
    deleteMessage(message) {
      const post = findPost(site, message.channel_id, message.id);
      if (!post) throw new Error("There is no such message.");
      deletePost(site, post);
    },
    setBotPermissions(ref, bits) {
      const channel = channelOf(ref);
      if (channel.thread) throw new Error("A thread takes its permissions from its parent.");
      updateChannel(site, channel, { botPermissions: String(bits) });
    },
    setThread(ref, state) {
      const channel = channelOf(ref);
      if (!channel.thread) throw new Error(`#${channel.name} is not a thread.`);
      updateChannel(site, channel, { thread: { ...channel.thread, ...state } });
    },
    removeBot: (guild = DEFAULT_GUILD) => removeBot(site, guildOf(guild)),
    inviteBot: (guild = DEFAULT_GUILD) => inviteBot(site, guildOf(guild)),
    removeMember({ id }, guild) {
      const account = world.people[id];
      if (!account) throw new Error(`There is no person ${id}.`);
      account.leftGuilds.push(...(guild ? [guildOf(guild).id] : Object.keys(world.guilds)));
      site.changed();
    },
  };
}
