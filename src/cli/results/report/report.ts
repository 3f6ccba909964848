import { html, raw } from "hono/html";
import type { Estimate } from "../../../arena/estimate.ts";
import { counted } from "../../../arena/rating/cautions.ts";
import { roundLength, sharesMaps } from "../../../arena/schedule/fixture.ts";
import { gameNamed } from "../../../games/registry.ts";
import { percent } from "../../estimate-text.ts";
import { duration, makerFor, rangeOf } from "../columns.ts";
import type { KeptResult } from "../result.ts";
import { conduct, headToHead, ratings } from "./entrants.ts";
import { aside, facts, type Markup, named, section } from "./markup.ts";
import { type Listed, matches } from "./matches.ts";
import { STYLE } from "./style.ts";

/** Such as "200 matches of Territory on 50 maps, 4 seats". */
function scopeOf({ games, seats, terms }: KeptResult): string {
  const field = { ...terms, game: gameNamed(terms.game) };
  const maps = terms.map !== undefined ? 1 : sharesMaps(field) ? Math.ceil(games / roundLength(field)) : games;
  const where = field.game.secrets ? "" : ` on ${counted(maps, "map")}`;
  return `${counted(games, "match", "matches")} of ${field.game.title}${where}, ${seats.length} seats`;
}

/** The terms whose keys do not explain themselves. */
const LABELS: Partial<Record<string, string>> = {
  rulesVersion: "rules version",
  live: "letters arrive at once",
  rounds: "rounds of letters a turn, at most",
  timeoutMs: "milliseconds for a decision",
  sharedMaps: "seats rotate on each map",
  teamSize: "team size",
};

function termRows(terms: object, prefix = ""): [string, string][] {
  return Object.entries(terms).flatMap(([key, value]: [string, unknown]): [string, string][] => {
    const label = prefix ? prefix + key : (LABELS[key] ?? key);
    if (Array.isArray(value)) return [[label, value.join(", ")]];
    if (typeof value !== "object" || value === null)
      return [[label, typeof value === "boolean" ? (value ? "yes" : "no") : String(value)]];
    return termRows(value, key === "options" ? "" : key === "files" ? "SHA-256 of " : `${label}: `);
  });
}

function citing(result: KeptResult): Markup {
  const { terms, anchor, command, warnings } = result;
  return section(
    "Cite and repeat",
    html`<blockquote>Fogbound ${terms.version} (build ${terms.build}, rules version ${terms.rulesVersion}), arena:
      ${scopeOf(result)}, seed “${named(terms.seed)}”. Bradley–Terry ratings, with ${named(anchor.agent)} at
      ${anchor.rating}. ${warnings.join(" ")}</blockquote>
      <pre><code>${command}</code></pre>`,
    aside(`The same build plays the same matches again, as long as each entrant gives the same answers in time. Ratings are
      fitted to the finishing order of each pair of sides, and a team counts as the mean of its members. Intervals are by
      profile likelihood, widened where results vary more from map to map than the fit expects.`),
    html`<details><summary>Every term</summary>${facts(termRows(terms))}</details>`,
  );
}

const estimated = (estimate: Estimate, make: (value: number) => string): Markup =>
  html`${make(estimate.value)} <small>${rangeOf(estimate, make)}</small>`;

const balance = ({ seats, figures }: KeptResult): Markup =>
  section(
    "The game",
    html`<details><summary>Wins by seat</summary>
      ${facts(seats.map(({ seat, share }) => [seat, estimated(share, percent)]))}</details>
      <details><summary>How the matches went</summary>
      ${facts(figures.map((figure) => [figure.label, estimated(figure, makerFor(figure.kind))]))}</details>`,
  );

const times = ({ timing = [] }: KeptResult): Markup | false =>
  timing.length > 0 &&
  section(
    "Time a decision",
    facts(timing.map(({ agent, millisecondsPerDecision }) => [named(agent), duration(millisecondsPerDecision)])),
    aside("Means by the clock. They depend on the machine and its load, so the seed does not repeat them."),
  );

/** One file with no script, which loads nothing. */
export async function makeReport(result: KeptResult, listed: readonly Listed[]): Promise<string> {
  const { warnings } = result;
  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fogbound arena: ${scopeOf(result)}</title>
<link rel="icon" href="data:,">
<style>${raw(STYLE)}</style>
</head>
<body>
<header><h1>Fogbound arena</h1><p>${scopeOf(result)}</p></header>
<main>
${
  warnings.length > 0 &&
  html`<div class="warning" role="alert"><h2>Decisions were lost</h2>${warnings.map((warning) => html`<p>${warning}</p>`)}
    <p>Every rating below counts those matches as they ended.</p></div>`
}
${[ratings(result), headToHead(result), conduct(result), times(result), citing(result), balance(result), matches(result, listed)]}
</main>
</body>
</html>
`;
  return String(page);
}
