import { setTimeout as sleep } from "node:timers/promises";
import { between, pick, type Random } from "../src/games/random.ts";
import type { BotRequest, Fault } from "../src/playground/stand-in/stand-in.ts";
import type { Database } from "./database.ts";
import type { Evidence } from "./evidence.ts";
import { ALONE, type Fleet } from "./fleet.ts";
import type { Kind, Planned } from "./plan.ts";
import { giveOrder } from "./player.ts";
import type { Stopwatch } from "./recovery.ts";
import type { Room } from "./table.ts";
import type { TurnWatch } from "./turns.ts";
import { QUARANTINE, type Trap, viewIn, type Wire } from "./wire.ts";

export interface Rig extends Pick<Evidence, "faults" | "outages" | "outageAnswersMs"> {
  room: Room;
  fleet: Fleet;
  database: Database;
  wire: Wire;
  stopwatch: Stopwatch;
  turnWatch: TurnWatch;
  /** Gives up once the run is abandoned. */
  until(check: () => boolean | Promise<boolean>): Promise<void>;
}

const MOST_TRAPS = 3;
/** Longer than the heartbeat's patience and a job's lock. */
const LONG_OUTAGE_MS = 6000;

const count = ({ faults }: Rig, kind: Kind): void => {
  faults[kind] = (faults[kind] ?? 0) + 1;
};

export const isListening = ({ fleet, room }: Rig): boolean =>
  (fleet.isRunning("gateway") || fleet.isRunning("all")) && room.discord.connected();

const isOwed = ({ channelId }: BotRequest): boolean => channelId !== undefined;
const isPost = (request: BotRequest): boolean => isOwed(request) && request.method === "POST";

/** The faults that only some requests can meet. */
const CHOOSY: Partial<Record<Kind, Trap["fits"]>> = {
  "refuse-picture": ({ files }) => files > 0,
  "refuse-edit": (request) => isOwed(request) && request.method === "PATCH" && viewIn(request) !== undefined,
  quarantine: (request) => isPost(request) && request.files > 0 && viewIn(request) !== undefined,
};

/** It counts once a request has run into it. */
async function trap(rig: Rig, { kind, random }: Planned, fault: Fault): Promise<void> {
  const { traps } = rig.wire;
  const choosy = CHOOSY[kind];
  const isAlike = ({ fits }: Trap): boolean => (choosy ? fits === choosy : !Object.values(CHOOSY).includes(fits));
  await rig.until(() => traps.filter(isAlike).length < MOST_TRAPS);
  const anywhere = random() < 0.25 && fault !== "hang";
  traps.push({ fault, fits: choosy ?? (anywhere ? () => true : isOwed), sprung: () => count(rig, kind) });
}

/** The bot's longest wait between two attempts at a message, and its first after a ban that names no time. */
const [LONGEST_RETRY_MS, BAN_WAIT_MS] = [30_000, 5000];

/** Other faults go on meanwhile. Most failures of posts outlast a turn. */
function castSpell({ wire, stopwatch }: Rig, { kind, random }: Planned): void {
  const seconds = kind === "ban" ? between(random, 1, 4) : between(random, 6, 16);
  const until = Date.now() + 1000 * seconds;
  stopwatch.interrupt();
  wire.calm.lanesAt = Math.max(wire.calm.lanesAt, until + Math.min(LONGEST_RETRY_MS, 1000 * seconds + BAN_WAIT_MS));
  if (kind === "ban") {
    const fault: Fault = { status: 429, ban: true, ...(random() < 0.5 && { retryAfter: seconds }) };
    // Bans that follow each other closely double the wait.
    wire.calm.answersAt = Math.max(wire.calm.answersAt, until) + 2 * BAN_WAIT_MS;
    wire.spells.push({ fault, fits: () => true, until });
  } else
    wire.spells.push({
      fault: kind === "posts-500" ? { status: 500 } : { status: 403, code: 40004 },
      fits: isOwed,
      until,
    });
}

