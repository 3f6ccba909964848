import { MAX_SUPPORT_NOTICE } from "../../../games/territory/limits.ts";
import type { RegionId } from "../../../games/territory/map/board.ts";
import { at } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { isFriendly } from "../../../games/territory/views/attacks.ts";
import { button } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { counted, listed } from "../../text/phrases.ts";
import { everyRegion, place, side } from "../words.ts";
import { type Step, turnsLeft } from "./proposal-step.ts";
import { regionChoices } from "./region-choices.ts";

const SUPPORTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25];

function supportPlaces({ snapshot, to }: Step): Menu {
  const { view } = snapshot;
  const borders = (id: RegionId, colour: Colour): boolean =>
    at(view.board, id).neighbours.some((other) => view.regions[other]?.owner === colour);
  // Nobody can be supported against the supporter's own side, or in the supporter's own region.
  const open = everyRegion(view).filter((id) => {
    const owner = view.regions[id]?.owner;
    const isTarget = !isFriendly(view, id) && !areAllied(view.rules, to, owner) && borders(id, view.seat);
    return owner === view.seat || isTarget;
  });
  const near = open.filter((id) => borders(id, to)).map((id) => place(view.board, id));
  return {
    question: `Ask ${side(to)} for support where?`,
    lines: [
      "Their troops join your battle there, and take no land. They must come from next door.",
      `As far as you can see, ${side(to)} now borders ${near.length > 0 ? listed(near) : "none of these"}.`,
    ],
    ...regionChoices(
      snapshot,
      "terms",
      open.map((id) => ({
        region: id,
        note: isFriendly(view, id) ? "defend" : "attack",
        value: `${to}|support|${id}`,
      })),
    ),
  };
}

export function supportRequest(step: Step): Menu {
  const { snapshot, to, chosen, after, send } = step;
  const { match, view } = snapshot;
  const [region, turn] = chosen;
  if (region === undefined) return supportPlaces(step);
  const { name } = at(view.board, region);
  if (turn === undefined) {
    const left = turnsLeft(snapshot);
    const turns = Array.from(
      { length: Math.min(left, MAX_SUPPORT_NOTICE + 1) },
      (_, later) => view.rules.lastTurn + 1 - left + later,
    );
    return {
      question: `Support at ${name} in which turn?`,
      lines: match.terms.press === "live" ? [] : ["Your letter takes a turn to arrive, and so does the answer."],
      buttons: turns.map((it) => button(it === view.turn ? "This turn" : `Turn ${it}`, after(region, it), "primary")),
      back: after(),
    };
  }
  return {
    question: `How many troops at ${name} in turn ${turn}?`,
    lines: [
      `Choosing sends the request. If ${side(to)} accepts and sends fewer to your battle there, that is a betrayal.`,
      ...(isFriendly(view, region) ? [] : ["If they send it and you do not attack, you betray them."]),
    ],
    buttons: SUPPORTS.map((troops) => send(counted(troops, "troop"), name, turn, troops)),
    back: after(region),
  };
}
