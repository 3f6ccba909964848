import type { Sight, Strategy } from "./strategy.ts";

// Similarity sees only two traits of a fight, its parities and its odds, and each has three values. So the memories of
// one colour and action can be summed into nine classes without changing any score.
const VALUES = 3;
const CLASSES = VALUES * VALUES;
/** The value of a trait that adds no similarity: the same parity, or the same number. */
const LEVEL = 1;

const parityOf = ({ friends, enemies }: Sight): number => LEVEL + (friends % 2) - (enemies % 2);
const oddsOf = ({ friends, enemies }: Sight): number => LEVEL + Math.sign(friends - enemies);
const shared = (then: number, now: number): number => Number(then === now && now !== LEVEL);

/** Only the larger of the two actions' sums matters, so a class holds the points of attacking less those of holding. */
export const intelli: Strategy = {
  name: "intelli",
  blank: (cells) => new Array<number>(cells * CLASSES).fill(0),
  learn(lore, lesson) {
    const at = lesson.cell * CLASSES + parityOf(lesson) * VALUES + oddsOf(lesson);
    lore[at] = (lore[at] ?? 0) + (lesson.action === "attack" ? lesson.points : -lesson.points);
  },
  lean(lore, sight) {
    const [parityNow, oddsNow] = [parityOf(sight), oddsOf(sight)];
    let lean = 0;
    for (let parity = 0; parity < VALUES; parity++) {
      for (let odds = 0; odds < VALUES; odds++) {
        const similarity = 1 + shared(parity, parityNow) + shared(odds, oddsNow);
        lean += similarity * (lore[sight.cell * CLASSES + parity * VALUES + odds] ?? 0);
      }
    }
    return lean;
  },
};
