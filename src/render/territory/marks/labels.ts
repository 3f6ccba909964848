import type { SKRSContext2D } from "@napi-rs/canvas";
import type { RegionId } from "../../../games/territory/map/board.ts";
import { distance, type Point } from "../../../games/territory/map/geometry.ts";
import { widthOf } from "../../fonts.ts";
import { isShown, lastBattles, marches, troopsText, yields } from "../facts.ts";
import { encloses, type Land } from "../land/land.ts";
import type { Arrow, MapScene } from "../scene.ts";
import { type Box, boxAround, centreOf, isClear } from "../sheet.ts";
import { headsOf, placeMarch, placeSupport } from "./arrows.ts";
import { EMBLEM_ROOM, type Label, NAME_TYPE, STAR_ROOM, TROOPS_TYPE, YIELD_ROOM } from "./label.ts";
import { placeSigns, withBackings } from "./signs.ts";

/** Where everything that must be read goes. */
export function placeLabels(context: SKRSContext2D, scene: MapScene, land: Land): Label[] {
  const { view, arrows = [] } = scene;
  const labels = view.board.flatMap(({ name, output }, region): Label[] => {
    if (!isShown(scene, region)) return [];
    const [x, y] = land.sites[region] ?? [0, 0];
    const sight = view.regions[region] ?? {};
    const { owner, developed = false } = sight;
    const [troops, goods] = [troopsText(sight), yields(output, sight)];
    const row = goods.length * YIELD_ROOM + (developed ? STAR_ROOM : 0);
    const plaque = boxAround([x, y + 35], Math.max(widthOf(context, name, NAME_TYPE) + 18, row + 10), 62);
    const number = widthOf(context, troops ?? "?", TROOPS_TYPE) + (owner ? EMBLEM_ROOM : 0);
    const badge = boxAround([x, y - 16], owner === undefined ? 84 : Math.max(number + 20, 44), 40);
    return [
      { kind: "plaque", box: plaque, region, name, yields: goods, developed },
      { kind: "badge", box: badge, region, owner, troops },
    ];
  });
  // Level roads have the least room, between two regions' labels, so they choose first.
  const climb = ({ from, to }: Arrow): number => Math.abs((land.sites[from]?.[1] ?? 0) - (land.sites[to]?.[1] ?? 0));
  const all = marches(arrows).sort((a, b) => climb(a) - climb(b));
  const moves = all.filter(({ ally }) => !ally);
  const withMarches = (taken: Label[]): Label[] => {
    for (const arrow of moves) {
      const opposed = moves.some(({ from, to }) => from === arrow.to && to === arrow.from);
      taken.push(placeMarch(context, arrow, opposed, land, taken));
    }
    for (const arrow of all) {
      const isOwn = "seat" in view && view.seat === arrow.colour;
      if (arrow.ally) taken.push(placeSupport(context, { arrow, ally: arrow.ally, isOwn }, land, taken));
    }
    return taken;
  };
  const placed = withMarches([...labels, ...placeSigns(scene, land)]);
  const hemmedIn = [...lastBattles(view)].flatMap(([region, outcome]): Label[] => {
    if (!isShown(scene, region)) return [];
    const box = placeBattle(land, region, placed);
    if (box) placed.push({ kind: "battle", box, region, outcome });
    return box ? [] : [{ kind: "battle", box: battleAt(land, region, UNDER_THE_NAME), region, outcome }];
  });
  if (hemmedIn.length === 0) return withBackings(placed, view, land);
  // The arrows left a battle no room, so they choose again, last.
  return withBackings(withMarches([...placed.filter((label) => !("arrow" in label)), ...hemmedIn]), view, land);
}

const UNDER_THE_NAME: Point = [0, 87];

/** Under the name if that is free, else beside the terrain, else wherever the arrows leave room. */
const BATTLEFIELDS: readonly Point[] = [
  UNDER_THE_NAME,
  [52, -58],
  [-52, -58],
  ...Array.from({ length: 45 * 45 }, (_, index): Point => [((index % 45) - 22) * 4, (Math.floor(index / 45) - 22) * 4])
    .filter((spot) => distance(spot, [0, 0]) > 55 && distance(spot, [0, 0]) < 98)
    .sort((a, b) => distance(a, [0, 0]) - distance(b, [0, 0])),
];

function battleAt(land: Land, region: RegionId, [across, down]: Point): Box {
  const [x, y] = land.sites[region] ?? [0, 0];
  return boxAround([x + across, y + down], 40, 40);
}

function placeBattle(land: Land, region: RegionId, taken: readonly Label[]): Box | undefined {
  const outline = land.outlines[region] ?? [];
  const clearOf = (boxes: readonly Box[]): Point | undefined =>
    BATTLEFIELDS.find((spot) => {
      const box = battleAt(land, region, spot);
      return isClear(box, boxes) && encloses(outline, centreOf(box));
    });
  const words = taken.map(({ box }) => box);
  const spot = clearOf([...words, ...headsOf(taken)]) ?? clearOf(words);
  return spot && battleAt(land, region, spot);
}
