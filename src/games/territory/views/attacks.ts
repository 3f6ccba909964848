import type { RegionId } from "../map/board.ts";
import { at, type Column, colourOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import { areAllied } from "../teams.ts";
import { hasGates, wallsThatCount, weightOf } from "../turn/battle.ts";
import { type Odds, oddsAgainst } from "./odds.ts";
import type { Outcome } from "./outcome.ts";
import type { SeatView } from "./view.ts";

export interface Attack {
  region: RegionId;
  /** From every region together, since they fight as one. */
  troops: number;
  /** Those that teammates now mean to send too, which the odds count on. */
  allied?: number;
  /** With `allied`: who would lead them all, and so have the troops and the region. */
  leader?: Colour;
  /** The support on the team's sheets, which the odds count on too. */
  backed?: number;
  /** Those that stand there, and whether a spy on the sheet opens the gates. */
  walls?: number;
  opened?: true;
  /** With `allied` or `backed`: how many they all fight as. */
  fightsAs?: number;
  /** Against the garrison as it is seen. `prospectOf` has the chance to show first. */
  odds: Odds;
  /** Support that is only promised, and the odds if it all comes. */
  promised?: { by: Colour[]; troops: number; fightsAs: number; odds: Odds };
}

export const isFriendly = (view: SeatView, region: RegionId): boolean =>
  areAllied(view.rules, view.seat, view.regions[region]?.owner);

export const sentTo = (columns: readonly { to: RegionId; troops: number }[], region: RegionId): number =>
  columns.reduce((sum, { to, troops }) => sum + (to === region ? troops : 0), 0);

/** The supports on the team's sheets that would fight in the team's own army. */
export function backingOf(view: SeatView, { lines }: Outcome): NonNullable<SeatView["teamSupports"]> {
  const own = lines.flatMap(({ order, troops }) =>
    order.type === "support" && troops ? { ...order, colour: view.seat, troops } : [],
  );
  return [...own, ...(view.teamSupports ?? [])].filter(({ ally }) => areAllied(view.rules, view.seat, ally));
}

/** What each has promised for an attack there this turn, beyond what their sheet is seen to send. Nobody fights their own side. */
function promisesAt(view: SeatView, region: RegionId): { by: Colour; troops: number }[] {
  const { name } = at(view.board, region);
  const promises = new Map<Colour, number>();
  for (const { from, to, terms } of view.pacts ?? []) {
    if (terms.type !== "support" || from !== view.seat || terms.turn !== view.turn || terms.region !== name) continue;
    if (!areAllied(view.rules, to, view.regions[region]?.owner))
      promises.set(to, Math.max(terms.troops, promises.get(to) ?? 0));
  }
  return [...promises].flatMap(([by, promised]) => {
    const planned = (view.teamSupports ?? []).filter(({ colour }) => colour === by);
    const troops = promised - sentTo(planned, region);
    return troops > 0 ? { by, troops } : [];
  });
}

export function attacksOf(
  view: SeatView,
  columns: readonly Column[],
  joined: readonly Column[],
  outcome: Outcome,
): Attack[] {
  const backing = backingOf(view, outcome);
  const isSpiedOn = (region: RegionId): boolean =>
    outcome.lines.some(({ order, expected }) => order.type === "spy" && order.region === region && expected > 0);
  return view.board.flatMap(({ terrain }, region) => {
    const troops = sentTo(columns, region);
    const seen = view.regions[region]?.troops;
    if (troops === 0 || isFriendly(view, region) || seen === undefined) return [];
    const allied = sentTo(view.teamMoves ?? [], region);
    const led = allied > 0 && joined.find(({ to }) => to === region);
    const backed = sentTo(backing, region);
    const walls = view.regions[region]?.walls ?? 0;
    const opened = hasGates(view.rules, terrain, walls) && isSpiedOn(region);
    const leader = led ? colourOf(led.side) : view.seat;
    const planned = backing.filter(({ to }) => to === region).map(({ colour, troops }) => ({ by: colour, troops }));
    const weightWith = (supports: typeof planned): number =>
      supports.reduce((sum, { by, troops }) => sum + weightOf(troops, by === leader ? 0 : troops), troops + allied);
    const oddsOf = (weight: number): Odds => oddsAgainst(weight, seen, terrain, wallsThatCount({ walls, opened }));
    const promises = promisesAt(view, region);
    const hoped = promises.reduce((sum, promise) => sum + promise.troops, 0);
    const [fightsAs, atBest] = [weightWith(planned), weightWith([...planned, ...promises])];
    return {
      region,
      troops,
      ...(led && { allied, leader }),
      ...(backed > 0 && { backed }),
      ...(walls > 0 && { walls }),
      ...(opened && { opened }),
      ...(fightsAs > troops && { fightsAs }),
      odds: oddsOf(fightsAs),
      ...(hoped > 0 && {
        promised: { by: promises.map(({ by }) => by), troops: hoped, fightsAs: atBest, odds: oddsOf(atBest) },
      }),
    };
  });
}
