import { html } from "hono/html";
import type { MatchResult } from "../../../arena/match-result.ts";
import { counted, listed } from "../../../arena/rating/cautions.ts";
import type { RunResult } from "../result.ts";
import { aside, type Markup, named, section } from "./markup.ts";

export interface Listed {
  outcome: MatchResult;
  /** Addresses from the report's folder. */
  file: string | undefined;
  page: string | undefined;
}

const A_GROUP = 20;

function row({ terms, seats }: RunResult, { outcome, file, page }: Listed, number: number): Markup {
  const { entrants, places, conduct, turns } = outcome;
  const nameAt = (seat: number): string => terms.agents[entrants[seat] ?? -1] ?? "";
  const finish = [...new Set(places)]
    .sort((a, b) => a - b)
    .map((place) => {
      const level = [...places.keys()].filter((seat) => places[seat] === place);
      const players = [...new Set(level.map(nameAt))].map((name, index) => {
        const held = level.filter((seat) => nameAt(seat) === name).map((seat) => seats[seat]?.seat);
        return html`${index > 0 && ", "}${named(name)} <small>${held.length > 2 ? `${held.length} seats` : held.join(", ")}</small>`;
      });
      const won = level.some((seat) => outcome.seats.includes(seat));
      return html`<li class="${won ? "won" : ""}">${players}</li>`;
    });
  const troubled = new Set(
    conduct?.flatMap(({ timeouts, standIns }, seat) =>
      standIns > 0 || Object.values(timeouts).some(Boolean) ? nameAt(seat) : [],
    ),
  );
  return html`<li><span class="number">${number + 1}</span>
    <div><ol class="finish">${finish}</ol><small>${counted(turns, "turn")}${outcome.seats.length === 0 && ", drawn"}</small>
      ${troubled.size > 0 && html`<mark>${listed([...troubled])} lost decisions</mark>`}</div>
    <span class="links">${page && html`<a href="${page}" aria-label="Watch match ${number + 1}">Watch</a>`}
      ${file ? html`<a href="${file}" aria-label="Match ${number + 1} as JSON">JSON</a>` : html`<small>no replay</small>`}</span></li>`;
}

export function matches(result: RunResult, all: readonly Listed[]): Markup {
  const groups = Array.from({ length: Math.ceil(all.length / A_GROUP) }, (_, group) => {
    const first = group * A_GROUP;
    const rows = all.slice(first, first + A_GROUP).map((match, offset) => row(result, match, first + offset));
    return html`<details ${group === 0 && "open"}><summary>${first + 1} to ${first + rows.length}</summary>
      <ol class="matches">${rows}</ol></details>`;
  });
  return section(
    "Matches",
    aside(html`Each in finishing order, with the winners in bold. The links work while this report stays in its folder.
      To check every replay, run <code>npx fogbound verify replays</code> there.`),
    html`${groups}`,
    all.length < result.games && aside(`These are the first ${all.length}. The replays folder has the rest.`),
  );
}
