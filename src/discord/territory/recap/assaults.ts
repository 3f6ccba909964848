import { at } from "../../../games/territory/position.ts";
import type { Colour, Terrain } from "../../../games/territory/rules.ts";
import { defenceTenths, wallsThatCount } from "../../../games/territory/turn/battle.ts";
import { winChance } from "../../../games/territory/views/odds.ts";
import { type Battle, type BattleSide, backersOf, fightsAs, sharesOf } from "../../../games/territory/views/story.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { capitalised, counted, listed } from "../../text/phrases.ts";
import type { Vary } from "../../text/variety.ts";
import { campDoes } from "../camps.ts";
import { fightersIn, howJoined, type Joined, SUPPORT, shares } from "../fights.ts";
import { eventsOf, place, side } from "../words.ts";

const COVER: Record<Terrain, string> = {
  plains: "",
  hills: "In the hills",
  mountains: "In the mountains",
  fortress: "Behind walls",
};

function coverOf({ rules, board }: PublicView, battle: Battle): string {
  const { terrain } = at(board, battle.region);
  const ground = terrain === "fortress" && rules.set === "campaign" ? "In the fortress" : COVER[terrain];
  const { walls = 0 } = battle;
  const isBacked = backersOf(at(battle.sides, 0)).length > 0;
  const helps = [ground, walls > 0 && `behind ${counted(walls, "wall")}`, isBacked && "with support"];
  return capitalised(helps.filter(Boolean).join(", "));
}

const UPSET = 0.3;
/** The fewest troops whose coming or going is worth a mention. */
const SURPRISE = 2;

/** Never rounded to a certainty, since it is told of what then went the other way. */
export function percent(chance: number): string {
  if (chance < 0.01) return "under 1%";
  return chance > 0.99 ? "over 99%" : `${Math.round(100 * chance)}%`;
}

const isLedBy = ({ sides }: Battle, colour: Colour): boolean => sides.slice(1).some(({ owner }) => owner === colour);

const joinsBy = (view: PublicView, colour: Colour, how: ReturnType<typeof howJoined>): Joined[] =>
  eventsOf(view, "joined").filter((joined) => joined.colour === colour && howJoined(view, joined) === how);

/** In an open view, be they its own, those of a teammate whom it joined, or those that it supported. */
export const attacksBy = (view: PublicView, colour: Colour): Battle[] =>
  eventsOf(view, "battle").filter(
    (battle) =>
      battle.sides.slice(1).some((army) => fightersIn(army).includes(colour)) ||
      joinsBy(view, colour, "attack").some(({ region }) => region === battle.region),
  );

export const defenderIn = ({ sides }: Battle): Colour | null => at(sides, 0).owner;

const armyOf = ({ sides }: Battle, colour: Colour | null): BattleSide =>
  sides.find(({ owner }) => owner === colour) ?? at(sides, 0);

const troopsOf = (battle: Battle, colour: Colour | null): number => armyOf(battle, colour).troops;

/** "5 + 4 against 6", where `backing` then says whose the 4 were. */
const numbers = (battle: Battle, colour: Colour, foe: Colour | null): string =>
  `${shares(armyOf(battle, colour))} against ${shares(armyOf(battle, foe))}`;

const backing = (battle: Battle, ...owners: (Colour | null)[]): string[] =>
  owners.flatMap((owner) => {
    const names = listed(backersOf(armyOf(battle, owner)).map(({ colour }) => side(colour)));
    return names ? `${side(owner)} had support from ${names}.` : [];
  });

/** Why it went as it did: a garrison that changed as the attackers marched, the ground, the dice. */
function causes(before: PublicView, battle: Battle, colour: Colour): string[] {
  const { owner, troops: defenders } = at(battle.sides, 0);
  const [guards] = sharesOf(at(battle.sides, 0), "troops");
  const walls = wallsThatCount(battle);
  const { terrain } = at(before.board, battle.region);
  const worth = Math.round((fightsAs(at(battle.sides, 0)) * defenceTenths(terrain, walls)) / 10);
  const stood = Number(before.regions[battle.region]?.troops);
  const chance = winChance(fightsAs(armyOf(battle, colour)), fightsAs(at(battle.sides, 0)), terrain, walls);
  const odds = `chance of ${percent(chance)}`;
  const isWon = battle.winner === colour;
  const isUpset = battle.sides.length === 2 && (isWon ? chance : 1 - chance) < UPSET;
  return [
    guards - stood >= SURPRISE &&
      !isWon &&
      owner !== null &&
      `${campDoes(before.rules, owner, "had")} just raised the guard from ${stood}.`,
    stood - guards >= SURPRISE && `${side(owner)} had just marched out, and cut the guard from ${stood}.`,
    battle.opened === true && "🕵️ A spy opened the gates.",
    defenders > 1 &&
      worth > defenders &&
      (!isWon || terrain === "fortress" || walls > 0) &&
      `${coverOf(before, battle)}, ${defenders} fight like ${worth}.`,
    isUpset && (isWon ? `🎲 A lucky win, on a ${odds}.` : `🎲 Bad luck, on a ${odds}.`),
  ].filter((cause) => cause !== false);
}

