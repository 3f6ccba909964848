import type { Remark } from "../../match/match.ts";
import { clip, escapeLine, oneLine } from "../text/escape.ts";

const LAPSES: Record<string, string> = {
  "time-out": "ran out of time",
  nonsense: "gave no usable answer",
  budget: "has spent its budget",
  endpoint: "could not be reached",
  context: "had no room to read its turn",
  "cut-off": "was cut off before it finished its answer",
};

/** A computer's reason, as a quotation of at most `limit` characters, since a language model may have written it. */
export function remarkLines({ reason = "", fallback }: Remark = {}, limit = Number.POSITIVE_INFINITY): string[] {
  const said = escapeLine(clip(oneLine(reason), limit));
  return [
    ...(fallback ? [`-# 🧠 The model ${LAPSES[fallback] ?? "failed"}, so a built-in player stepped in.`] : []),
    ...(said ? [`> 💭 ${said}`] : []),
  ];
}
