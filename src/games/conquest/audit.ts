import type { Audit } from "../game.ts";
import { CELL_COLOURS } from "./rules.ts";
import { seatAt } from "./seats.ts";
import type { ConquestTypes } from "./types.ts";

export const audit: Audit<ConquestTypes> = {
  nameOf([part, index, detail]) {
    if (typeof index !== "number") return undefined;
    if (part === "points") return { label: `${seatAt(index)}'s points` };
    if (part === "rules") return { label: `the rule of the ${CELL_COLOURS[index] ?? "extra"} cell` };
    if (part !== "players") return undefined;
    return { label: `${seatAt(index)}'s ${detail ?? "seat"}`, ...(detail === "cell" && { words: CELL_COLOURS }) };
  },
  unproved: [],
};
