import { PermissionFlagsBits as Flags, type PermissionsBitField } from "discord.js";

const ANYWHERE = {
  "View Channel": Flags.ViewChannel,
  "Embed Links": Flags.EmbedLinks,
  "Attach Files": Flags.AttachFiles,
};
const IN_A_CHANNEL = { ...ANYWHERE, "Send Messages": Flags.SendMessages };
const IN_A_THREAD = { ...ANYWHERE, "Send Messages in Threads": Flags.SendMessagesInThreads };

/** What a match needs and the bot does not have, by the names in Discord's settings. */
export const lacking = (held: Readonly<PermissionsBitField>, inThread: boolean): string[] =>
  Object.entries(inThread ? IN_A_THREAD : IN_A_CHANNEL).flatMap(([name, flag]) => (held.has(flag) ? [] : name));

const INVITED_WITH = Object.values({ ...IN_A_CHANNEL, ...IN_A_THREAD }).reduce((all, flag) => all | flag);

export const inviteLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITED_WITH}`;
