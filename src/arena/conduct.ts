/** Why a decision was lost. The first four are a program's; the rest are a model's. */
export const CAUSES = ["silence", "crash", "nonsense", "flood", "budget", "endpoint", "context", "cut-off"] as const;
export type Cause = (typeof CAUSES)[number];

/** How the player of one seat behaved in one match. */
export interface Conduct {
  /** Times that it was asked, answered or not. */
  decisions: number;
  /** Decisions lost, by cause. */
  timeouts: Partial<Record<Cause, number>>;
  /** Orders that the rules refused. */
  refused: number;
  /** Decisions that a built-in player took in its place. */
  standIns: number;
  /** To a model, and their tokens in and out. */
  calls: number;
  tokens: number;
  /** Spent on all its decisions. Unlike the rest, it differs from run to run. */
  milliseconds: number;
}

export const blankConduct = (): Conduct => ({
  decisions: 0,
  timeouts: {},
  refused: 0,
  standIns: 0,
  calls: 0,
  tokens: 0,
  milliseconds: 0,
});
