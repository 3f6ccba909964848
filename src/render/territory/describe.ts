import type { Colour } from "../../games/territory/rules.ts";
import type { Sight } from "../../games/territory/views/view.ts";
import { ALT_TEXT_LIMIT, shortened } from "../alt-text.ts";
import { lastBattles, marches, regionsOf, teamsOf, troopsText } from "./facts.ts";
import type { Arrow, MapScene } from "./scene.ts";
import { SIDES } from "./sides.ts";

const NO_TERRAIN = "Terrain is left out.";
const CUT = "… The rest does not fit.";

/** What is told, and what is said of the rest. */
interface Detail {
  terrain?: true;
  names?: true;
  /** The word after each number. */
  troops?: true;
  note: string;
}

const DETAILS: readonly Detail[] = [
  { terrain: true, names: true, troops: true, note: "" },
  { names: true, troops: true, note: NO_TERRAIN },
  { names: true, note: `${NO_TERRAIN} Troops are in brackets.` },
  { note: "Terrain and players' names are left out. Troops are in brackets." },
];

/** Who holds what, then battles and marches. Detail is dropped until it fits, so that every region is always named. */
export function describeMap(scene: MapScene): string {
  const [title, news] = [`Map: ${shortened(scene.title, 100)}.`, [battles(scene), ...orders(scene)]];
  let text = "";
  for (const detail of DETAILS) {
    text = [title, detail.note, teams(scene), ...holdings(scene, detail), ...news].filter(Boolean).join(" ");
    if (text.length <= ALT_TEXT_LIMIT) return text;
  }
  return text.slice(0, ALT_TEXT_LIMIT - CUT.length).replace(/[,.] [^,.]*[,.]?$/, "") + CUT;
}

function teams({ view }: MapScene): string {
  const lines = teamsOf(view.rules).map(({ name, members }) => {
    const sides = members.map((colour) => SIDES[colour].name).join(", ");
    return `${name} (${sides}) hold ${regionsOf(view, members)}.`;
  });
  return lines.join(" ");
}

function holdings({ view, names }: MapScene, detail: Detail): string[] {
  const held = (heading: string, owner: Sight["owner"]): string[] => {
    const regions = view.board.flatMap(({ name, terrain }, region) => {
      const sight = view.regions[region] ?? {};
      if (sight.owner !== owner) return [];
      const troops = troopsText(sight);
      const notes = [
        detail.terrain && terrain,
        troops && (detail.troops ? `${troops} ${troops === "1" ? "troop" : "troops"}` : troops),
        detail.terrain && sight.developed && "developed",
      ].filter(Boolean);
      return [notes.length > 0 ? `${name} (${notes.join(", ")})` : name];
    });
    return regions.length > 0 ? [`${heading}: ${regions.join(", ")}.`] : [];
  };
  const player = (colour: Colour): string => {
    const name = detail.names && shortened(names[colour] ?? "", 32);
    const notes = [name, "seat" in view && view.seat === colour && "you"].filter(Boolean);
    return notes.length > 0 ? `${SIDES[colour].name} (${notes.join(", ")})` : SIDES[colour].name;
  };
  return [
    ...view.standings.flatMap(({ colour, regions }) => {
      if (regions === 0) return [`${player(colour)} is out.`];
      const seen = held(player(colour), colour);
      return seen.length > 0 ? seen : [`${player(colour)}: ${regions} in the fog.`];
    }),
    ...held("Neutral", null),
    ...held("Owner hidden by fog", undefined),
  ];
}

function battles({ view }: MapScene): string {
  const fought = [...lastBattles(view)].map(([region, outcome]) => `${view.board[region]?.name} ${outcome}`);
  return fought.length > 0 ? `Battles: ${fought.join(", ")}.` : "";
}

function orders({ view, arrows = [] }: MapScene): string[] {
  const { board } = view;
  const told = (heading: string, some: readonly Arrow[], withSides: boolean): string => {
    const moves = marches(some).map(({ colour, from, to, troops }) => {
      const whose = withSides ? `${SIDES[colour].name} ` : "";
      return `${whose}${troops} from ${board[from]?.name} to ${board[to]?.name}`;
    });
    return moves.length > 0 ? `${heading}: ${moves.join(", ")}.` : "";
  };
  if (!("seat" in view)) return [told("Moves", arrows, true)];
  const own = arrows.filter(({ colour }) => colour === view.seat);
  const others = arrows.filter(({ colour }) => colour !== view.seat);
  return [told("Moves", own, false), told("Teammates' moves", others, true)];
}
