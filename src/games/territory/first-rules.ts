import { z } from "zod";
import type { Game } from "../game.ts";
import { streamFor } from "../random.ts";
import { auditOf } from "./audit.ts";
import { filedFirst, unfiledFirst } from "./filed-opening.ts";
import { territory } from "./game.ts";
import { generateMap } from "./map/generate.ts";
import { type Options, rulesFor } from "./options.ts";
import { fogSchema, TUNING, type Tuning } from "./rules.ts";
import { openingState } from "./set-up.ts";
import type { State } from "./state.ts";
import type { TerritoryTypes } from "./types.ts";

export const FIRST_TUNING: Tuning = {
  ...TUNING,
  neutrals: (["plains", "plains", "plains", "hills", "hills", "hills", "hills"] as const).map((terrain) => ({
    terrain,
    troops: [3, 3],
  })),
};

const setUp = ({ fog }: Options, seed: string, tuning: Tuning = FIRST_TUNING): State =>
  openingState(rulesFor({}), fog, generateMap(streamFor(seed, "map"), tuning), tuning);

/** Version 1: the given game alone, on the first maps. A turn is played as it is today. */
export const firstTerritory: Game<TerritoryTypes> = {
  ...territory,
  rulesVersion: 1,
  schemas: { ...territory.schemas, options: z.object({ fog: fogSchema.default("standard") }) },
  widen: undefined,
  tuning: FIRST_TUNING,
  setUp,
  audit: { ...auditOf(setUp), opening: { write: filedFirst, read: unfiledFirst } },
};
