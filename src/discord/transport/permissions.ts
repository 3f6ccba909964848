import { PermissionFlagsBits as Flags, type PermissionsBitField } from "discord.js";

const ANYWHERE = {
  "View Channel": Flags.ViewChannel,
  "Embed Links": Flags.EmbedLinks,
  "Attach Files": Flags.AttachFiles,
};
const IN_A_CHANNEL = { ...ANYWHERE, "Send Messages": Flags.SendMessages };
const IN_A_VOICE_CHAT = { ...IN_A_CHANNEL, Connect: Flags.Connect };
const IN_A_THREAD = { ...ANYWHERE, "Send Messages in Threads": Flags.SendMessagesInThreads };
const FOR_A_NEW_THREAD = { ...IN_A_THREAD, "Create Public Threads": Flags.CreatePublicThreads };

const NEEDS = {
  channel: IN_A_CHANNEL,
  "voice chat": IN_A_VOICE_CHAT,
  thread: IN_A_THREAD,
  "new thread": FOR_A_NEW_THREAD,
};

export type Place = keyof typeof NEEDS;

/** What a match needs and the bot does not have, by the names in Discord's settings. */
export const lacking = (held: Readonly<PermissionsBitField>, place: Place): string[] =>
  Object.entries(NEEDS[place]).flatMap(([name, flag]) => (held.has(flag) ? [] : name));

const INVITED_WITH = Object.values({ ...IN_A_CHANNEL, ...FOR_A_NEW_THREAD }).reduce((all, flag) => all | flag);

export const inviteLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITED_WITH}`;
