import type { GuestChanges } from "../../match/lobby/hostless.ts";
import { isBarred, type Match, seatOf } from "../../match/match.ts";
import { earliest, type Hindrance, nextMatchId, owe, type TableMatches } from "../record.ts";
import { recruit, STAGES, suits, tableFor } from "./matching.ts";
import { TIMINGS } from "./paces.ts";
import {
  drop,
  type Entry,
  lapsesAt,
  membersOf,
  offerAt,
  pacesOf,
  type Queue,
  type QueueNotice,
  type Table,
  tableOf,
  waitForPeople,
} from "./queue.ts";

/** What is to be done to a table's match. The next advance sees what came of it, so one that is lost is given again. */
export type QueueTask = { table: Table } & (
  | { type: "open" | "begin"; people: string[] }
  | ({ type: "guests" } & Required<GuestChanges>)
  | { type: "close" }
);

const idsOf = (entries: readonly Entry[]): string[] => entries.map(({ personId }) => personId);

const waitingIn = ({ entries }: Queue): Entry[] => entries.filter(({ seat }) => !seat);

function tell(queue: Queue, { personId, channelId }: Entry, type: QueueNotice["type"], at: number): void {
  owe(queue, { at, channelId, personId, notice: { type } });
}

function dismiss(queue: Queue, entry: Entry, why: QueueNotice["type"], now: number): void {
  drop(queue, entry);
  tell(queue, entry, why, now);
}

/** Whoever is still meant for it is waiting again, in their old place. */
function dissolve(queue: Queue, table: Table): void {
  for (const entry of membersOf(queue, table)) delete entry.seat;
  queue.tables = queue.tables.filter((other) => other !== table);
}

const wantsComputers = (members: readonly Entry[]): boolean =>
  members.some(({ computers }) => computers === "accepted");

const isComplete = (table: Table, members: readonly Entry[]): boolean =>
  members.length === table.size || Boolean(table.withComputers && wantsComputers(members));

/** Nobody loses time in which they could not have answered. */
function repayDowntime(queue: Queue, downtimeMs: number): void {
  const lost = Math.max(0, downtimeMs - (queue.downtimeMs ?? downtimeMs));
  queue.downtimeMs = downtimeMs;
  for (const entry of queue.entries) {
    entry.renewedAt += lost;
    if (entry.seat?.confirmBy !== undefined) entry.seat.confirmBy += lost;
  }
  for (const table of queue.tables) if (table.shortSince !== undefined) table.shortSince += lost;
}

function noteAnswers(queue: Queue, table: Table, lobby: Match, now: number): void {
  table.threadId = lobby.channelId;
  for (const entry of membersOf(queue, table)) {
    const { seat, personId, computers } = entry;
    if (!seat) continue;
    if (lobby.invited?.includes(personId)) {
      seat.confirmBy ??= now + TIMINGS[table.pace].confirmMs;
      if (seatOf(lobby, personId)) seat.confirmed = true;
    } else if (seat.confirmBy === undefined) continue;
    else if (table.withComputers && computers !== "accepted") waitForPeople(entry);
    else if (!seat.confirmed && now >= seat.confirmBy) dismiss(queue, entry, "missed", now);
    else drop(queue, entry);
  }
}

function noteTable(queue: Queue, table: Table, match: Match | "unreadable" | undefined, now: number): void {
  const members = membersOf(queue, table);
  if (match === undefined && !table.threadId) {
    if (!isComplete(table, members) || !members.every((entry) => suits(entry, table, now))) dissolve(queue, table);
  } else if (typeof match === "object" && match.phase === "lobby") noteAnswers(queue, table, match, now);
  else {
    const hasBegun = typeof match === "object" && match.turn > 0;
    for (const entry of members) {
      if (hasBegun) drop(queue, entry);
      else if (table.closing) continue;
      else if (entry.retried) dismiss(queue, entry, "tables-closed", now);
      else entry.retried = true;
    }
    dissolve(queue, table);
  }
}

function seatAt({ matchId }: Table, people: readonly Entry[]): void {
  for (const entry of people) entry.seat = { matchId };
}

