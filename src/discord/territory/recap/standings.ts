import { type Colour, LAST_TURN } from "../../../games/territory/rules.ts";
import type { PublicView, Standing } from "../../../games/territory/views/view.ts";
import type { Section } from "../../text/pages.ts";
import { counted, listed } from "../../text/phrases.ts";
import { DOMINATION_REGIONS } from "../rules.ts";
import { player, side, type TerritoryHeader, vp } from "../words.ts";

export const NEAR_DOMINATION = DOMINATION_REGIONS - 3;
const CLOSING_TURNS = 3;

export const gainOf = ({ gains }: PublicView, colour: Colour): number => gains?.[colour] ?? 0;

/** The best measure of points that the view has. */
const merit = ({ score, landPoints, regions }: Standing): number => (regions && (score ?? landPoints)) ?? regions;

function measureIn({ open, fog }: PublicView): string {
  if (open) return "victory points (VP), which come from land, fortresses, development and gold";
  return fog === "deep" ? "regions, which is all that the fog shows" : "land points: one a region, and two a fortress";
}

/** In an exhibition everyone is a computer, so only a language model needs naming. */
export const nameIn = (match: TerritoryHeader, colour: Colour): string =>
  match.terms.exhibition && !match.players.some(({ seat, model }) => seat === colour && model)
    ? side(colour)
    : player(match, colour);

function row(match: TerritoryHeader, view: PublicView, { colour, regions, landPoints, score }: Standing): string {
  if (regions === 0) return `${nameIn(match, colour)}: out`;
  const gain = gainOf(view, colour);
  const movement = gain === 0 ? "" : ` ${gain > 0 ? "▲" : "▼"}${Math.abs(gain)}`;
  const points = score === undefined ? landPoints && counted(landPoints, "land point") : vp(score);
  return `${nameIn(match, colour)}: ${counted(regions, "region")}${movement}${points ? `, ${points}` : ""}`;
}

function warnings(view: PublicView): string[] {
  const left = LAST_TURN + 1 - view.turn;
  const hidden = view.open ? "" : " Gold and development count too, and the fog hides them.";
  const time = left === 1 ? "One last turn" : `${left} turns left`;
  return [
    ...view.standings
      .filter(({ regions }) => regions >= NEAR_DOMINATION)
      .map(
        ({ colour, regions }) =>
          `⚠️ **${side(colour)} needs ${counted(DOMINATION_REGIONS - regions, "more region")} to win outright.**`,
      ),
    ...(left <= CLOSING_TURNS ? [`⏳ ${time}, and then the most points win.${hidden}`] : []),
  ];
}

export function standings(match: TerritoryHeader, view: PublicView): Section {
  const ranked = view.standings.toSorted((a, b) => merit(b) - merit(a) || b.regions - a.regions);
  const key = view.turn === 1 ? [`-# Ranked on ${measureIn(view)}.`] : [];
  return { heading: "Standings", lines: [...ranked.map((it) => row(match, view, it)), ...key, ...warnings(view)] };
}

/** Who is ahead and by what measure, for someone who has just walked in. */
export function lead(view: PublicView): string {
  const best = Math.max(...view.standings.map(merit));
  const leaders = view.standings.filter((standing) => merit(standing) === best).map(({ colour }) => side(colour));
  const measure = measureIn(view);
  if (leaders.length === view.standings.length) return "All four are level.";
  return `${listed(leaders)} ${leaders.length === 1 ? "leads" : "share the lead"} on ${measure}.`;
}
