import type { SKRSContext2D } from "@napi-rs/canvas";
import { distance, type Point } from "../../../games/territory/map/geometry.ts";
import { widthOf } from "../../fonts.ts";
import { encloses, type Land, towards } from "../land/land.ts";
import type { Arrow } from "../scene.ts";
import { type Box, boxAround, centreOf, isClear, isInside, overlap } from "../sheet.ts";
import { type Label, type Piece, SMALL_TYPE, TOKEN_ROOM } from "./label.ts";

/** So far beyond a box's edge, along a heading from its middle. */
export function beyond(box: Box, [across, down]: Point, gap: number): Point {
  const [x, y] = centreOf(box);
  const reach = gap + Math.min(box.width / 2 / Math.abs(across), box.height / 2 / Math.abs(down));
  return [x + across * reach, y + down * reach];
}

function marchHead(number: Box, [across, down]: Point): Box {
  const [x, y] = centreOf(number);
  return boxAround([x + across * 28, y + down * 28], 20, 20);
}

const supportHead = (box: Box, heading: Point): Box => boxAround(beyond(box, heading, 14), 20, 20);

/** They are better left uncovered, where there is a choice. */
export const headsOf = (labels: readonly Label[]): Box[] =>
  labels.flatMap((label) =>
    "heading" in label ? (label.kind === "march" ? marchHead : supportHead)(label.box, label.heading) : [],
  );

/** Steps across and along a road, the nearest first. */
const nudges = (across: number, along: number): Point[] =>
  Array.from({ length: (2 * across + 1) * (2 * along + 1) }, (_, index): Point => {
    const row = 2 * across + 1;
    return [((index % row) - across) * 6, (Math.floor(index / row) - along) * 6];
  }).sort((a, b) => distance(a, [0, 0]) - distance(b, [0, 0]));

const [MARCH_NUDGES, SUPPORT_NUDGES] = [nudges(8, 10), nudges(32, 32)];

/** The way that an arrow points, and its spot after a step across and along from the border that it crosses. */
function roadOf(arrow: Arrow, opposed: boolean, land: Land): { heading: Point; spotAt: (step: Point) => Point } {
  const [from, to] = [land.sites[arrow.from], land.sites[arrow.to]];
  if (!from || !to) throw new Error("An arrow names a region that is not on the board");
  const length = distance(from, to);
  const heading: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const [x, y] = towards(from, to, 0.5 - 8 / length);
  const drop = Math.abs(heading[1]) > 0.5 || opposed ? 6 : -14;
  const spotAt = ([across, along]: Point): Point => {
    const right = across + (opposed ? 25 : 0);
    return [x + heading[0] * along - heading[1] * right, y + drop + heading[1] * along + heading[0] * right];
  };
  return { heading, spotAt };
}

/** On the border that it crosses, keeping to its right when another army comes the other way. */
export function placeMarch(context: SKRSContext2D, arrow: Arrow, opposed: boolean, land: Land, taken: Label[]): Label {
  const { heading, spotAt } = roadOf(arrow, opposed, land);
  const width = Math.max(36, widthOf(context, `${arrow.troops}`, SMALL_TYPE) + 10);
  const boxAt = (step: Point): Box => boxAround(spotAt(step), width, 36);
  const clear = (box: Box): boolean => taken.every((label) => !overlap(label.box, box));
  const nudge =
    MARCH_NUDGES.find(
      (step) => distance(step, [0, 0]) < 28 && clear(boxAt(step)) && clear(marchHead(boxAt(step), heading)),
    ) ?? MARCH_NUDGES.find((step) => clear(boxAt(step)));
  return { kind: "march", box: boxAt(nudge ?? [0, 0]), arrow, heading };
}

/** It is wider than a march, so it may stray further from its road. */
export function placeSupport(
  context: SKRSContext2D,
  support: Pick<Piece<"support">, "arrow" | "ally" | "isOwn">,
  land: Land,
  taken: Label[],
): Label {
  const { arrow, isOwn } = support;
  const { heading, spotAt } = roadOf(arrow, false, land);
  const width = widthOf(context, `+${arrow.troops}`, SMALL_TYPE) + (isOwn ? TOKEN_ROOM + 12 : 2 * TOKEN_ROOM + 6);
  const boxAt = (step: Point): Box => boxAround(spotAt(step), width, 36);
  const words = taken.map(({ box }) => box);
  const all = [...words, ...headsOf(taken)];
  const isRoomy = (box: Box): boolean => isClear(box, all) && isClear(supportHead(box, heading), all);
  const isFree = (box: Box): boolean => isClear(box, words) && isInside(box, land.sea);
  const isHome = (box: Box): boolean =>
    [arrow.from, arrow.to].some((region) => encloses(land.outlines[region] ?? [], centreOf(box)));
  const nudge =
    SUPPORT_NUDGES.find((step) => distance(step, [0, 0]) < 48 && isRoomy(boxAt(step))) ??
    SUPPORT_NUDGES.find((step) => isFree(boxAt(step)) && (distance(step, [0, 0]) < 48 || isHome(boxAt(step)))) ??
    SUPPORT_NUDGES.find((step) => isFree(boxAt(step)));
  return { kind: "support", box: boxAt(nudge ?? [0, 0]), ...support, heading };
}
