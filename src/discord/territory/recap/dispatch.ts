import { colourSchema } from "../../../games/territory/rules.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { Ending, PublicView } from "../../../games/territory/views/view.ts";
import type { Backstage } from "../../../replay/backstage.ts";
import type { Dispatch } from "../../presenter.ts";
import type { Section } from "../../text/pages.ts";
import { counted, listed } from "../../text/phrases.ts";
import { varietyFor } from "../../text/variety.ts";
import { mapPicture } from "../picture.ts";
import { eventsOf, gold, player, side, type TerritoryHeader, vp } from "../words.ts";
import { commentaries } from "./exhibition.ts";
import { betrayals, denunciations, eliminations, fighting } from "./front.ts";
import { headline } from "./headline.ts";
import { lead, standings } from "./standings.ts";

const VICTORIES: Record<Ending["by"], string> = {
  domination: "Won by domination",
  "last-standing": "Won as the last one standing",
  points: "Decided on points",
  agreement: "Drawn by agreement",
};

export function finalScores(match: TerritoryHeader, { by, winners, scores }: Ending): Section {
  const ranked = scores.toSorted(
    (a, b) => Number(winners.includes(b.colour)) - Number(winners.includes(a.colour)) || b.score - a.score,
  );
  const lines = ranked.map(({ colour, regions, fortresses, developed, halfGold, score }) => {
    if (regions === 0) return `${player(match, colour)}: out`;
    const parts = `${counted(regions, "region")}, ${counted(fortresses, "fortress", "fortresses")}, ${developed} developed, ${gold(halfGold)}`;
    return `${player(match, colour)}: **${vp(score)}**\n-# ${parts}`;
  });
  const shared = match.players.flatMap(({ seat, kind, shared }) =>
    shared && kind !== "computer" ? side(colourSchema.parse(seat)) : [],
  );
  const note = `-# 🧳 A caretaker or an earlier player also had ${listed(shared)} for a time.`;
  return { heading: VICTORIES[by], lines: shared.length > 0 ? [...lines, note] : lines };
}

export function dispatch(match: TerritoryHeader, view: PublicView, backstage?: Backstage<TerritoryTypes>): Dispatch {
  const played = view.ending ? view.turn : view.turn - 1;
  const table = view.ending ? finalScores(match, view.ending) : standings(match, view);
  const always = {
    picture: mapPicture(match, view, eventsOf(view, "marched")),
    ...(!view.ending && { lead: lead(view) }),
  };
  if (played === 0 || view.ending?.by === "agreement") return { ...always, sections: [table] };

  const vary = varietyFor(match.name, played);
  const title = headline(view, vary);
  const lines = [...betrayals(view), ...fighting(view, vary), ...eliminations(view), ...denunciations(view)];
  const news = { heading: `Turn ${played}`, lines };
  const told = backstage ? commentaries(match, view, backstage, { played, news, vary }) : [];
  const [sections = [], ...abridged] = [...told, [news]].map((telling) => [...telling, table]);
  return { ...always, headline: backstage ? `Turn ${played}: ${title}` : title, sections, abridged };
}
