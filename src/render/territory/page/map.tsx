import type { SKRSContext2D } from "@napi-rs/canvas";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { describeMap } from "../describe.ts";
import { KEY_ART } from "../marks/legend.ts";
import { paintLand } from "../paint.ts";
import { stamp } from "../pens/art.ts";
import { HEADER_HEIGHT, LEGEND_TOP, WIDTH } from "../sheet.ts";
import type { Frame, Shot, Story } from "../story/story.ts";
import { Drawing } from "./drawing.tsx";

const LAND = { x: 0, y: HEADER_HEIGHT, width: WIDTH, height: LEGEND_TOP - HEADER_HEIGHT };

const KEY_LABEL = "The map's key: terrain and its defence, fog, resources, battles, roads and rivers.";
const drawKey = (context: SKRSContext2D): void => stamp(context, KEY_ART, [0, 0]);

export function MapSheet({ story, shot, names }: { story: Story; shot: Shot; names: Frame["names"] }): VNode {
  const scene = {
    view: { ...shot.view, board: story.board },
    arrows: shot.arrows,
    names,
    title: story.name,
  };
  const draw = useCallback((context: SKRSContext2D) => paintLand(context, scene), [shot]);
  return (
    <figure class="map">
      <Drawing box={LAND} draw={draw} label={describeMap(scene)} />
      <Drawing box={KEY_ART.bounds} draw={drawKey} label={KEY_LABEL} />
    </figure>
  );
}
