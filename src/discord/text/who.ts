import type { Player } from "../../match/views.ts";
import { oneLine } from "./escape.ts";

/** It stands before a character's name, and never in a person's, where Discord would also draw it for its short code. */
const COMPUTER_MARK = "🤖";
const FORGED_MARK = /🤖\ufe0f?|:robot(?:_face)?:/giu;

/** Not yet escaped. */
export function playerName({
  kind,
  name,
  model,
  caretaker,
  character,
}: Pick<Player, "kind" | "name" | "model" | "caretaker" | "character">): string {
  // Once a match has started, only the deletion of someone's data empties a seat.
  if (kind === "empty") return "a former player";
  if (character) return `${COMPUTER_MARK} ${character.name}`;
  if (kind === "computer") return model ?? (caretaker ? "caretaker" : "computer");
  const nickname = oneLine(name).replace(FORGED_MARK, "(robot)");
  return kind === "program" ? `${nickname}'s agent` : nickname;
}
