import { ok, type Result, refuse } from "../../games/result.ts";
import { announceToAll, type Change } from "../change.ts";
import { HOLD_LIFE } from "../limits.ts";

/** Stops a match whose turn keeps failing, with its drafts as they are, until someone resumes it. */
export function hold(change: Change, since = change.now): Result<void> {
  const { match, now } = change;
  if (match.phase !== "playing") return refuse("Only a running match can be held.");
  if (match.halt?.kind === "held") return now < match.halt.until ? ok(undefined) : refuse("It cannot be closed.");
  match.halt = { kind: "held", since: match.halt?.since ?? since, until: now + HOLD_LIFE };
  announceToAll(change, { type: "held" });
  return ok(undefined);
}
