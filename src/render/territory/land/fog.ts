import type { Board, RegionId } from "../../../games/territory/map/board.ts";
import type { Point } from "../../../games/territory/map/geometry.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { type Art, art } from "../pens/art.ts";
import type { Pen, Placement } from "../pens/pen.ts";
import { ornamentOf } from "./land.ts";

const bank = (d: string, curls: string): Art =>
  art({ d, fill: "#f8fafcd5" }, { d: curls, stroke: "#9aa8b8", width: 2 });

/** Flat shapes cost a fraction of a blur, in CPU and in bytes. */
const BANKS = [
  bank(
    "M-52 12a7 7 0 0 1 0 -14h6a15 15 0 0 1 20 -13a22 22 0 0 1 42 -1a16 16 0 0 1 24 14h14a7 7 0 0 1 0 14H20" +
      "a3 3 0 0 0 0 6h16a5 5 0 0 1 0 10H-30a5 5 0 0 1 0 -10h8a3 3 0 0 0 0 -6Z",
    "M-26 -15q10 3 8 12M16 -16q-8 3 -7 10M-44 6h26M22 6h24",
  ),
  bank(
    "M-56 10a6 6 0 0 1 0 -12h10a19 19 0 0 1 34 -14a14 14 0 0 1 25 4a13 13 0 0 1 22 10h16a6 6 0 0 1 0 12H2" +
      "a3 3 0 0 0 0 6h12a5 5 0 0 1 0 10H-46a5 5 0 0 1 0 -10h6a3 3 0 0 0 0 -6Z",
    "M-12 -16q4 8 -3 13M13 -12q-5 3 -4 8M-48 4h20M18 4h28",
  ),
] as const;

const SPOTS: readonly Point[] = [
  [50, -52],
  [-44, 62],
  [-52, -44],
  [56, 48],
];
const THIN_MIST = 2;

/** Where they lie when a region's fog is at its thickest. */
export function fogBanks(board: Board, region: RegionId, [x, y]: Point): Placement[] {
  const random = ornamentOf(board, `fog ${region}`);
  const side = random() < 0.5 ? -1 : 1;
  return SPOTS.map(([across, down]) => {
    const spot: Point = [x + across * side + 16 * (random() - 0.5), y + down + 20 * (random() - 0.5)];
    return [BANKS[random() < 0.5 ? 0 : 1], spot];
  });
}

/** Mist lies on each region whose troops are unknown, thicker where its owner is unknown too. */
export function drawFog(pen: Pen, view: PublicView, fog: readonly Placement[][]): void {
  for (const [region, banks] of fog.entries()) {
    const { troops, owner } = view.regions[region] ?? {};
    if (troops !== undefined) continue;
    for (const [bank, spot] of owner === undefined ? banks : banks.slice(0, THIN_MIST)) pen.stamp(bank, spot);
  }
}
