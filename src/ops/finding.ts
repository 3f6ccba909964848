/** One line of `fogbound doctor`. A `note` is what it could not check, or what may be meant. */
export interface Finding {
  level: "ok" | "note" | "problem";
  text: string;
}

export const fine = (text: string): Finding => ({ level: "ok", text });
export const note = (text: string): Finding => ({ level: "note", text });
export const trouble = (text: string): Finding => ({ level: "problem", text });

const MOST_NAMED = 10;

export const someOf = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "");
