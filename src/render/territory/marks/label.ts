import type { RegionId } from "../../../games/territory/map/board.ts";
import type { Point } from "../../../games/territory/map/geometry.ts";
import type { Colour, Goods } from "../../../games/territory/rules.ts";
import type { Sight } from "../../../games/territory/views/view.ts";
import { SANS, SERIF, type Type } from "../../fonts.ts";
import type { Backing, BattleMark } from "../facts.ts";
import type { PactMark } from "../pacts.ts";
import type { Arrow } from "../scene.ts";
import type { Box } from "../sheet.ts";

export const NAME_TYPE: Type = { face: SERIF, size: 31 };
export const TROOPS_TYPE: Type = { face: SANS, size: 33 };
export const SMALL_TYPE: Type = { face: SANS, size: 27 };

export const EMBLEM_ROOM = 29;
export const YIELD_ROOM = 44;
export const STAR_ROOM = 27;
/** For a side's emblem on a disc of its colour. */
export const TOKEN_ROOM = 32;

/** Something on the map that must be read, so that nothing may cover it. */
export type Label = { box: Box } & (
  | { kind: "plaque"; region: RegionId; name: string; yields: [keyof Goods, number][]; developed: boolean }
  | { kind: "badge"; region: RegionId; owner: Sight["owner"]; troops: string | undefined }
  | { kind: "battle"; region: RegionId; outcome: BattleMark }
  | { kind: "march"; arrow: Arrow; heading: Point }
  | { kind: "support"; arrow: Arrow; ally: Colour; isOwn: boolean; heading: Point }
  | { kind: "wall"; region: RegionId; ordered: boolean }
  | { kind: "pact"; region: RegionId; mark: PactMark }
  | ({ kind: "backing" } & Backing)
);

export type Piece<Kind> = Extract<Label, { kind: Kind }>;
