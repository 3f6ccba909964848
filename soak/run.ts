import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { RESTJSONErrorCodes } from "discord.js";
import { between } from "../src/games/random.ts";
import { startStandIn } from "../src/playground/stand-in/stand-in.ts";
import { repeat } from "../src/repeat.ts";
import { keys } from "../src/store/keys.ts";
import { BREAKAGES, copyBuild } from "./breakages.ts";
import { Database } from "./database.ts";
import type { Evidence } from "./evidence.ts";
import { Fleet, SPLIT } from "./fleet.ts";
import { gather } from "./gather.ts";
import { inflict, type Rig } from "./inflict.ts";
import { planFaults } from "./plan.ts";
import { LOOK_MS } from "./player.ts";
import { Stopwatch } from "./recovery.ts";
import { playMatch, type Room } from "./table.ts";
import { TurnWatch } from "./turns.ts";
import { Wire } from "./wire.ts";

export interface Soak extends Pick<Room, "seed" | "ponderMs" | "stages"> {
  /** An empty folder, for the build's copy, Redis's files and the processes' log. */
  dir: string;
  faults: number;
  /** Matches in play at once, half of each game. */
  tables: number;
  /** The run is abandoned when no message has arrived for this long. */
  patienceMs: number;
  kills?: boolean;
  breakage?: string;
  /** Called every two seconds, when memory is sampled too. */
  onProgress?(faults: number, matches: number): void;
}

const LONGEST_GAP_MS = 400;
const SAMPLE_MS = 2000;
const TURN_LOOK_MS = 500;
/** What a process may take to start on a crowded machine. */
const STARTING_MS = 30_000;

async function play(rig: Rig, { seed, faults, tables, kills }: Soak): Promise<void> {
  const { room, fleet, wire, database } = rig;
  for (const name of SPLIT) fleet.start(name);
  await rig.until(() => SPLIT.every((name) => fleet.isRunning(name)));
  const playing = Array.from({ length: tables }, async (_, place) => {
    while (!room.closing && !room.abandoned) await playMatch(room, place % 2 === 0 ? "territory" : "conquest");
  });
  // The faults begin once there is something of each kind to lose.
  for (const kind of [/^deploy/, /^Letter/, /^(attack|hold)/]) {
    await rig.until(() => room.deeds.some(({ acknowledged, text }) => acknowledged && kind.test(text)));
  }
  for (const planned of planFaults(seed, faults, kills)) {
    if (room.abandoned) break;
    await sleep(between(planned.random, 0, LONGEST_GAP_MS));
    await inflict(rig, planned);
  }
  await rig.until(() => wire.traps.length === 0);
  room.closing = true;
  await Promise.all(playing);
  await rig.until(async () => (await database.client.zcard(keys.owed)) === 0);
}

/** Plays matches on real processes while the planned faults befall them, and gives all that the checker needs. */
export async function soak(options: Soak): Promise<Evidence> {
  const { dir, seed, ponderMs, stages, patienceMs, breakage, onProgress } = options;
  const began = Date.now();
  const main = await copyBuild(dir, BREAKAGES[breakage ?? ""]);
  const discord = await startStandIn({ keep: { requests: 100, files: false }, patienceMs: 10_000 });
  const database = new Database(join(dir, "redis"));
  await database.start();
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, REDIS_URL: database.url };
  // On a crowded machine a computer's thread can starve, which is no fault of the bot's.
  const fleet = new Fleet(main, dir, {
    ...env,
    THINKING_SECONDS: "3600",
    HTTP_PORT: "0",
    PATH: process.env.PATH ?? "",
  });
  const killAll = (): Promise<unknown> => Promise.all([fleet.kill(), database.kill()]);
  process.once("exit", killAll);

  const wire = new Wire(discord);
  const stopwatch = new Stopwatch(discord, database, wire);
  const turnWatch = new TurnWatch(database);
  const room: Room = { seed, discord, ponderMs, stages, tables: [], deeds: [], closing: false, abandoned: false };
  const until: Rig["until"] = async (check) => {
    while (!room.abandoned && !(await check())) await sleep(LOOK_MS);
  };
  const rig: Rig = {
    room,
    fleet,
    database,
    wire,
    stopwatch,
    turnWatch,
    until,
    faults: {},
    outages: [],
    outageAnswersMs: [],
  };
  const ending = new AbortController();
  const watching = repeat(SAMPLE_MS, ending.signal, async () => {
    room.abandoned ||= Date.now() - Math.max(fleet.startedAt + STARTING_MS, ...wire.lastTried.values()) > patienceMs;
    if (!onProgress) return;
    await fleet.sampleMemory();
    const done = Object.values(rig.faults).reduce((sum, count) => sum + count, 0);
    onProgress(done, room.tables.length);
  });
  // It fails while Redis is away, when no turn ends.
  const timing = repeat(TURN_LOOK_MS, ending.signal, () => turnWatch.look(room.tables).catch(() => undefined));
  try {
    await play(rig, options);
    await turnWatch.look(room.tables);
    await fleet.kill();
    // After a dropped gateway or a 429, an answer cannot help being late.
    const breaches = discord.violations.filter(({ code }) => code !== RESTJSONErrorCodes.UnknownInteraction);
    const matches: Evidence["matches"] = [];
    for (const table of room.tables) matches.push(...(await gather(rig, table)));
    return {
      faults: rig.faults,
      abandoned: room.abandoned,
      opened: room.tables.filter(({ opened }) => opened).map(({ channel }) => channel.id),
      matches,
      deeds: room.deeds,
      outages: rig.outages,
      outageAnswersMs: rig.outageAnswersMs,
      recoveries: stopwatch.recoveries,
      lives: fleet.lives,
      mishaps: [...fleet.mishaps, ...breaches.map(({ method, route, reason }) => `${method} ${route}: ${reason}`)],
      seconds: (Date.now() - began) / 1000,
    };
  } finally {
    room.abandoned = true;
    ending.abort();
    stopwatch.interrupt();
    process.off("exit", killAll);
    await Promise.all([killAll(), watching, timing]);
    await discord.close();
  }
}
