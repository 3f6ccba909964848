import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import type { Backstage } from "../../../replay/backstage.ts";
import type { Dispatch } from "../../presenter.ts";
import { varietyFor } from "../../text/variety.ts";
import { VP_KEY } from "../glossary.ts";
import { mapPicture } from "../picture.ts";
import { eventsOf, type TerritoryHeader } from "../words.ts";
import { commentaries, glances } from "./exhibition.ts";
import { betrayals, denunciations, eliminations, fighting } from "./front.ts";
import { headline } from "./headline.ts";
import { finalScores } from "./result.ts";
import { lead, standings } from "./standings.ts";

export function dispatch(match: TerritoryHeader, view: PublicView, backstage?: Backstage<TerritoryTypes>): Dispatch {
  const played = view.ending ? view.turn : view.turn - 1;
  const scores = view.ending && finalScores(match, view.rules, view.ending);
  // Until now the channel has heard only of land points.
  const table = scores ? { ...scores, lines: [...scores.lines, VP_KEY] } : standings(match, view);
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
  if (!backstage) return { ...always, headline: title, sections, abridged };
  return { ...always, headline: `Turn ${played}: ${title}`, sections, abridged, glances: glances(view, table, vary) };
}
