import type { Colour } from "../../games/territory/rules.ts";
import type { Sight } from "../../games/territory/views/view.ts";
import { ALT_TEXT_LIMIT, shortened } from "../alt-text.ts";
import { lastBattles, marches, troopsText } from "./facts.ts";
import type { MapScene } from "./scene.ts";
import { SIDES } from "./sides.ts";

/** Who holds what, then battles and marches. Detail is dropped until it fits, so that every region is always named. */
export function describeMap(scene: MapScene): string {
  const full = [holdings(scene, true), battles(scene), orders(scene)].join(" ").trim();
  if (full.length <= ALT_TEXT_LIMIT) return full.replace(/ +/g, " ");
  const snapshot = [holdings(scene, false), battles(scene), orders(scene)].join(" ");
  return shortened(snapshot, ALT_TEXT_LIMIT);
}

function holdings({ view, names, title }: MapScene, withTerrain: boolean): string {
  const held = (heading: string, owner: Sight["owner"]): string[] => {
    const regions = view.board.flatMap(({ name, terrain }, region) => {
      const sight = view.regions[region] ?? {};
      if (sight.owner !== owner) return [];
      const troops = troopsText(sight);
      const notes = [
        withTerrain && terrain,
        troops && `${troops} ${troops === "1" ? "troop" : "troops"}`,
        withTerrain && sight.developed && "developed",
      ].filter(Boolean);
      return [notes.length > 0 ? `${name} (${notes.join(", ")})` : name];
    });
    return regions.length > 0 ? [`${heading}: ${regions.join(", ")}.`] : [];
  };
  const player = (colour: Colour): string => {
    const notes = [shortened(names[colour] ?? "", 32), "seat" in view && view.seat === colour && "you"].filter(Boolean);
    return notes.length > 0 ? `${SIDES[colour].name} (${notes.join(", ")})` : SIDES[colour].name;
  };
  return [
    `Map: ${shortened(title, 100)}.`,
    ...view.standings.flatMap(({ colour, regions }) => {
      if (regions === 0) return [`${player(colour)} is out.`];
      const seen = held(player(colour), colour);
      return seen.length > 0 ? seen : [`${player(colour)}: ${regions} in the fog.`];
    }),
    ...held("Neutral", null),
    ...held("Owner hidden by fog", undefined),
  ].join(" ");
}

function battles({ view }: MapScene): string {
  const fought = [...lastBattles(view)].map(([region, outcome]) => `${view.board[region]?.name} ${outcome}`);
  return fought.length > 0 ? `Battles: ${fought.join(", ")}.` : "";
}

function orders({ view, arrows = [] }: MapScene): string {
  const { board } = view;
  const whose = (colour: Colour): string => (view.open ? `${SIDES[colour].name} ` : "");
  const moves = marches(arrows).map(
    ({ colour, from, to, troops }) => `${whose(colour)}${troops} from ${board[from]?.name} to ${board[to]?.name}`,
  );
  return moves.length > 0 ? `Moves: ${moves.join(", ")}.` : "";
}
