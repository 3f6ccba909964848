import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Random } from "../../games/random.ts";
import type { Point } from "../../games/territory/geometry.ts";
import type { PublicView } from "../../games/territory/view.ts";
import { paint, pathAlong } from "./art.ts";
import { type Land, ornamentOf } from "./land.ts";

/** Mist lies on each region whose troops are unknown, thicker where its owner is unknown too. */
export function drawFog(context: SKRSContext2D, view: PublicView, land: Land): void {
  for (const [region, site] of land.sites.entries()) {
    const { troops, owner } = view.regions[region] ?? {};
    if (troops !== undefined) continue;
    const random = ornamentOf(view.board, `fog ${region}`);
    // Where flags are all that anyone sees, a veil on every region would only bleach the map.
    if (view.regions.some((sight) => sight.troops !== undefined)) {
      paint(context, pathAlong([land.outlines[region] ?? []]), "#c9d1d966");
    }
    const side = random() < 0.5 ? -1 : 1;
    const banks: Point[] = [
      [44 * side, -40],
      [-40 * side, 62],
    ];
    if (owner === undefined) banks.push([-50 * side, -58], [46 * side, 84], [0, 10]);
    for (const [across, down] of banks) drawBank(context, [site[0] + across, site[1] + down], random);
  }
}

/** A long, low cloud of drifting bands. Flat shapes cost a fraction of a blur, in CPU and in bytes. */
function drawBank(context: SKRSContext2D, [x, y]: Point, random: Random): void {
  const bank = new Path2D();
  bank.roundRect(x - 60, y, 120, 18, 9);
  bank.roundRect(x - 70 + 60 * random(), y + 14, 80, 14, 7);
  for (const [across, radius] of [
    [-30, 14],
    [-4, 22],
    [24, 16],
  ] as const) {
    const size = radius + 4 * random();
    bank.moveTo(x + across + size, y + 16 - size);
    bank.arc(x + across, y + 16 - size, size, 0, 2 * Math.PI);
  }
  paint(context, bank, "#ffffffa8");
}
