import { createHash } from "node:crypto";
import { previewOf } from "../../games/territory/views/preview.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import { describeMap } from "../../render/territory/describe.ts";
import { type Rows, rowsInSight } from "../../render/territory/extent.ts";
import { lastBattles } from "../../render/territory/facts.ts";
import type { Arrow, MapScene } from "../../render/territory/scene.ts";
import { button, makeControlId } from "../controls.ts";
import type { Picture } from "../message.ts";
import { playerName } from "../text/who.ts";
import type { TerritoryHeader, TerritorySnapshot } from "./words.ts";

/** From all that is drawn and can change within a match, so that an edit can tell whether its message has it already. */
function nameOf({ view, ...scene }: MapScene): string {
  const drawn = [scene, view.turn, view.regions, view.standings, view.ending, [...lastBattles(view)]];
  return `map-${createHash("sha256").update(JSON.stringify(drawn)).digest("hex").slice(0, 8)}.png`;
}

export function mapPicture(
  match: TerritoryHeader,
  view: SeatView | PublicView,
  arrows: Arrow[] = [],
  rows?: Rows,
): Picture {
  const names = Object.fromEntries(
    match.players.map((player) => [player.seat, player.kind === "computer" && !player.model ? "" : playerName(player)]),
  );
  const scene: MapScene = { view, names, title: match.name, arrows, ...(rows && { rows }) };
  return { game: match.game, name: nameOf(scene), scene, alt: describeMap(scene) };
}

const draftArrows = (view: SeatView, { columns } = previewOf(view)): Arrow[] => [
  ...columns.map(({ from, to, troops }) => ({ colour: view.seat, from, to, troops })),
  ...(view.teamMoves ?? []),
];

/** A seat's map, with its draft and its teammates' as arrows. Of a tall map it is the part that the seat can see. */
export function draftPicture({ match, view }: TerritorySnapshot, preview = previewOf(view)): Picture {
  const rows = rowsInSight(view);
  const picture = mapPicture(match, view, draftArrows(view, preview), rows);
  return rows ? { ...picture, button: button("Whole map", makeControlId("whole-map", match)) } : picture;
}

export const wholePicture = ({ match, view }: TerritorySnapshot): Picture => mapPicture(match, view, draftArrows(view));
