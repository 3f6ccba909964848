import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Story, Viewer } from "../story/story.ts";

const FRAME_MS = 2000;

export interface Showing {
  frame: number;
  viewer: Viewer;
  playing: boolean;
}

export type Cue = { seek: number } | { step: number } | { viewer: Viewer } | "toggle" | "tick";

function cued(now: Showing, cue: Cue, last: number): Showing {
  if (cue === "tick") return { ...now, frame: Math.min(now.frame + 1, last), playing: now.frame + 1 < last };
  if (cue === "toggle") return { ...now, frame: now.frame === last ? 0 : now.frame, playing: !now.playing };
  if ("viewer" in cue) return { ...now, ...cue };
  const frame = "seek" in cue ? cue.seek : now.frame + cue.step;
  return { ...now, frame: Math.max(0, Math.min(frame, last)), playing: false };
}

function cueFor({ key, code, target, altKey, ctrlKey, metaKey }: KeyboardEvent, story: Story): Cue | undefined {
  if (altKey || ctrlKey || metaKey) return undefined;
  // Space presses a button that was reached with Tab.
  if (key === " ") return target instanceof HTMLButtonElement ? undefined : "toggle";
  // By place as well, since a French keyboard's digits need Shift.
  const viewer = story.viewers.find((_, digit) => key === `${digit}` || code === `Digit${digit}`);
  const moves: Record<string, Cue> = {
    ArrowLeft: { step: -1 },
    ArrowRight: { step: 1 },
    Home: { seek: 0 },
    End: { seek: story.frames.length - 1 },
  };
  return viewer ? { viewer } : moves[key];
}

/** Which frame is showing and to whom, moved by cues, the keyboard and the clock. */
export function useProjector(story: Story): [Showing, (cue: Cue) => void] {
  const last = story.frames.length - 1;
  const [showing, cue] = useReducer<Showing, Cue>((now, next) => cued(now, next, last), {
    frame: 0,
    viewer: "open",
    playing: false,
  });
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const meant = cueFor(event, story);
      if (!meant) return;
      event.preventDefault();
      cue(meant);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [story]);
  useLayoutEffect(() => {
    if (!showing.playing) return;
    const clock = setInterval(() => cue("tick"), FRAME_MS);
    return () => clearInterval(clock);
  }, [showing.playing]);
  return [showing, cue];
}
