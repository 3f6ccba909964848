/** Stands for both the server and the channel of a match that one person plays against computers in the bot's DM. */
export const DIRECT = "direct";

export const isDirect = ({ channelId }: { channelId: string }): boolean => channelId === DIRECT;
