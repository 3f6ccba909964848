import type { Enclosure } from "./diplomacy/enclosure.ts";
import type { Options } from "./options.ts";
import type { Action, Offer, Receipt } from "./orders/action.ts";
import type { State } from "./state.ts";
import type { PublicView, SeatView } from "./views/view.ts";

export interface TerritoryTypes {
  options: Options;
  state: State;
  view: SeatView;
  publicView: PublicView;
  action: Action;
  receipt: Receipt;
  notice: Offer;
  secrets: never;
  enclosure: Enclosure;
}
