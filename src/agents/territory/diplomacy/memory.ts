import { z } from "zod";
import { pick, type Random } from "../../../games/random.ts";
import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { Enclosure } from "../../../games/territory/diplomacy/enclosure.ts";
import { isNothing } from "../../../games/territory/orders/trade.ts";
import { sideOf } from "../../../games/territory/position.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { recollect, recollectionSchema } from "../recollection.ts";
import { spurnedSchema } from "../trading.ts";
import { TEMPER_NAMES } from "./temper.ts";

const byColour = z.partialRecord(colourSchema, z.number());

/** Forgotten when the next turn opens. */
const todaySchema = z.object({
  turn: z.int(),
  letters: byColour,
  /** Those who have been told that it cannot read prose. */
  told: z.array(colourSchema),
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
  /** How far it is through its lines for each occasion, so that none comes again before the rest. */
  said: z.record(z.string(), z.int()),
  /** Those whom it has asked for support and had no answer from, and the turn from which it may ask again. */
  unanswered: byColour.default({}),
  /** Those who have not written since it offered them peace. An open offer binds it alone, so they get no more. */
  silent: z.array(colourSchema).default([]),
  voice: z.int(),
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
/** In gold, with iron at two. */
const LEAST_TRIBUTE = 2;

export const trustIn = ({ trust }: Memory, colour: Colour): number => trust[colour] ?? 0;

function credit(memory: Memory, colour: Colour, amount: number): void {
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
}

/** Its memory, brought up to this turn. `isNewTurn` the first time that it is asked in one. */
export function recall(stored: unknown, view: SeatView, random: Random): { memory: Memory; isNewTurn: boolean } {
  const today = { turn: view.turn, letters: {}, told: [] };
  const known = memorySchema.safeParse(stored).data;
  if (known?.today.turn === view.turn) return { memory: known, isNewTurn: false };
  const memory: Memory = known
    ? { ...known, today }
    : {
        temper: pick(random, TEMPER_NAMES),
        // Different for each seat of a match, and from map to map.
        voice: sideOf(view.seat) + view.board.reduce((sum, { name }) => sum + name.length, 0),
        ...{
          trust: {},
          approached: {},
          bought: {},
          said: {},
          seen: {},
          spurned: {},
          unanswered: {},
          silent: [],
          today,
        },
      };
  learn(memory, view);
  memory.seen = recollect(memory.seen, view);
  return { memory, isNewTurn: true };
}

/** A demand is meant: the threat stands from when it is made until it is paid. */
export function threaten(memory: Memory, colour: Colour): void {
  memory.feud ??= { with: colour, until: memory.today.turn + FEUD_TURNS + 1, over: "tribute" };
}

export function hearAnswer(memory: Memory, from: Colour, { type, terms }: Enclosure): void {
  if (type === "decline" && terms?.type !== "support") credit(memory, from, terms?.type === "demand" ? -0.5 : -0.2);
  if (terms?.type === "support") delete memory.unanswered[from];
  if (type === "accept") credit(memory, from, 0.2);
}
