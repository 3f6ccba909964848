import type { Colour, Goods } from "../../games/territory/rules.ts";
import type { Sight } from "../../games/territory/views/view.ts";
import { ALT_TEXT_LIMIT, shortened } from "../alt-text.ts";
import { lastBackings, lastBattles, marches, regionsOf, teamsOf, troopsText, yields } from "./facts.ts";
import { pactsDrawn } from "./pacts.ts";
import type { Arrow, MapScene } from "./scene.ts";
import { SIDES } from "./sides.ts";

const NO_TERRAIN = "Terrain is left out.";
/** It comes first, so that a screen reader's user need not hear the rest. */
const IN_WORDS = "Your turn's Details button lists it all.";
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

/** Who holds what, then battles, walls, arrows and pacts. Detail is dropped until it fits, so that every region is always named. */
export function describeMap(scene: MapScene): string {
  const title = `Map: ${shortened(scene.title, 100)}.${"seat" in scene.view ? ` ${IN_WORDS}` : ""}`;
  const news = [battles(scene), backings(scene), ...walls(scene), ...orders(scene), pacts(scene)];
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

const yieldsText = (output: Goods, sight: Sight): string =>
  `yields ${yields(output, sight)
    .map(([resource, amount]) => `${amount} ${resource}`)
    .join(" and ")}`;

function holdings({ view, names }: MapScene, detail: Detail): string[] {
  const held = (heading: string, owner: Sight["owner"]): string[] => {
    const regions = view.board.flatMap(({ name, terrain, output }, region) => {
      const sight = view.regions[region] ?? {};
      if (sight.owner !== owner) return [];
      const troops = troopsText(sight);
      const notes = [
        detail.terrain && terrain,
        // A campaign's homes differ, so their terrain does not tell what they yield.
        detail.terrain && terrain === "fortress" && view.rules.set === "campaign" && yieldsText(output, sight),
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

const list = (heading: string, items: readonly string[]): string =>
  items.length > 0 ? `${heading}: ${items.join(", ")}.` : "";

function battles({ view }: MapScene): string {
  const fought = [...lastBattles(view)].map(([region, outcome]) => `${view.board[region]?.name} ${outcome}`);
  return list("Battles", fought);
}

function backings({ view }: MapScene): string {
  const told = lastBackings(view).map(({ region, ally, backers }) => {
    const who = backers.map((colour) => SIDES[colour].name).join(" and ");
    return `${who} stood by ${SIDES[ally].name} at ${view.board[region]?.name}.`;
  });
  return told.join(" ");
}

function walls({ view: { board, regions }, fortifying = [] }: MapScene): string[] {
  const standing = regions.flatMap(({ walls }, region) => (walls ? `${walls} at ${board[region]?.name}` : []));
  const ordered = fortifying.map((region) => `${board[region]?.name}`);
  return [list("Walls", standing), list("Walls ordered", ordered)];
}

function orders({ view, arrows = [] }: MapScene): string[] {
  const { board } = view;
  const told = (headings: [moves: string, supports: string], some: readonly Arrow[], withSides: boolean): string[] => {
    const text = ({ colour, ally, from, to, troops }: Arrow): string => {
      const whose = withSides ? `${SIDES[colour].name} ` : "";
      return `${whose}${troops} from ${board[from]?.name} ${ally ? `for ${SIDES[ally].name} at` : "to"} ${board[to]?.name}`;
    };
    const all = marches(some);
    return [
      list(headings[0], all.filter(({ ally }) => !ally).map(text)),
      list(headings[1], all.filter(({ ally }) => ally).map(text)),
    ];
  };
  if (!("seat" in view)) return told(["Moves", "Supports"], arrows, true);
  const own = arrows.filter(({ colour }) => colour === view.seat);
  const others = arrows.filter(({ colour }) => colour !== view.seat);
  return [
    ...told(["Moves", "Supports"], own, false),
    ...told(["Teammates' moves", "Teammates' supports"], others, true),
  ];
}

function pacts({ view }: MapScene): string {
  const clauses = pactsDrawn(view).map(({ clause }) =>
    clause.map((piece) => (typeof piece === "string" ? piece : SIDES[piece.side].name)).join(" "),
  );
  return clauses.length > 0 ? `Pacts: ${clauses.join("; ")}.` : "";
}
