import { type GameId, gameIdOf, type TypesByGame } from "../games/registry.ts";
import { conquestGuide } from "./conquest/guide.ts";
import type { Guide } from "./guide.ts";
import { territoryGuide } from "./territory/guide.ts";

export const guides: { [G in GameId]: Guide<TypesByGame[G]> } = { territory: territoryGuide, conquest: conquestGuide };

export const guideOf = ({ game }: { game: string }): Guide => guides[gameIdOf(game)];
