import type { VNode } from "preact";
import { extentOf } from "../extent.ts";
import { keyHeight } from "../marks/key.ts";
import { WIDTH } from "../sheet.ts";
import { SIDES } from "../sides.ts";
import type { Story, Viewer } from "../story/story.ts";
import { Chronicle } from "./chronicle.tsx";
import { Transport, Viewers } from "./controls.tsx";
import { MapSheet } from "./map.tsx";
import { useProjector } from "./projector.ts";

const seenBy = (viewer: Viewer): string =>
  viewer === "open" ? "with no fog" : `as ${viewer === "public" ? "the channel" : SIDES[viewer].name} saw it`;

export function App({ story }: { story: Story }): VNode | null {
  const [showing, cue] = useProjector(story);
  const { viewer } = showing;
  const frame = story.frames[showing.frame];
  const shot = frame?.shots[viewer];
  if (!frame || !shot) return null;
  const { players } = shot.view.rules;
  const { width, height } = extentOf(story.board).sea;
  return (
    <main>
      <div class="table" style={{ "--shape": width / (height + (keyHeight(shot.view.rules) * width) / WIDTH) }}>
        <header>
          <h1 dir="auto">{story.name}</h1>
          <h2 aria-live="polite">
            {frame.title} <small>{shot.view.ending ? "as the fog lifts" : seenBy(viewer)}</small>
          </h2>
        </header>
        <MapSheet story={story} shot={shot} names={frame.names} />
        <Viewers viewers={story.viewers} showing={showing} cue={cue} />
        <Transport frames={story.frames} showing={showing} cue={cue} />
      </div>
      <div class="scroll">
        <Chronicle story={story} frame={frame} shot={shot} viewer={viewer} />
        <footer>
          <p class="keys">
            <kbd>←</kbd> <kbd>→</kbd> step · <kbd>Space</kbd> play · <kbd>Home</kbd> <kbd>End</kbd> · <kbd>0</kbd> no
            fog · <kbd>1</kbd>–<kbd>{players}</kbd> seats · <kbd>{players + 1}</kbd> channel
          </p>
          <p>A match of Territory under {story.fog} fog, hosted by Fogbound.</p>
          <dl>
            <dt>Seed</dt>
            <dd>{story.seed}</dd>
            <dt>Its SHA-256 hash</dt>
            <dd>{story.seedHash}</dd>
          </dl>
          <p>
            To check the map and the dice, give <code>fogbound verify</code> the replay's JSON file and the hash from
            the match's first post.
          </p>
        </footer>
      </div>
    </main>
  );
}
