import { createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import { type Chart, lastStepOf, type Panel, type Reading, type Series, ticksTo } from "./chart-data.ts";
import { EMBLEM_SHAPES } from "./emblems.ts";
import { drawable, fitted, SANS, SERIF, type Type } from "./fonts.ts";
import { encodePng } from "./png.ts";
import { paint, pathAlong, readyPen, trace } from "./territory/pens/art.ts";
import { write } from "./territory/pens/lettering.ts";
import { BRASS, HEADER_HEIGHT, INK, PANEL, PAPER, WIDTH } from "./territory/sheet.ts";

/** The map's units and scale: twice a phone's 400 px. */
const SCALE = 0.8;
const TITLE_TYPE: Type = { face: SERIF, size: 38 };
const PANEL_TYPE: Type = { face: SERIF, size: 36 };
const LABEL_TYPE: Type = { face: SANS, size: 30 };
const MARGIN = 24;
const LEFT = 116;
const RIGHT = WIDTH - 48;
const PANEL_HEIGHT = 400;
const PLOT_TOP = 84;
const PLOT_HEIGHT = 260;
const AXIS_HEIGHT = 44;
const KEY_ROW = 52;
const KEY_COLUMNS = 2;
const GRID = "#dccfa9";
const FADED_INK = "#6b5b49";
const MARKS_A_LINE = 5;

const EMBLEM_SCALE = 1.25;

// One canvas a thread, since its pixels are native memory that the collector is slow to free.
const canvas = createCanvas(WIDTH * SCALE, 1);

/** A PNG. The same chart gives the same bytes. */
export async function drawChart({ title, step, series, panels }: Chart): Promise<Buffer> {
  const keyTop = HEADER_HEIGHT + panels.length * PANEL_HEIGHT + AXIS_HEIGHT;
  canvas.height = Math.floor((keyTop + Math.ceil(series.length / KEY_COLUMNS) * KEY_ROW + MARGIN) * SCALE);
  const context = canvas.getContext("2d");
  context.reset();
  context.scale(SCALE, SCALE);
  readyPen(context);
  const band = (top: number, bottom: number, colour: string): void =>
    paint(context, new Path2D(`M0 ${top}H${WIDTH}V${bottom}H0Z`), colour);
  band(0, canvas.height / SCALE, PANEL);
  band(HEADER_HEIGHT - 3, keyTop + 3, BRASS);
  band(HEADER_HEIGHT, keyTop, PAPER);
  const heading = fitted(context, drawable(title, SERIF, "Fogbound"), TITLE_TYPE, WIDTH - 2 * MARGIN);
  write(context, heading, [WIDTH / 2, 26], TITLE_TYPE, PAPER);
  const lastStep = Math.max(1, lastStepOf(panels));
  for (const [row, panel] of panels.entries()) {
    drawPanel(context, panel, series, HEADER_HEIGHT + row * PANEL_HEIGHT, lastStep);
  }
  write(context, step, [(LEFT + RIGHT) / 2, keyTop - 30], LABEL_TYPE, FADED_INK);
  drawKey(context, series, keyTop);
  return encodePng(canvas);
}

function drawPanel(
  context: SKRSContext2D,
  panel: Panel,
  series: readonly Series[],
  top: number,
  lastStep: number,
): void {
  const { title, lines, unit = "" } = panel;
  const levels = ticksTo(Math.max(0, ...lines.flat().map(([, y]) => y)), 5);
  const floor = top + PLOT_TOP + PLOT_HEIGHT;
  const across = (x: number): number => LEFT + ((RIGHT - LEFT) * x) / lastStep;
  const up = (y: number): number => floor - (PLOT_HEIGHT * y) / Math.max(...levels);
  write(context, title, [MARGIN, top + 36], PANEL_TYPE, INK, "left");
  for (const level of levels) {
    trace(context, new Path2D(`M${LEFT} ${up(level)}H${RIGHT}`), level === 0 ? INK : GRID, 2.5);
    write(context, `${level}${unit}`, [LEFT - 22, up(level)], LABEL_TYPE, FADED_INK, "right");
  }
  for (const tick of ticksTo(lastStep, 6).filter((tick) => tick <= lastStep)) {
    trace(context, new Path2D(`M${across(tick)} ${floor}v9`), INK, 2.5);
    write(context, `${tick}`, [across(tick), floor + 34], LABEL_TYPE, FADED_INK);
  }
  const placed = lines.map((line) => line.map(([x, y]): Reading => [across(x), up(y)]));
  for (const [index, one] of series.entries()) drawLine(context, one, placed[index] ?? []);
  for (const [index, one] of series.entries()) {
    const line = placed[index] ?? [];
    // Each series marks other readings, so that a line which lies under another still shows.
    const every = Math.max(series.length, Math.ceil(line.length / MARKS_A_LINE));
    const offset = Math.floor((index * every) / series.length);
    for (const at of line.filter((_, place) => (line.length - 1 - place) % every === offset % line.length)) {
      drawEmblem(context, one, at);
    }
  }
}

/** Edged with ink, or yellow would vanish into the paper. */
function drawLine(context: SKRSContext2D, { hex }: Series, line: readonly Reading[]): void {
  if (line.length < 2) return;
  const path = pathAlong([line]);
  trace(context, path, INK, 9);
  trace(context, path, hex, 6);
}

function drawEmblem(context: SKRSContext2D, { emblem, hex }: Series, [x, y]: Reading, edge = INK): void {
  context.save();
  context.translate(x, y);
  context.scale(EMBLEM_SCALE, EMBLEM_SCALE);
  paint(context, new Path2D(EMBLEM_SHAPES[emblem]), hex, edge);
  context.restore();
}

function drawKey(context: SKRSContext2D, series: readonly Series[], top: number): void {
  const room = (WIDTH - 2 * MARGIN) / KEY_COLUMNS;
  for (const [index, one] of series.entries()) {
    const x = MARGIN + (index % KEY_COLUMNS) * room;
    const y = top + MARGIN / 2 + (Math.floor(index / KEY_COLUMNS) + 0.5) * KEY_ROW;
    trace(context, new Path2D(`M${x} ${y}h72`), one.hex, 6);
    drawEmblem(context, one, [x + 36, y], PAPER);
    const name = fitted(context, drawable(one.name, SANS, one.fallback ?? one.emblem), LABEL_TYPE, room - 110);
    write(context, name, [x + 90, y], LABEL_TYPE, "#ffffff", "left");
  }
}
