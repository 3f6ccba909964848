import { z } from "zod";
import type { Options } from "./options.ts";
import type { Rule, Vote } from "./rules.ts";
import type { State } from "./state.ts";
import type { PublicView, SeatView } from "./view.ts";

/** As typed: "attack" or "hold". */
export const actionSchema = z.object({ vote: z.string() });

export interface ConquestTypes {
  options: Options;
  state: State;
  view: SeatView;
  publicView: PublicView;
  action: z.infer<typeof actionSchema>;
  receipt: Vote;
  notice: never;
  enclosure: never;
  /** Each cell's rule. */
  secrets: readonly Rule[];
}
