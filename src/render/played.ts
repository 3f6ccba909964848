import type { SeatId } from "../games/game.ts";

/** A finished match that has been played again, for a game to make its page from. */
export interface RelivedMatch<State = unknown> {
  name: string;
  seed: string;
  players: { seat: SeatId; kind: string; name: string; character?: { name: string }; held?: [number, number][] }[];
  /** The opening, the state after each turn, and then the draw if there was one. */
  states: State[];
  turns: {
    orders: Record<SeatId, string[]>;
    remarks: Record<SeatId, { reason?: string; fallback?: string }>;
  }[];
  letters: {
    from: SeatId;
    to: SeatId;
    alsoTo?: SeatId[];
    turn: number;
    text: string;
    enclosure?: unknown;
    formerWriter?: string;
    formerReader?: string;
    formerReaders?: Record<SeatId, string>;
  }[];
  revealed?: unknown;
}

/** A nickname that could pass for a computer's is said to be a person's. */
export function nameShown({ kind, name, character }: RelivedMatch["players"][number]): string {
  if (kind === "computer") return `${character?.name ?? name} (computer)`;
  return /computer/i.test(name.normalize("NFKC")) ? `Person: ${name}` : name;
}

export const OTHER_HANDS = { caretaker: "a caretaker", predecessor: "an earlier player" };
export type OtherHand = keyof typeof OTHER_HANDS;

/** Who gave a seat's orders in a turn that it was in, unless it was the player whom the record names for the seat. */
export function otherHand(
  { players, turns }: Pick<RelivedMatch, "players" | "turns">,
  seat: SeatId,
  turn: number,
): OtherHand | undefined {
  const { kind, held } = players.find((player) => player.seat === seat) ?? {};
  if (kind === "computer" && !held) return undefined;
  if (turns[turn - 1]?.remarks[seat]) return "caretaker";
  return held?.every(([first, last]) => turn < first || turn > last) ? "predecessor" : undefined;
}

/** As `otherHand`, for the picture of state `index`: its turn's, or the nearest turn's that the seat was in. */
export function handShown(
  record: Pick<RelivedMatch, "players" | "turns">,
  seat: SeatId,
  index: number,
  living: readonly (readonly SeatId[])[],
): OtherHand | undefined {
  const last = Math.min(record.turns.length, living.findLastIndex((seats) => seats.includes(seat)) + 1);
  return last > 0 ? otherHand(record, seat, Math.min(Math.max(index, 1), last)) : undefined;
}
