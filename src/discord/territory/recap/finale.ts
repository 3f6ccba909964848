import { z } from "zod";
import { betrayalSchema } from "../../../games/territory/diplomacy/diplomacy.ts";
import { territory } from "../../../games/territory/game.ts";
import type { Board } from "../../../games/territory/map/board.ts";
import { at, sideOf } from "../../../games/territory/position.ts";
import { COLOURS, type Colour, colourSchema, SCORE_A_VP } from "../../../games/territory/rules.ts";
import type { State } from "../../../games/territory/state.ts";
import {
  type Fight,
  fightsOf,
  luckOf,
  scoreAt,
  troopsAt,
  turningPoint,
  winnersChance,
} from "../../../games/territory/views/story.ts";
import { hasLetters } from "../../../match/terms.ts";
import { altTextOf, type Chart, type Reading } from "../../../render/chart-data.ts";
import { SIDES } from "../../../render/territory/sides.ts";
import { type Replay, relive } from "../../../replay/replay.ts";
import type { Retrospect } from "../../presenter.ts";
import type { Section } from "../../text/pages.ts";
import { counted, listed } from "../../text/phrases.ts";
import { playerName } from "../../text/who.ts";
import { place, side, type TerritoryHeader, vp } from "../words.ts";

const MOST_BETRAYALS = 8;
/** A win with a chance under this is an upset. */
const LONG_ODDS = 1 / 3;

const revealedSchema = z.object({ betrayals: z.array(betrayalSchema) });

const standing = (lead: number): string =>
  lead === 0 ? "level with the best of the rest" : `${vp(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}`;

function turningLines(states: readonly State[], board: Board, winners: readonly Colour[]): string[] {
  const point = turningPoint(states, winners);
  if (!point) return [`There was none: ${winners.length === 0 ? "nobody" : "no winner ever"} took a region.`];
  const { turn, colour, forGood, leadBefore, leadAfter, taken } = point;
  const victims = [...new Set(taken.map(({ from }) => from))].map((victim) => {
    const lost = taken.filter(({ from }) => from === victim).map(({ region }) => `**${place(board, region)}**`);
    return `${listed(lost)} from ${side(victim)}`;
  });
  const course =
    leadBefore === leadAfter
      ? `stayed ${standing(leadAfter)}`
      : `went from ${leadBefore === 0 ? "level" : standing(leadBefore)} to ${standing(leadAfter)}`;
  const kept = forGood && turn < states.length - 1 ? " Nobody caught up again." : "";
  return [
    `In turn ${turn}, ${side(colour)} took ${victims.join(victims.length > 2 ? "; " : ", and ")}. It ${course}.${kept}`,
  ];
}

function betrayalLines(match: TerritoryHeader, states: readonly State[], { revealed }: Replay): string[] {
  const { betrayals } = revealedSchema.parse(revealed);
  if (betrayals.length === 0) return hasLetters(match.terms.press) ? ["Nobody broke a peace."] : [];
  const lines = betrayals.slice(0, MOST_BETRAYALS).map(({ by, victim, turn, region, denounced }) => {
    const { board, position } = at(states, turn);
    const outcome = position.owners[region] === sideOf(by) ? "and took it" : "and failed to take it";
    const told = denounced ? ` ${SIDES[victim].name} denounced it.` : "";
    return `Turn ${turn}: ${side(by)} turned on ${side(victim)} at **${place(board, region)}**, ${outcome}.${told}`;
  });
  const rest = betrayals.slice(MOST_BETRAYALS).map(({ by }) => by);
  const tallies = [...new Set(rest)].map(
    (traitor) => `${rest.filter((by) => by === traitor).length} by ${side(traitor)}`,
  );
  return rest.length > 0 ? [...lines, `And later, ${listed(tallies)}.`] : lines;
}

function upsetLine(fights: readonly Fight[], board: Board): string[] {
  const [upset] = fights.toSorted((a, b) => winnersChance(a) - winnersChance(b));
  if (!upset || winnersChance(upset) >= LONG_ODDS) return [];
  const { region, winner, sides } = upset.battle;
  const own = sides.findIndex(({ owner }) => owner === winner);
  const others = listed(sides.flatMap(({ troops }, index) => (index === own ? [] : `${troops}`)));
  const percent = 100 * winnersChance(upset);
  return [
    `The longest shot: in turn ${upset.turn}, ${side(winner)} ${own === 0 ? "held" : "took"} **${place(board, region)}** with ${counted(at(sides, own).troops, "troop")} against ${others}, on a chance of ${percent < 1 ? "under 1" : Math.round(percent)}%.`,
  ];
}

function luckLines(fights: readonly Fight[], board: Board): string[] {
  if (fights.length === 0) return ["No battle was fought, so no dice were rolled."];
  const lines = COLOURS.map((colour) => luckOf(fights, colour))
    .sort((a, b) => b.won - b.expected - (a.won - a.expected))
    .map(({ colour, fought, won, expected }) => {
      if (fought === 0) return `${side(colour)} fought no battle.`;
      const due = Number(expected.toFixed(1));
      const luck = won === due ? "even" : `${won > due ? "+" : "−"}${Math.abs(won - due).toFixed(1)}`;
      return `${side(colour)} won ${won} of ${counted(fought, "battle")}, with ${due} expected: **${luck}**`;
    });
  return [...lines, ...upsetLine(fights, board)];
}

function raceOf({ name, players }: TerritoryHeader, states: readonly State[]): Chart {
  const lines = (read: (state: State, colour: Colour) => number): Reading[][] =>
    COLOURS.map((colour) => states.map((state, turn) => [turn, read(state, colour)]));
  return {
    title: name,
    step: "turn",
    series: COLOURS.map((colour) => {
      const { name: fallback, hex, emblem } = SIDES[colour];
      const holder = players.find(({ seat, kind, model }) => seat === colour && (kind !== "computer" || model));
      return { name: holder ? `${fallback} (${playerName(holder)})` : fallback, fallback, hex, emblem };
    }),
    panels: [
      { title: "Victory points", lines: lines((state, colour) => scoreAt(state, colour) / SCORE_A_VP) },
      { title: "Troops", lines: lines(troopsAt) },
    ],
  };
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
  const { board } = at(states, 0);
  const winners = colourSchema.array().parse(replay.winners);
  const sections: Section[] = [
    {
      heading: winners.length > 0 ? "⚖️ The turning point" : "⚖️ The biggest swing",
      lines: turningLines(states, board, winners),
    },
    { heading: "🗡️ Betrayals", lines: betrayalLines(match, states, replay) },
    { heading: "🎲 Luck, against the exact odds", lines: luckLines(fightsOf(states), board) },
  ];
  const chart = raceOf(match, states);
  const alt = `An animation of the map with no fog, over ${counted(replay.turns.length, "turn")}, with every march as an arrow.`;
  return {
    sections,
    picture: { name: "match.gif", alt, film: { ...replay, letters: [] } },
    figure: { name: "race.png", alt: altTextOf(chart), chart },
  };
}
