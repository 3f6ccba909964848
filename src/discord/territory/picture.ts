import { createHash } from "node:crypto";
import { previewOf } from "../../games/territory/views/preview.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import { describeMap } from "../../render/territory/describe.ts";
import type { Arrow, MapScene } from "../../render/territory/scene.ts";
import type { Picture } from "../message.ts";
import { playerName } from "../text/who.ts";
import type { TerritoryHeader, TerritorySnapshot } from "./words.ts";

export function mapPicture(match: TerritoryHeader, view: SeatView | PublicView, arrows: Arrow[] = []): Picture {
  const names = Object.fromEntries(
    match.players.map((player) => [player.seat, player.kind === "computer" && !player.model ? "" : playerName(player)]),
  );
  const scene: MapScene = { view, names, title: match.name, arrows };
  // Named by what it shows, so that an edit can tell whether the message has it already.
  const name = `map-${createHash("sha256")
    .update(JSON.stringify([view.turn, !view.ending, names, arrows]))
    .digest("hex")
    .slice(0, 8)}.png`;
  return { game: match.game, name, scene, alt: describeMap(scene) };
}

/** A seat's map, with its draft as arrows. */
export const draftPicture = ({ match, view }: TerritorySnapshot, { columns } = previewOf(view)): Picture =>
  mapPicture(
    match,
    view,
    columns.map(({ from, to, troops }) => ({ colour: view.seat, from, to, troops })),
  );
