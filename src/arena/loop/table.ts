import type { Game, SeatId } from "../../games/game.ts";
import { isGameId } from "../../games/registry.ts";
import type { Change } from "../../match/change.ts";
import type { Letter } from "../../match/letters/letter.ts";
import { termsUnder } from "../../match/letters/readers.ts";
import { emptySeat, newComputer, newPerson, type Seat } from "../../match/match.ts";
import { newMatch, start } from "../../match/seats/lobby.ts";
import { DEFAULT_TERMS, type Terms } from "../../match/terms.ts";
import { dealFor } from "../../players/casting.ts";
import type { Conditions } from "./conditions.ts";

/** Who takes a seat. With neither `command` nor `model`, it is an agent in this process. */
export interface Sitter {
  name: string;
  command?: string;
  model?: string;
}

/** A match as Discord keeps it, but in memory. Nothing else reads its record, so that is changed in place. */
export interface Table extends Change {
  /** Virtual, and so the same in every run. */
  now: number;
  mailboxes: Map<SeatId, Letter[]>;
  conditions: Conditions;
}

const ARENA = "arena";

/** A program sits as it does over HTTP. Its holder's id is the seat's, so every mailbox goes by seat. */
function seatFor(id: SeatId, sitter: Sitter | undefined): Seat {
  if (!sitter) throw new Error(`Nobody plays ${id}`);
  const { name, command, model } = sitter;
  if (command !== undefined) return { ...emptySeat(id), person: newPerson({ id, name, program: { tokenHash: null } }) };
  return { ...emptySeat(id), computer: newComputer(model ? { agent: "llm", model } : { agent: name }) };
}

/** Starts a match between these, given in seat order. */
export function openTable(
  game: Game,
  options: unknown,
  seed: string,
  sitters: readonly Sitter[],
  conditions: Conditions,
): Table {
  // A caretaker's play would be counted as the program's own.
  const terms: Terms = { ...DEFAULT_TERMS, press: conditions.live ? "live" : "turn", caretakerAfter: Infinity };
  const setup = { id: ARENA, guildId: ARENA, channelId: ARENA, hostId: ARENA, filler: "", seed, options, terms };
  const match = {
    ...newMatch(setup, game, 0),
    // A lobby would begin smaller, and grow to these.
    options,
    terms: termsUnder(game, options, terms),
    seats: game.seats(options).map((id, place) => seatFor(id, sitters[place])),
  };
  const mailboxes = new Map(match.seats.map(({ id }) => [id, []]));
  const table: Table = { match, game, now: 0, effects: [], mailboxes, conditions };
  const { opening = game.setUp(options, seed) } = conditions;
  const deal = isGameId(game.id) ? dealFor([]) : undefined;
  start({ ...table, game: { ...game, setUp: () => opening } }, ARENA, undefined, deal);
  return table;
}

/** Does the store's part after a change, and gives the letters that were sent. Messages have no reader here. */
export function fileLetters({ effects, mailboxes }: Table): Letter[] {
  const sent: Letter[] = [];
  for (const effect of effects.splice(0)) {
    if (effect.type !== "file") continue;
    mailboxes.get(effect.mailbox)?.push(effect.letter);
    if (effect.mailbox === effect.letter.from) sent.push(effect.letter);
  }
  return sent;
}

/** The kind of order that the seat must do without, if any. */
export const forbiddenTo = ({ conditions: { handicap } }: Table, seat: SeatId): string | undefined =>
  handicap?.seat === seat ? handicap.kind : undefined;