const named = ({ board }: PublicView, { region }: Battle): string =>
  `${at(board, region).terrain === "fortress" ? "fortress " : ""}**${place(board, region)}**`;

const whose = (owner: Colour | null): string => (owner ? `${side(owner)}'s` : "neutral");

function account(before: PublicView, battle: Battle, colour: Colour, vary: Vary): string[] {
  const { winner } = battle;
  const owner = defenderIn(battle);
  const small = (notes: string[]): string[] => (notes.length > 0 ? [`-# ${notes.join(" ")}`] : []);
  if (winner !== colour && winner !== owner) {
    return [
      `💥 Ran into ${side(winner)}'s attack on ${named(before, battle)} and lost, ${numbers(battle, colour, winner)}.`,
      ...small(backing(battle, colour, winner)),
    ];
  }
  const outcome =
    winner === colour
      ? `⚔️ ${vary("Took", "Seized", "Stormed", "Captured")}`
      : `💥 ${vary("Thrown back from", "Failed to take", "Beaten off at")}`;
  return [
    `${outcome} ${whose(owner)} ${named(before, battle)}, ${numbers(battle, colour, owner)}.`,
    ...small([...backing(battle, colour, owner), ...causes(before, battle, colour)]),
  ];
}

const aid = (view: PublicView, colour: Colour): string[] => [
  ...joinsBy(view, colour, "attack").map(
    ({ host, region, troops }) =>
      `👥 Sent ${troops} to join ${side(host)}'s attack on **${place(view.board, region)}**.`,
  ),
  ...joinsBy(view, colour, "hand-over").map(
    ({ host, region, troops }) => `👥 Handed ${troops} over to ${side(host)} in **${place(view.board, region)}**.`,
  ),
  ...eventsOf(view, "supported")
    .filter((support) => support.colour === colour)
    .map(({ ally, to, troops, fought, lost }) => {
      const fate = fought ? `and lost ${lost || "none"}` : "but they did not fight";
      return `${SUPPORT} Sent ${troops} to support ${side(ally)} at **${place(view.board, to)}**, ${fate}.`;
    }),
];

/**
 * What came of one side's attacks, in numbers that need no rules: the largest first, and the walkovers together.
 * `before` is the open view as the turn began.
 */
export function assaults(view: PublicView, before: PublicView, colour: Colour, vary: Vary): string[] {
  const betrayed = eventsOf(view, "betrayed").flatMap(({ by, victim }) => (by === colour ? victim : []));
  const isTreachery = (battle: Battle): number => Number(betrayed.some((victim) => victim === defenderIn(battle)));
  const [main, ...others] = attacksBy(view, colour)
    .filter((battle) => isLedBy(battle, colour))
    .sort((a, b) => isTreachery(b) - isTreachery(a) || troopsOf(b, colour) - troopsOf(a, colour));
  const help = aid(view, colour);
  if (!main) return help;
  const walkovers = others.filter(
    ({ winner, sides }) => winner === colour && sides.length === 2 && at(sides, 0).troops === 1,
  );
  const spoils = [...new Set(walkovers.map(defenderIn))].map((owner) => {
    const theirs = walkovers.filter((battle) => defenderIn(battle) === owner);
    return `${whose(owner)} ${listed(theirs.map((battle) => named(view, battle)))}`;
  });
  const fought = [main, ...others.filter((battle) => !walkovers.includes(battle))];
  return [
    ...fought.flatMap((battle) => account(before, battle, colour, vary)),
    ...(spoils.length > 0 ? [`🚩 ${vary("Walked into", "Picked off", "Snatched")} ${spoils.join(", and ")}.`] : []),
    ...help,
  ];
}
