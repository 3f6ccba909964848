import { at } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { campsOf } from "../../../games/territory/teams.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import type { Backstage } from "../../../replay/backstage.ts";
import { remarkLines } from "../../messages/remarks.ts";
import type { Section } from "../../text/pages.ts";
import type { Vary } from "../../text/variety.ts";
import { crestOf } from "../camps.ts";
import { side, type TerritoryHeader } from "../words.ts";
import { assaults } from "./assaults.ts";
import { betrayals, denunciations, eliminations } from "./front.ts";
import { intercepts } from "./intercepts.ts";
import { nameIn } from "./standings.ts";

const SHORT_REASON = 40;

function pacts({ pacts: all = [], turn, ending }: PublicView): string[] {
  return (ending ? [] : all).flatMap(({ from, to, terms, first, last }) => {
    if (terms.type === "demand" || first > turn) return [];
    const what = terms.type === "peace" ? "🕊️ At peace" : `🤝 Allied against ${side(terms.target)}`;
    return `-# ${what}: ${side(from)} and ${side(to)}, to turn ${last}`;
  });
}

/**
 * The turn as an exhibition's audience gets it, from the fullest telling to the shortest: each player's reason above
 * what came of it, then the letters. The shorter ones fall back on `news`, a match's ordinary lines.
 */
export function commentaries(
  match: TerritoryHeader,
  view: PublicView,
  { letters, remarks, earlier }: Backstage<TerritoryTypes>,
  { played, news, vary }: { played: number; news: Section; vary: Vary },
): Section[][] {
  const views = earlier();
  const colours = campsOf(view.rules).flat();
  const crested = (colour: Colour, name: string): string =>
    [crestOf(view.rules, colour), name].filter(Boolean).join(" ");
  const accounts = colours.map((colour) => ({
    heading: crested(colour, nameIn(match, colour)),
    lines: [...remarkLines(remarks[colour]), ...assaults(view, at(views, played - 1), colour, vary)],
  }));
  const reasons = (limit?: number): Section[] =>
    colours.map((colour) => ({ heading: crested(colour, side(colour)), lines: remarkLines(remarks[colour], limit) }));
  const upshots = { lines: [...betrayals(view), ...eliminations(view), ...denunciations(view)] };
  const mail = { heading: "Secret letters", lines: intercepts(letters, [...views, view], played) };
  return [
    [upshots, ...accounts, mail, { lines: pacts(view) }],
    [news, ...reasons(), mail],
    [news, ...reasons()],
    [news, ...reasons(SHORT_REASON)],
  ];
}
