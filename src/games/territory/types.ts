import { z } from "zod";
import type { Enclosure } from "./diplomacy/enclosure.ts";
import type { Action, Offer, Receipt } from "./orders/action.ts";
import { fogSchema } from "./rules.ts";
import type { State } from "./state.ts";
import type { PublicView, SeatView } from "./views/view.ts";

export const optionsSchema = z.object({ fog: fogSchema.default("standard") });

export interface TerritoryTypes {
  options: z.infer<typeof optionsSchema>;
  state: State;
  view: SeatView;
  publicView: PublicView;
  action: Action;
  receipt: Receipt;
  notice: Offer;
  secrets: never;
  enclosure: Enclosure;
}
