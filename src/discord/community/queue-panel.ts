import { type Pace, QUEUE_PACES, TIMINGS } from "../../community/queue/paces.ts";
import type { QueueNotice } from "../../community/queue/queue.ts";
import type { Place } from "../../community/queue/view.ts";
import { makeDuration } from "../../time/duration.ts";
import { type Button, button, makeControlId, rowsOf } from "../controls.ts";
import { PACES } from "../interactions/hosting/term-options.ts";
import type { Message } from "../message.ts";
import { capitalised, counted, eitherOf, stamp } from "../text/phrases.ts";
import { WAITS } from "./hindrances.ts";
import { QUEUE_GAME, QUEUE_SIZES } from "./queue-terms.ts";

/** A queue's buttons name its server in a match's place, since some are sent by DM. */
const idOf = (control: string, guildId: string, ...args: (string | number)[]): string =>
  makeControlId(control, { id: guildId, turn: 0 }, ...args);

export const joinQueueButton = (guildId: string, label = "Join the queue"): Button =>
  button(label, idOf("queue-join", guildId), "primary");

const leaveButton = (guildId: string): Button => button("Leave the queue", idOf("queue-leave", guildId));

const computersButton = (guildId: string): Button =>
  button("Play with computers", idOf("queue-computers", guildId), "good");

const paceWords = (pace: Pace): string => `${pace} (${makeDuration(PACES.get(pace)?.turnMs ?? 0)} a turn)`;

function atTable({ guildId }: Place, { threadId, confirmed }: NonNullable<Place["table"]>): Message {
  const next = confirmed ? "You have confirmed, and it starts once the others have." : "Press **Confirm** there.";
  return { content: `Your table is in <#${threadId}>. ${next}`, rows: rowsOf([leaveButton(guildId)]) };
}

function waitLines({ table, others, paces, computers, offerAt }: Place): string[] {
  if (table?.waitingFor) return [`A table is ready for you, and waits for ${WAITS[table.waitingFor]}.`];
  if (table) return ["A table is being opened for you."];
  const last = Math.max(...paces.map(({ until }) => until));
  const sooner = paces.filter(({ until }) => until < last);
  return [
    `${others === 0 ? "Nobody else is" : counted(others, "other is", "others are")} waiting for the same. When enough fit, I mention you in a new thread, to confirm within ${eitherOf([...new Set(paces.map(({ pace }) => makeDuration(TIMINGS[pace].confirmMs)))])}.`,
    `-# ${computers ? "" : `With no table for you, I offer you computers by DM ${stamp(offerAt, "R")}. `}Your entry expires ${stamp(last, "R")}${sooner.map(({ pace, until }) => `, and for ${pace} ${stamp(until, "R")}`).join("")}.`,
  ];
}

export function queuePanel(place: Place): Message {
  const { guildId, paces, sizes, table, computers } = place;
  if (table?.threadId) return atTable(place, table);
  const toggle = (kind: string, value: string | number, label: string, isOn: boolean): Button =>
    button(
      `${isOn ? "✓ " : ""}${label}`,
      idOf("queue-wish", guildId, kind, value, isOn ? "off" : "on"),
      isOn ? "good" : "plain",
    );
  const chosen = paces.map(({ pace }) => pace);
  return {
    content: [
      `**You are in the queue** for ${QUEUE_GAME.title}: ${eitherOf(chosen.map(paceWords))}, with ${eitherOf(sizes.map(String))} players.`,
      ...waitLines(place),
    ].join("\n"),
    rows: [
      ...rowsOf(QUEUE_PACES.map((pace) => toggle("pace", pace, capitalised(pace), chosen.includes(pace)))),
      ...rowsOf(
        QUEUE_SIZES.map((size) => toggle("size", size, `${size} players`, sizes.includes(size))),
        4,
      ),
      ...rowsOf([leaveButton(guildId), ...(computers && computers !== "accepted" ? [computersButton(guildId)] : [])]),
    ],
  };
}

const AGAIN = "`/queue join` enters it again.";

export function queueNotice(guildId: string, channelId: string, { type }: QueueNotice): Message {
  const queue = `the queue in <#${channelId}>`;
  switch (type) {
    case "offer":
      return {
        content: `You have waited long in ${queue}. Shall computers take the seats that people don't? If you do nothing, you go on waiting.`,
        rows: rowsOf([computersButton(guildId), leaveButton(guildId)]),
      };
    case "held-up":
      return {
        content: `There are enough people for your table in ${queue}, but no room to open it yet. I mention you once there is, and \`/queue join\` says what it waits for.`,
      };
    case "expired":
      return { content: `Your entry in ${queue} has expired, with no table. ${AGAIN}` };
    case "missed":
      return { content: `You did not confirm your seat in time, so you are out of ${queue}. ${AGAIN}` };
    case "no-thread":
      return {
        content: `I can't open a thread for your table in <#${channelId}>, so you are out of the queue. \`/queue join\` in another channel enters it again.`,
      };
    case "tables-closed":
      return {
        content: `Two of your tables were closed before they could start, so you are out of ${queue}. ${AGAIN}`,
      };
  }
}

/** For a list of all that someone is in. */
export function placeLine({ channelId, table }: Place): string {
  if (!table?.threadId) return `**The queue** in <#${channelId}>: waiting for a table`;
  return `**The queue** has a table for you in <#${table.threadId}>: **confirm it there**`;
}
