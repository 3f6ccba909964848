import type { VNode } from "preact";
import { SIDES } from "../sides.ts";
import type { Frame, Viewer } from "../story/story.ts";
import type { Cue, Showing } from "./projector.ts";
import { Emblem, Icon } from "./words.tsx";

interface Props {
  showing: Showing;
  cue: (cue: Cue) => void;
}

/** A click leaves the focus where it was, so that Space goes on meaning play. */
const pressing = (press: () => void): { onClick: () => void; onMouseDown: (event: Event) => void } => ({
  onClick: press,
  onMouseDown: (event) => event.preventDefault(),
});

const nameOf = (viewer: Viewer): string =>
  viewer === "open" ? "No fog" : viewer === "public" ? "Channel" : SIDES[viewer].name;

/** More would be too narrow for a thumb. */
const MOST_ABREAST = 7;

export const Viewers = ({ viewers, showing, cue }: Props & { viewers: readonly Viewer[] }): VNode => (
  <fieldset
    class="viewers"
    aria-label="Seen by"
    style={{ "--abreast": Math.ceil(viewers.length / Math.ceil(viewers.length / MOST_ABREAST)) }}
  >
    {viewers.map((viewer, digit) => (
      <button
        type="button"
        key={viewer}
        aria-pressed={viewer === showing.viewer}
        aria-keyshortcuts={`${digit}`}
        {...pressing(() => cue({ viewer }))}
      >
        {viewer === "open" || viewer === "public" ? <Icon name={viewer} /> : <Emblem colour={viewer} />}
        {nameOf(viewer)}
      </button>
    ))}
  </fieldset>
);

export function Transport({ frames, showing, cue }: Props & { frames: readonly Frame[] }): VNode {
  const { frame, playing, viewer } = showing;
  return (
    <nav class="transport" aria-label="Turns">
      <button type="button" aria-label="Previous turn" {...pressing(() => cue({ step: -1 }))}>
        <Icon name="back" />
      </button>
      <button type="button" class="play" aria-label={playing ? "Pause" : "Play"} {...pressing(() => cue("toggle"))}>
        <Icon name={playing ? "pause" : "play"} />
      </button>
      <button type="button" aria-label="Next turn" {...pressing(() => cue({ step: 1 }))}>
        <Icon name="on" />
      </button>
      <div class="track">
        <div class="marks" aria-hidden="true">
          {frames.map(({ title, shots }) => (
            <span key={title}>
              {shots[viewer]?.happenings.some(({ kind }) => kind === "betrayal") && <Icon name="betrayal" />}
            </span>
          ))}
        </div>
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={frames[frame]?.title}
          min={0}
          max={frames.length - 1}
          value={frame}
          onInput={(event) => cue({ seek: event.currentTarget.valueAsNumber })}
        />
      </div>
      <b class="count" aria-hidden="true">
        {frame}/{frames.length - 1}
      </b>
    </nav>
  );
}
