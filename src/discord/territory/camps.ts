import type { Colour, Rules } from "../../games/territory/rules.ts";
import { areAllied, campsOf, type Team, teamOf } from "../../games/territory/teams.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import { capitalised } from "../text/phrases.ts";
import { side } from "./words.ts";

// A camp is those who win together: a team, or one player where there are no teams.

export const TEAM_LABELS: Readonly<Record<Team, string>> = {
  lions: "🦁 Lions",
  eagles: "🦅 Eagles",
  wolves: "🐺 Wolves",
  bears: "🐻 Bears",
};

/** "the 🦁 Lions", or "🔺 Red". */
export function campName(rules: Rules, colour: Colour): string {
  const team = teamOf(rules, colour);
  return team ? `the ${TEAM_LABELS[team]}` : side(colour);
}

/** "🦁", or undefined where there are no teams. */
export function crestOf(rules: Rules, colour: Colour): string | undefined {
  const team = teamOf(rules, colour);
  return team && TEAM_LABELS[team].split(" ")[0];
}

/** The start of a sentence about a camp, whose verb is plural for a team. */
export const campDoes = (rules: Rules, colour: Colour, alone: string, together = alone): string =>
  `${capitalised(campName(rules, colour))} ${rules.teams ? together : alone}`;

export const isTeammate = ({ rules, seat }: SeatView, owner: Colour | null | undefined): owner is Colour =>
  owner !== seat && areAllied(rules, seat, owner);

/** Whose a region is, to a seat. */
export const holderText = (view: SeatView, owner: Colour | null): string =>
  owner === view.seat ? "yours" : isTeammate(view, owner) ? `teammate ${side(owner)}` : side(owner);

export interface Camp {
  /** The first of `colours`, which stands for them all. */
  colour: Colour;
  colours: Colour[];
  regions: number;
  /** Of regions, last turn. */
  gain: number;
  landPoints?: number;
  score?: number;
}

/** The standings, summed by camp. Gold that was left by someone who is out counts for nothing. */
export function campsIn({ rules, standings, gains }: PublicView): Camp[] {
  return campsOf(rules).flatMap((colours) => {
    const members = standings.filter(({ colour }) => colours.includes(colour));
    const [first] = members;
    if (!first) return [];
    const sum = (key: "regions" | "landPoints" | "score"): number =>
      members.reduce((total, member) => total + (member.regions && (member[key] ?? 0)), 0);
    return {
      colour: first.colour,
      colours,
      regions: sum("regions"),
      gain: colours.reduce((total, colour) => total + (gains?.[colour] ?? 0), 0),
      ...(first.landPoints !== undefined && { landPoints: sum("landPoints") }),
      ...(first.score !== undefined && { score: sum("score") }),
    };
  });
}
