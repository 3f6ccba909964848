import type { Recipient } from "../match/effects.ts";

export const PREFIX = "fogbound";
export const QUEUE_PREFIX = "{fogbound-jobs}";

/** One recipient's messages from one match, which are delivered in order. */
export type Lane = string;
export const laneOf = (matchId: string, to: Recipient): Lane => `${matchId}.${to.id}`;
export const matchIdOf = (lane: Lane): string => lane.slice(0, lane.indexOf("."));

/** A match that is over, and has yet to count in the standings. */
export interface Pending {
  guildId: string;
  matchId: string;
}

export const makePending = ({ guildId, matchId }: Pending): string => `${guildId}.${matchId}`;

/** Every key that holds data. BullMQ's own lie under another prefix, and can all be lost without harm. */
export const keys = {
  /** Hash: `revision`, `record`, and while it runs a `view:` mark for each person's seat. */
  match: (id: string): string => `${PREFIX}:match:${id}`,
  /** List of log entries. */
  history: (id: string): string => `${PREFIX}:history:${id}`,
  /** List of the letters that one person, or one computer's seat, sent or was sent. */
  mailbox: (id: string, owner: string): string => `${PREFIX}:mailbox:${id}:${owner}`,
  /** Hash: the message that is edited in place, by lane and card. */
  cards: (id: string): string => `${PREFIX}:cards:${id}`,
  /** List of envelopes. */
  outbox: (lane: Lane): string => `${PREFIX}:outbox:${lane}`,
  /** Sorted set: lanes that owe messages, by when the sweep should next wake them. */
  owed: `${PREFIX}:owed`,
  /** Who is sending a lane's messages just now. */
  lease: (lane: Lane): string => `${PREFIX}:lease:${lane}`,
  /** Hash: failed attempts at the head of each lane. */
  attempts: `${PREFIX}:attempts`,
  /** Since when messages have been failing, with none getting through. */
  stalled: `${PREFIX}:stalled`,
  /** Hash: since when each lane's recipient has been too busy for messages. */
  busy: `${PREFIX}:busy`,
  /** Sorted set: matches, by when they next need a job. */
  due: `${PREFIX}:due`,
  /** Hash: when a gateway and a worker were last at work, and all the downtime so far. */
  pulse: `${PREFIX}:pulse`,
  /** Set while a backup is being restored. */
  restoring: `${PREFIX}:restoring`,
  /** Hash: failures in a row, by queue and match. */
  failures: `${PREFIX}:failures`,
  /** Set of the matches that are held after a fault. */
  held: `${PREFIX}:held`,
  /** Set of the matches that failed and could not even be held. They are tried again when a worker starts. */
  shelved: `${PREFIX}:shelved`,
  /** Hash: `live` while a match holds the channel, and `last` for good. */
  channel: (id: string): string => `${PREFIX}:channel:${id}`,
  /** Sorted set: the matches whose finales a channel was sent, by when their last turns began. */
  finales: (channelId: string): string => `${PREFIX}:finales:${channelId}`,
  /** Hash: a server's `defaults`, `hosts`, `limit` and `ping`. */
  server: (guildId: string): string => `${PREFIX}:server:${guildId}`,
  /** Sorted set: a server's live matches at infinity, and those about to open by when their place lapses. */
  places: (guildId: string): string => `${PREFIX}:places:${guildId}`,
  /** Set of the lobbies and running matches in which a person has a seat. */
  seats: (personId: string): string => `${PREFIX}:seats:${personId}`,
  /** Sorted set of a person's matches that are over, by when they ended. */
  past: (personId: string): string => `${PREFIX}:past:${personId}`,
  /** Set of the matches whose records hold a person's id. */
  named: (personId: string): string => `${PREFIX}:named:${personId}`,
  /** Sorted set: matches that are over and have yet to count in the standings, by when they ended. */
  unsettled: `${PREFIX}:unsettled`,
  /** Hash: the standings of one server in one game, by contender. */
  ladder: (ladderId: string): string => `${PREFIX}:ladder:${ladderId}`,
  /** Set of the ladders that hold a person or their agent. */
  laddersOf: (personId: string): string => `${PREFIX}:ladders:${personId}`,
  /** Hash: a person's record against computers and what their characters remember, by game. */
  rivalries: (personId: string): string => `${PREFIX}:rivalries:${personId}`,
  /** Hash: the `revision` and `record` of a server's queue, its seasons, or one of its leagues. */
  community: (id: string): string => `${PREFIX}:community:${id}`,
  /** Sorted set: those records, by when they next need a job. */
  communityDue: `${PREFIX}:community-due`,
  /** Set of those records that hold a person's id. */
  communityOf: (personId: string): string => `${PREFIX}:community-of:${personId}`,
  /** Set of a server's leagues. */
  leagues: (guildId: string): string => `${PREFIX}:leagues:${guildId}`,
  reminders: (personId: string): string => `${PREFIX}:reminders:${personId}`,
  /** Hashes: `calls` and `tokens` of language models. */
  spentByMatch: (id: string): string => `${PREFIX}:spent:match:${id}`,
  spentByServer: (guildId: string, day: number): string => `${PREFIX}:spent:server:${guildId}:${day}`,
  spentByHost: (hash: string, day: number): string => `${PREFIX}:spent:host:${hash}:${day}`,
  spentByBot: (day: number): string => `${PREFIX}:spent:bot:${day}`,
  /** A token's calls in its present minute, or the matches that a person has opened in their present day. */
  calls: (hash: string): string => `${PREFIX}:calls:${hash}`,
  /** An interaction or a direct message that some process has taken. */
  seen: (eventId: string): string => `${PREFIX}:seen:${eventId}`,
  /** Set of all lobbies and running matches. */
  live: `${PREFIX}:live`,
  /** Set of the running exhibitions of the bot, a server or a person. */
  exhibitions: (owner: string): string => `${PREFIX}:exhibitions:${owner}`,
  /** Set of the running matches that a person left, and that only computers play now. */
  deserted: (personId: string): string => `${PREFIX}:deserted:${personId}`,
  /** Sorted set: matches that are over and have been written since they were packed, by when to look at them. */
  unpacked: `${PREFIX}:unpacked`,
  /** Sorted set: matches that are packed, by when they ended. */
  packed: `${PREFIX}:packed`,
  /** How far the one search for matches that ended before there was packing has come. */
  archiveScan: `${PREFIX}:archive-scan`,
  /** A channel, not a key: the ids of matches in which a program has something new. */
  changes: `${PREFIX}:changes`,
  /** Sorted set: requests to Discord that still count against its limit, by when they stop. */
  allowance: `${PREFIX}:allowance`,
  /** Set for a moment while an urgent request waits. */
  giveWay: `${PREFIX}:give-way`,
  dm: (personId: string): string => `${PREFIX}:dm:${personId}`,
  /** Who a Discord reply to this message goes to. */
  sender: (messageId: string): string => `${PREFIX}:sender:${messageId}`,
  /** What someone typed, while they are asked which match it was for. */
  kept: (personId: string, id: string): string => `${PREFIX}:kept:${personId}:${id}`,
  /** Set of the ids of those. */
  keptBy: (personId: string): string => `${PREFIX}:kept:${personId}`,
};
