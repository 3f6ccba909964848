import { conquestGuide } from "./conquest/guide.ts";
import type { Guide } from "./guide.ts";
import { territoryGuide } from "./territory/guide.ts";

/** By game id. */
export const guides: Record<string, Guide> = { territory: territoryGuide, conquest: conquestGuide };
