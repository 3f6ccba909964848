import type { RegionId } from "../../../games/territory/map/board.ts";
import { at } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { defenceTenths } from "../../../games/territory/turn/battle.ts";
import { isFriendly, sentTo } from "../../../games/territory/views/attacks.ts";
import type { Preview } from "../../../games/territory/views/preview.ts";
import { guardOf } from "../../../games/territory/views/threats.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { counted } from "../../text/phrases.ts";
import { place, side } from "../words.ts";

export const wallsIn = (view: SeatView, region: RegionId): number => view.regions[region]?.walls ?? 0;

/** Follows a garrison. Empty where there are none. */
export const behindWalls = (walls = 0): string => (walls > 0 ? ` behind ${counted(walls, "wall")}` : "");

export const defenceText = (view: SeatView, region: RegionId, walls: number): string =>
  `×${defenceTenths(at(view.board, region).terrain, walls) / 10}`;

export const wallLines = (view: SeatView, { lines }: Preview): string[] =>
  lines.flatMap(({ order, problem }) => {
    if (order.type !== "fortify" || problem) return [];
    const walls = wallsIn(view, order.region) + 1;
    return `🧱 **${place(view.board, order.region)}** will defend at ${defenceText(view, order.region, walls)} this turn,${behindWalls(walls)}.`;
  });

/** When troops that support `ally` there would fight. It follows "they" or their number. */
export function supportTerms(view: SeatView, { columns }: Preview, ally: Colour, to: RegionId): string {
  const [where, isOurs] = [`**${place(view.board, to)}**`, areAllied(view.rules, view.seat, ally)];
  const isAttacked = !isFriendly(view, to) && sentTo([...columns, ...(view.teamMoves ?? [])], to) > 0;
  if (!isOurs && (isAttacked || isFriendly(view, to)))
    return `will not fight for ${side(ally)} at ${where}, since your own side ${isAttacked ? "attacks" : "holds"} it`;
  const backed = [...view.draft.filter((order) => order.type === "support"), ...(view.teamSupports ?? [])];
  if (backed.some((other) => other.to === to && !areAllied(view.rules, ally, other.ally)))
    return `may not fight for ${side(ally)} at ${where}, since your side supports another there too`;
  if (isAttacked) return `will fight in your team's attack on ${where}`;
  return areAllied(view.rules, ally, view.regions[to]?.owner)
    ? `will help ${side(ally)} defend ${where}, if it is attacked`
    : `will fight at ${where} only if ${side(ally)} attacks it`;
}

export const supportLines = (view: SeatView, preview: Preview): string[] =>
  preview.lines.flatMap(({ order, troops }) =>
    order.type === "support" && troops
      ? `🛡️ Your ${troops} ${supportTerms(view, preview, order.ally, order.to)}. That leaves **${guardOf(view, preview, order.from)}** to guard ${place(view.board, order.from)} this turn.`
      : [],
  );
