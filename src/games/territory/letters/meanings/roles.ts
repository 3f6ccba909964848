import { ALL_COLOURS, type Colour } from "../../rules.ts";
import type { Clause } from "../clause.ts";
import { anyOf, pattern } from "../pattern.ts";

const NEGATION = pattern("(not|never|no|NOBODY|NO|nor|forget|nothing|zero) ~5 $");
const SUBJECT = pattern("i|we|LETS|us|(?<! GIVE|TRADE|sell|offer|HIT|to|with|for|from|HELP|SUPPORT) you|%", "g");
const INQUIRY = anyOf(
  "^ (wait|OK|HELLO|SORRY)? (why|who|what|where|which|how|whose)",
  "^ (are|is|have|did|do (?! not))  (you|we|%|@|our|there|that|this|it) (?! WANT|SUGGEST|YES|OK|think|have #|mind|willing)",
);

/** Whether the words before a verb deny it. */
export const denies = (before: string): boolean => NEGATION.test(before);

/** Who does it, by the words before a verb: "i", "we", "you", "other", or nobody in an order or a fragment. */
export function subjectIn(before: string): "i" | "we" | "you" | "other" | undefined {
  const word = before.match(SUBJECT)?.at(-1)?.trim();
  if (word === undefined || word === "i" || word === "you") return word;
  return word.startsWith("%") ? "other" : "we";
}

/** It asks how things are, and not for anything to be done. */
export const inquires = ({ text }: Clause): boolean => INQUIRY.test(text);

export const isLive = (clause: Clause): boolean => !clause.aside && !inquires(clause);

export const coloursIn = (text: string): Colour[] =>
  (text.match(/(?<=%)[a-z]+/g) ?? []).flatMap((word) => ALL_COLOURS.filter((it) => it === word));

export const says = (clauses: readonly Clause[], what: RegExp): boolean => clauses.some(({ text }) => what.test(text));
