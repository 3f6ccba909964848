import type { Measure } from "./tally.ts";
import { territoryMeasures } from "./territory/measures.ts";

/** What the arena counts, by game id. */
export const measures: Record<string, readonly Measure[]> = { territory: territoryMeasures };
