import type { Colour, Rules } from "../../../games/territory/rules.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import type { Section } from "../../text/pages.ts";
import { capitalised, counted, listed, spelt } from "../../text/phrases.ts";
import { type Camp, campDoes, campName, campsIn } from "../camps.ts";
import { player, side, type TerritoryHeader, vp } from "../words.ts";

const CLOSING_TURNS = 3;
const MOST_WORDY_ROWS = 4;

/** Within three regions, or two on a small map, where three short is only half of it. */
export const isNearDomination = ({ domination }: Rules, regions: number): boolean =>
  domination - regions <= Math.min(3, Math.floor(domination / 4));

export const gainOf = ({ gains }: PublicView, colour: Colour): number => gains?.[colour] ?? 0;

/** The best measure of points that the view has. */
const merit = ({ score, landPoints, regions }: Camp): number => score ?? landPoints ?? regions;

function measureIn({ open, fog }: PublicView): string {
  if (open) return "victory points (VP), which come from land, fortresses, development and gold";
  return fog === "deep" ? "regions, which is all that the fog shows" : "land points: one a region, and two a fortress";
}

/** In an exhibition everyone is a computer, so only a language model needs naming. */
export const nameIn = (match: TerritoryHeader, colour: Colour): string =>
  match.terms.exhibition && !match.players.some(({ seat, model }) => seat === colour && model)
    ? side(colour)
    : player(match, colour);

/** So many rows stay short, since each that wraps on a phone doubles. */
const isCrowded = ({ rules, fog, open }: PublicView): boolean =>
  !rules.teams && rules.players > MOST_WORDY_ROWS && fog === "standard" && !open;

const movement = (gain: number): string => (gain === 0 ? "" : ` ${gain > 0 ? "▲" : "▼"}${Math.abs(gain)}`);

function holding(
  { regions, gain, landPoints, score }: Pick<Camp, "regions" | "gain" | "landPoints" | "score">,
  unit = "land point",
): string {
  if (regions === 0) return "out";
  const points = score === undefined ? landPoints && counted(landPoints, unit) : vp(score);
  return `${counted(regions, "region")}${movement(gain)}${points ? `, ${points}` : ""}`;
}

/** A team's total, which is what counts, stands above its members' shares. */
function rows(match: TerritoryHeader, view: PublicView, camp: Camp): string[] {
  if (!view.rules.teams) return [`${nameIn(match, camp.colour)}: ${holding(camp, isCrowded(view) ? "pt" : undefined)}`];
  const members = view.standings
    .filter(({ colour }) => camp.colours.includes(colour))
    .map(({ colour, regions }) => `-# ${nameIn(match, colour)}: ${holding({ regions, gain: gainOf(view, colour) })}`);
  return [`${capitalised(campName(view.rules, camp.colour))}: ${holding(camp)}`, ...members];
}

export function warnings(view: PublicView): string[] {
  const { rules } = view;
  const left = rules.lastTurn + 1 - view.turn;
  const hidden = view.open ? "" : " Gold and development count too, and the fog hides them.";
  const time = left === 1 ? "One last turn" : `${left} turns left`;
  return [
    ...campsIn(view)
      .filter(({ regions }) => isNearDomination(rules, regions))
      .map(
        ({ colour, regions }) =>
          `⚠️ **${campDoes(rules, colour, "needs", "need")} ${counted(rules.domination - regions, "more region")} to win outright.**`,
      ),
    ...(left <= CLOSING_TURNS ? [`⏳ ${time}, and then the most points win.${hidden}`] : []),
  ];
}

export function standings(match: TerritoryHeader, view: PublicView): Section {
  const ranked = campsIn(view).sort((a, b) => merit(b) - merit(a) || b.regions - a.regions);
  const key =
    view.turn === 1 ? [`-# Ranked on ${measureIn(view)}.`] : isCrowded(view) ? ["-# Ranked on land points."] : [];
  return { heading: "Standings", lines: [...ranked.flatMap((it) => rows(match, view, it)), ...key, ...warnings(view)] };
}

/** Who is ahead and by what measure, for someone who has just walked in. */
export function lead(view: PublicView): string {
  const { rules } = view;
  const camps = campsIn(view);
  const best = Math.max(...camps.map(merit));
  const leaders = camps.filter((camp) => merit(camp) === best).map(({ colour }) => campName(rules, colour));
  if (leaders.length === camps.length)
    return `${camps.length === 2 ? "Both" : `All ${spelt(camps.length)}`}${rules.teams ? " teams" : ""} are level.`;
  const verb = leaders.length > 1 ? "share the lead" : rules.teams ? "lead" : "leads";
  return `${capitalised(listed(leaders))} ${verb} on ${measureIn(view)}.`;
}
