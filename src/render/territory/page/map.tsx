import type { SKRSContext2D } from "@napi-rs/canvas";
import type { VNode } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { describeMap } from "../describe.ts";
import { sceneryOf } from "../land/scenery.ts";
import { keyHeight, keyOf } from "../marks/key.ts";
import { paintLand } from "../paint.ts";
import { stamp } from "../pens/art.ts";
import { WIDTH } from "../sheet.ts";
import type { Frame, Shot, Story } from "../story/story.ts";
import { Drawing } from "./drawing.tsx";

const KEY_LABELS = {
  classic: "The map's key: terrain and its defence, fog, resources, battles, roads and rivers.",
  campaign: "The map's key: terrain and its defence, fog, resources, battles, roads, rivers, walls and supports.",
};

export function MapSheet({ story, shot, names }: { story: Story; shot: Shot; names: Frame["names"] }): VNode {
  const scene = {
    view: { ...shot.view, board: story.board },
    arrows: shot.arrows,
    names,
    title: story.name,
  };
  const scenery = useMemo(() => sceneryOf(story.board), [story]);
  const { rules } = shot.view;
  const key = useMemo(() => ({ x: 0, y: 0, width: WIDTH, height: keyHeight(rules) }), [story]);
  const drawKey = useCallback((context: SKRSContext2D) => stamp(context, keyOf(scenery, rules), [0, 0]), [scenery]);
  const draw = useCallback((context: SKRSContext2D) => paintLand(context, scene), [shot]);
  return (
    <figure class="map">
      <Drawing box={scenery.land.sea} draw={draw} label={describeMap(scene)} />
      <Drawing box={key} draw={drawKey} label={KEY_LABELS[rules.set]} />
    </figure>
  );
}
