import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import { type Colour, ESTIMATE_RANGES } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import type { SeatView, Sight } from "../../../games/territory/views/view.ts";
import { isAlarming, regionsWith } from "../race.ts";

/** Another player, as a seat sees them. */
export interface Rival {
  colour: Colour;
  regions: number;
  /** Whether their land touches the seat's. */
  border: boolean;
  /** Their troops along that border, as a multiple of the seat's own. */
  pressure: number;
  /** The last turn of a peace that stands or is agreed. */
  peaceUntil?: number;
}

export interface Outlook {
  rivals: Rival[];
  teammates: Rival[];
  /** A rival who is clearly ahead of everyone, or the largest in a team that is. */
  leader?: Rival;
  /** Whether a neutral region is within reach. */
  frontier: boolean;
  /** Its own largest garrison's region, which no letter may name. */
  home: string;
}

const sizeOf = (troops: Sight["troops"]): number =>
  typeof troops === "string" ? ESTIMATE_RANGES[troops][0] + 1 : (troops ?? 0);

export function outlookOf(view: SeatView): Outlook {
  const { rules, board, regions, seat, standings, pacts = [] } = view;
  const size = (id: number): number => sizeOf(regions[id]?.troops);
  const name = (id: number): string => board[id]?.name ?? "";
  const landOf = (owner: Colour | null): number[] =>
    board.flatMap((_, id) => (regions[id]?.owner === owner ? id : [])).sort((a, b) => size(b) - size(a));
  const beside = (land: number[], other: number[]): number[] =>
    land.filter((id) => board[id]?.neighbours.some((next) => other.includes(next)));
  const army = (land: number[]): number => land.reduce((sum, id) => sum + size(id), 0);
  const own = landOf(seat);

  const others = standings.flatMap(({ colour, regions: count }): Rival[] => {
    if (colour === seat || count === 0) return [];
    const facing = beside(landOf(colour), own);
    const ends = pacts.flatMap((pact) =>
      pact.terms.type === "peace" && partnerIn(pact, seat) === colour ? pact.last : [],
    );
    return [
      {
        colour,
        regions: count,
        pressure: army(facing) / Math.max(1, army(beside(own, facing))),
        border: facing.length > 0,
        ...(ends.length > 0 && { peaceUntil: Math.max(...ends) }),
      },
    ];
  });
  const rivals = others.filter(({ colour }) => !areAllied(rules, seat, colour));
  const held = ({ colour }: { colour: Colour }): number => regionsWith(view, colour);
  const [first] = rivals.toSorted((a, b) => held(b) - held(a) || b.regions - a.regions);
  const leads =
    first &&
    isAlarming(view, first.colour) &&
    standings.every((other) => areAllied(rules, first.colour, other.colour) || held(other) < held(first));
  return {
    rivals,
    teammates: others.filter((other) => !rivals.includes(other)),
    home: name(own[0] ?? 0),
    ...(leads && { leader: first }),
    frontier: beside(landOf(null), own).length > 0,
  };
}
