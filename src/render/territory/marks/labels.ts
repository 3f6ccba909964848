import type { SKRSContext2D } from "@napi-rs/canvas";
import type { RegionId } from "../../../games/territory/map/board.ts";
import { distance, type Point } from "../../../games/territory/map/geometry.ts";
import type { Goods } from "../../../games/territory/rules.ts";
import type { Sight } from "../../../games/territory/views/view.ts";
import { SANS, SERIF, type Type, widthOf } from "../../fonts.ts";
import { type BattleMark, isShown, lastBattles, marches, troopsText, yields } from "../facts.ts";
import { encloses, type Land, towards } from "../land/land.ts";
import type { Arrow, MapScene } from "../scene.ts";
import { type Box, boxAround, centreOf, overlap } from "../sheet.ts";

export const NAME_TYPE: Type = { face: SERIF, size: 31 };
export const TROOPS_TYPE: Type = { face: SANS, size: 33 };
export const SMALL_TYPE: Type = { face: SANS, size: 27 };

export const EMBLEM_ROOM = 29;
export const YIELD_ROOM = 44;
export const STAR_ROOM = 27;

export type Label = { box: Box } & (
  | { kind: "plaque"; region: RegionId; name: string; yields: [keyof Goods, number][]; developed: boolean }
  | { kind: "badge"; region: RegionId; owner: Sight["owner"]; troops: string | undefined }
  | { kind: "battle"; region: RegionId; outcome: BattleMark }
  | { kind: "march"; arrow: Arrow; heading: Point }
);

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
  const withMarches = (taken: Label[]): Label[] => {
    for (const arrow of all) {
      const opposed = all.some(({ from, to }) => from === arrow.to && to === arrow.from);
      taken.push(placeMarch(context, arrow, opposed, land, taken));
    }
    return taken;
  };
  const placed = withMarches([...labels]);
  const hemmedIn = [...lastBattles(view)].flatMap(([region, outcome]): Label[] => {
    if (!isShown(scene, region)) return [];
    const box = placeBattle(land, region, placed);
    if (box) placed.push({ kind: "battle", box, region, outcome });
    return box ? [] : [{ kind: "battle", box: battleAt(land, region, UNDER_THE_NAME), region, outcome }];
  });
  if (hemmedIn.length === 0) return placed;
  // The arrows left a battle no room, so they choose again, last.
  return withMarches([...placed.filter(({ kind }) => kind !== "march"), ...hemmedIn]);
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
      return boxes.every((other) => !overlap(other, box)) && encloses(outline, centreOf(box));
    });
  const words = taken.map(({ box }) => box);
  const heads = taken.flatMap((label) => (label.kind === "march" ? [headOf(label.box, label.heading)] : []));
  const spot = clearOf([...words, ...heads]) ?? clearOf(words);
  return spot && battleAt(land, region, spot);
}

function headOf(number: Box, [across, down]: Point): Box {
  const [x, y] = centreOf(number);
  return boxAround([x + across * 28, y + down * 28], 20, 20);
}

/** Steps across and along a road, the nearest first. */
const NUDGES = Array.from(
  { length: 17 * 21 },
  (_, index): Point => [((index % 17) - 8) * 6, (Math.floor(index / 17) - 10) * 6],
).sort((a, b) => distance(a, [0, 0]) - distance(b, [0, 0]));

/** On the border that it crosses, keeping to its right when another army comes the other way. */
function placeMarch(context: SKRSContext2D, arrow: Arrow, opposed: boolean, land: Land, taken: Label[]): Label {
  const [from, to] = [land.sites[arrow.from], land.sites[arrow.to]];
  if (!from || !to) throw new Error("An arrow names a region that is not on the board");
  const length = distance(from, to);
  const heading: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const [x, y] = towards(from, to, 0.5 - 8 / length);
  const width = Math.max(36, widthOf(context, `${arrow.troops}`, SMALL_TYPE) + 10);
  const drop = Math.abs(heading[1]) > 0.5 || opposed ? 6 : -14;
  const boxAt = ([across, along]: Point): Box => {
    const right = across + (opposed ? 25 : 0);
    const centre: Point = [
      x + heading[0] * along - heading[1] * right,
      y + drop + heading[1] * along + heading[0] * right,
    ];
    return boxAround(centre, width, 36);
  };
  const clear = (box: Box): boolean => taken.every((label) => !overlap(label.box, box));
  const nudge =
    NUDGES.find((step) => distance(step, [0, 0]) < 28 && clear(boxAt(step)) && clear(headOf(boxAt(step), heading))) ??
    NUDGES.find((step) => clear(boxAt(step)));
  return { kind: "march", box: boxAt(nudge ?? [0, 0]), arrow, heading };
}
