import { z } from "zod";
import type { SeatId } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { type Letter, letterSchema, namedLetterSchema } from "../match/letters/letter.ts";
import type { Outgoing } from "../match/letters/letters.ts";
import { EVERYONE, readersOnTeam, TEAM } from "../match/letters/readers.ts";
import { withLeavers } from "../match/seats/occupants.ts";
import type { MatchHeader } from "../match/views.ts";

export const shownLetterSchema = namedLetterSchema.extend({ arrives: letterSchema.shape.arrives });

/** Of those that a seat may read, the ones that arrived in turn `since` or later. */
export const lettersShown = (
  match: MatchHeader,
  letters: readonly Letter[],
  since = match.turn - 1,
): z.infer<typeof shownLetterSchema>[] =>
  letters.filter(({ arrives }) => arrives >= since).map((it) => shownLetterSchema.parse(withLeavers(match, it)));

const addressSchema = z.string().max(100);
const occupantSchema = z.int().min(0);

/** A letter as a program writes it, over HTTP or in the arena. */
export const writtenLetterSchema = z.strictObject({
  to: z
    .union([addressSchema, z.array(addressSchema).min(1).max(100)])
    .describe(`A seat, a list of seats, "${TEAM}" for your teammates, or "${EVERYONE}"`),
  text: z.string().default(""),
  enclosure: z.looseObject({}).optional().describe("As the rules' enclosureSchema describes. For one reader only."),
  turn: z.int().min(0).optional().describe("With it, the letter is refused in any other turn"),
  occupant: occupantSchema
    .optional()
    .describe("As in match.players. With it, the letter is refused if the seat has changed hands"),
  occupants: z.record(addressSchema, occupantSchema).optional().describe("The same for several readers, by seat"),
});

/** The first few, each with its place in the input. */
export function flawsIn({ issues }: z.ZodError, within: string[] = []): string {
  const flaws = issues
    .slice(0, 5)
    .map(({ path, message }) => `${[...within, ...path].join(".") || "input"}: ${message}`);
  return `${flaws.join("; ")}.`;
}

/** Refuses only what is malformed. Whether the letter may be sent is for the match to say. */
export function outgoingOf(
  match: MatchHeader,
  writer: SeatId,
  { to: typed, text, enclosure: raw, occupant, occupants = {} }: z.infer<typeof writtenLetterSchema>,
): Result<Outgoing> {
  const game = gameNamed(match.game);
  const seats = match.players.map(({ seat }) => seat);
  const addresses = [...seats, ...(game.teamOf?.(writer, match.options) ? [TEAM] : []), EVERYONE];
  const named = [typed].flat().flatMap((it) => it.split(",").map((part) => part.trim().toLowerCase()));
  if (named.some((it) => it !== TEAM && !addresses.includes(it)))
    return refuse(`to: must be one of ${addresses.join(", ")}.`);
  // Where the team can't be written to, the word is passed on, so that the match names the cause.
  const team = readersOnTeam(match, game, writer);
  const meant = named.flatMap((it) => (it === TEAM && team.ok ? team.value.map(({ seat }) => seat) : it));
  const [to = writer, ...others] = [...seats, TEAM, EVERYONE].filter((it) => it !== writer && meant.includes(it));
  if (occupant !== undefined && others.length > 0)
    return refuse("occupant: is for one reader. For several, give occupants.");
  const stray = Object.keys(occupants).find((seat) => !meant.includes(seat));
  if (stray !== undefined) return refuse(`occupants: ${stray} is not among the readers.`);
  // A game with no enclosures refuses them itself, in better words than its schema has.
  const enclosure = (game.enclose ? game.schemas.enclosure : z.unknown()).optional().safeParse(raw);
  if (!enclosure.success) return refuse(flawsIn(enclosure.error, ["enclosure"]));
  return ok({
    to,
    occupant: occupant ?? occupants[to],
    alsoTo: others.map((seat) => ({ seat, occupant: occupants[seat] })),
    text,
    enclosure: enclosure.data,
  });
}
