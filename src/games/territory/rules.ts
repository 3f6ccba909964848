import { z } from "zod";

// The schemas are marked pure so that the replay page, which reads the constants, is bundled without zod.
/** In seat order. A match has as many of the first as it has players. No two have the same initial. */
export const ALL_COLOURS = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"] as const;
export const colourSchema = /* @__PURE__ */ z.enum(ALL_COLOURS);
export type Colour = z.infer<typeof colourSchema>;

export const TERRAINS = ["plains", "hills", "mountains", "fortress"] as const;
export const terrainSchema = /* @__PURE__ */ z.enum(TERRAINS);
export type Terrain = z.infer<typeof terrainSchema>;

export const FOGS = ["standard", "deep"] as const;
export const fogSchema = /* @__PURE__ */ z.enum(FOGS);
export type Fog = z.infer<typeof fogSchema>;

export const RESOURCES = ["gold", "iron", "food"] as const;
export const countSchema = /* @__PURE__ */ z.int().min(0);
export const goodsSchema = /* @__PURE__ */ z.object({ gold: countSchema, iron: countSchema, food: countSchema });
export type Goods = z.infer<typeof goodsSchema>;

export const RULE_SETS = ["classic", "campaign"] as const;
export type RuleSet = (typeof RULE_SETS)[number];
export const FAMILIES = ["continent", "twin-lands", "ring"] as const;
export type Family = (typeof FAMILIES)[number];

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = ALL_COLOURS.length;
export const FEWEST_TURNS = 8;
export const MOST_TURNS = 50;

/** What differs from match to match. It is stored in the state and carried by every view. */
export const rulesSchema = /* @__PURE__ */ (() =>
  z.object({
    set: z.enum(RULE_SETS),
    players: z.int().min(FEWEST_PLAYERS).max(MOST_PLAYERS),
    /** How many, if there are teams. Seats are dealt to them in turn. */
    teams: z.int().min(2).optional(),
    regions: countSchema,
    lastTurn: countSchema,
    /** So many regions win outright. */
    domination: countSchema,
  }))();
export type Rules = z.infer<typeof rulesSchema>;

/** The given game, which a match with no options is. Anything that serves a match reads that match's own `rules`. */
export const COLOURS = ["red", "blue", "green", "yellow"] as const;
export const REGION_COUNT = 15;
export const LAST_TURN = 25;
export const DOMINATION_PERCENT = 80;

/** Past four rivals, 80% is out of anyone's reach. It stays a majority, so that only one can have it. */
const DOMINATION_PERCENT_AMONG: Readonly<Record<number, number>> = { 5: 70, 6: 65, 7: 55, 8: 52 };

/** How many regions win outright, on a map of so many, among so many players or teams. */
export const regionsToDominate = (regions: number, camps: number = COLOURS.length): number =>
  Math.ceil((regions * (DOMINATION_PERCENT_AMONG[camps] ?? DOMINATION_PERCENT)) / 100);

export const START_TROOPS_A_REGION = 3;

export const DEVELOP_GOLD = 5;
export const SPY_GOLD = 3;
export const DEPLOY_IRON = 1;

export const MIN_CAPACITY = 6;
export const CAPACITY_A_FOOD = 2;
export const ATTRITION_PERCENT = 25;

export const DEFENCE_TENTHS: Readonly<Record<Terrain, number>> = { plains: 10, hills: 13, mountains: 15, fortress: 18 };
/** In a campaign. Each wall adds so many tenths to the terrain's defence, and a spy who opens the gates takes as many off. */
export const WALL_GOLD = 2;
export const WALL_TENTHS = 10;
export const MOST_WALLS = 2;
/** A supporting troop fights as so many. */
export const SUPPORT_WEIGHT = 2;

/** What a campaign's home fortresses yield. Each is rich in one thing, and they are of about equal worth. */
export const HOMES: Readonly<Record<keyof Goods, Goods>> = {
  gold: { gold: 4, iron: 0, food: 3 },
  iron: { gold: 2, iron: 3, food: 3 },
  food: { gold: 1, iron: 0, food: 9 },
};

export const LOWEST_ROLL = 85;
export const HIGHEST_ROLL = 115;
export const LOSER_LOSS_PERCENT = 60;
export const WINNER_LOSS_PERCENT = 40;

/** Gold is kept in halves and VP in twentieths ("score"), so that half a gold is 1 of each and nothing is a float. */
export const SCORE_A_VP = 20;

export const ESTIMATES = ["handful", "few", "some", "many", "large", "horde", "massive"] as const;
export const estimateSchema = /* @__PURE__ */ z.enum(ESTIMATES);
export type Estimate = z.infer<typeof estimateSchema>;

export const ESTIMATE_RANGES: Readonly<Record<Estimate, readonly [low: number, high: number]>> = {
  handful: [1, 2],
  few: [3, 4],
  some: [5, 7],
  many: [8, 11],
  large: [12, 16],
  horde: [17, 24],
  massive: [25, Number.POSITIVE_INFINITY],
};

/** The values that balance may change. They shape only the opening, which a match stores, so tuning never alters one. */
export interface Tuning {
  outputs: Readonly<Record<Terrain, Goods>>;
  startTerrains: readonly [Terrain, Terrain];
  startGold: number;
  startIron: number;
  /** Seven, from which a map draws its kinds of neutral. Version 1 of the rules places each once. */
  neutrals: readonly { terrain: Terrain; troops: readonly [low: number, high: number] }[];
  /** At 20 or fewer a map has none of its optional roads, and at 32 all. In version 1, its number of roads. */
  connections: number;
  /** Version 1 discards a map whose `lopsidedness` is greater. Later maps are drawn fair, and none is discarded. */
  mostLopsided: number;
}

/** Homes are hard to storm and hold most of the iron, so that no early lead snowballs: see docs/territory.md. */
export const TUNING: Tuning = {
  outputs: {
    plains: { gold: 1, iron: 0, food: 2 },
    hills: { gold: 0, iron: 1, food: 1 },
    mountains: { gold: 0, iron: 2, food: 0 },
    fortress: { gold: 1, iron: 1, food: 0 },
  },
  startTerrains: ["fortress", "mountains"],
  startGold: 5,
  startIron: 0,
  neutrals: [
    { terrain: "plains", troops: [1, 3] },
    { terrain: "plains", troops: [1, 3] },
    { terrain: "hills", troops: [2, 3] },
    { terrain: "hills", troops: [2, 3] },
    { terrain: "hills", troops: [2, 3] },
    { terrain: "mountains", troops: [1, 3] },
    { terrain: "mountains", troops: [1, 3] },
  ],
  connections: 26,
  mostLopsided: 7,
};
