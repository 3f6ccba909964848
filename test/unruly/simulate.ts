import seedrandom from "seedrandom";
import { authors } from "./checks/authors.ts";
import { quietHours, shownTimes, toldTimes } from "./checks/deadlines.ts";
import { credit, ticks } from "./checks/orders.ts";
import { readyMarks, waiting } from "./checks/readiness.ts";
import { endings, votes } from "./checks/votes.ts";
import { gather, NAMES } from "./people.ts";
import { screensOf } from "./screens.ts";
import { future, SHORT_GAP } from "./world.ts";

const CHECKS = [shownTimes, toldTimes, quietHours, readyMarks, waiting, ticks, credit, authors, votes, endings];

const STEPS = 100;

/**
 * Plays one match, and has every check look at it after each step. Gives the `findings`, how often each situation was
 * `met`, and a `diary` of the steps and messages.
 */
export async function simulate(seed) {
  const random = seedrandom(seed);
  const { world, quiet, closed, nextStep } = gather(seed, random);
  const screens = screensOf(world);
  const [findings, met, diary] = [[], {}, []];
  const meet = (situation) => Object.assign(met, { [situation]: (met[situation] ?? 0) + 1 });
  const checks = CHECKS.map((check) =>
    check({ world, quiet, meet, fault: (rule, detail) => findings.push({ seed, rule, detail, line: diary.length }) }),
  );
  let before = null;
  let isUnswept = false;

  async function inspect(step) {
    // The computers take no time, so the state that is looked at is the one that lasts.
    while (world.think());
    const sent = await screens.deliver(closed);
    const isOn = world.match.phase === "playing";
    const { turn, halt } = world.match;
    const seen = { step, sent, turn, isOn, players: world.players, unreachable: world.unreachable };
    if (isOn) Object.assign(seen, await screens.look(), { next: future(world) });
    diary.push({ now: world.now, turn, halt: halt?.kind, step, sent });
    for (const check of checks) check(seen, before ?? seen);
    before = seen;
    meet("step");
    meet(step.kind);
  }

  async function take(step) {
    if (step.event && !world.run(step.event)) return;
    if (step.kind === "gap") world.goDown(step.ms);
    // The sweep wakes every match after a long gap, but a player can be quicker.
    const isLongGap = step.kind === "gap" && step.ms > SHORT_GAP;
    isUnswept ||= isLongGap;
    if (isUnswept && (step.kind === "wait" || (isLongGap && random() < 0.8))) {
      isUnswept = false;
      world.run({ type: "tick" });
      if (step.kind === "wait") await inspect({ kind: "clock" });
    }
    if (step.kind !== "wait") await inspect(step);
    if (step.kind === "gap") return;
    const until = world.now + (step.ms ?? 0);
    while (world.match.phase === "playing" && world.players.length > 0 && world.wake(until))
      await inspect({ kind: "clock" });
    world.now = until;
    if (step.kind === "wait" && world.match.phase === "playing") await inspect(step);
  }

  await take({ kind: "start", event: { type: "start", by: NAMES[0] } });
  meet(world.game.id);
  if (world.game.id === "territory") meet(world.match.options.teams ? "teams" : `${world.match.seats.length} players`);
  meet(`press ${world.match.terms.press}`);
  while (met.step < STEPS && world.match.phase === "playing" && world.players.length > 0) await take(nextStep());
  return { findings, met, diary };
}

/** Adds up the first `count` matches, or fewer if `isEnough`. `faults` has the findings by rule, at most one of a match. */
export async function simulateMany(count, isEnough = () => false) {
  const [faults, met] = [{}, {}];
  for (let number = 0; number < count && !isEnough(met); number++) {
    const match = await simulate(`unruly-${number}`);
    for (const [situation, times] of Object.entries(match.met)) met[situation] = (met[situation] ?? 0) + times;
    for (const finding of match.findings) {
      faults[finding.rule] ??= [];
      if (faults[finding.rule].at(-1)?.seed !== finding.seed) faults[finding.rule].push(finding);
    }
  }
  return { faults, met };
}
