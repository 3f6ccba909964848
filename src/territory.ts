// What `import … from "fogbound/territory"` gives. It loads neither Discord, nor Redis, nor the canvas.
import type { z } from "zod";
import type { Agent as AnyAgent } from "./agents/agent.ts";
import { rosters } from "./agents/registry.ts";
import { territoryGuide } from "./agents/territory/guide.ts";
import { territory } from "./games/territory/game.ts";
import type { optionsSchema } from "./games/territory/options.ts";
import type { Order } from "./games/territory/orders/order.ts";
import type { Colour } from "./games/territory/rules.ts";
import type { TerritoryTypes } from "./games/territory/types.ts";
import type { Action as AnyAction } from "./library/action.ts";
import { Env as AnyEnv, type Step as AnyStep } from "./library/env.ts";
import type { Observation as AnyObservation } from "./library/observation.ts";
import type { Settings } from "./library/settings.ts";
import { writeOrder } from "./library/territory-orders.ts";

export type { Reading, Understanding } from "./games/territory/letters/reading.ts";
export { readLetter, understand } from "./games/territory/letters/understand.ts";
export type { LetterContext } from "./games/territory/letters/words/names.ts";
export type { Refused } from "./library/action.ts";
export { type LegalOrder, legalOrders } from "./library/territory-orders.ts";
export { type Colour as Seat, type Order, type TerritoryTypes, territory };

export type View = TerritoryTypes["view"];
export type Enclosure = TerritoryTypes["enclosure"];
export type EnvOptions = Omit<z.input<typeof optionsSchema>, "grows" | "lesson"> & Settings<Colour>;
export type Env = AnyEnv<TerritoryTypes, Colour, Order>;
export type Step = AnyStep<TerritoryTypes, Colour>;
export type Observation = AnyObservation<TerritoryTypes>;
export type Action = AnyAction<Order, Enclosure>;
export type Agent = AnyAgent<TerritoryTypes>;

export const createEnv = (options: EnvOptions = {}): Env => AnyEnv.of(territory, options, writeOrder);

/** A view as the HTTP API and the arena give it: JSON with names in place of indexes, and the odds. */
export const describeView = (view: View): object => territoryGuide.describe(view);

export const builtInPlayers: readonly Agent[] = rosters.territory.agents;
