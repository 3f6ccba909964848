import { aidAgreed } from "../../../agents/territory/promises.ts";
import { partnerIn, peaceWith } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { RegionId } from "../../../games/territory/map/board.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { isFriendly } from "../../../games/territory/views/attacks.ts";
import type { Preview } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { counted, listed } from "../../text/phrases.ts";
import { place, side } from "../words.ts";
import { aidLacking, sentFor, withAid } from "./promises.ts";

/** One way of going against regions' holders, and where the sheet does so. */
interface Inroads {
  doing: string;
  /** What else it takes to break a pact that way. */
  proviso: string;
  regions: RegionId[];
}

function inroadsOf(view: SeatView, { lines }: Preview): Inroads[] {
  // An order that waits on a trade is warned of too.
  const regionsOf = (type: "move" | "support"): RegionId[] => {
    const regions = lines.flatMap(({ order, most }) => {
      if (!("to" in order) || order.type !== type || most === 0) return [];
      const army = order.type === "support" ? order.ally : view.seat;
      return areAllied(view.rules, army, view.regions[order.to]?.owner) ? [] : order.to;
    });
    return [...new Set(regions)];
  };
  return [
    { doing: "Attacking", proviso: "", regions: regionsOf("move") },
    { doing: "Supporting an attack on", proviso: ", if your troops fight", regions: regionsOf("support") },
  ];
}

const TOLD = "They will be told, and may denounce you.";

const ifAccepted = (deed: string, partner: Colour, pact: string): string =>
  `🗡️ ${deed} is a betrayal if ${side(partner)}'s acceptance of your ${pact} reaches you this turn.`;

function peaceLines(view: SeatView, { doing, proviso, regions }: Inroads): string[] {
  return view.standings.flatMap(({ colour }) => {
    const struck = regions.flatMap((id) => (view.regions[id]?.owner === colour ? place(view.board, id) : []));
    if (struck.length === 0) return [];
    const deed = `${doing} ${listed(struck)}`;
    if (peaceWith(view, colour)) return `🗡️ ${deed} **breaks your peace** with ${side(colour)}${proviso}. ${TOLD}`;
    const isOffered = view.proposals?.some(({ to, terms }) => to === colour && terms.type === "peace");
    return isOffered ? ifAccepted(deed, colour, "peace") : [];
  });
}

function trespassLines(view: SeatView, { doing, proviso, regions }: Inroads): string[] {
  const { seat, turn, pacts = [], proposals = [] } = view;
  return regions.flatMap((id) => {
    const name = place(view.board, id);
    const closes = ({ terms }: { terms: (typeof pacts)[number]["terms"] }): boolean =>
      terms.type === "keep-out" && terms.region === name;
    const partners = pacts.filter((pact) => closes(pact) && pact.first <= turn).map((pact) => partnerIn(pact, seat));
    if (partners.length > 0)
      return `🗡️ ${doing} ${name} **breaks your pact** with ${listed([...new Set(partners)].map(side))} to keep out of it${proviso}. ${TOLD}`;
    return proposals
      .filter((open) => closes(open) && open.from === seat)
      .map(({ to }) => ifAccepted(`${doing} ${name}`, to, "pact to keep out"));
  });
}

function absenceLines(view: SeatView): string[] {
  return aidLacking(view).map((aid) => {
    const sent = sentFor(view, aid);
    const cause = withAid(view, aid)
      ? ""
      : view.regions[aid.region]?.owner === view.seat
        ? " You cannot support anyone in your own region."
        : " You have too few troops beside it who can march.";
    return `🗡️ You promised ${side(aid.ally)} ${counted(aid.troops, "troop")} at ${place(view.board, aid.region)} this turn, and send ${sent > 0 ? `only ${sent}` : "none"}. That **is a betrayal** if they fight there.${cause}`;
  });
}

/** Only support that fights keeps a promise, and none fights its own side. */
function clashLines(view: SeatView, { columns }: Preview): string[] {
  const marches = [...columns, ...(view.teamMoves ?? [])];
  return aidAgreed(view).owed.flatMap((aid) => {
    const { ally, region, troops } = aid;
    const clash = isFriendly(view, region) ? "holds" : marches.some(({ to }) => to === region) && "attacks";
    if (!clash || areAllied(view.rules, view.seat, ally) || sentFor(view, aid) < troops) return [];
    return `🗡️ You promised ${side(ally)} support at ${place(view.board, region)} this turn, but your own side ${clash} it, so the support will not fight. That **is a betrayal** if they fight there.`;
  });
}

/** A teammate's attack is the asker's too. */
function lureLines(view: SeatView, { columns }: Preview): string[] {
  const marches = [...columns, ...(view.teamMoves ?? [])];
  return aidAgreed(view)
    .due.filter(({ region }) => !isFriendly(view, region) && !marches.some(({ to }) => to === region))
    .map(
      ({ ally, region }) =>
        `🗡️ You asked ${side(ally)} for support at ${place(view.board, region)} this turn, and do not attack it. That **is a betrayal** if the support comes.`,
    );
}

/** Each way in which the sheet would break a pact, as diplomacy/breaches.ts will judge it. */
export function breachLines(view: SeatView, preview: Preview): string[] {
  const inroads = inroadsOf(view, preview).flatMap((it) => [...peaceLines(view, it), ...trespassLines(view, it)]);
  return [...new Set([...inroads, ...absenceLines(view), ...clashLines(view, preview), ...lureLines(view, preview)])];
}
