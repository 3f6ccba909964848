import { readdirSync, readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { gameNamed } from "../../src/games/registry.ts";
import { decide } from "../../src/match/decide.ts";
import { BACKUP_VERSION, readBackup } from "../../src/ops/backup-file.ts";
import { REPLAY_VERSION } from "../../src/replay/replay.ts";
import { parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { writeEntries } from "../../src/store/backup/entries.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { FORMAT, parseEnvelope } from "../../src/store/records.ts";
import { storeOn } from "../../src/store/store.ts";
import { startTestRedis } from "../support/redis.ts";

// A failure here means that a host's stored matches would no longer open. Keep reading the old form, or raise its
// format number and add the new one's samples with `npm run samples`.
const FOLDER = "test/cases/formats";
const samples = readdirSync(FOLDER);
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

test("today's formats have samples", () => {
  const replays = ["territory", "conquest"].map((game) => `${game}-${REPLAY_VERSION}.json`);
  expect(samples).toEqual(expect.arrayContaining([`backup-${BACKUP_VERSION}-format-${FORMAT}.jsonl`, ...replays]));
});

test.each(samples.filter((name) => name.endsWith(".json")))("the replay %s opens and verifies", (name) => {
  const replay = parseReplay(readFileSync(`${FOLDER}/${name}`, "utf8"));
  expect(replay.ok ? verify(replay.value) : replay).toMatchObject({ ok: true });
});

describe.each(samples.filter((name) => name.endsWith(".jsonl")))("%s", (name) => {
  test("every record opens with nothing lost, and each running match plays its next turn", async () => {
    const entries = new Map();
    await readBackup(`${FOLDER}/${name}`, (entry) => entries.set(entry.key, { ...entry, expiresAt: undefined }));
    await redis.flushall();
    await writeEntries(redis, [...entries.values()]);
    const opened = {};
    for (const { key, words } of entries.values()) {
      const records = words.filter((word) => word.startsWith('{"format":')).map((word) => JSON.parse(word).data);
      if (records.length === 0) continue;
      const [, kind, ...rest] = key.split(":");
      const read = await READERS[kind](rest, words);
      for (const record of records) expect(read, key).toContainEqual(holding(record));
      opened[kind] = [...(opened[kind] ?? []), ...read];
    }
    expect(Object.keys(opened).sort()).toEqual(Object.keys(READERS).sort());

    const running = opened.match.filter(({ phase }) => phase === "playing");
    expect(running.map(({ game }) => game).sort()).toEqual(["conquest", "territory"]);
    for (const match of running) {
      const next = decide(match, gameNamed(match.game), { type: "tick" }, match.deadline + 3_600_000);
      expect(next.value.match.turn).toBe(match.turn + 1);
    }
  });
});

/** A later schema may add a field with a default. */
function holding(data) {
  if (Array.isArray(data)) return data.map(holding);
  if (typeof data !== "object" || data === null) return data;
  return expect.objectContaining(Object.fromEntries(Object.entries(data).map(([key, value]) => [key, holding(value)])));
}
