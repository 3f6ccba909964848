import type { Player } from "../../match/views.ts";
import { oneLine } from "./escape.ts";

/** Not yet escaped. */
export function playerName({
  kind,
  name,
  model,
  caretaker,
}: Pick<Player, "kind" | "name" | "model" | "caretaker">): string {
  // Once a match has started, only the deletion of someone's data empties a seat.
  if (kind === "empty") return "a former player";
  if (kind === "person") return oneLine(name);
  return kind === "program" ? `${oneLine(name)}'s agent` : (model ?? (caretaker ? "caretaker" : "computer"));
}
