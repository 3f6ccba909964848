import type { RegionId } from "../../../games/territory/map/board.ts";
import type { Attack } from "../../../games/territory/views/attacks.ts";
import type { Preview } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { counted, listed } from "../../text/phrases.ts";
import { isTeammate } from "../camps.ts";
import { place, side } from "../words.ts";

// Every line here begins with 👥, by which it is left out of a sheet that is pasted back as orders.

const sum = (marches: readonly { troops: number }[]): number =>
  marches.reduce((total, { troops }) => total + troops, 0);

/** "🟩 Green's 3 and 💜 Purple's 2": those that teammates now mean to send there. Empty if there are none. */
export function alliesAt({ teamMoves = [] }: SeatView, region: RegionId): string {
  const bound = teamMoves.filter(({ to }) => to === region);
  const senders = [...new Set(bound.map(({ colour }) => colour))];
  return listed(senders.map((who) => `${side(who)}'s ${sum(bound.filter(({ colour }) => colour === who))}`));
}

/** None for an attack that no teammate shares. */
export function leaderLine({ seat }: SeatView, { leader }: Attack): string[] {
  if (!leader) return [];
  return [
    `👥 ${leader === seat ? "You would lead, and keep their" : `${side(leader)} would lead, and keep your`} troops and the region.`,
  ];
}

export function handOverLines(view: SeatView, { columns }: Preview): string[] {
  return [...new Set(columns.map(({ to }) => to))].flatMap((region) => {
    const owner = view.regions[region]?.owner;
    if (!isTeammate(view, owner)) return [];
    const troops = counted(sum(columns.filter(({ to }) => to === region)), "troop");
    return `👥 You hand ${troops} over to ${side(owner)} in **${place(view.board, region)}**, for good.`;
  });
}

/** The arrows of the map, in words. */
export function teamPlanLines(view: SeatView): string[] {
  const supports = (view.teamSupports ?? []).map(
    ({ colour, ally, from, to, troops }) =>
      `👥 ${side(colour)} plans to support ${ally === view.seat ? "you" : side(ally)} at **${place(view.board, to)}** with ${troops} from ${place(view.board, from)}.`,
  );
  const marches = (view.teamMoves ?? []).map(({ colour, from, to, troops }) => {
    const owner = view.regions[to]?.owner;
    const [origin, goal] = [place(view.board, from), `**${place(view.board, to)}**`];
    const plans = `👥 ${side(colour)} plans to`;
    if (owner === colour) return `${plans} move ${troops} from ${origin} to ${goal}.`;
    if (owner === view.seat) return `${plans} hand you ${troops} in ${goal}, from ${origin}.`;
    if (isTeammate(view, owner)) return `${plans} hand ${side(owner)} ${troops} in ${goal}, from ${origin}.`;
    return `${plans} attack ${goal} with ${troops} from ${origin}.`;
  });
  return [...marches, ...supports];
}
