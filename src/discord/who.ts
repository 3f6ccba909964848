import type { Player } from "../match/views.ts";
import { oneLine } from "./escape.ts";

/** Not yet escaped. */
export function playerName({ kind, name, model }: Player): string {
  if (kind === "person") return oneLine(name);
  return kind === "program" ? `${oneLine(name)}'s agent` : (model ?? "computer");
}
