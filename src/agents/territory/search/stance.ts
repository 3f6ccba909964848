import type { RegionId } from "../../../games/territory/map/board.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import type { Aid } from "../promises.ts";

export interface Stance {
  /** Their regions are never entered, and no attack on them is supported. */
  spare: readonly Colour[];
  /** Hurting them is preferred. */
  target?: Colour;
  /** They are thought less likely to attack us. */
  trusted?: readonly Colour[];
  /** Regions that are never entered. */
  closed?: readonly RegionId[];
  /** Marches and supports that every plan has. */
  duties?: readonly Order[];
  /** Support that it has been promised, and mostly counts on. */
  due?: readonly Aid[];
  /** As in `Situation`. */
  forbidden?: string;
}
