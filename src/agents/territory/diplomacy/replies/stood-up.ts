import type { Colour } from "../../../../games/territory/rules.ts";
import type { Court } from "../counsel.ts";
import type { Memory } from "../memory.ts";

// While its offer lies open, it spares the reader or sets the goods aside, and the reader is bound to nothing. Anyone
// who uses that against it must make their own offers for a while.

type Kind = keyof NonNullable<Memory["stoodUp"]>;

const SULKING_TURNS = 4;

export function noteStoodUp(memory: Memory, kind: Kind, colour: Colour, turn: number): void {
  memory.stoodUp ??= { peace: {}, trade: {} };
  memory.stoodUp[kind][colour] = turn;
}

export function wasStoodUp({ view, memory }: Court, kind: Kind, colour: Colour): boolean {
  const turn = memory.stoodUp?.[kind][colour];
  return turn !== undefined && turn < view.turn && view.turn <= turn + SULKING_TURNS;
}

/** A trade that they asked for counts as left lying until it is made or declined; a peace, if they attacked under it. */
export function reviewInvitations({ view, memory, delayed }: Court, isNewTurn: boolean): void {
  const { offers, events, seat, turn } = view;
  for (const { to } of offers.filter(({ from }) => from === seat)) {
    const isDeclined = offers.findLast((offer) => offer.from === seat && offer.to === to)?.status === "declined";
    if (isDeclined && memory.stoodUp?.trade[to] === turn) delete memory.stoodUp.trade[to];
  }
  if (!isNewTurn) return;
  for (const { to, terms, invited, turn: sent } of memory.offered) {
    const wasInHand = sent + Number(delayed) < turn && turn <= sent + 2;
    const attacked = events.some(
      (event) => event.type === "battle" && event.sides[0]?.owner === seat && event.sides.some((it) => it.owner === to),
    );
    if (invited && terms.type === "peace" && wasInHand && attacked) noteStoodUp(memory, "peace", to, turn - 1);
  }
}
