import type { Acted } from "../../game.ts";
import { ok, type Result, refuse } from "../../result.ts";
import { type Position, sideOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { State } from "../state.ts";
import type { Addressed } from "../turn/events.ts";
import type { TerritoryTypes } from "../types.ts";
import { betrayalsIn } from "./breaches.ts";
import { type Betrayal, type Diplomacy, hasLapsed, isBetween, pactsInForce, partnerIn } from "./diplomacy.ts";

/** Closes the turn's diplomacy: adds its denunciations and betrayals to `events`, and drops all that is over. */
export function reckon(before: State, diplomacy: Diplomacy, after: Position, events: Addressed[]): Diplomacy {
  const { turn } = before.position;
  for (const { by, victim, region, how, denounced, turn: when } of diplomacy.betrayals) {
    if (!denounced || when !== turn - 1) continue;
    // Under deep fog the place would tell everyone whose land lies where.
    const where = before.fog === "standard" && { region };
    events.push({
      audience: "everyone",
      event: { type: "denounced", by: victim, traitor: by, ...where, ...(how && { how }) },
    });
  }
  const standing = [...pactsInForce(diplomacy.proposals, turn, before.rules).values()];
  const fresh = betrayalsIn({ before, events: events.map(({ event }) => event) }, standing);
  for (const { turn: _, ...deed } of fresh)
    events.push({ audience: [deed.by, deed.victim], event: { type: "betrayed", ...deed } });
  const closings = new Map(
    diplomacy.proposals.flatMap((filed) =>
      (filed.closedBy ?? []).map((by) => [`${by} ${partnerIn(filed, by)}`, { by, to: partnerIn(filed, by) }] as const),
    ),
  );
  for (const ends of closings.values())
    events.push({ audience: [ends.by, ends.to], event: { type: "maps-closed", ...ends } });

  const isIn = (colour: Colour): boolean => after.owners.includes(sideOf(colour));
  const unclosed = diplomacy.proposals.filter(({ closedBy }) => !closedBy);
  const pacts = pactsInForce(unclosed, turn + 1, before.rules);
  const proposals = unclosed.filter((filed) => {
    const { from, to, terms } = filed;
    if (!isIn(from) || !isIn(to) || (terms.type === "attack" && !isIn(terms.target))) return false;
    if (filed.answer?.accept && fresh.some(({ by, victim }) => isBetween(filed, by, victim))) return false;
    return !hasLapsed(filed, turn + 1) || pacts.has(filed);
  });
  return { proposals, betrayals: [...diplomacy.betrayals, ...fresh] };
}

/** Last turn's betrayals of a seat that it has not denounced yet. */
export const grievancesOf = (seat: Colour, turn: number, betrayals: readonly Betrayal[] = []): Betrayal[] =>
  betrayals.filter((betrayal) => betrayal.victim === seat && betrayal.turn === turn - 1 && !betrayal.denounced);

export function denounce(state: State, seat: Colour, traitor: Colour): Result<Acted<TerritoryTypes>> {
  const { proposals = [], betrayals = [] } = state.diplomacy ?? {};
  const wrong = betrayals.find(
    ({ by, victim, turn }) => by === traitor && victim === seat && turn === state.position.turn - 1,
  );
  if (!wrong) return refuse(`${traitor} broke no pact with you last turn, so there is nothing to denounce.`);
  if (wrong.denounced) return refuse(`You have already denounced ${traitor}: it will be in the next recap.`);
  const marked = betrayals.map((old): Betrayal => (old === wrong ? { ...old, denounced: true } : old));
  return ok({
    state: { ...state, diplomacy: { proposals, betrayals: marked } },
    receipt: { added: [], removed: [], unread: [], broken: [], offers: [] },
    notices: [],
    ready: {},
  });
}

/** Its own, done or suffered. A traitor learns of a denunciation from the recap, with everyone else. */
export const betrayalsKnownTo = (seat: Colour, turn: number, betrayals: readonly Betrayal[]): Betrayal[] =>
  betrayals.flatMap((betrayal) => {
    if (betrayal.victim === seat) return betrayal;
    const { denounced: _, ...deed } = betrayal;
    return betrayal.by !== seat ? [] : betrayal.turn === turn - 1 ? deed : betrayal;
  });
