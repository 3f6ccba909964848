import type { Clause } from "../clause.ts";
import { around, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { isLive } from "./roles.ts";

const LENGTH = pattern(
  "(?<n> #) (turn | PEACE | more $) | (?<= for (next|another)? | LETS do | PEACE | DMZ | RATHER | SUGGEST | ^ SAY) (?<m> #) (?! gold|iron|food|troop|region|point|of|more _|day|hour|week|minute|min|year|sec|second|thing|reason)",
  "g",
);
const REFUSED = pattern("(not|no|never|than|RATHER of) (for|do|doing)? $");
const DISMISSED = pattern("^ ~3 (STEEP (?! to ask)|is not|NO)");
const SPARE_WORDS =
  "for|next|SAY|RATHER|SUGGEST|LETS|i|we|it|is|be|only|about|like|least|most|tops|more|than|at|max|top|start|to|with|now|from|do|go|think|am|will|would|can|GIVE|you|offer|YES|OK|of|long|duration|length|term|last|try|JOIN|IDIOM|should|that|this|enough|me|work|good|sound|minimum|say|call|official|DATE|another|MUTUAL|my|final|NO|no";
const ALONE = pattern(`(^ (${SPARE_WORDS}){0,6} | (gold|iron|food) for) # turn? (${SPARE_WORDS}){0,5} $`);

function lengthIn(text: string): number | undefined {
  const given = [...text.matchAll(LENGTH)].filter((found) => {
    const [before, after] = around(text, found);
    return !REFUSED.test(before) && !DISMISSED.test(after);
  });
  const { n, m } = given[0]?.groups ?? {};
  return Number(n ?? m) || undefined;
}

/** The turns in a clause that says nothing else, as "say, 5 turns?" does. */
export const bareLength = ({ text, aside, asks }: Clause): number | undefined =>
  !aside && ALONE.test(text) ? (lengthIn(text) ?? (asks && /^\d+ $/.test(text) ? Number(text) : undefined)) : undefined;

/** How long what those clauses propose is to last: as they say, or as a clause beside them does. A correction counts. */
export function turnsOf(own: readonly Clause[], clauses: readonly Clause[]): { turns?: number } {
  const start = clauses.findIndex((it) => own.includes(it));
  const following = clauses.slice(start + 1);
  const next = following.findIndex((it) => !own.includes(it) && /PEACE|DMZ|AVOID|HIT|SUPPORT/.test(it.text));
  const after = next < 0 ? following : following.slice(0, next);
  const corrected = after.filter((it, at) => /RATHER/.test(it.text + (after[at - 1]?.text ?? ""))).map(bareLength);
  const isLeadIn = (it: Clause): boolean => start === 1 || it.sentence === clauses[start]?.sentence;
  const before = clauses
    .slice(Math.max(0, start - 1), start)
    .filter(isLeadIn)
    .map(bareLength);
  const stated = own.map(({ text }) => lengthIn(text)).reverse();
  const turns = [...corrected.reverse(), ...stated, ...after.map(bareLength), ...before].find(Boolean);
  return turns ? { turns } : {};
}

const LASTING = pattern("(for next? | ^) # turn $");

/** A letter's one length belongs to its one proposal, however far apart they stand. */
export function withLength(readings: Reading[], clauses: readonly Clause[]): Reading[] {
  const [only, another] = readings;
  const [lasting, second] = clauses.filter((it) => isLive(it) && LASTING.test(it.text));
  const turns = lasting && !second && lengthIn(lasting.text);
  return turns && !another && (only?.type === "peace" || only?.type === "keep-out") ? [{ turns, ...only }] : readings;
}
