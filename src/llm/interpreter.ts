import { z } from "zod";
import type { SeatId } from "../games/game.ts";
import type { GameId } from "../games/registry.ts";
import { understandingSchema } from "../games/territory/letters/reading.ts";
import { keepsTerms } from "../games/territory/letters/rewording.ts";
import type { LetterContext } from "../games/territory/letters/words/names.ts";
import { colourSchema } from "../games/territory/rules.ts";
import { coloursOf } from "../games/territory/teams.ts";
import type { SeatView } from "../games/territory/views/view.ts";

/** A letter's two ends, and what the computers are called. */
export interface Route {
  from: SeatId;
  to: SeatId;
  names: Readonly<Record<SeatId, string>>;
}

/** What a model that lends its voice must know of one game's letters. */
export interface Interpreter<View = unknown> {
  /** How to read a letter, and the shape of the answer. */
  instructions(): string;
  /** What a letter may name. It is the same for every seat, so it holds no secret. */
  context(view: View, route: Route): object;
  /** A model's answer, if it has the right shape, names only what exists, and says something. */
  understood(answer: unknown, view: View, route: Route): unknown;
  keepsTerms(original: { text: string; enclosure?: unknown }, reworded: string, view: View, route: Route): boolean;
}

const MOST_READINGS = 6;

const contextOf = ({ board, rules }: SeatView, { from, to, names }: Route): Required<LetterContext> => ({
  from: colourSchema.parse(from),
  to: colourSchema.parse(to),
  regions: board.map(({ name }) => name),
  colours: coloursOf(rules),
  names,
});

const territory: Interpreter<SeatView> = {
  instructions: () =>
    [
      '"readings" are what the writer now proposes, asks for, warns of or answers. Leave out what is denied, past, ' +
        "supposed or someone else's words, and leave out a key that the letter leaves open. When in doubt, leave it out.",
      '"attack" is a joint attack on a third player. "demand" asks goods for nothing. In "trade", "give" and "get" are ' +
        'the writer\'s. "keep-out" is a region that neither enters. "support" asks for troops at a region. "warning" says ' +
        'that "target" is winning, or means to attack the reader.',
      '"question" is what it asks: who is the leader, how relations stand, the reader\'s wishes or identity, or secrets ' +
        'such as troops and orders. "smallTalk" is its kind of small talk, if any.',
      `Answer with one JSON object and nothing else, by this schema:\n${JSON.stringify(z.toJSONSchema(understandingSchema))}`,
    ].join("\n\n"),
  context: contextOf,
  understood(answer, view, route) {
    const { from, to, regions, colours } = contextOf(view, route);
    const { data } = understandingSchema.safeParse(answer);
    if (!data || data.readings.length > MOST_READINGS) return undefined;
    const thirds = colours.filter((colour) => colour !== from && colour !== to);
    const exists = data.readings.every((it) =>
      "target" in it ? thirds.includes(it.target) : !("region" in it) || regions.includes(it.region),
    );
    return exists && (data.readings.length > 0 || data.question || data.smallTalk) ? data : undefined;
  },
  keepsTerms: (original, reworded, view, route) => keepsTerms(original, reworded, contextOf(view, route)),
};

export const INTERPRETERS: Partial<Record<GameId, Interpreter>> = { territory };
