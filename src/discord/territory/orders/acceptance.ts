import { regionNamed } from "../../../agents/territory/promises.ts";
import { mapsOpenTo } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import { at } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { previewOf } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { button, makeControlId, rowsOf } from "../../controls.ts";
import type { Message } from "../../message.ts";
import { draftPicture } from "../picture.ts";
import { garrison, place, side, type TerritorySnapshot, tint } from "../words.ts";
import { breachLines } from "./breaches.ts";
import { behindWalls } from "./defences.ts";
import { promiseButtons } from "./promises.ts";

function widerView(before: SeatView, snapshot: TerritorySnapshot, partner: Colour): Message {
  const { view } = snapshot;
  const seen = view.regions.flatMap(({ owner = null, troops, walls }, id) =>
    troops === undefined || troops === before.regions[id]?.troops
      ? []
      : `**${place(view.board, id)}**: ${side(owner)}, ${garrison(troops)}${behindWalls(walls)}`,
  );
  const description = seen.join("\n") || "Nothing that you did not see already.";
  return {
    embeds: [{ title: `What ${side(partner)}'s maps show you`, description, color: tint(view.seat) }],
    picture: draftPicture(snapshot),
  };
}

function reachLines(view: SeatView, terms: ProposalTerms): string[] {
  if (terms.type !== "support" || terms.turn === view.turn) return [];
  const { neighbours } = at(view.board, regionNamed(view, terms.region));
  return neighbours.some((id) => view.regions[id]?.owner === view.seat)
    ? [`In turn ${terms.turn} your sheet will remind you to send it.`]
    : [`⚠️ You hold no region beside ${terms.region} now, and support must come from next door.`];
}

/** What follows at once from a pact that the seat has just accepted, under the words `done`. */
export function acceptance(
  before: SeatView,
  snapshot: TerritorySnapshot,
  { partner, terms, done }: { partner: Colour; terms: ProposalTerms; done: string },
): Message {
  const { match, view } = snapshot;
  if (terms.type === "open-maps")
    return { content: done, ...(mapsOpenTo(view).includes(partner) && widerView(before, snapshot, partner)) };
  const known = breachLines(before, previewOf(before));
  const fresh = breachLines(view, previewOf(view)).filter((line) => !known.includes(line));
  const buttons = [...promiseButtons(snapshot), button("Orders", makeControlId("orders", match))];
  return {
    content: [done, ...fresh, ...reachLines(view, terms)].join("\n"),
    ...(fresh.length > 0 && { rows: rowsOf(buttons) }),
  };
}
