import type { Choice, Option, Options, Typed } from "../interactions/command.ts";

/** One thing that a host can choose: a slash option, an entry of Settings, a server's default and a line of a notice. */
export interface Term extends Option {
  label: string;
  /** What Settings offers, if not the `choices`. */
  taps?: readonly string[];
  /** A value in plain text, if not by its choice's name. */
  words?(value: string): string;
  /** What holds when it is left out: one of its values, or else a description. */
  unset: { value: string } | { words(others: Typed): string };
  /** For a term whose values are too many to tap: what might be typed in a form. */
  example?: string;
  /** Terms that follow from it, so that what was set for them earlier is forgotten when it is chosen. */
  resets?: readonly string[];
  /** Discord allows a command 25 options. */
  onlyInSettings?: true;
}

export type TermTable = Readonly<Record<string, Term>>;

export interface Preset {
  label: string;
  /** In a few words. */
  gist: string;
  /** The terms that it sets, for so many who are seated. One that is undefined is unset. */
  terms(seated: number): Typed;
}

export const choicesOf = (names: Readonly<Record<string, string>>): Choice[] =>
  Object.entries(names).map(([value, name]) => ({ name, value }));

export const from = (low: number, high: number): string[] =>
  Array.from({ length: high - low + 1 }, (_, step) => String(low + step));

/** A term that is off unless it is turned on. */
export const toggle = (off: string, on: string): Pick<Term, "type" | "taps" | "words" | "unset"> => ({
  type: "boolean",
  taps: ["false", "true"],
  words: (value) => (value === "true" ? on : off),
  unset: { value: "false" },
});

export const wordsFor = ({ words, choices }: Term, value: string): string =>
  words?.(value) ?? choices?.find((choice) => choice.value === value)?.name ?? value;

/** How a term stands among all those given. */
export function standing(term: Term, name: string, all: Typed): string {
  const { unset } = term;
  const value = all[name];
  if (value !== undefined) return wordsFor(term, value);
  return "value" in unset ? wordsFor(term, unset.value) : unset.words(all);
}

export const slashOptions = (table: TermTable): Options =>
  Object.fromEntries(Object.entries(table).filter(([, term]) => !term.onlyInSettings));

/** Without the named, and those that are undefined. */
export const without = (typed: Typed, names: readonly (string | undefined)[] = []): Record<string, string> =>
  Object.fromEntries(
    Object.entries(typed).flatMap(([name, value]) =>
      value === undefined || names.includes(name) ? [] : [[name, value]],
    ),
  );

export const only = (typed: Typed, names: readonly string[]): Record<string, string> =>
  without(Object.fromEntries(names.map((name) => [name, typed[name]])));
