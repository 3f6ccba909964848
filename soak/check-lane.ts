import { NONCE_WINDOW_MS } from "../src/playground/stand-in/routes/channel.ts";
import type { Arrival, LaneEvidence } from "./evidence.ts";

export interface LaneVerdict {
  missing: string[];
  disordered: string[];
  doubled: string[];
  /** Messages that came again when Discord had forgotten their nonce, which is allowed. */
  lateRepeats: number;
}

const opening = ({ text }: Arrival): string => JSON.stringify(text.slice(0, 70));

/** Walks what arrived beside what was owed. An edit has no nonce, so each new text stands for the next message. */
export function checkLane({ owed, lobbyCards, arrivals }: LaneEvidence): LaneVerdict {
  const verdict: LaneVerdict = { missing: [], disordered: [], doubled: [], lateRepeats: 0 };
  const postedAt = new Map<number, number>();
  /** For each text, how many new edits there had been once it arrived. */
  const editsBy = new Map<string, number>();
  const skipped = new Set<number>();
  let edits = 0;
  let lastEdit: string | undefined;
  let next = lobbyCards + 1;
  const skipTo = (number: number): void => {
    for (; next < number; next++) skipped.add(next);
  };

  for (const arrival of arrivals) {
    const { number, text, at } = arrival;
    if (number === undefined) {
      const earlier = editsBy.get(text);
      if (earlier === undefined) {
        editsBy.set(text, ++edits);
        lastEdit = text;
        if (lobbyCards === 0 || next > lobbyCards + 1) next++;
      } else if (earlier < edits) verdict.disordered.push(`a card went back to ${opening(arrival)}`);
      continue;
    }
    // All states of the lobby card are one message.
    const identity = number > 0 && number <= lobbyCards ? 1 : number;
    const before = postedAt.get(identity);
    // An edit took effect but its reply was lost, and the next attempt was refused, so the card was posted anew.
    const replacesEdit = before === undefined && number === next - 1 && text === lastEdit;
    postedAt.set(identity, at);
    if (replacesEdit) continue;
    if (!editsBy.has(text)) editsBy.set(text, edits);
    if (number === 0) verdict.doubled.push(`${opening(arrival)} was never owed`);
    else if (before !== undefined && at - before > NONCE_WINDOW_MS) verdict.lateRepeats++;
    else if (before !== undefined) verdict.doubled.push(`message ${number} came twice: ${opening(arrival)}`);
    else if (number >= next) {
      skipTo(number);
      next++;
    } else if (number > lobbyCards || next > lobbyCards + 1) {
      skipped.delete(number);
      verdict.disordered.push(`message ${number} came after ${next - 1}`);
    }
  }
  if (next > owed + 1) verdict.doubled.push(`${next - 1} messages came, and ${owed} were owed`);
  skipTo(owed + 1);
  if (lobbyCards > 0 && !postedAt.has(1)) skipped.add(1);
  if (skipped.size > 0) verdict.missing.push(`of ${owed} messages, ${[...skipped].join(", ")} never came`);
  return verdict;
}
