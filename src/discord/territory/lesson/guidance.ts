import { at } from "../../../games/territory/position.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { playButton } from "../../messages/first-steps.ts";
import type { Report } from "../../presenter.ts";
import type { TerritorySnapshot } from "../words.ts";
import { STEPS } from "./steps.ts";

const NO_WAY = "You are ahead of the lesson, with nothing of this left to do. Press **Ready**.";

/** For the sheet: whether it now does what this turn asks. */
export function progress({ match, view, ready }: TerritorySnapshot): string | undefined {
  const step = match.terms.lesson && !ready ? STEPS[view.turn - 1] : undefined;
  if (!step) return undefined;
  const done = step.done(view);
  if (done) return `🎓 ${done}`;
  const task = step.task(view);
  return task ? `🎓 Still to do: ${task}` : `🎓 ${NO_WAY}`;
}

function instruction(view: SeatView): string[] {
  const step = at(STEPS, view.turn - 1);
  const task = step.task(view);
  return [
    `🎓 **Step ${view.turn} of ${STEPS.length}: ${step.title}.** ${step.why(view)}`,
    task ? `👉 ${task} Finish with **Ready**.` : NO_WAY,
  ];
}

const farewell = ({ turn }: SeatView): string[] => [
  `🎓 **That is the lesson.** ${turn < STEPS.length ? "It has ended early, and `/learn` begins it again." : "It counts for no rating or record."}`,
  "In a real match the rivals attack too. When in doubt there, press **Orders**, then **Suggest**.",
];

/** A word on the last step, and then the next. It stays above the sheet, so it must still be true once that is done. */
export function lessonLines({ match, view }: TerritorySnapshot): string[] {
  // A draw wipes the events that a step is judged by.
  const last = view.ending?.by === "agreement" ? 0 : view.turn - Number(!view.ending);
  return [
    ...(last > 0 ? [at(STEPS, last - 1).outcome(view)] : []),
    ...(match.phase === "playing" ? instruction(view) : farewell(view)),
  ];
}

/** The lesson needs no briefing for a first turn, and leads on to a real match. */
export function taught(report: Report, { view }: TerritorySnapshot): Report {
  const unbriefed = view.turn === 1 && { news: [], gist: { ...report.gist, news: [] } };
  return { ...report, ...unbriefed, onward: [playButton("good")] };
}
