import { isRedisAway } from "../../store/connect.ts";
import { UnreadableRecord } from "../../store/records.ts";
import type { Message } from "../message.ts";
import { clip, escapeText } from "../text/escape.ts";

const OUTAGE =
  "I can't reach my database, so I can't confirm that this was saved. All that I confirmed earlier is safe, and you will get the lost time back. Please try again in a minute.";

const FAULT =
  "Something went wrong on my side, and I can't confirm that this was saved. All that I confirmed earlier is safe. Please try again in a minute.";

const UNREADABLE =
  "I can't read what is stored for this: it is damaged, or from another version of me. I have left it as it is. Please tell whoever runs this bot.";

export const apologyFor = (error: unknown): string =>
  error instanceof UnreadableRecord ? UNREADABLE : isRedisAway(error) ? OUTAGE : FAULT;

/** `typed` is handed back, so that a refusal never costs someone their words. */
export function refusalMessage(reason: string, typed = ""): Message {
  const content = clip(`⚠️ ${escapeText(reason)}`, 2000);
  const description = clip(escapeText(typed.trim()), 4096);
  return description ? { content, embeds: [{ title: "What you wrote", description }] } : { content };
}
