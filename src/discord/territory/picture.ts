import type { PublicView, SeatView } from "../../games/territory/view.ts";
import { describeMap } from "../../render/territory/describe.ts";
import type { Arrow, MapScene } from "../../render/territory/scene.ts";
import type { Picture } from "../message.ts";
import { playerName } from "../who.ts";
import type { TerritoryHeader } from "./words.ts";

export function mapPicture(match: TerritoryHeader, view: SeatView | PublicView, arrows: Arrow[] = []): Picture {
  const names = Object.fromEntries(match.players.map((player) => [player.seat, playerName(player)]));
  const scene: MapScene = { view, names, title: match.name, arrows };
  return { game: match.game, name: "map.png", scene, alt: describeMap(scene) };
}
