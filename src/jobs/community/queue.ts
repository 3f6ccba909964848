import { advanceQueue, hinderQueue, type QueueTask, queueWakeAt } from "../../community/queue/advance.ts";
import { membersOf, type Queue, type Table } from "../../community/queue/queue.ts";
import { earliest, type Hindrance } from "../../community/record.ts";
import { gameNamed } from "../../games/registry.ts";
import { type Pass, RETRY_TABLES, type Tending } from "./guilds.ts";
import { matchesAt } from "./tables.ts";

/** So that a table whose people have confirmed never waits long behind new ones. */
const OPENED_A_PASS = 5;

/** True if any had left the server. They lose their entries, and cannot be told. */
async function dropGone(
  { store, guilds }: Tending,
  { id, guildId }: Queue,
  people: readonly string[],
): Promise<boolean> {
  const gone = await guilds.goneFrom(guildId, people);
  if (gone.length === 0) return false;
  await store.community.advance(id, (queue) => {
    queue.entries = queue.entries.filter(({ personId }) => !gone.includes(personId));
  });
  return true;
}

async function open(deps: Tending, queue: Queue, table: Table, invited: string[]): Promise<true | Hindrance> {
  const { service, store, guilds } = deps;
  const { id, guildId } = queue;
  const setup = await guilds.setupFor(guildId, table);
  if (!setup.ok) throw new Error(`A queue's table has no terms: ${setup.reason}`);
  const outcome = await service.hostless.open({
    id: table.matchId,
    guildId,
    parentId: table.channelId,
    hostId: "",
    openedBy: { id, label: "the queue", ...(table.withComputers && { withComputers: true }) },
    setup: setup.value,
    people: { invited },
    openRoom: (name) => guilds.threadFor(guildId, table.channelId, `${name} (${gameNamed(setup.value.game).title})`),
    async isStillWanted() {
      const now = await store.community.load(id);
      return now !== undefined && membersOf(now, table).length === invited.length;
    },
  });
  return outcome === "opened" || outcome === "overtaken" || outcome;
}

/** False if it was refused. */
async function carryOut(deps: Tending, queue: Queue, task: QueueTask): Promise<boolean | Hindrance> {
  const { service, guilds } = deps;
  const { matchId, threadId = "" } = task.table;
  switch (task.type) {
    case "open":
      return (await dropGone(deps, queue, task.people)) || open(deps, queue, task.table, task.people);
    case "guests": {
      const { add, remove, lapse } = task;
      // Nobody is blamed for not confirming in a thread that is gone.
      if (lapse.length > 0 && (await guilds.isLost(threadId)))
        return (await service.apply(matchId, { type: "channel", lost: true })).ok;
      return (
        (await dropGone(deps, queue, add)) || (await service.apply(matchId, { type: "guests", add, remove, lapse })).ok
      );
    }
    case "begin":
      return (await service.apply(matchId, { type: "begin-with", people: task.people })).ok;
    case "close":
      return (await service.apply(matchId, { type: "close-lobby" })).ok;
  }
}

export async function tendQueue(deps: Tending, before: Queue, downtimeMs: number, lost: AbortSignal): Promise<Pass> {
  const { service, store } = deps;
  const matches = await matchesAt(store, before.tables);
  const now = service.now();
  const advanced = await store.community.advance(before.id, (queue) => ({
    queue,
    tasks: advanceQueue(queue, matches, now, downtimeMs),
  }));
  if (!advanced) return { progress: false };
  const { queue, tasks } = advanced;
  const retryAt = tasks.length > 0 ? now + RETRY_TABLES : undefined;
  const pass = { progress: false, wakeAt: earliest([retryAt, queueWakeAt(queue, now)]) };
  const openings = tasks.filter(({ type }) => type === "open").slice(0, OPENED_A_PASS);
  for (const task of [...tasks.filter(({ type }) => type !== "open"), ...openings]) {
    if (lost.aborted) break;
    const outcome = await carryOut(deps, queue, task);
    pass.progress ||= outcome === true || outcome === "channel";
    if (typeof outcome !== "string") continue;
    await store.community.advance(queue.id, (it) => hinderQueue(it, task.table, outcome, now));
    break;
  }
  return pass;
}
