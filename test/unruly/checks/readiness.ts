import { dated, timesIn } from "../times.ts";
import { future } from "../world.ts";

const isMarked = ({ orders }) => /✅ You are ready|You voted to \*\*/.test(orders);
export const hasCaretaker = ({ map }) => /caretaker plays for you(, as you asked,)? until/.test(map);

/** Those whose own screens say neither that they are ready nor that a caretaker plays. */
export const awaitedIn = (seats) =>
  Object.keys(seats).filter((name) => !isMarked(seats[name]) && !hasCaretaker(seats[name]));

export const readying = ({ game, match: { turn } }, names) =>
  names.map((by) =>
    game.id === "conquest" ? { type: "act", by, action: { vote: "hold" } } : { type: "ready", by, ready: true, turn },
  );

/** A mark comes only by its person's own press, and goes only by their own act or with a DM that says so. */
export function readyMarks({ fault, meet }) {
  const markedIn = new Map();
  return ({ step, sent, isOn, turn, seats }, before) => {
    if (!isOn) return;
    for (const [name, own] of Object.entries(seats)) {
      const was = markedIn.get(name) === turn;
      markedIn.set(name, isMarked(own) && turn);
      const isOwn = step.by === name && turn === before.turn;
      const isTold = sent.some(({ to, text }) => to === name && text.includes("If you were ready, say so again"));
      if (isOwn && ["order", "remove", "offer", "answer", "take"].includes(step.kind) && !isMarked(own)) continue;
      if (was && isTold) meet("ready taken back by an offer");
      const isPressed = isOwn && ["ready", "ballot", "unready"].includes(step.kind);
      const expected = isPressed ? step.kind !== "unready" : was && !isTold;
      if (isMarked(own) !== expected)
        fault("ready mark", `after ${step.by ?? "the"} ${step.kind}, ${name} is ${expected ? "not " : ""}marked ready`);
    }
  };
}

/** The counts of who is ready agree with the marks, and the turn waits for exactly those who have none. */
export const waiting =
  ({ world, fault, meet }) =>
  ({ isOn, status, seats, next }) => {
    if (!isOn) return;
    const awaited = awaitedIn(seats);
    const [, ready, all] = /(\d+) of (\d+) (?:are ready|have voted)/.exec(status);
    if (all - ready !== awaited.length)
      fault("ready count", `“${ready} of ${all}”, while ${awaited.length} have no mark`);
    for (const text of Object.values(seats).flatMap(({ help, orders }) => [help, orders])) {
      const [, others] = /aiting for (\d+) other/.exec(text) ?? [];
      if (others && Number(others) !== awaited.length)
        fault("ready count", `“${others} others”, for ${awaited.length}`);
      if (others === "0" && next.ends > world.now)
        fault("waiting for nobody", `the turn goes on until ${dated(next.ends)}`);
      if (/ends now/.test(text) && next.ends !== world.now) fault("ends now", `it goes on until ${dated(next.ends)}`);
      if (/someone who is away may still return/.test(text)) meet("waiting for one who is away");
    }
    if (world.match.halt || awaited.length === 0) return;
    const allButOne = awaited.length > 1 ? future(world, readying(world, awaited.slice(1))).ends : next.ends;
    if (allButOne !== next.ends) fault("ready count", `the turn would end without ${awaited[0]}`);
    const isEarly = timesIn(status).some(({ meaning }) => meaning === "early");
    const isFull = /even if all/.test(status);
    if (isEarly || isFull || !status.includes("ends early once all")) return;
    const { ends } = future(world, readying(world, awaited));
    meet("all ready");
    // Somebody who is away has half the turn, and `/match status` then has that time if it is the sooner.
    const isHeld = ends === next.ends && Object.values(seats).some(hasCaretaker);
    if (ends !== world.now && !isHeld) fault("ends early", `with all ready it would go on until ${dated(ends)}`);
  };
