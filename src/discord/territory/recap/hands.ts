import { at, sideOf } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import type { State } from "../../../games/territory/state.ts";
import { coloursOf } from "../../../games/territory/teams.ts";
import { OTHER_HANDS, otherHand } from "../../../render/played.ts";
import type { Replay } from "../../../replay/replay.ts";
import { escapeLine } from "../../text/escape.ts";
import type { Section } from "../../text/pages.ts";
import { listed } from "../../text/phrases.ts";
import { playerName } from "../../text/who.ts";
import { side, type TerritoryHeader } from "../words.ts";

/** A side as the doer of something in a turn. */
export type Actor = (colour: Colour, turn: number) => string;

export const actorIn =
  (replay: Replay): Actor =>
  (colour, turn) => {
    const other = otherHand(replay, colour, turn);
    return other ? `${side(colour)} (played by ${OTHER_HANDS[other]})` : side(colour);
  };

/** "turn 3", or "turns 1–4 and 7". */
function turnsText(turns: readonly number[]): string {
  const firsts = turns.filter((turn) => !turns.includes(turn - 1));
  const lasts = turns.filter((turn) => !turns.includes(turn + 1));
  const runs = firsts.map((first, index) => (first === lasts[index] ? `${first}` : `${first}–${lasts[index]}`));
  return `${turns.length === 1 ? "turn" : "turns"} ${listed(runs)}`;
}

/** For each seat that others played than whoever has it now, the turns that were whose. */
export function handsSection({ players }: TerritoryHeader, replay: Replay, states: readonly State[]): Section {
  const lines = coloursOf(at(states, 0).rules).flatMap((colour) => {
    const holder = players.find(({ seat }) => seat === colour);
    const turns = replay.turns
      .filter(({ turn }) => states[turn - 1]?.position.owners.includes(sideOf(colour)))
      .map(({ turn }) => ({ turn, other: otherHand(replay, colour, turn) }));
    if (!holder || turns.every(({ other }) => !other)) return [];
    const shares = [...new Set(turns.map(({ other }) => other))].map((hand) => {
      const theirs = turns.flatMap(({ turn, other }) => (other === hand ? turn : []));
      return `${hand ? OTHER_HANDS[hand] : escapeLine(playerName(holder))} in ${turnsText(theirs)}`;
    });
    return `${side(colour)}: ${shares.join("; ")}.`;
  });
  return { heading: "🧳 Who played", lines };
}
