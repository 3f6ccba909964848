import { ok, type Result, refuse } from "../../games/result.ts";

interface Amount {
  calls: number;
  tokens: number;
}

/** The most that a run's models may use, and what they have. Its memory is shared by every thread that is sent it. */
export interface Cap extends Amount {
  spent: BigInt64Array;
}

const [CALLS, TOKENS] = [0, 1];

export const newCap = (most: Amount): Cap => ({ ...most, spent: new BigInt64Array(new SharedArrayBuffer(16)) });

export const isReached = (most: Amount, spent: Amount): boolean =>
  spent.calls >= most.calls || spent.tokens >= most.tokens;

/** Tokens are known only afterwards, so calls in flight can overrun those. */
export function reserveCall({ calls, tokens, spent }: Cap): Result<void> {
  const stopped = (most: number, what: string): Result<void> =>
    refuse(`Stopped at the cap of ${most.toLocaleString("en")} ${what} to models, which --max-${what} sets.`);
  if (Atomics.load(spent, TOKENS) >= tokens) return stopped(tokens, "tokens");
  return Atomics.add(spent, CALLS, 1n) < calls ? ok(undefined) : stopped(calls, "calls");
}

export const spendTokens = ({ spent }: Cap, tokens: number): void => void Atomics.add(spent, TOKENS, BigInt(tokens));
