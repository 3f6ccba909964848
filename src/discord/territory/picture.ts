import { createHash } from "node:crypto";
import { previewOf } from "../../games/territory/views/preview.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import { describeMap } from "../../render/territory/describe.ts";
import { rowsInSight } from "../../render/territory/extent.ts";
import { lastBackings, lastBattles } from "../../render/territory/facts.ts";
import { pactsDrawn } from "../../render/territory/pacts.ts";
import type { Arrow, MapScene } from "../../render/territory/scene.ts";
import { button, makeControlId } from "../controls.ts";
import type { Picture } from "../message.ts";
import { playerName } from "../text/who.ts";
import type { TerritoryHeader, TerritorySnapshot } from "./words.ts";

/** From all that is drawn and can change within a match, so that an edit can tell whether its message has it already. */
function nameOf({ view, ...scene }: MapScene): string {
  const drawn = [
    scene,
    view.turn,
    view.regions,
    view.standings,
    view.ending,
    [...lastBattles(view)],
    ...lastBackings(view),
    ...pactsDrawn(view),
  ];
  return `map-${createHash("sha256").update(JSON.stringify(drawn)).digest("hex").slice(0, 8)}.png`;
}

type Marks = Pick<MapScene, "arrows" | "fortifying" | "rows">;

function pictureOf(match: TerritoryHeader, view: SeatView | PublicView, marks: Marks): Picture {
  const names = Object.fromEntries(
    match.players.map((player) => [player.seat, player.kind === "computer" && !player.model ? "" : playerName(player)]),
  );
  const scene: MapScene = { view, names, title: match.name, ...marks };
  return { game: match.game, name: nameOf(scene), scene, alt: describeMap(scene) };
}

/** The channel's map, with those marches and any supports that its view tells of. */
export const mapPicture = (match: TerritoryHeader, view: PublicView, marches: Arrow[] = []): Picture =>
  pictureOf(match, view, { arrows: [...marches, ...view.events.filter((event) => event.type === "supported")] });

function draftMarks(view: SeatView, { columns, lines } = previewOf(view)): Marks {
  const colour = view.seat;
  const supports = lines.flatMap(({ order, troops }) =>
    order.type === "support" && troops ? { colour, ally: order.ally, from: order.from, to: order.to, troops } : [],
  );
  const arrows = [
    ...columns.map(({ from, to, troops }) => ({ colour, from, to, troops })),
    ...(view.teamMoves ?? []),
    ...supports,
    ...(view.teamSupports ?? []),
  ];
  const fortifying = lines.flatMap(({ order, expected }) => (order.type === "fortify" && expected ? order.region : []));
  return { arrows, ...(fortifying.length > 0 && { fortifying }) };
}

/** A seat's map, with its draft and its teammates' as arrows. Of a tall map it is the part that the seat can see. */
export function draftPicture({ match, view }: TerritorySnapshot, preview = previewOf(view)): Picture {
  const rows = rowsInSight(view);
  const picture = pictureOf(match, view, { ...draftMarks(view, preview), ...(rows && { rows }) });
  return rows ? { ...picture, button: button("Whole map", makeControlId("whole-map", match)) } : picture;
}

export const wholePicture = ({ match, view }: Pick<TerritorySnapshot, "match" | "view">): Picture =>
  pictureOf(match, view, draftMarks(view));
