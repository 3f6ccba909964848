// What `import … from "fogbound/conquest"` gives. It loads neither Discord, nor Redis, nor the canvas.
import type { Agent as AnyAgent } from "./agents/agent.ts";
import { conquestGuide } from "./agents/conquest/guide.ts";
import { rosters } from "./agents/registry.ts";
import { conquest } from "./games/conquest/game.ts";
import { VOTES, type Vote, voteSchema } from "./games/conquest/rules.ts";
import type { ConquestTypes } from "./games/conquest/types.ts";
import type { SeatId } from "./games/game.ts";
import { type Action as AnyAction, readAs } from "./library/action.ts";
import { Env as AnyEnv, type Step as AnyStep } from "./library/env.ts";
import type { Observation as AnyObservation } from "./library/observation.ts";
import type { Settings } from "./library/settings.ts";

export type { Refused } from "./library/action.ts";
export { type ConquestTypes, conquest, type SeatId as Seat, type Vote as Order };

export type View = ConquestTypes["view"];
export type EnvOptions = Partial<Omit<ConquestTypes["options"], "grows">> & Pick<Settings, "computers">;
export type Env = AnyEnv<ConquestTypes, SeatId, Vote>;
export type Step = AnyStep<ConquestTypes, SeatId>;
export type Observation = AnyObservation<ConquestTypes>;
export type Action = AnyAction<Vote, never>;
export type Agent = AnyAgent<ConquestTypes>;

export const createEnv = (options: EnvOptions = {}): Env =>
  AnyEnv.of(conquest, options, (order) => readAs("vote", voteSchema, order));

/** Both votes, or none for a seat that is dead or has voted. */
export const legalOrders = ({ here, vote }: View): Vote[] => (here && !vote ? [...VOTES] : []);

/** A view as the HTTP API and the arena give it: JSON with colours in place of indexes. */
export const describeView = (view: View): object => conquestGuide.describe(view);

export const builtInPlayers: readonly Agent[] = rosters.conquest.agents;
