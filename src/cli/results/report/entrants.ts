import { html } from "hono/html";
import { counted } from "../../../arena/rating/cautions.ts";
import type { Standing } from "../../../arena/rating/standings.ts";
import type { Tally } from "../../../arena/tally.ts";
import { percent } from "../../estimate-text.ts";
import { conductColumns, rangeOf, timesEntered, whole } from "../columns.ts";
import { aside, type Markup, named, section } from "./markup.ts";

export function ratings(tally: Tally): Markup {
  const { entrants, anchor, notes } = tally;
  const ends = entrants.flatMap(({ rating }) => (rating ? [rating.value, ...(rating.interval ?? [])] : []));
  const [low, high] = [Math.min(anchor.rating, ...ends) - 20, Math.max(anchor.rating, ...ends) + 20];
  const at = (value: number): string => `${((100 * (value - low)) / (high - low)).toFixed(1)}%`;
  const row = ({ agent, rating, matches, share, timeouts, standIns }: Standing): Markup => {
    const [from, to] = rating?.interval ?? [];
    const bar = from !== undefined && to !== undefined;
    return html`<li>
      <div><b>${named(agent)}</b>${timesEntered(tally, agent)}${timeouts + standIns > 0 && html` <mark>lost decisions</mark>`}
        <small>won ${percent(share.value)} of ${counted(matches, "match", "matches")}</small></div>
      <div class="score"><b>${rating ? whole(rating.value) : "none"}</b>
        <small>${agent === anchor.agent ? "the anchor" : rating && rangeOf(rating, whole)}</small></div>
      <div class="plot" aria-hidden="true"><i class="anchor" style="left:${at(anchor.rating)}"></i>
        ${bar && html`<i class="bar" style="left:${at(from)};right:calc(100% - ${at(to)})"></i>`}
        ${rating && html`<i class="dot" style="left:${at(rating.value)}"></i>`}</div>
    </li>`;
  };
  return section(
    "Ratings",
    html`<ol class="ratings">${entrants.map(row)}</ol>`,
    html`${notes.map((note) => html`<p class="note">${note}</p>`)}`,
    aside(html`Bars are 95% intervals. The dashed line is ${named(anchor.agent)}, fixed at ${anchor.rating}. A lead of 400
      points means finishing ahead ten times to one.`),
  );
}

export function headToHead({ entrants }: Tally): Markup | false {
  const cell = ({ against }: Standing, rival: string): Markup => {
    const met = against.find(({ agent }) => agent === rival);
    if (!met) return html`<td>–</td>`;
    const share = met.ahead / met.times;
    const shade = `rgb(var(--${share < 0.5 ? "behind" : "ahead"}) / ${(0.8 * Math.abs(share - 0.5)).toFixed(2)})`;
    return html`<td style="background:${shade}">${whole(100 * share)}%<small>of ${met.times}</small></td>`;
  };
  return (
    entrants.length > 1 &&
    section(
      "Head to head",
      html`<div class="scrolls" tabindex="0" role="region" aria-label="Head to head"><table class="matrix">
        <tr><td></td>${entrants.map(({ agent }) => html`<th scope="col">${named(agent)}</th>`)}</tr>
        ${entrants.map(
          (standing) =>
            html`<tr><th scope="row">${named(standing.agent)}</th>${entrants.map(({ agent }) => cell(standing, agent))}</tr>`,
        )}</table></div>`,
      aside("How often the row finished ahead of the column, seat against seat. A tie counts as a half."),
    )
  );
}

export function conduct({ entrants }: Tally): Markup {
  const columns = conductColumns(entrants);
  const row = (standing: Standing): Markup =>
    html`<tr><th scope="row">${named(standing.agent)}</th>${columns.map(({ heading, cell, grave }) => {
      const text = cell(standing);
      return html`<td data-label="${heading}">${grave && text !== "0" ? html`<mark>${text}</mark>` : text}</td>`;
    })}</tr>`;
  return section(
    "Conduct",
    html`<table class="conduct">
      <thead><tr><td></td>${columns.map(({ heading }) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${entrants.map(row)}</tbody></table>`,
    entrants.some(({ pacts }) => pacts) &&
      aside("A pact is a peace, a keep-out or a promise of support. A party kept it if it did not break it itself."),
  );
}
