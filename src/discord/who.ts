import type { Player } from "../match/views.ts";
import { oneLine } from "./escape.ts";

/** Not yet escaped. */
export const playerName = ({ kind, name }: Player): string => (kind === "person" ? oneLine(name) : "computer");
