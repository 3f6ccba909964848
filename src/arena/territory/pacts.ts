import { type Betrayal, isBetween, type Pact, pactsInForce } from "../../games/territory/diplomacy/diplomacy.ts";
import type { State } from "../../games/territory/state.ts";
import { coloursOf } from "../../games/territory/teams.ts";
import type { Pacts } from "../match-result.ts";

/** The kind of pact that each betrayal breaks. The rules call no other kind broken, so no other is counted as kept. */
const BROKEN_BY: Record<NonNullable<Betrayal["how"]> | "attack", Pact["terms"]["type"]> = {
  attack: "peace",
  trespass: "keep-out",
  "stayed-home": "support",
  lure: "support",
};

/** By seat. `states` has each turn with its drafts. A pact counts for both its parties, from the first turn it covers. */
export function territoryPacts(states: readonly State[], end: State): Pacts[] {
  const stood = new Map<string, Pact & { traitors: Set<string> }>();
  for (const { diplomacy, position, rules } of states) {
    for (const [{ from, to, id, turn }, pact] of pactsInForce(diplomacy?.proposals ?? [], position.turn, rules)) {
      if (pact.first > position.turn || !Object.values(BROKEN_BY).includes(pact.terms.type)) continue;
      const key = `${from} ${to} ${turn} ${id}`;
      const known = stood.get(key) ?? { ...pact, traitors: new Set() };
      stood.set(key, known);
      for (const { by, victim, turn: when, how = "attack" } of end.diplomacy?.betrayals ?? []) {
        if (when === position.turn && isBetween(pact, by, victim) && BROKEN_BY[how] === pact.terms.type)
          known.traitors.add(by);
      }
    }
  }
  return coloursOf(end.rules).map((seat) => {
    const own = [...stood.values()].filter(({ from, to }) => from === seat || to === seat);
    const broken = own.filter(({ traitors }) => traitors.has(seat)).length;
    return { kept: own.length - broken, broken };
  });
}
