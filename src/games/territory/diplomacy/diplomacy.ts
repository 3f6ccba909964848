import { z } from "zod";
import { regionIdSchema } from "../map/board.ts";
import { type Colour, colourSchema, countSchema as count, type Rules } from "../rules.ts";
import { JOINT_ATTACK_TURNS, type ProposalTerms, proposalTermsSchema } from "./enclosure.ts";

export const proposalSchema = z.object({
  /** Counted from `from` to `to` alone, so that it tells nothing of anyone else's. */
  id: count,
  from: colourSchema,
  to: colourSchema,
  terms: proposalTermsSchema,
  /** When it was sent. It can be answered until the end of the turn after. */
  turn: count,
});
export type Proposal = z.infer<typeof proposalSchema>;

/** An accepted proposal, and the turns that it covers. */
export const pactSchema = proposalSchema
  .pick({ from: true, to: true, terms: true })
  .extend({ first: count, last: count });
export type Pact = z.infer<typeof pactSchema>;

/**
 * How a pact other than a peace was broken: by entering a region that both were to keep out of, by not giving the
 * support promised, or by asking for support in an attack and then not making it.
 */
export const breachSchema = z.enum(["trespass", "stayed-home", "lure"]);
export type Breach = z.infer<typeof breachSchema>;

export const betrayalSchema = z.object({
  by: colourSchema,
  victim: colourSchema,
  turn: count,
  region: regionIdSchema,
  /** Absent for a broken peace. */
  how: breachSchema.optional(),
  denounced: z.literal(true).optional(),
});
export type Betrayal = z.infer<typeof betrayalSchema>;

const filedSchema = proposalSchema.extend({
  arrives: count,
  answer: z.object({ accept: z.boolean(), arrives: count }).optional(),
  /** One of its seats changed hands before it was answered. It is kept so that its id is not given again. */
  voided: z.literal(true).optional(),
  /** Of open maps: who has closed them this turn. They stay open until it ends. */
  closedBy: z.array(colourSchema).optional(),
});
/** A proposal with all that has become of it, including what is still in the post. */
export type Filed = z.infer<typeof filedSchema>;

export const diplomacySchema = z.object({
  /** Oldest first: this turn's and last turn's, and older ones only while they stand as pacts. */
  proposals: z.array(filedSchema),
  betrayals: z.array(betrayalSchema),
});
export type Diplomacy = z.infer<typeof diplomacySchema>;

type Ends = Pick<Proposal, "from" | "to">;

export const partnerIn = ({ from, to }: Ends, seat: Colour): Colour => (from === seat ? to : from);

export const isBetween = ({ from, to }: Ends, one: Colour, other: Colour): boolean =>
  (from === one && to === other) || (from === other && to === one);

export const hasLapsed = (proposal: Proposal, turn: number): boolean => turn > proposal.turn + 1;

/** Whether a later proposal of its kind has taken its place, for someone who knows of those in `known`. */
export const isReplaced = (old: Proposal, known: readonly Proposal[]): boolean =>
  known.some(
    ({ from, to, id, terms }) => from === old.from && to === old.to && terms.type === old.terms.type && id > old.id,
  );

function lengthOf(terms: ProposalTerms): number {
  if ("turns" in terms) return terms.turns;
  return terms.type === "attack" ? JOINT_ATTACK_TURNS : terms.type === "open-maps" ? Number.POSITIVE_INFINITY : 1;
}

/** The turns that a pact covers, by when its acceptance arrives. */
export function spanOf(terms: ProposalTerms, arrives: number, { lastTurn }: Rules): Pick<Pact, "first" | "last"> {
  const first = terms.type === "support" ? terms.turn : arrives;
  return { first, last: Math.min(lastTurn, first + lengthOf(terms) - 1) };
}

export function pactOf({ from, to, terms, answer }: Filed, rules: Rules): Pact | undefined {
  if (!answer?.accept) return undefined;
  return { from, to, terms, ...spanOf(terms, answer.arrives, rules) };
}

/** Those that stand or are about to, less any that a longer one of its kind between the same two covers. */
export function pactsInForce(proposals: readonly Filed[], turn: number, rules: Rules): Map<Filed, Pact> {
  const kept = new Map<Filed, Pact>();
  const covers = (long: Pact, short: Pact): boolean =>
    isBetween(long, short.from, short.to) &&
    subjectOf(long) === subjectOf(short) &&
    long.first <= Math.max(turn, short.first) &&
    long.last >= short.last;
  for (const filed of proposals) {
    const pact = pactOf(filed, rules);
    if (!pact || pact.last < turn || [...kept.values()].some((other) => covers(other, pact))) continue;
    for (const [older, other] of kept) if (covers(pact, other)) kept.delete(older);
    kept.set(filed, pact);
  }
  return kept;
}

function subjectOf({ terms, from }: Pact): string {
  switch (terms.type) {
    case "attack":
      return terms.target;
    case "demand":
      return `${from}'s demand`;
    case "keep-out":
      return `keeping out of ${terms.region}`;
    case "support":
      return `${terms.troops} for ${from} at ${terms.region}`;
    default:
      return terms.type;
  }
}

/** What a seat has written, and what has reached it. */
export function knownTo(seat: Colour, proposals: readonly Filed[], turn: number): Filed[] {
  return proposals.flatMap((filed) => {
    if (filed.to === seat) return filed.arrives <= turn ? filed : [];
    if (filed.from !== seat) return [];
    const { answer, ...unanswered } = filed;
    return answer && answer.arrives <= turn ? filed : unanswered;
  });
}

export const openAmong = (known: readonly Filed[], now: number): Proposal[] =>
  known
    .filter((filed) => !filed.answer && !filed.voided && !hasLapsed(filed, now) && !isReplaced(filed, known))
    .filter(({ terms }) => terms.type !== "support" || terms.turn >= now)
    .map(({ id, from, to, terms, turn }) => ({ id, from, to, terms, turn }));

/** The peace that an attack on `other` would break this turn. */
export const peaceWith = (
  { pacts = [], seat, turn }: { pacts?: Pact[]; seat: Colour; turn: number },
  other: Colour,
): Pact | undefined =>
  pacts.find((pact) => pact.terms.type === "peace" && pact.first <= turn && isBetween(pact, seat, other));

/** Those whose maps are open to a seat now, as far as it knows. */
export const mapsOpenTo = ({ pacts = [], seat, turn }: { pacts?: Pact[]; seat: Colour; turn: number }): Colour[] =>
  pacts.flatMap((pact) => (pact.terms.type === "open-maps" && pact.first <= turn ? partnerIn(pact, seat) : []));
