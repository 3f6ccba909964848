import type { SeatId } from "../../../games/game.ts";
import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import { colourSchema } from "../../../games/territory/rules.ts";
import { button, makeControlId } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { isTeammate } from "../camps.ts";
import { pactLine, termsText } from "../pacts.ts";
import { side, type TerritorySnapshot } from "../words.ts";
import { turnsLeft } from "./proposal-step.ts";
import { type Kind, thirdParties } from "./terms-menu.ts";

/** What stands between the seat and one player, and what it can propose to them. */
export function proposalChoices(snapshot: TerritorySnapshot, seat: SeatId): Pick<Menu, "lines" | "buttons"> {
  const { match, view } = snapshot;
  const to = colourSchema.parse(seat);
  const [isMate, isCampaign] = [isTeammate(view, to), view.rules.set === "campaign"];
  if (isMate && !isCampaign) return { lines: [`${side(to)} is your teammate, so you need no pact.`] };
  const isOpen = turnsLeft(snapshot) > 0;
  const pacts = (view.pacts ?? []).filter((pact) => partnerIn(pact, view.seat) === to);
  const areMapsOpen = pacts.some(({ terms }) => terms.type === "open-maps");
  const choices: [label: string, kind: Kind, isOffered: boolean][] = [
    ["🕊️ Propose peace", "peace", !isMate],
    ["⚔️ Joint attack", "attack", !isMate && thirdParties(snapshot, to).length > 0],
    ["💰 Demand", "demand", !isMate],
    ["🚧 Keep out", "keep-out", !isMate],
    ["🛡️ Ask for support", "support", isCampaign],
    ["🗺️ Open maps", "open-maps", isCampaign && !isMate && !areMapsOpen],
    ["🗺️ Close maps", "close-maps", areMapsOpen],
  ];
  return {
    lines: [
      ...pacts.map((pact) => pactLine(view, pact)),
      ...(view.proposals ?? []).flatMap((open) =>
        open.to === to ? `⏳ Not answered yet: ${termsText(open.terms)}.` : [],
      ),
      isOpen
        ? "A proposal is secret, and binds nobody."
        : "It is too late for a pact: no answer would reach you before the end.",
    ],
    buttons: choices.flatMap(([label, kind, isOffered]) =>
      isOffered && (isOpen || kind === "close-maps") ? button(label, makeControlId("terms", match, to, kind)) : [],
    ),
  };
}
