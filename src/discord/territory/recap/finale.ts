import { z } from "zod";
import { type Betrayal, betrayalSchema } from "../../../games/territory/diplomacy/diplomacy.ts";
import { territory } from "../../../games/territory/game.ts";
import type { Board } from "../../../games/territory/map/board.ts";
import { at } from "../../../games/territory/position.ts";
import { colourSchema } from "../../../games/territory/rules.ts";
import type { State } from "../../../games/territory/state.ts";
import { areAllied, campsOf } from "../../../games/territory/teams.ts";
import {
  backersOf,
  capturesIn,
  type Fight,
  fightsOf,
  luckOf,
  servicesIn,
  winnersChance,
} from "../../../games/territory/views/story.ts";
import { hasLetters } from "../../../match/terms.ts";
import { SIDES } from "../../../render/territory/sides.ts";
import { type Replay, relive } from "../../../replay/replay.ts";
import type { Retrospect } from "../../presenter.ts";
import type { Section } from "../../text/pages.ts";
import { counted, listed } from "../../text/phrases.ts";
import { attackerBackedIn, breachText } from "../breaches.ts";
import { campDoes, campName } from "../camps.ts";
import { SUPPORT, shares } from "../fights.ts";
import { place, side, type TerritoryHeader } from "../words.ts";
import { percent } from "./assaults.ts";
import { type Actor, actorIn, handsSection } from "./hands.ts";
import { raceFigure } from "./race.ts";
import { turningSection } from "./turning-point.ts";

const MOST_BETRAYALS = 8;
const MOST_SERVICES = 3;
/** A win with a chance under this is an upset. */
const LONG_ODDS = 1 / 3;

const revealedSchema = z.object({ betrayals: z.array(betrayalSchema) });

function deedText(state: State, betrayal: Betrayal): string {
  const { by, victim, region, how } = betrayal;
  const events = state.events.map(({ event }) => event);
  if (how) return breachText(state.board, events, betrayal, how);
  const named = (id: number): string => `**${place(state.board, id)}**`;
  const deed = `turned on ${side(victim)} at ${named(region)}`;
  const attacker = attackerBackedIn(events, betrayal);
  if (attacker) return `${deed}, by supporting ${side(attacker)}'s attack`;
  const taken = capturesIn(state).flatMap((it) =>
    it.from === victim && areAllied(state.rules, by, it.to) ? it.region : [],
  );
  const others = listed(taken.filter((id) => id !== region).map(named));
  // Whoever broke the peace may have marched under a teammate, who then has the land.
  const and = state.rules.teams ? `and ${campName(state.rules, by)}` : "and";
  return taken.includes(region)
    ? `${deed}, ${and} took it${others && `, with ${others}`}`
    : `${deed}, ${and} failed to take it${others && `, but took ${others}`}`;
}

function betrayalLines(match: TerritoryHeader, states: readonly State[], { revealed }: Replay, actor: Actor): string[] {
  const { betrayals } = revealedSchema.parse(revealed);
  const none = at(states, 0).rules.set === "campaign" ? "Nobody betrayed anyone." : "Nobody broke a peace.";
  if (betrayals.length === 0) return hasLetters(match.terms.press) ? [none] : [];
  const lines = betrayals.slice(0, MOST_BETRAYALS).map((betrayal) => {
    const { by, victim, turn, denounced } = betrayal;
    // A denunciation is made in the next recap, and a draw can come first.
    const told = denounced && turn + 1 < states.length ? ` ${SIDES[victim].name} denounced it.` : "";
    return `Turn ${turn}: ${actor(by, turn)} ${deedText(at(states, turn), betrayal)}.${told}`;
  });
  const rest = betrayals.slice(MOST_BETRAYALS).map(({ by }) => by);
  const tallies = [...new Set(rest)].map(
    (traitor) => `${rest.filter((by) => by === traitor).length} by ${side(traitor)}`,
  );
  return rest.length > 0 ? [...lines, `And later, ${listed(tallies)}.`] : lines;
}

const serviceLines = (fights: readonly Fight[]): string[] =>
  servicesIn(fights)
    .slice(0, MOST_SERVICES)
    .map(
      ({ colour, ally, battles, lost }) =>
        `${side(colour)} supported ${side(ally)} in ${counted(battles, "battle")}, and lost ${lost > 0 ? counted(lost, "troop") : "no troops"} there.`,
    );

function upsetLine(fights: readonly Fight[], board: Board, actor: Actor): string[] {
  const [upset] = fights.toSorted((a, b) => winnersChance(a) - winnersChance(b));
  if (!upset || winnersChance(upset) >= LONG_ODDS) return [];
  const { region, winner, sides } = upset.battle;
  const own = sides.findIndex(({ owner }) => owner === winner);
  const others = listed(sides.flatMap(({ troops }, index) => (index === own ? [] : `${troops}`)));
  const army = at(sides, own);
  const helpers = listed(backersOf(army).map(({ colour }) => side(colour)));
  const force = helpers ? `${shares(army)} troops, supported by ${helpers},` : counted(army.troops, "troop");
  const who = winner ? actor(winner, upset.turn) : side(winner);
  return [
    `The longest shot: in turn ${upset.turn}, ${who} ${own === 0 ? "held" : "took"} **${place(board, region)}** with ${force} against ${others}, on a chance of ${percent(winnersChance(upset))}.`,
  ];
}

function luckLines(fights: readonly Fight[], { rules, board }: State, actor: Actor): string[] {
  if (fights.length === 0) return ["No battle was fought, so no dice were rolled."];
  const lines = campsOf(rules)
    .map((camp) => luckOf(fights, camp))
    .sort((a, b) => b.won - b.expected - (a.won - a.expected))
    .map(({ colour, fought, won, expected }) => {
      if (fought === 0) return `${campDoes(rules, colour, "fought")} no battle.`;
      const due = Number(expected.toFixed(1));
      const luck = won === due ? "even" : `${won > due ? "+" : "−"}${Math.abs(won - due).toFixed(1)}`;
      return `${campDoes(rules, colour, "won")} ${won} of ${counted(fought, "battle")}, with ${due} expected: **${luck}**`;
    });
  return [...lines, ...upsetLine(fights, board, actor)];
}

export function retrospect(match: TerritoryHeader, replay: Replay): Retrospect {
  if (replay.turns.length === 0) {
    return {
      sections: [{ lines: ["Peace broke out before the first order was carried out, so there is no war to tell of."] }],
    };
  }
  const played = relive(territory, replay);
  if (!played.ok) return { sections: [] };
  const states = played.value;
  const winners = colourSchema.array().parse(replay.winners);
  const actor = actorIn(replay);
  const fights = fightsOf(states);
  const sections: Section[] = [
    handsSection(match, replay, states),
    turningSection(states, winners, actor),
    { heading: `${SUPPORT} Who gave the most support`, lines: serviceLines(fights) },
    { heading: "🗡️ Betrayals", lines: betrayalLines(match, states, replay, actor) },
    { heading: "🎲 Luck, against the exact odds", lines: luckLines(fights, at(states, 0), actor) },
  ];
  const alt = `An animation of the map with no fog, over ${counted(replay.turns.length, "turn")}, with every march as an arrow.`;
  return {
    sections,
    picture: { name: "match.gif", alt, film: { ...replay, letters: [] } },
    figure: raceFigure(match, states),
  };
}