function refill(queue: Queue, table: Table, lobby: Match, now: number): void {
  const seated = membersOf(queue, table);
  const welcome = waitingIn(queue).filter(({ personId }) => !isBarred(lobby, personId));
  if (seated.length > 0) seatAt(table, recruit(seated, table, welcome, now));
  const members = membersOf(queue, table);
  if (isComplete(table, members)) delete table.shortSince;
  else {
    table.shortSince ??= now;
    // Its people confirmed a table without computers, so one with them is a new table.
    const isOver = wantsComputers(members) || now >= table.shortSince + TIMINGS[table.pace].confirmMs;
    if (isOver || members.length === 0) table.closing = true;
  }
}

function formTables(queue: Queue, now: number): void {
  for (const first of queue.entries) {
    const found = !first.seat && tableFor(first, waitingIn(queue), now);
    if (!found) continue;
    const table = { ...found.terms, matchId: nextMatchId(queue) };
    queue.tables.push(table);
    seatAt(table, found.people);
  }
}

const lacksCompany = (queue: Queue, entry: Entry): boolean =>
  !entry.seat || (entry.seat.confirmed === true && tableOf(queue, entry)?.shortSince !== undefined);

function taskFor(queue: Queue, table: Table, matches: TableMatches, now: number): QueueTask[] {
  const [members, lobby] = [membersOf(queue, table), matches.get(table.matchId)];
  const people = idsOf(members);
  if (typeof lobby !== "object") return [{ type: "open", table, people }];
  if (table.closing) return [{ type: "close", table }];
  const { invited = [] } = lobby;
  const add = people.filter((id) => !invited.includes(id));
  const remove = invited.filter((id) => !people.includes(id));
  const lapse = idsOf(members.filter(({ seat }) => !seat?.confirmed && now >= (seat?.confirmBy ?? now + 1)));
  if (add.length + remove.length + lapse.length > 0) return [{ type: "guests", table, add, remove, lapse }];
  const isReady = isComplete(table, members) && members.every(({ seat }) => seat?.confirmed);
  return isReady ? [{ type: "begin", table, people }] : [];
}

/** Brings the queue up to date, in place, with its tables' matches and the time. Any number of calls is safe. */
export function advanceQueue(queue: Queue, matches: TableMatches, now: number, downtimeMs: number): QueueTask[] {
  repayDowntime(queue, downtimeMs);
  for (const table of queue.tables) noteTable(queue, table, matches.get(table.matchId), now);
  for (const entry of waitingIn(queue)) if (pacesOf(entry, now).length === 0) dismiss(queue, entry, "expired", now);
  for (const table of queue.tables) {
    const lobby = matches.get(table.matchId);
    if (typeof lobby === "object" && !table.closing) refill(queue, table, lobby, now);
  }
  formTables(queue, now);
  for (const entry of queue.entries) {
    if (entry.computers || !lacksCompany(queue, entry) || now < offerAt(entry, now)) continue;
    entry.computers = "offered";
    tell(queue, entry, "offer", now);
  }
  if (queue.tables.every(({ threadId }) => threadId)) delete queue.waitingFor;
  return queue.tables.flatMap((table) => taskFor(queue, table, matches, now));
}

/** A channel that can hold no thread is given up, with the entries that were made there. Anything else may pass. */
export function hinderQueue(queue: Queue, { channelId }: Table, hindrance: Hindrance, now: number): void {
  if (hindrance !== "channel") {
    queue.waitingFor = hindrance;
    for (const table of queue.tables.filter(({ threadId, heldUp }) => !threadId && !heldUp)) {
      table.heldUp = true;
      for (const entry of membersOf(queue, table)) tell(queue, entry, "held-up", now);
    }
    return;
  }
  for (const entry of queue.entries) {
    entry.sees = entry.sees.filter((id) => id !== channelId);
    if (entry.channelId === channelId && !tableOf(queue, entry)?.threadId) dismiss(queue, entry, "no-thread", now);
  }
}

function timesOf(entry: Entry): (number | undefined)[] {
  const shares = [...STAGES.map(({ until }) => until), 1];
  return [
    entry.seat?.confirmed ? undefined : entry.seat?.confirmBy,
    ...entry.paces.flatMap((pace) => [
      lapsesAt(entry, pace),
      ...shares.map((share) => entry.since + share * TIMINGS[pace].patienceMs),
    ]),
  ];
}

/** When time alone may next change it. */
export const queueWakeAt = ({ entries, tables }: Queue, now: number): number | undefined =>
  earliest(
    [
      ...entries.flatMap(timesOf),
      ...tables.map(({ shortSince, pace }) => shortSince && shortSince + TIMINGS[pace].confirmMs),
    ].filter((time) => time !== undefined && time > now),
  );
