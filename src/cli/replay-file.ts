import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Complaint } from "../complaint.ts";
import type { Replay } from "../replay/replay.ts";
import { MOST_REPLAY_BYTES, parseReplay } from "../replay/replay-text.ts";

const LONGEST_LINE = 500;

/** One line that cannot move the cursor, change colours or turn text round, whatever a file put in it. */
export function inert(text: string): string {
  const line = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
  return line.replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (mark) => `\\u${mark.codePointAt(0)?.toString(16).padStart(4, "0")}`,
  );
}

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder. Give one replay file.",
};

export async function readReplay(file: string): Promise<Replay> {
  const unreadable = (cause: string): never => {
    throw new Complaint(`Cannot read ${inert(file)}. ${inert(cause)}`);
  };
  const failed = ({ code = "", message }: NodeJS.ErrnoException): never => unreadable(CAUSES[code] ?? `${message}.`);
  const tooLarge = `It is larger than ${MOST_REPLAY_BYTES / 1e6} MB, which no replay is.`;
  if ((await stat(file).catch(failed)).size > MOST_REPLAY_BYTES) unreadable(tooLarge);
  // A pipe has no size, so reading also stops one byte past the limit.
  const bytes = await buffer(createReadStream(file, { end: MOST_REPLAY_BYTES })).catch(failed);
  if (bytes.length > MOST_REPLAY_BYTES) unreadable(tooLarge);
  let text: string;
  try {
    // As a stream, so that a file cut in the middle of a character is reported as cut short.
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return unreadable(
      "It is not text in UTF-8. If it is compressed, unpack it; if an editor saved it, save it as UTF-8.",
    );
  }
  const replay = parseReplay(text);
  return replay.ok ? replay.value : unreadable(replay.reason);
}
