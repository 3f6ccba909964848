import { advanceQueue, hinderQueue, type QueueTask, queueWakeAt } from "../../community/queue/advance.ts";
import type { Queue } from "../../community/queue/queue.ts";
import type { Hindrance } from "../../community/record.ts";
import { gameNamed } from "../../games/registry.ts";
import { ok } from "../../games/result.ts";
import type { Pass, Tending } from "./guilds.ts";
import { matchesAt } from "./tables.ts";

/** True if any had left the server. They lose their entries, and cannot be told. */
async function dropGone(
  { store, guilds }: Tending,
  { id, guildId }: Queue,
  people: readonly string[],
): Promise<boolean> {
  const gone = await guilds.goneFrom(guildId, people);
  if (gone.length === 0) return false;
  const change = (queue: Queue): void => {
    queue.entries = queue.entries.filter(({ personId }) => !gone.includes(personId));
  };
  await store.community.edit(id, (queue) => ok(change(queue)), { byJob: true });
  return true;
}

async function open(
  deps: Tending,
  queue: Queue,
  { table }: QueueTask,
  invited: string[],
): Promise<Hindrance | undefined> {
  const { service, guilds } = deps;
  const { id, guildId } = queue;
  const setup = await guilds.setupFor(guildId, table);
  if (!setup.ok) throw new Error(`A queue's table has no terms: ${setup.reason}`);
  return service.hostless.open({
    id: table.matchId,
    guildId,
    parentId: table.channelId,
    hostId: "",
    openedBy: { id, label: "the queue", ...(table.withComputers && { withComputers: true }) },
    setup: setup.value,
    people: { invited },
    openRoom: (name) => guilds.threadFor(guildId, table.channelId, `${name} (${gameNamed(setup.value.game).title})`),
  });
}

/** False if it was refused. */
async function carryOut(deps: Tending, queue: Queue, task: QueueTask): Promise<boolean | Hindrance> {
  const { service } = deps;
  const { matchId } = task.table;
  switch (task.type) {
    case "open":
      return (await dropGone(deps, queue, task.people)) || ((await open(deps, queue, task, task.people)) ?? true);
    case "guests": {
      const { add, remove, lapse } = task;
      return (
        (await dropGone(deps, queue, add)) || (await service.apply(matchId, { type: "guests", add, remove, lapse })).ok
      );
    }
    case "begin":
      return (await service.hostless.begin(matchId, task.people)).ok;
    case "close":
      return (await service.apply(matchId, { type: "close-lobby" })).ok;
  }
}

export async function tendQueue(deps: Tending, before: Queue, downtimeMs: number, lost: AbortSignal): Promise<Pass> {
  const { service, store } = deps;
  const matches = await matchesAt(store, before.tables);
  const now = service.now();
  const advanced = await store.community.edit(
    before.id,
    (queue) => ok({ queue, tasks: advanceQueue(queue, matches, now, downtimeMs) }),
    { byJob: true },
  );
  if (!advanced?.ok) return { progress: false, retry: false };
  const { queue, tasks } = advanced.value;
  const pass = { progress: false, retry: tasks.length > 0, wakeAt: queueWakeAt(queue, now) };
  let isHindered = false;
  for (const task of tasks) {
    if (lost.aborted || (isHindered && task.type === "open")) continue;
    const outcome = await carryOut(deps, queue, task);
    pass.progress ||= outcome === true || outcome === "channel";
    if (typeof outcome !== "string") continue;
    isHindered = true;
    await store.community.edit(queue.id, (it) => ok(hinderQueue(it, task.table, outcome, now)), { byJob: true });
  }
  return pass;
}
