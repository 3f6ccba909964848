import type { SeatId } from "../games/game.ts";
import { proclamationsIn, withLeavers } from "../match/seats/occupants.ts";
import type { ModelContext } from "../service/reader.ts";
import { clipTo, tokensOf } from "./tokens.ts";

export const LETTERS_SHOWN = 16;

interface Words {
  from: SeatId;
  text: string;
  /** A proclamation has none. */
  turn?: number;
}

export interface Inbox {
  letters: (Words & { alsoTo?: string[] })[];
  proclamations: Words[];
}

/** Each writer's, in the order given. */
const byWriter = <T extends Words>(all: readonly T[]): T[][] =>
  [...new Set(all.map(({ from }) => from))].map((writer) => all.filter(({ from }) => from === writer));

/** Each writer's latest, then each one's last but one, and so on. They stay in the order sent. */
function latestOfEach<T extends Words>(letters: readonly T[]): T[] {
  const ranked = byWriter(letters.toReversed()).flatMap((own) => own.map((letter, rank) => ({ letter, rank })));
  const kept = ranked.sort((a, b) => a.rank - b.rank).slice(0, LETTERS_SHOWN);
  return letters.filter((letter) => kept.some((it) => it.letter === letter));
}

/** Nobody's name goes to the provider. */
export function inboxOf({ snapshot: { match }, letters }: Pick<ModelContext, "snapshot" | "letters">): Inbox {
  return {
    letters: latestOfEach(letters).map((letter) => {
      const { turn, from, to, alsoTo, text, enclosure, formerWriter, formerReader, formerReaders } = withLeavers(
        match,
        letter,
      );
      return {
        turn,
        from,
        to,
        alsoTo,
        text,
        enclosure,
        ...(formerWriter && { writerHasLeft: true }),
        ...(formerReader && { readerHasLeft: true }),
        ...(formerReaders && { readersWhoLeft: Object.keys(formerReaders) }),
      };
    }),
    proclamations: proclamationsIn(match).map(({ formerWriter, ...said }) => ({
      ...said,
      ...(formerWriter && { writerHasLeft: true }),
    })),
  };
}

/** With the comma after it. */
const costOf = (words: Words): number => tokensOf(words) + 1;
const totalOf = (all: readonly Words[]): number => all.reduce((sum, words) => sum + costOf(words), 0);

/** Each writer has an equal share of the tokens, spent on their latest words first. What one leaves goes to the others. */
export function inboxWithin({ letters, proclamations }: Inbox, tokens: number, turn: number): Inbox {
  // A proclamation came out as this turn began.
  const when = (words: Words): number => words.turn ?? turn - 0.5;
  const latestFirst = [...letters, ...proclamations].sort((a, b) => when(a) - when(b)).reverse();
  const writers = byWriter(latestFirst).sort((a, b) => totalOf(a) - totalOf(b));
  const texts = new Map<Words, string>();
  let left = tokens;
  for (const [place, own] of writers.entries()) {
    let share = Math.floor(left / (writers.length - place));
    for (const words of own) {
      const isWhole = costOf(words) <= share;
      const text = isWhole ? words.text : clipTo(words.text, share - costOf({ ...words, text: "" }));
      if (!isWhole && !text) break;
      texts.set(words, text);
      const cost = costOf({ ...words, text });
      share -= cost;
      left -= cost;
      if (!isWhole) break;
    }
  }
  const shown = <T extends Words>(all: readonly T[]): T[] =>
    all.flatMap((words) => (texts.has(words) ? { ...words, text: texts.get(words) } : []));
  return { letters: shown(letters), proclamations: shown(proclamations) };
}
