import { distance, type Point } from "../../../games/territory/map/geometry.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { isShown, lastBackings } from "../facts.ts";
import { encloses, type Land } from "../land/land.ts";
import { pactsDrawn } from "../pacts.ts";
import type { MapScene } from "../scene.ts";
import { type Box, boxAround, centreOf, isClear, isInside } from "../sheet.ts";
import { headsOf } from "./arrows.ts";
import { type Label, TOKEN_ROOM } from "./label.ts";

/** Walls flank the terrain and pacts stand over it, always in the same spots. */
export function placeSigns(scene: MapScene, land: Land): Label[] {
  const { view, fortifying = [] } = scene;
  const pacts = pactsDrawn(view);
  return view.board.flatMap(({ name }, region): Label[] => {
    if (!isShown(scene, region)) return [];
    const [x, y] = land.sites[region] ?? [0, 0];
    const standing = view.regions[region]?.walls ?? 0;
    const walls = Array.from({ length: standing + Number(fortifying.includes(region)) }, (_, wall): Label => {
      const box = boxAround([x + (wall % 2 ? 58 : -58), y - 53 - 32 * Math.floor(wall / 2)], 36, 30);
      return { kind: "wall", box, region, ordered: wall === standing };
    });
    const marks = [...new Set(pacts.flatMap(({ mark, place }) => (place === name ? mark : [])))];
    const signs = marks.map((mark, index): Label => {
      const box = boxAround([x + 36 * (index - (marks.length - 1) / 2), y - 88], 34, 34);
      return { kind: "pact", box, region, mark };
    });
    return [...walls, ...signs];
  });
}

/** From a battle's mark, the nearest first. */
const STEPS = Array.from(
  { length: 41 * 61 },
  (_, index): Point => [((index % 41) - 20) * 6, (Math.floor(index / 41) - 30) * 6],
).sort((a, b) => distance(a, [0, 0]) - distance(b, [0, 0]));

/**
 * Adds who stood by whom, beside each battle. An open view has the supports themselves as arrows. One that finds no room
 * in its region is left to the alt text, since anywhere else it would tell of the wrong battle.
 */
export function withBackings(labels: Label[], view: PublicView, land: Land): Label[] {
  for (const backing of view.open ? [] : lastBackings(view)) {
    const battle = labels.find((label) => label.kind === "battle" && label.region === backing.region);
    if (!battle) continue;
    const [x, y] = centreOf(battle.box);
    const width = (backing.backers.length + 1) * TOKEN_ROOM + 20;
    const boxAt = ([across, down]: Point): Box => boxAround([x + across, y + down], width, 36);
    const taken = [...labels.map(({ box }) => box), ...headsOf(labels)];
    const step = STEPS.find((step) => {
      const box = boxAt(step);
      return (
        isClear(box, taken) && isInside(box, land.sea) && encloses(land.outlines[backing.region] ?? [], centreOf(box))
      );
    });
    if (step) labels.push({ kind: "backing", box: boxAt(step), ...backing });
  }
  return labels;
}
