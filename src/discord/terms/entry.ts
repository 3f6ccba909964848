import { ok, type Result, refuse } from "../../games/result.ts";
import type { Terms } from "../../match/terms.ts";
import type { Typed } from "../interactions/command.ts";
import { type TermTable, toggle } from "./term.ts";

/** Who may sit down in a lobby, and what starts it. They are options of `/match invite`, and never a server's defaults. */
export const ENTRY = {
  only: {
    label: "Who may join",
    description: "Keep the lobby to those whom you invite",
    ...toggle("Anyone", "Only those who are invited"),
  },
  reliability: {
    label: "Reliability",
    description: "The least share of their turns, in percent, that uninvited people must have played; 0 for any",
    type: "integer",
    taps: ["50", "70", "80", "90", "95", "100"],
    words: (least) => `At least ${least}% reliable, or new here`,
    unset: { words: () => "Any" },
  },
  "start-when-full": {
    label: "Start",
    description: "Start the match as soon as its seats are taken",
    ...toggle("When the host says", "As soon as its seats are taken"),
  },
} as const satisfies TermTable;

export function parseEntry(typed: Typed): Result<Partial<Terms>> {
  const least = Number(typed.reliability ?? 0);
  if (!(Number.isInteger(least) && least >= 0 && least <= 100))
    return refuse(`“reliability” is a percentage, from 0 to 100, and you gave ${typed.reliability}.`);
  return ok({
    ...(typed.only === "true" && { invitedOnly: true }),
    ...(least > 0 && { leastReliability: least }),
    ...(typed["start-when-full"] === "true" && { startsWhenFull: true }),
  });
}

export const makeEntry = ({ invitedOnly, leastReliability, startsWhenFull }: Terms): Typed => ({
  only: invitedOnly && "true",
  reliability: leastReliability?.toString(),
  "start-when-full": startsWhenFull && "true",
});
