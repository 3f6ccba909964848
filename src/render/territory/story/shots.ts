import type { Betrayal } from "../../../games/territory/diplomacy/diplomacy.ts";
import { territory } from "../../../games/territory/game.ts";
import { at, sideOf } from "../../../games/territory/position.ts";
import { type Colour, SCORE_A_VP } from "../../../games/territory/rules.ts";
import type { State } from "../../../games/territory/state.ts";
import { coloursOf } from "../../../games/territory/teams.ts";
import { estateOf, scoreOf } from "../../../games/territory/turn/economy.ts";
import { scoresOf, totalOf } from "../../../games/territory/turn/victory.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { counted, lastArrows, teamsOf } from "../facts.ts";
import { betrayal, denunciation } from "./dealings.ts";
import { asides, clashes, unseenBattles } from "./narration.ts";
import type { Rank, Shot, TeamRank, Viewer } from "./story.ts";

function viewFor(state: State, viewer: Viewer): PublicView {
  if (viewer === "open") return territory.openView(state);
  return viewer === "public" ? territory.publicView(state) : territory.view({ ...state, sightings: undefined }, viewer);
}

/** `turn` is the one that has just been played, if any has. */
export function shotOf(state: State, viewer: Viewer, betrayals: readonly Betrayal[], turn?: number): Shot {
  const { board, ...view } = viewFor(state, viewer);
  const privy = coloursOf(state.rules).filter((colour) => viewer === "open" || viewer === colour);
  const fought = clashes(board, view.events);
  const unseen = view.battles - fought.filter(({ kind }) => kind !== "note").length;
  const happenings = [
    ...betrayals
      .filter((deed) => deed.turn === turn && (privy.includes(deed.by) || privy.includes(deed.victim)))
      .map((deed) => betrayal(board, deed)),
    ...betrayals.filter((deed) => deed.denounced && deed.turn + 1 === turn).map(denunciation),
    ...fought,
    ...(unseen > 0 ? [unseenBattles(unseen)] : []),
  ];
  const aftermath = privy.flatMap((colour) => asides(board, territory.view(state, colour).events, colour));
  const arrows = lastArrows(view);
  // The map reads no other events.
  const events = view.events.filter(({ type }) => type === "battle" || type === "contested");
  const [ranks, teams] = [ranksOf(state, view, privy), teamRanksOf(state, view)];
  return { view: { ...view, events }, arrows, happenings, asides: aftermath, ranks, teams };
}

function teamRanksOf({ board, position }: State, view: Shot["view"]): TeamRank[] {
  return teamsOf(view.rules).map((team) => {
    const { regions, score } = totalOf(scoresOf(board, position), team.members);
    const land = counted(regions, "region");
    return { ...team, total: view.open || view.ending ? `${land} · ${score / SCORE_A_VP} VP` : land };
  });
}

/** In seat order, so that nobody's row jumps about during play. */
function ranksOf(state: State, { standings, ending }: Shot["view"], privy: readonly Colour[]): Rank[] {
  const { board, position } = state;
  return standings.map(({ colour, regions, landPoints }): Rank => {
    const rank = { colour, regions, won: ending?.winners.includes(colour) ?? false };
    if (regions === 0) return { ...rank, holdings: "Out" };
    const land = counted(regions, "region");
    const side = sideOf(colour);
    const [estate, halfGold] = [estateOf(board, position, side), at(position.halfGold, side)];
    const points = `${scoreOf(estate, halfGold) / SCORE_A_VP} VP`;
    if (privy.includes(colour)) {
      const holdings = [land, counted(estate.army, "troop"), `${halfGold / 2} gold`, `${position.iron[side]} iron`];
      return { ...rank, points, holdings: holdings.join(" · ") };
    }
    if (ending) return { ...rank, points, holdings: land };
    return { ...rank, holdings: landPoints === undefined ? land : `${land} · ${counted(landPoints, "land point")}` };
  });
}
