import { afterAll, expect, test } from "vitest";
import { gameFor } from "../../src/games/registry.ts";
import { ownerOf } from "../../src/games/territory/position.ts";
import { decide } from "../../src/match/decide.ts";
import { writeEntries } from "../../src/store/backup/entries.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { parseEnvelope } from "../../src/store/records.ts";
import { storeOn } from "../../src/store/store.ts";
import { startTestRedis } from "../support/redis.ts";
import { entriesOf, recordsIn } from "./released.ts";

// A failure here means that a host's stored matches would no longer open, or would open with something missing.
const server = await startTestRedis();
const redis = await connectRedis(server.url);
const { matches, people, servers, addresses, ladders } = storeOn(redis);
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

/** By the second word of a key: what the store reads there, given the rest of the key and what it holds. */
const READERS = {
  match: async ([id]) => [(await matches.load(id)).match],
  history: ([id]) => matches.history(id),
  mailbox: ([id, owner]) => matches.mailbox(id, owner),
  outbox: (_, words) => words.map(parseEnvelope),
  reminders: async ([id]) => [await people.reminders(id)],
  sender: async ([id]) => [await addresses.senderOf(id)],
  kept: async ([person, id]) => [await addresses.takeKept(person, id)],
  server: async ([id]) => Object.values(await servers.rules(id)),
  ladder: ([id]) => ladders.standings({ guildId: id.split(".")[0], game: id.split(".")[1] }),
};

/** The sides as 8e6dad5 numbered them. */
const OLD_OWNERS = ["red", "blue", "green", "yellow", null];

/** Who owns a region must be kept, and the number that stands for them need not. */
const withOwners = (record, nameOf) =>
  JSON.parse(JSON.stringify(record), (key, value) => (key === "owners" ? value.map((side) => nameOf(side)) : value));

/** A lobby has begun under no rules yet. */
const underItsRules = (record) =>
  record.phase === "lobby" && record.game === "territory" ? { ...record, rulesVersion: 2 } : record;

async function openAll(backup) {
  const entries = (await entriesOf(backup)).map((entry) => ({ ...entry, expiresAt: undefined }));
  await redis.flushall();
  await writeEntries(redis, entries);
  const opened = [];
  for (const entry of entries) {
    const written = recordsIn(entry);
    const [, kind, ...rest] = entry.key.split(":");
    if (written.length > 0)
      opened.push({ key: entry.key, kind, written, read: await READERS[kind](rest, entry.words) });
  }
  return opened;
}

test.each(["backup.jsonl", "backup-1-format-1.jsonl"])("every record in %s opens with nothing lost", async (backup) => {
  const opened = await openAll(backup);
  for (const { key, written, read } of opened) {
    for (const record of withOwners(written, (side) => OLD_OWNERS[side]))
      expect(withOwners(read, ownerOf), key).toContainEqual(holding(underItsRules(record)));
  }
  expect(new Set(opened.map(({ kind }) => kind))).toEqual(new Set(Object.keys(READERS)));
});

// The matches of the other backup are played to their ends in play-on.test.ts.
test("each running match in backup-1-format-1.jsonl plays its next turn", async () => {
  const opened = (await openAll("backup-1-format-1.jsonl")).filter(({ kind }) => kind === "match");
  const running = opened.flatMap(({ read }) => read).filter(({ phase }) => phase === "playing");
  expect(running.map(({ game }) => game).sort()).toEqual(["conquest", "territory"]);
  for (const match of running) {
    const next = decide(match, gameFor(match), { type: "tick" }, match.deadline + 3_600_000);
    expect(next.value.match.turn).toBe(match.turn + 1);
  }
});

/** A later schema may add a field with a default. */
function holding(data) {
  if (Array.isArray(data)) return data.map(holding);
  if (typeof data !== "object" || data === null) return data;
  return expect.objectContaining(Object.fromEntries(Object.entries(data).map(([key, value]) => [key, holding(value)])));
}
