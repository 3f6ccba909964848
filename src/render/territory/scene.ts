import type { RegionId } from "../../games/territory/map/board.ts";
import type { Colour } from "../../games/territory/rules.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import type { Rows } from "./extent.ts";

export interface Arrow {
  colour: Colour;
  from: RegionId;
  to: RegionId;
  troops: number;
  /** Whom it is for, if it is a support and not a march. */
  ally?: Colour;
}

/** All that a picture is made from. Plain data, so that it can cross to a worker thread or wait in a queue. */
export interface MapScene {
  view: SeatView | PublicView;
  names: Partial<Record<Colour, string>>;
  title: string;
  arrows?: Arrow[];
  /** Where the seat's draft raises a wall. */
  fortifying?: RegionId[];
  /** The part of the map to show, if not the whole. */
  rows?: Rows;
}
