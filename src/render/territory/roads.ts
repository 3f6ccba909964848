import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../games/territory/map/geometry.ts";
import type { PublicView } from "../../games/territory/views/view.ts";
import { trace } from "./art.ts";
import { type Land, ornamentOf, towards } from "./land.ts";

export function drawRoads(context: SKRSContext2D, view: PublicView, land: Land): void {
  const random = ornamentOf(view.board, "roads");
  const roads = new Path2D();
  for (const { regions, open } of land.borders) {
    const [from, to] = regions.map((region) => land.sites[region]);
    if (!open || !from || !to) continue;
    const [across, down] = [(to[1] - from[1]) * 0.2, (from[0] - to[0]) * 0.2];
    const bend = (share: number): Point => {
      const [[x, y], sway] = [towards(from, to, share), random() - 0.5];
      return [x + across * sway, y + down * sway];
    };
    roads.moveTo(from[0], from[1] - 6);
    roads.bezierCurveTo(...bend(0.35), ...bend(0.65), to[0], to[1] - 6);
  }
  pave(context, roads);
}

export function pave(context: SKRSContext2D, roads: Path2D): void {
  trace(context, roads, "#5a3d22", 15);
  trace(context, roads, "#f6dc9c", 10);
}
