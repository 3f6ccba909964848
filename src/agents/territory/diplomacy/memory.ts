import { z } from "zod";
import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import { type Enclosure, proposalTermsSchema } from "../../../games/territory/diplomacy/enclosure.ts";
import { isNothing } from "../../../games/territory/orders/trade.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Acquaintance } from "../../agent.ts";
import { recollect, recollectionSchema } from "../recollection.ts";
import { spurnedSchema } from "../trading.ts";
import { TEMPER_NAMES, type TemperName } from "./temper.ts";

const byColour = z.partialRecord(colourSchema, z.number());

/** Forgotten when the next turn opens. */
const todaySchema = z.object({
  turn: z.int(),
  /** Its letters to each, apart from those that reply to words. */
  letters: byColour,
  /** The letters in words that it has read from each, and the proposals that it has made in reply. */
  read: byColour.optional(),
  proposed: byColour.optional(),
  /** Those whose small talk has moved its trust. */
  swayed: z.array(colourSchema).optional(),
  /** As the match's `used`, for sentences that name this turn. */
  used: z.string().optional(),
  betraying: colourSchema.optional(),
  /** It has promised support this turn, and promises no more. */
  pledged: z.boolean().optional(),
  /** The player to whom it has promised support this turn, and will send none. */
  forsaking: colourSchema.optional(),
  /** The stance and means that the draft was planned for. */
  planned: z.string().optional(),
});

const memorySchema = z.object({
  temper: z.enum(TEMPER_NAMES),
  trust: byColour,
  /** The turn in which it last opened talks with each. */
  approached: byColour,
  /** Someone who betrayed it, or whom it has threatened, and until when. */
  feud: z.object({ with: colourSchema, until: z.int(), over: z.enum(["betrayal", "tribute"]) }).optional(),
  /** Those who paid its demand, and the turn until which that buys them quiet. */
  bought: byColour,
  /** Someone of whom it was rightly warned, and until when it acts on that. */
  wary: z.object({ of: colourSchema, until: z.int() }).optional(),
  /** The sentences that it has sent: see `words/used.ts`. */
  used: z.string().optional(),
  /** Those whom it knows from earlier matches, and whether it has greeted them. */
  met: z.partialRecord(colourSchema, z.boolean()).optional(),
  /** Its proposals that have had no answer, kept a little past their lapse. `invited` if it was asked for them. */
  offered: z
    .array(z.object({ to: colourSchema, turn: z.int(), terms: proposalTermsSchema, invited: z.boolean().optional() }))
    .default([]),
  /**
   * An open offer binds it alone. By kind, those who asked for one, let it lie and so had it at a disadvantage, and the
   * turn in which they did.
   */
  stoodUp: z.object({ peace: byColour, trade: byColour }).optional(),
  /** Those whom it has asked for support and had no answer from, and the turn from which it may ask again. */
  unanswered: byColour.default({}),
  /** Those who have not written since it offered them peace. An open offer binds it alone, so they get no more. */
  silent: z.array(colourSchema).default([]),
  seen: recollectionSchema.default({}),
  spurned: spurnedSchema.default({}),
  today: todaySchema,
});
export type Memory = z.infer<typeof memorySchema>;

export const DISTRUST = -2;
/** An open war takes trust no lower, so that it can end in a peace. */
const ENMITY = -1.2;
const MOST_TRUST = 4;
const FEUD_TURNS = 3;
/** For so many turns a yes in words brings a lapsed proposal back. */
const OFFER_MEMORY = 4;
/** In gold, with iron at two. */
const LEAST_TRIBUTE = 2;

export const trustIn = ({ trust }: Memory, colour: Colour): number => trust[colour] ?? 0;

export function credit(memory: Memory, colour: Colour, amount: number): void {
  const trust = Math.max(-2 * MOST_TRUST, Math.min(MOST_TRUST, trustIn(memory, colour) + amount));
  memory.trust[colour] = Math.round(10 * trust) / 10;
}

function learn(memory: Memory, view: SeatView): void {
  const { seat, turn } = view;
  for (const { colour } of view.standings) if (trustIn(memory, colour) < 0) credit(memory, colour, 0.2);
  for (const pact of view.pacts ?? []) {
    if (pact.terms.type === "peace" && pact.first < turn) credit(memory, partnerIn(pact, seat), 0.3);
  }
  for (const event of view.events) {
    if (event.type === "betrayed" && event.victim === seat) {
      memory.trust[event.by] = -5;
      memory.feud = { with: event.by, until: turn + FEUD_TURNS, over: "betrayal" };
    }
    if (event.type === "denounced" && event.by !== seat && event.traitor !== seat) credit(memory, event.traitor, -2.5);
    if (event.type === "battle" && event.sides[0]?.owner === seat) {
      for (const { owner } of event.sides.slice(1))
        if (owner && trustIn(memory, owner) > ENMITY) credit(memory, owner, -0.4);
    }
    if (event.type === "battle") {
      const own = event.sides.find(({ owner }) => owner === seat);
      for (const { colour } of own?.backers ?? []) credit(memory, colour, 1);
    }
    if (event.type !== "traded") continue;
    const { partner, give, get } = event.trade;
    credit(memory, partner, 0.4);
    delete memory.stoodUp?.trade[partner];
    if (
      memory.feud?.with === partner &&
      memory.feud.over === "tribute" &&
      isNothing(give) &&
      get.gold + 2 * get.iron >= LEAST_TRIBUTE
    ) {
      memory.bought[partner] = turn + FEUD_TURNS - 1;
      delete memory.feud;
    }
  }
  if (memory.feud && memory.feud.until < turn) delete memory.feud;
  if (memory.wary && memory.wary.until < turn) delete memory.wary;
  memory.offered = memory.offered.filter((offer) => turn <= offer.turn + OFFER_MEMORY);
}

/** Its memory, brought up to this turn. `isNewTurn` the first time that it is asked in one. */
export function recall(
  stored: unknown,
  view: SeatView,
  firstTemper: () => TemperName,
): { memory: Memory; isNewTurn: boolean } {
  const today = { turn: view.turn, letters: {} };
  const known = memorySchema.safeParse(stored).data;
  if (known?.today.turn === view.turn) return { memory: known, isNewTurn: false };
  const memory: Memory = known
    ? { ...known, today }
    : memorySchema.parse({ temper: firstTemper(), trust: {}, approached: {}, bought: {}, today });
  learn(memory, view);
  memory.seen = recollect(memory.seen, view);
  return { memory, isNewTurn: true };
}

/** Earlier matches set its first trust: a little for each played fairly, and much less for any betrayal. */
export function recognise(memory: Memory, colour: Colour, { matches, betrayed }: Acquaintance): void {
  if (matches < 1 || memory.met?.[colour] !== undefined) return;
  memory.met = { ...memory.met, [colour]: false };
  credit(memory, colour, betrayed > 0 ? -1 - (2 * betrayed) / matches : Math.min(1, 0.4 * matches));
}

/** A demand is meant: the threat stands from when it is made until it is paid. */
export function threaten(memory: Memory, colour: Colour): void {
  memory.feud ??= { with: colour, until: memory.today.turn + FEUD_TURNS + 1, over: "tribute" };
}

export function hearAnswer(memory: Memory, from: Colour, { type, terms }: Enclosure): void {
  if (type === "decline" && terms?.type !== "support") credit(memory, from, terms?.type === "demand" ? -0.5 : -0.2);
  memory.offered = memory.offered.filter((offer) => offer.to !== from || offer.terms.type !== terms?.type);
  if (terms?.type === "support") delete memory.unanswered[from];
  if (type === "accept") credit(memory, from, 0.2);
}
