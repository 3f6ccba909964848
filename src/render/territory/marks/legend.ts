import { ALL_COLOURS, type Colour } from "../../../games/territory/rules.ts";
import { coloursOf } from "../../../games/territory/teams.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { drawable, fitted, SANS, type Type, widthOf } from "../../fonts.ts";
import { EMBLEMS } from "../artwork/icons.ts";
import { CLOTHS, spread } from "../artwork/washes.ts";
import { counted, regionsOf, teamsOf } from "../facts.ts";
import { type Art, artOf, paint, stamp } from "../pens/art.ts";
import { letter } from "../pens/lettering.ts";
import type { Pen } from "../pens/pen.ts";
import type { MapScene } from "../scene.ts";
import { type Box, BRASS, band, boxAround, INK, MARGIN, PANEL, WIDTH } from "../sheet.ts";
import { SIDES } from "../sides.ts";
import { SMALL_TYPE } from "./label.ts";
import { rounded } from "./plate.ts";

const PLAYER_TYPE: Type = { face: SANS, size: 29 };
const MOST_COLUMNS = 4;
const PADDING = 6;
const ROW = 68;
const HEADING = 38;

export interface Legend {
  height: number;
  /** A heading over each team's members. */
  teams: { name: string; members: Colour[]; box: Box }[];
  players: { colour: Colour; box: Box }[];
}

/** Players in even rows, or each team in a block of its own. It starts at the origin. */
export function legendOf({ rules }: PublicView): Legend {
  const teams = teamsOf(rules);
  const blocks = rules.teams ? teams.map(({ members }) => members) : [coloursOf(rules)];
  const size = rules.players / blocks.length;
  const rows = Math.ceil(size / Math.floor(MOST_COLUMNS / blocks.length));
  const columns = Math.ceil(size / rows);
  const room = (WIDTH - MARGIN) / blocks.length;
  const top = PADDING + (rules.teams ? HEADING : 0);
  return {
    height: top + rows * ROW + PADDING,
    teams: teams.map((team, block) => ({
      ...team,
      box: { x: MARGIN + block * room, y: PADDING, width: room - MARGIN, height: HEADING },
    })),
    players: blocks.flatMap((members, block) =>
      members.map((colour, place) => {
        const x = MARGIN + (block + (place % columns) / columns) * room;
        const y = top + Math.floor(place / columns) * ROW;
        return { colour, box: { x, y, width: room / columns - MARGIN, height: ROW } };
      }),
    ),
  };
}

export function drawLegend(pen: Pen, scene: MapScene, { height, teams, players }: Legend): void {
  // It runs on under the key, so that rounding leaves no line between them.
  pen.fill(band(0, height + PADDING), PANEL);
  pen.fill(band(0, 3), BRASS);
  for (const team of teams) drawTeam(pen, scene.view, team);
  for (const { colour, box } of players) drawPlayer(pen, scene, colour, box);
}

function drawTeam(pen: Pen, view: PublicView, { name, members, box }: Legend["teams"][number]): void {
  const regions = regionsOf(view, members);
  const text = `${name} · ${regions === 0 ? "out" : counted(regions, "region")}`;
  const y = box.y + 20;
  letter(pen, text, [box.x, y], SMALL_TYPE, BRASS, "left");
  const [left, right] = [box.x + widthOf(pen.ruler, text, SMALL_TYPE) + 10, box.x + box.width];
  const rule = band(y, y + 3, right - left).map(([x, y]): [number, number] => [left + x, y]);
  if (left < right) pen.fill(rule, BRASS);
}

const swatchOf = (colour: Colour): Art =>
  artOf(boxAround([0, 0], 56, 60), (context) => {
    context.save();
    context.clip(rounded(boxAround([0, 0], 54, 58), 8));
    spread(context, CLOTHS[colour].clear, [0, 0]);
    context.restore();
    paint(context, rounded(boxAround([0, 0], 34, 34), 17), SIDES[colour].hex, INK);
    stamp(context, EMBLEMS[colour], [0, 0], 0.85);
  });

const SWATCHES = Object.fromEntries(ALL_COLOURS.map((colour) => [colour, swatchOf(colour)])) as Record<Colour, Art>;

function drawPlayer(pen: Pen, { view, names }: MapScene, colour: Colour, { x, y: top, width }: Box): void {
  const regions = regionsOf(view, [colour]);
  const y = top + 35;
  pen.stamp(SWATCHES[colour], [x + 27, y]);
  const name = fitted(pen.ruler, drawable(names[colour] ?? "", SANS, SIDES[colour].name), PLAYER_TYPE, width - 62);
  const won = view.ending?.winners.includes(colour);
  const yours = "seat" in view && view.seat === colour;
  const holding = regions === 0 ? "out" : counted(regions, "region");
  const note = won ? "winner" : yours ? `you · ${holding}` : holding;
  letter(pen, name, [x + 62, y - 15], PLAYER_TYPE, regions === 0 ? "#93a3ab" : "#ffffff", "left");
  letter(pen, note, [x + 62, y + 16], SMALL_TYPE, won || yours ? BRASS : "#b4c4cb", "left");
}
