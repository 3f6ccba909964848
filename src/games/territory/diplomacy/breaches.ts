import type { RegionId } from "../map/board.ts";
import { at, ownerOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { State } from "../state.ts";
import { areAllied } from "../teams.ts";
import type { TurnEvent } from "../turn/events.ts";
import { type Betrayal, isBetween, type Pact, partnerIn } from "./diplomacy.ts";

type Supported = Extract<TurnEvent, { type: "supported" }>;
type Deed = Omit<Betrayal, "turn">;

/** A turn, as far as pacts are judged by it. Whose a region is goes by when the orders were given. */
export interface Played {
  before: State;
  events: readonly TurnEvent[];
}

const holderOf = ({ before }: Played, region: RegionId): Colour | null => ownerOf(at(before.position.owners, region));

/** Each march into another's region, and each support that fought against its holder. */
export const inroadsIn = (played: Played): { by: Colour; region: RegionId }[] =>
  played.events.flatMap((event) => {
    if (event.type !== "marched" && !(event.type === "supported" && event.fought)) return [];
    const side = event.type === "marched" ? event.colour : event.ally;
    return areAllied(played.before.rules, side, holderOf(played, event.to))
      ? []
      : { by: event.colour, region: event.to };
  });

const supportsIn = ({ events }: Pick<Played, "events">, by: Colour, ally: Colour, region: RegionId): Supported[] =>
  events.flatMap((event) =>
    event.type === "supported" && event.colour === by && event.ally === ally && event.to === region ? event : [],
  );

const troopsIn = (supports: readonly Supported[]): number => supports.reduce((sum, { troops }) => sum + troops, 0);

export const supportSent = (played: Pick<Played, "events">, by: Colour, ally: Colour, region: RegionId): number =>
  troopsIn(supportsIn(played, by, ally, region));

/** The part of it that fought. */
export const supportGiven = (played: Pick<Played, "events">, by: Colour, ally: Colour, region: RegionId): number =>
  troopsIn(supportsIn(played, by, ally, region).filter(({ fought }) => fought));

/** Whether a player's side had an army in a battle there. */
export const foughtAt = ({ before, events }: Played, colour: Colour, region: RegionId): boolean =>
  events.some(
    (event) =>
      event.type === "battle" &&
      event.region === region &&
      event.sides.some(({ owner }) => areAllied(before.rules, colour, owner)),
  );

/** Each is judged by what the other could see anyway: nobody learns of a support that was not needed, or was not sent. */
function breachOfSupport(played: Played, { from: asker, to: backer }: Pact, region: RegionId, troops: number): Deed[] {
  if (foughtAt(played, asker, region)) {
    const hasFought = supportGiven(played, backer, asker, region) >= troops;
    return hasFought ? [] : [{ by: backer, victim: asker, region, how: "stayed-home" }];
  }
  const hasCome = supportSent(played, backer, asker, region) >= troops;
  const wasAttack = !areAllied(played.before.rules, asker, holderOf(played, region));
  return hasCome && wasAttack ? [{ by: asker, victim: backer, region, how: "lure" }] : [];
}

/** One a traitor and victim is recorded, and a broken peace comes first. */
export function betrayalsIn(played: Played, pacts: readonly Pact[]): Betrayal[] {
  const { board, position } = played.before;
  const { turn } = position;
  const standing = pacts.filter(({ first }) => first <= turn);
  const inroads = inroadsIn(played);
  const attacks = inroads.flatMap(({ by, region }): Deed[] => {
    const victim = holderOf(played, region);
    const isSworn = victim && standing.some((pact) => pact.terms.type === "peace" && isBetween(pact, by, victim));
    return isSworn ? [{ by, victim, region }] : [];
  });
  const others = standing.flatMap((pact): Deed[] => {
    const { terms, from, to } = pact;
    if (!("region" in terms)) return [];
    const region = board.findIndex(({ name }) => name === terms.region);
    if (terms.type === "support") return breachOfSupport(played, pact, region, terms.troops);
    return inroads.flatMap((inroad): Deed[] =>
      inroad.region === region && [from, to].includes(inroad.by)
        ? [{ ...inroad, victim: partnerIn(pact, inroad.by), how: "trespass" }]
        : [],
    );
  });
  return [...attacks, ...others]
    .filter((deed, place, all) => all.findIndex(({ by, victim }) => by === deed.by && victim === deed.victim) === place)
    .map(({ by, victim, ...rest }) => ({ by, victim, turn, ...rest }));
}
