import type { Memory } from "../memory.ts";
import type { Mood, Voice } from "../voices/voice.ts";
import { MATCH_BYTES, TURN_BYTES, withSentence } from "./used.ts";

export type Blanks = Partial<Record<"mine" | "theirs" | "foe" | "count" | "scene", string | number>>;

/** One thing to say. Its clauses have no capital and no full stop, since a voice's own phrase goes before them. */
export interface Saying {
  /** What it understood to be asked. `fact` or `plain` then goes on from it, with "and" or "but". */
  asked?: string;
  /** Always said. */
  fact?: string;
  /** One of the voice's lines follows, if any is left. */
  mood?: Mood;
  /** Said if none is. */
  plain?: string;
  blanks?: Blanks;
}

/** A pen is given no view, so it can tell nothing but what it is handed. */
export interface Pen {
  voice: Voice;
  memory: Pick<Memory, "used" | "today">;
  /** The reader's colour. */
  you: string;
  blanks: Blanks;
  /** Which of the voice's phrases to try first. */
  start: number;
}

const BLANK = /\{(\w+)\}/g;

const rotated = (items: readonly string[], by: number): string[] =>
  items.map((_, place) => items[(place + by) % items.length] ?? "");

/** The first that has not been used, which now has. */
function take(holder: { used?: string }, choices: readonly string[], bytes: number): string | undefined {
  for (const choice of choices) {
    const used = withSentence(holder.used, choice, bytes);
    if (!used) continue;
    holder.used = used;
    return choice;
  }
  return undefined;
}

function lineFor(pen: Pen, mood: Mood, more?: Blanks): string | undefined {
  const blanks: Record<string, string | number | undefined> = { you: pen.you, ...pen.blanks, ...more };
  const fitting = rotated(pen.voice.lines[mood], pen.start).filter((line) =>
    [...line.matchAll(BLANK)].every(([, blank = ""]) => blanks[blank] !== undefined),
  );
  return take(pen.memory, fitting, MATCH_BYTES)?.replace(BLANK, (_, blank: string) => String(blanks[blank]));
}

/** The clauses as one sentence of its own. If it has said that before, it names the reader, and then the turn too. */
function sentenceOf(pen: Pen, clauses: readonly string[], asked?: string): string | undefined {
  const { voice, memory, you } = pen;
  const body = `${clauses.join("; ")}${clauses.at(-1)?.endsWith("?") ? "" : "."}`;
  const [echoes, openers] = [rotated(voice.echoes, pen.start), rotated(voice.openers, pen.start)];
  pen.start++;
  const wordings = (aside: string): string[] => [
    ...(asked ? echoes.map((echo) => `${echo} ${asked}${aside}, ${body}`) : []),
    ...openers.map((opener) => `${opener}${aside}: ${asked ? `you ask for ${asked}, ` : ""}${body}`),
  ];
  return (
    take(memory, [...wordings(""), ...wordings(`, ${you}`)], MATCH_BYTES) ??
    take(memory.today, wordings(`, ${you}, on turn ${memory.today.turn}`), TURN_BYTES)
  );
}

/** A letter's text, in which no sentence has been sent before. It is empty if there is no such way left to say it. */
export function compose(pen: Pen, sayings: readonly Saying[]): string {
  const sentences: (string | undefined)[] = [];
  let clauses: string[] = [];
  let subject: string | undefined;
  const close = (): void => {
    if (clauses.length > 0) sentences.push(sentenceOf(pen, clauses, subject));
    [clauses, subject] = [[], undefined];
  };
  for (const { asked, fact, mood, plain, blanks } of sayings) {
    if (asked || subject || clauses.at(-1)?.endsWith("?")) close();
    subject = asked;
    if (fact) clauses.push(fact);
    const line = mood && lineFor(pen, mood, blanks);
    if (line) {
      close();
      sentences.push(line);
    } else if (plain) clauses.push(plain);
  }
  close();
  return sentences.filter(Boolean).join(" ");
}
