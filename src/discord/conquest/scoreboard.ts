import { oracleNamed } from "../../agents/registry.ts";
import { isDeadlocked } from "../../games/conquest/chances.ts";
import { TEAMS } from "../../games/conquest/rules.ts";
import type { PublicView } from "../../games/conquest/view.ts";
import type { Player } from "../../match/views.ts";
import { type ChartScene, describeChart } from "../../render/conquest/describe.ts";
import type { Backstage } from "../../replay/backstage.ts";
import { remarkLines } from "../messages/remarks.ts";
import type { Dispatch } from "../presenter.ts";
import type { Section } from "../text/pages.ts";
import { counted, listed } from "../text/phrases.ts";
import { headline, lead } from "./headline.ts";
import { type ConquestHeader, cellLabel, holderLabel, RULE_WORDS, signed, TEAM_LABELS } from "./words.ts";

type Ending = NonNullable<PublicView["ending"]>;

const MOST_FALLEN = 4;
const PODIUM = 3;

const ENDINGS: Record<Ending["by"], string> = {
  "wipe-out": "one team was wiped out",
  "almost-double": "one team had almost double the other's living players",
  survivors: "the last, so the team with more living players won",
  points: "the last, with as many living on each team, so points decided",
  draw: "the teams were level",
  agreement: "the players agreed to stop",
};

export function standings({ timeline, options }: PublicView): string[] {
  const [now, before] = [timeline.at(-1), timeline.at(-2)];
  if (!now) return [];
  return ([0, 1] as const).map((side) => {
    // A long game's timeline is thinned, so the moment before need not be the stage before.
    const gain = before?.stage === now.stage - 1 ? now.points[side] - before.points[side] : 0;
    const points = `${counted(now.points[side], "point")}${gain === 0 ? "" : ` (${signed(gain)})`}`;
    return `${TEAM_LABELS[TEAMS[side]]}: **${now.living[side]}** of ${options.teamSize} alive · ${points}`;
  });
}

export const revealed = ({ rules = [] }: PublicView): Section[] => [
  {
    heading: "Whom each cell favours",
    lines: rules.map((rule, cell) => `${cellLabel(cell)}: ${RULE_WORDS[rule]}`),
  },
];

function fallen(match: ConquestHeader, { fallen: seats }: PublicView): string[] {
  if (seats.length === 0) return [];
  const more = seats.length - MOST_FALLEN;
  const names = seats.slice(0, MOST_FALLEN).map((seat) => holderLabel(match, seat));
  return [`💀 Fallen: ${listed([...names, ...(more > 0 ? [`${more} more`] : [])])}`];
}

function outlook({ players, terms, phase }: ConquestHeader, { stage, options, timeline }: PublicView): string {
  if (phase === "playing" && !terms.exhibition && players.every(({ kind, out }) => out || kind === "computer"))
    return "No person is left alive, so the agents play out the rest at once.";
  const living = timeline.at(-1)?.living;
  if (living && isDeadlocked(living, options.cells))
    return `The sides can only meet in equal numbers, so nobody can score: the points as they are decide after stage ${options.lastStage}.`;
  const from = stage < options.checkFrom ? `From stage ${options.checkFrom}, a` : "A";
  return `${from} team with almost double the other's living players wins.`;
}

/** One right and one wrong vote are added to each record, so that a lucky 1 of 1 does not beat 11 of 12. */
const merit = ({ right, decisive }: Ending["players"][number]): number => (right + 1) / (decisive + 2);

function deducers(match: ConquestHeader, { players }: Ending): Section[] {
  const voters = players.filter(({ decisive }) => decisive > 0);
  // A seat's record does not tell one voter's part of it from another's.
  const mixed = voters.filter(({ seat }) => match.players.some((player) => player.seat === seat && player.shared));
  const ranked = voters.filter((voter) => !mixed.includes(voter)).sort((a, b) => merit(b) - merit(a));
  const podium = (heading: string, belongs: (player: Player) => boolean): Section => ({
    heading,
    lines: ranked
      .filter(({ seat }) => match.players.some((player) => player.seat === seat && belongs(player)))
      .slice(0, PODIUM)
      .map(({ seat, right, decisive }) => `${holderLabel(match, seat)}: ${right} of ${decisive} right`),
  });
  const isOracle = ({ kind, name }: Player): boolean => kind === "computer" && Boolean(oracleNamed(match.game, name));
  const isPerson = ({ kind }: Player): boolean => kind === "person" || kind === "empty";
  const podiums = [
    podium("Who deduced best: people", isPerson),
    podium("Who deduced best: agents", (player) => !isPerson(player) && !isOracle(player)),
  ].filter(({ lines }) => lines.length > 0);
  const key = "-# Only votes where the rule favoured a side count. Right is to attack if favoured, and hold if not.";
  const left = mixed.length > 0 ? ["-# A seat that a caretaker or a substitute played in is not ranked."] : [];
  return podiums.length > 0 ? [...podiums, { lines: [key, ...left] }] : [];
}

/** Of this game's computers, only a language model gives reasons. */
const reasons = (match: ConquestHeader, { remarks }: Backstage): Section[] =>
  match.players.flatMap(({ seat, model }) =>
    model ? { heading: holderLabel(match, seat), lines: remarkLines(remarks[seat]) } : [],
  );

export function scoreboard(match: ConquestHeader, view: PublicView, backstage?: Backstage): Dispatch {
  const { ending } = view;
  if (!ending) {
    const board = [{ lines: [...standings(view), ...fallen(match, view), outlook(match, view)] }, ...revealed(view)];
    const sections = [...board, ...(backstage ? reasons(match, backstage) : [])];
    return { headline: headline(view), lead: lead(view), sections, abridged: [board], opening: revealed(view) };
  }
  const scene: ChartScene = { view, title: match.name };
  return {
    sections: [
      {
        lines: [
          `It ended ${ending.by === "agreement" ? "in" : "after"} stage ${view.stage}: ${ENDINGS[ending.by]}.`,
          ...standings(view),
        ],
      },
      ...revealed(view),
      ...deducers(match, ending),
    ],
    picture: { game: match.game, name: "chart.png", scene, alt: describeChart(scene) },
  };
}
