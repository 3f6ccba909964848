import type { APIEmbed } from "discord.js";
import { type Row, withButton } from "../controls.ts";
import type { Message } from "../message.ts";
import { turnHeading } from "../messages/turn-message.ts";

/** The private message that was pressed, as Discord has it. */
export interface Shown {
  content: string;
  embeds: APIEmbed[];
  attachments: { id: string; name: string }[];
  rows: Row[];
}

/** Greyed out and not removed, so that no other button moves under the finger. Undefined if it has none of them. */
export function withSpent({ rows }: Shown, spent: readonly string[]): Row[] | undefined {
  const isSpent = (part: Row["components"][number]): boolean => "custom_id" in part && spent.includes(part.custom_id);
  if (!rows.some(({ components }) => components.some(isSpent))) return undefined;
  return rows.map((row) => ({
    ...row,
    components: row.components.map((part) => (isSpent(part) ? { ...part, disabled: true } : part)),
  }));
}

/** An update that spares what need not change: a picture that is already there, and the turn's news above a sheet. */
export function laidOver({ picture, ...message }: Message, shown: Shown): Message {
  const same = shown.attachments.find(({ name }) => name === picture?.name);
  const beside = { ...message, ...message.short };
  const pictured = same
    ? { ...beside, keptFile: same.id, rows: withButton(beside.rows ?? [], picture?.button) }
    : { ...message, ...(picture && { picture }) };
  if (!message.beneathNews) return pictured;
  // News is the one embed with no title.
  const news = shown.embeds.filter(({ title }) => !title).map(({ description, color }) => ({ description, color }));
  return {
    ...pictured,
    content: shown.content && turnHeading(message.beneathNews),
    embeds: [...news, ...(message.embeds ?? [])],
  };
}
