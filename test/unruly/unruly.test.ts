import { expect, test } from "vitest";
import { simulateMany } from "./simulate.ts";

const [FEWEST, MOST] = [6, 40];

/** A check that meets none of its cases proves nothing, as when a sentence that it reads has been reworded. */
const SITUATIONS = [
  "territory",
  "teams",
  "2 players",
  "8 players",
  "conquest",
  "time: ends",
  "time: early",
  "time: extended",
  "time: resumes",
  "moved by gap",
  "moved by take",
  "moved by vote",
  "waiting for one who is away",
  "quiet hours",
  "ready taken back by an offer",
  "✅ that ran",
  "⚠️ that fell short",
  "⏳ that fell short",
  "🤝 that ran",
  "🤝 that fell short",
  "a caretaker's act told",
  "a leaver's text read",
  "a muted letter",
  "a vote carried",
  "a vote lapsed",
  "a vote from a holiday",
];

// `npm run unruly -- SEED` retells the match of a finding.
test("among unruly players, each shown deadline, ready mark, author and ✅ agrees with what then happens", async () => {
  const unmet = (met) => SITUATIONS.filter((situation) => !met[situation]);
  const { faults, met } = await simulateMany(MOST, (so) => so.start >= FEWEST && unmet(so).length === 0);
  expect(faults).toEqual({});
  expect(unmet(met)).toEqual([]);
});