async function restart(rig: Rig, { kind, random }: Planned, name: string): Promise<void> {
  if (name !== "gateway") rig.stopwatch.interrupt();
  await rig.fleet.kill([name]);
  await sleep(between(random, 0, 500));
  rig.fleet.start(name);
  if (name !== "gateway") void rig.stopwatch.time(kind, Date.now());
}

/** Keeps Redis away until an order has been answered without it. */
async function outage(rig: Rig, { kind, random }: Planned, stop: () => unknown, resume: () => unknown): Promise<void> {
  await rig.until(() => isListening(rig) && Date.now() > rig.wire.calm.answersAt);
  rig.stopwatch.interrupt();
  rig.wire.sparesAnswers = true;
  await stop();
  // A signal takes a moment to arrive.
  await sleep(50);
  const from = Date.now();
  const away = sleep(random() < 0.15 ? LONG_OUTAGE_MS : between(random, 0, 1000));
  const table = rig.room.tables.findLast(({ region }) => region);
  await rig.until(async () => {
    const asked = Date.now();
    const answer = table?.people[0] && (await giveOrder(table, table.people[0]).catch(() => undefined));
    rig.outageAnswersMs.push(answer ? Date.now() - asked : Infinity);
    return Boolean(answer);
  });
  await Promise.all([away, sleep(5)]);
  const to = Date.now();
  rig.outages.push({ from, to });
  rig.wire.sparesAnswers = false;
  await resume();
  void rig.stopwatch.time(kind, to);
}

async function pullPlug({ fleet, database, stopwatch }: Rig): Promise<void> {
  stopwatch.interrupt();
  await Promise.all([fleet.kill(), database.kill()]);
  const since = Date.now();
  await database.start();
  for (const name of ALONE) fleet.start(name);
  void stopwatch.time("pull-plug", since);
}

function faultOf(kind: Kind, random: Random): Fault | undefined {
  if (kind === "429") return { status: 429, retryAfter: between(random, 1, 15) / 10 };
  if (kind === "5xx") return { status: pick(random, [500, 502, 503, 504]) };
  if (kind === "refuse-picture") return { status: 400, code: pick(random, [400001, 20009]) };
  if (kind === "refuse-edit") return { status: 429, code: 30046 };
  if (kind === "quarantine") return { status: 403, code: QUARANTINE };
  return kind === "hang" || kind === "lose-reply" || kind === "cut-reply" ? kind : undefined;
}

export async function inflict(rig: Rig, planned: Planned): Promise<void> {
  const { kind, random } = planned;
  const { database, room } = rig;
  const fault = faultOf(kind, random);
  if (fault) return trap(rig, planned, fault);
  switch (kind) {
    case "posts-500":
    case "posts-40004":
    case "ban":
      castSpell(rig, planned);
      break;
    case "step-clock": {
      const name = pick(random, rig.fleet.names);
      await rig.until(() => rig.fleet.isRunning(name));
      rig.fleet.stepClock(name);
      break;
    }
    case "empty-queues":
      await database.emptyQueues();
      break;
    case "drop-gateway":
      await rig.until(() => isListening(rig));
      // The first lets the bot resume. The second ends its session, with whatever it had yet to hear.
      room.discord.dropGateway(pick(random, [4000, 4009]));
      break;
    case "kill-redis":
      await outage(rig, planned, database.kill.bind(database), database.start.bind(database));
      break;
    case "freeze-redis":
      await outage(rig, planned, database.signal.bind(database, "SIGSTOP"), database.signal.bind(database, "SIGCONT"));
      break;
    case "kill-worker":
      // The third is spared, so that one life is long enough to show a leak.
      await restart(rig, planned, pick(random, ["worker-1", "worker-2"]));
      break;
    case "kill-gateway":
    case "kill-all":
      await restart(rig, planned, kind.replace("kill-", ""));
      break;
    case "pull-plug":
      await pullPlug(rig);
  }
  count(rig, kind);
}
