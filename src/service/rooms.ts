import { type Refusal, type Result, refuse } from "../games/result.ts";
import type { Match } from "../match/match.ts";
import type { Store } from "../store/store.ts";

const TAKEN = refuse(
  "This channel already has a match: /match status shows it. Start yours in another channel, or with thread: True in a text channel.",
);

const full = (limit: number): Refusal =>
  refuse(
    `This server allows ${limit === 1 ? "1 match" : `${limit} matches`} at once, lobbies included, and has no room for another. Wait for one to end, or ask someone with Manage Server to change /server limit.`,
  );

/** Why the commit of a new match failed. */
export async function noRoom({ matches, servers }: Store, { channelId, guildId }: Match): Promise<Refusal> {
  const [taken, { limit }] = await Promise.all([matches.isTaken(channelId), servers.rules(guildId)]);
  return taken || limit === undefined ? TAKEN : full(limit);
}

/** The bot may not delete what it opens, so the match's place in the server is made sure of first. */
export async function roomFor(
  { servers }: Store,
  { id, guildId, name }: Match,
  openRoom: (name: string) => Promise<Result<string>>,
  now: number,
): Promise<Result<string>> {
  const limit = await servers.hold(guildId, id, now);
  if (limit !== undefined) return full(limit);
  let room: Result<string> | undefined;
  try {
    room = await openRoom(name);
    return room;
  } finally {
    if (!room?.ok) await servers.release(guildId, id);
  }
}
