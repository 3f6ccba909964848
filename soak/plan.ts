import { type Random, shuffled, streamFor } from "../src/games/random.ts";

/** Of every 200 faults. A process takes seconds to start, so kills are the rarest. */
const SHARES = {
  hang: 8,
  "429": 32,
  "5xx": 36,
  "lose-reply": 36,
  "cut-reply": 35,
  "refuse-picture": 4,
  "refuse-edit": 2,
  quarantine: 2,
  "posts-500": 1,
  "posts-40004": 1,
  ban: 1,
  "step-clock": 2,
  "empty-queues": 16,
  "drop-gateway": 4,
  "kill-redis": 4,
  "freeze-redis": 2,
  "kill-worker": 10,
  "kill-gateway": 4,
} as const;

/** `kill-all` is of the one process of `--role all`. `pull-plug` kills every process and Redis at once. */
export type Kind = keyof typeof SHARES | "kill-all" | "pull-plug";
export const KINDS = [...Object.keys(SHARES), "pull-plug", "kill-all"] as Kind[];

export interface Planned {
  kind: Kind;
  /** Its own dice, so that no fault's timing changes another's choices. */
  random: Random;
}

const KILLS: readonly Kind[] = ["kill-worker", "kill-gateway", "kill-all", "pull-plug"];
const DECK = Object.entries(SHARES).flatMap(([kind, share]) => Array<Kind>(share).fill(kind as Kind));
const SHARE_OF_ROLE_ALL = 0.25;

function dealt(random: Random, deck: readonly Kind[], count: number): Kind[] {
  return Array.from({ length: Math.ceil(count / deck.length) }, () => shuffled(random, deck))
    .flat()
    .slice(0, count);
}

/**
 * One of each kind and `count` in all. They fall on a gateway and three workers until the first `pull-plug`, and on
 * `--role all` from then on. Without `kills`, the first four processes live through the whole run.
 */
export function planFaults(seed: string, count: number, kills = true): Planned[] {
  const random = streamFor(seed, "plan");
  const opening = [...new Set(DECK)];
  const rest = Math.max(0, count - KINDS.length);
  const late = Math.round(rest * SHARE_OF_ROLE_ALL);
  const alone = DECK.map((kind) => (kind === "kill-gateway" ? "kill-all" : kind === "kill-worker" ? "5xx" : kind));
  const kinds: Kind[] = [
    ...opening,
    ...dealt(random, DECK, rest - late),
    "pull-plug",
    ...dealt(random, [...alone, "kill-all", "kill-all", "pull-plug", "pull-plug"], late),
    "kill-all",
  ];
  return kinds.map((kind, index) => ({
    kind: !kills && KILLS.includes(kind) ? "cut-reply" : kind,
    random: streamFor(seed, `fault/${index}`),
  }));
}
