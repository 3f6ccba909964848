import { keyFor } from "../src/games/random.ts";
import type { Match } from "../src/match/match.ts";
import type { StandIn } from "../src/playground/stand-in/stand-in.ts";
import { verify } from "../src/replay/verify.ts";
import { Reader } from "../src/service/reader.ts";
import { storeOn } from "../src/store/store.ts";
import type { Arrival, LaneEvidence, MatchEvidence } from "./evidence.ts";
import type { Rig } from "./inflict.ts";
import type { Table } from "./table.ts";
import type { Wire } from "./wire.ts";

/** The record counts each recipient's messages, and a nonce is made from that count. */
function laneOf(discord: StandIn, wire: Wire, match: Match, to: string, lobbyCards: number): LaneEvidence {
  const channelId = discord.world.people[to]?.dmId ?? to;
  const owed = match.posted[to] ?? 0;
  const nonces = Array.from({ length: owed }, (_, index) => keyFor(match.id, `${to}/${index + 1}`));
  const numberOf = (nonce: unknown): number => nonces.findIndex((whole) => whole.startsWith(String(nonce))) + 1;
  const taken = wire.taken.get(channelId) ?? [];
  const posts = wire
    .everIn(channelId)
    .filter(({ webhook_id }) => !webhook_id)
    .map(({ id, nonce, timestamp }) => ({
      after: id,
      number: numberOf(nonce),
      // The message itself may have been edited since.
      text: taken.find((request) => request.nonce === nonce)?.text ?? "",
      at: Date.parse(timestamp),
    }));
  const edits = taken.filter(({ nonce }) => !nonce);
  // A message that was refused for good stands for itself, unless a kill had it tried again.
  const refusals = taken
    .filter(({ refused, nonce }) => refused && taken.filter((other) => other.nonce === nonce).every((it) => it.refused))
    .filter(({ nonce }, index, all) => all.findIndex((other) => other.nonce === nonce) === index)
    .map((refusal) => ({ ...refusal, number: numberOf(refusal.nonce) }));
  const arrivals: Arrival[] = [...posts, ...edits, ...refusals].sort((a, b) =>
    Number(BigInt(a.after) - BigInt(b.after)),
  );
  return { to, owed, lobbyCards, arrivals };
}

/** Reads a table's match from Redis and from the stand-in, once all is quiet. */
export async function gather({ database, wire, room, turnWatch }: Rig, table: Table): Promise<MatchEvidence[]> {
  const { channel, people } = table;
  const store = storeOn(database.client);
  const { matches } = store;
  const id = await matches.lastIn(channel.id);
  const match = id && (await matches.load(id))?.match;
  if (!match) return [];
  const history = await matches.history(id);
  const replay = await new Reader(store).replay(id);
  const said = (wire.taken.get(channel.id) ?? []).map(({ text }) => text).join("\n");
  const hash = /SHA-256: (\w{64})/.exec(said)?.[1] ?? "";
  const byPerson = <T>(of: (id: string) => T): [string, T][] => people.map((person) => [person.id, of(person.id)]);
  const mailboxes: MatchEvidence["mailboxes"] = {};
  for (const person of people) mailboxes[person.id] = (await matches.mailbox(id, person.id)).map(({ text }) => text);
  // One for each who joined, and one for the start.
  const lobbyCards = Math.min(people.length + 1, match.posted[channel.id] ?? 0);
  return [
    {
      id,
      game: match.game,
      channelId: channel.id,
      phase: match.phase,
      turn: match.turn,
      drawn: history.some(({ type }) => type === "draw"),
      turns: history
        .filter((entry) => entry.type === "turn")
        .map(({ turn, orders }) => ({
          turn,
          orders: Object.fromEntries(byPerson((person) => orders[match.holders[person]?.seat ?? ""] ?? [])),
        })),
      mailboxes,
      seatTurns: turnWatch.seatTurns(table, wire, history.filter(({ type }) => type === "turn").length),
      verified: replay.ok ? verify(replay.value, hash) : replay,
      lanes: [
        laneOf(room.discord, wire, match, channel.id, lobbyCards),
        ...people.map((person) => laneOf(room.discord, wire, match, person.id, 0)),
      ],
    },
  ];
}
